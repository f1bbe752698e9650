"""Plays two choices out on the table, on one deal that fits what the seat saw: "Show me"."""

from random import Random
from typing import NamedTuple

from hearts.app.coach.analysis.stops import Stop, stops_of
from hearts.app.coach.still import answer, step_button
from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME, Route, route
from hearts.app.core.frame import AtTable, OnPage, Screen
from hearts.app.core.intents import Press, Typed
from hearts.app.core.nodes import Node, node
from hearts.app.panels.links import last_hand_in, packed, read_link, table_code
from hearts.coach.imagined import demonstrate, match_at
from hearts.coach.reasons import Comparison
from hearts.game.errors import HeartsError, MalformedError
from hearts.robots.counting import count_cards
from hearts.robots.montecarlo.dealers import Dealer
from hearts.storage.game import SavedGame
from hearts.table import narration
from hearts.table.clock import Timer
from hearts.table.presenter import ScreenState, present
from hearts.table.scene import Framing, StillPosition
from hearts.table.table_view import TableView, table_view_of
from hearts.words import app as app_words
from hearts.words import signed
from hearts.words.coach import table as words
from hearts.words.coach.reasons import labels, sides_names
from hearts.words.table.speech import sentence

_TRICKS = 3  # are played by themselves, after each choice
_CARD_MS, _TRICK_MS = 800, 1800


def show_me_route(seen: TableView, comparison: Comparison, last_hand: int = 0) -> Route:
    """The address holds a made-up deal that fits the seat's view, so it gives no card away."""
    view = seen.view
    match = match_at(view, Dealer(count_cards(view), view.seat, Random(0)).deal())
    choices = (f"{option.cards:x}" for option in (comparison.better, comparison.worse))
    game = SavedGame("", match, seen.players, view.seat, last_hand=last_hand)
    return route("show", *choices, table_code(game), packed(game, "position", 0))


class _ToLine(NamedTuple):
    line: int


class ShowMe(Mode):
    name = "analysis"

    def open(self) -> None:
        self._lines: list[list[Stop]] = []
        self._line = self._step = 0
        self._remark = ""
        self._timer = Timer(self.scope)
        self.scope.spawn(self._prepare())

    @property
    def last_hand(self) -> int:
        return last_hand_in(self.route.argument(2))

    def screen(self) -> Screen:
        if not self._lines:
            waiting = widgets.text(words.DEALING(), role="status")
            return OnPage("loading", node("div.card-page.paper", waiting))
        stop, seen = self._lines[self._line][self._step], self._seen()
        hands = tuple(map(stop.match.hand.held, range(len(seen.players))))
        local = ScreenState(
            resting=stop.resting,
            remark=self._remark or " " * (not stop.resting),
            tone="answer" if self._remark else "",
            framing=Framing(
                self._title(self._line),
                words.SHOW_ME(),
                back=app_words.BACK(),
                last_hand=self.last_hand,
            ),
            still=StillPosition(played=stop.played, hands=hands),
        )
        scene = present(seen, local, self.context.settings._replace(tracker=False))
        return AtTable(scene, seen, {"side": self._side()})

    def handle(self, intent: object) -> None:
        if not self._lines:
            return
        match intent:
            case Press.NEXT | Press.PREVIOUS:
                self._timer.stop()
                self._go_to(self._line, self._step + (1 if intent is Press.NEXT else -1))
            case _ToLine(line):
                self._play(line, then_the_other=False)
            case Typed(text) if text.strip().lower() in ("", "n", "next"):
                self.handle(Press.NEXT)
            case Typed(text):
                self._timer.stop()
                resting = self._lines[self._line][self._step].resting
                self._remark = answer(self.context, self._seen(), resting, text)

    async def _prepare(self) -> None:
        context = self.context
        try:
            game = self._game = read_link(self.route.argument(3), self.route.argument(2))[1]
            view = game.match.view(game.seat)
            better, worse = self._choices = [_cards(self.route.argument(n)) for n in (0, 1)]
            shown = await self.scope.sliced(demonstrate(view, better, worse))
        except HeartsError as error:
            text = app_words.BAD_LINK(cause=error)
            context.navigation.redirect(OWN_GAME)
            context.scope.post(lambda: context.notices.show_here("link", text))
            return
        place = view.is_passing, len(view.board.plays)
        for line in shown:
            stops = stops_of(line, 0, game.seat)
            places = [s.is_turn and (s.view.is_passing, len(s.view.board.plays)) for s in stops]
            self._lines.append(stops[places.index(place) :])
        self._play(0, then_the_other=True)

    def _play(self, line: int, *, then_the_other: bool) -> None:
        """Play a line's first tricks, card by card."""
        stops = self._lines[line]
        rests = [step for step, stop in enumerate(stops) if stop.resting][:_TRICKS]

        def go_on() -> None:
            if self._step < rests[-1]:
                self._go_to(line, self._step + 1)
                self._timer.start(_TRICK_MS if stops[self._step].resting else _CARD_MS, go_on)
            elif then_the_other:
                self._play(1 - line, then_the_other=False)

        self._go_to(line, 0)
        self.context.say(f"{sentence(self._title(line))} {self._outcome()}")
        self._timer.start(_TRICK_MS, go_on)

    def _go_to(self, line: int, step: int) -> None:
        self._line, self._step = line, max(0, min(step, len(self._lines[line]) - 1))
        self._remark = ""
        if self._lines[line][self._step].resting:
            seen = self._seen()
            told = narration.spoken_trick, narration.trick_outcome
            self.context.say(" ".join(sentence(tell(seen, seen.last_trick)) for tell in told))

    def _seen(self) -> TableView:
        stop = self._lines[self._line][self._step]
        return table_view_of(self._game._replace(match=stop.match), self._game.seat)

    def _differing(self, line: int) -> str:
        return labels(self._choices[line] & ~self._choices[1 - line] or self._choices[line])

    def _title(self, line: int) -> str:
        return words.AFTER(cards=self._differing(line))

    def _outcome(self) -> str:
        seen, other = self._seen(), 1 - self._line
        end, other_end = (self._lines[line][-1].match for line in (self._line, other))
        seat, row = seen.view.seat, end.sheet[0]
        scores = signed(row.scores[seat]), signed(other_end.sheet[0].scores[seat])
        told = [words.YOU_SCORE(n=scores[0], other=scores[1], cards=self._differing(other))]
        if row.shooter in end.rules.side(seat):
            told.append(words.YOUR_MOON())
        elif row.shooter is not None:
            told.append(words.THEIR_MOON(name=sides_names(seen.view, seen.names)[row.shooter]))
        if end.winners is not None:
            told.append(words.GAME_WON() if seat in end.winners else words.GAME_LOST())
        return " ".join(told)

    def _side(self) -> Node:
        tabs = (
            widgets.button(self._title(n), _ToLine(n), aria_pressed=widgets.flag(n == self._line))
            for n in (0, 1)
        )
        buttons = widgets.buttons(
            step_button(Press.PREVIOUS, is_possible=self._step > 0),
            step_button(Press.NEXT, is_possible=self._step + 1 < len(self._lines[self._line])),
            *tabs,
            compact=True,
        )
        told = widgets.text(self._outcome()), widgets.note(words.ONE_DEAL())
        return node("div.study", node("div.judgement", *told, tabindex=0), buttons)


def _cards(text: str) -> int:
    try:
        return int(text[:13], 16)
    except ValueError:
        raise MalformedError("link_damaged") from None
