"""The analysis board: any game on the real table, with the cost of every choice."""

from hearts.app.coach.analysis import commentary
from hearts.app.coach.analysis.commentary import Jump, Navigate
from hearts.app.coach.analysis.cursor import Cursor
from hearts.app.coach.analysis.findings import Findings
from hearts.app.coach.show_me import show_me_route
from hearts.app.coach.still import answer, priced, typed_choices
from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME
from hearts.app.core.frame import AtTable, OnPage, Screen
from hearts.app.core.intents import Choose, Edit, Press, Typed
from hearts.app.core.nodes import node
from hearts.app.panels.links import Remarks, last_hand_in
from hearts.app.play.new_games import practice_game
from hearts.app.play.practice import set_up_practice
from hearts.coach.review import Decision
from hearts.game.actions import action_for
from hearts.game.cards import CardId, Cards, cards_in, holds
from hearts.game.errors import HeartsError
from hearts.game.legality import refusal
from hearts.game.match import Match
from hearts.robots import think
from hearts.storage.game import SavedGame
from hearts.table.clock import PACES, Timer
from hearts.table.presenter import ScreenState, present
from hearts.table.scene import Framing, Pointing, StillPosition
from hearts.words import app as app_words
from hearts.words.coach import study as words


class Analysis(Mode):
    name = "analysis"
    board: Cursor | None = None
    remarks = Remarks()  # typed for a link, and kept while the writer looks at other positions

    def open(self) -> None:
        context = self.context
        try:
            self.board = Cursor(self.route)
        except HeartsError as error:
            text = app_words.BAD_LINK(cause=error)
            context.navigation.redirect(OWN_GAME)
            context.scope.post(lambda: context.notices.show_here("link", text))
            return
        self.findings = Findings(self.board, self.scope, self._announce)
        self.shows_hands = False
        self._chosen: Cards = 0
        self._remark = ""
        self._answering = Timer(self.scope)
        self._moved(self.board)

    @property
    def game(self) -> SavedGame | None:
        return self.board.game if self.board else None

    @property
    def last_hand(self) -> int:
        return last_hand_in(self.route.argument(2))

    def screen(self) -> Screen:
        board = self.board
        if board is None:
            return OnPage("loading", node("div"))
        stop, decision = board.stop, self.findings.here()
        still = _priced(decision) if decision else StillPosition(self._forced_cost(board))
        still = still._replace(
            played=stop.played,
            hands=tuple(map(stop.match.hand.held, range(len(board.game.players))))
            * self.shows_hands,
            choosable=stop.is_turn,
        )
        label = words.TRYING() if board.line else words.ANALYSIS()
        told = self.findings.advice()
        local = ScreenState(
            chosen=self._chosen,
            resting=stop.resting,
            remark=self._remark or (_invitation(board) if stop.is_turn else ""),
            tone="answer" if self._remark else "",
            framing=Framing(label=label, back=app_words.LEAVE(), last_hand=self.last_hand),
            still=still,
            pointing=Pointing(told.cards, told.seats) if told else Pointing(),
        )
        seen = board.seen
        scene = present(seen, local, self.context.settings)
        return AtTable(
            scene, seen, {"side": commentary.side(board, self.findings, self.shows_hands)}
        )

    def handle(self, intent: object) -> None:
        if (board := self.board) is None:
            return
        match intent:
            case Press.NEXT | Press.PREVIOUS:
                board.move(1 if intent is Press.NEXT else -1)
            case Jump(hand, step):
                board.go_to(hand, step)
            case Edit(Navigate.TO_HAND, str(hand)):
                board.go_to(int(hand), 0)
            case Navigate.TO_MISTAKE if goal := self.findings.next_mistake():
                board.go_to(*goal)
            case Navigate.TO_GAME:
                board.go_to(board.hand, board.branch)
            case _:
                self._handle_in_place(board, intent)
                return
        self._answering.stop()
        self._moved(board)

    def _handle_in_place(self, board: Cursor, intent: object) -> None:
        match intent:
            case Navigate.TURN_HANDS:
                self.shows_hands = not self.shows_hands
            case Navigate.PLAY_FROM_HERE if not board.stop.view.board.is_over:
                settings, now = self.context.settings, self.scope.now()
                game = practice_game(board.stop.match, board.game.seat, settings, now)
                self.context.navigation.go(set_up_practice(self.context, game))
            case Navigate.SHOW_ME if decision := self.findings.here():
                shown = show_me_route(board.seen, decision.comparison, self.last_hand)
                self.context.navigation.go(shown)
            case Choose(card):
                self._choose(board, card)
            case Press.CONTINUE if self._chosen.bit_count() == board.game.match.rules.pass_size:
                self._try(board, self._chosen)
            case Typed(line):
                self._typed(board, line)

    def _typed(self, board: Cursor, line: str) -> None:
        if cards := typed_choices(line):
            for card in cards:
                self._choose(board, card)
        elif line.strip().lower() in ("", "n", "next"):
            self.handle(Press.CONTINUE if self._chosen else Press.NEXT)
        else:
            self._remark = answer(self.context, board.seen, board.stop.resting, line)

    def _forced_cost(self, board: Cursor) -> dict[CardId, float]:
        is_forced = board.stop.is_turn and not board.stop.is_choice
        return dict.fromkeys(cards_in(board.stop.view.legal * is_forced), 0.0)

    def _moved(self, board: Cursor) -> None:
        self._chosen, self._remark = 0, ""
        self.context.navigation.rename(self, board.route)
        self.findings.catch_up()
        self._announce()

    def _announce(self) -> None:
        if self.board:
            self.context.say(commentary.spoken(self.board, self.findings, self.board.seen))

    def _choose(self, board: Cursor, card: CardId) -> None:
        view = board.stop.view
        if not board.stop.is_turn:
            return
        if view.is_passing:
            if (
                holds(view.held, card)
                and (self._chosen ^ 1 << card).bit_count() <= board.game.match.rules.pass_size
            ):
                self._chosen ^= 1 << card
        elif error := refusal(card, view.held, view.board, view.rules):
            self._remark = str(error)
            self.context.say(self._remark)
        else:
            self._try(board, 1 << card)

    def _try(self, board: Cursor, cards: Cards) -> None:
        async def answered(line: Match) -> None:
            stop, seat = board.stop, board.game.seat
            while line.hand.to_act and seat not in line.hand.to_act:
                other = line.hand.to_act[0]
                line = line.act(other, await self.scope.sliced(think("master", line.view(other))))
            if board.stop is stop:
                board.follow(line)
                self._play_on(board)

        if cards == board.stop.played:
            self._play_on(board)
        else:
            self.scope.spawn(
                answered(
                    board.stop.match.act(board.game.seat, action_for(board.stop.view.phase, cards))
                )
            )

    def _play_on(self, board: Cursor) -> None:
        """Card by card, up to the seat's next turn."""
        pace = PACES[self.context.settings.pace]
        if board.step + 1 < len(board.stops):
            board.move(1)
            self._moved(board)
            if not board.stop.is_turn:
                wait = pace.rest if board.stop.resting else pace.pause
                self._answering.start(wait, lambda: self._play_on(board))


def _priced(decision: Decision) -> StillPosition:
    """For a pass, each card has the cost of the best pass that includes it."""
    worst_first = reversed(decision.options)
    options = {card: option for option in worst_first for card in cards_in(option.cards)}
    return priced(decision.view, options)._replace(best=decision.best)


def _invitation(board: Cursor) -> str:
    if board.stop.view.is_passing:
        return words.TRY_A_PASS(board.stop.view.rules.pass_size)
    return words.TRY_A_CARD() if board.stop.is_choice else words.ONLY_CARD()
