"""Reading a study at the table, one step after another."""

import json

from hearts.app.coach.analysis.stops import Stop
from hearts.app.coach.still import answer, typed_choices
from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME, route
from hearts.app.core.frame import OnPage, Screen
from hearts.app.core.intents import Choose, Press, Typed
from hearts.app.core.nodes import Node, node
from hearts.app.play.new_games import practice_game
from hearts.app.play.practice import set_up_practice
from hearts.app.studies.play_out import played_out
from hearts.app.studies.shelf import Shelf
from hearts.app.studies.turn import ReaderAsks, StudyTurn
from hearts.app.studies.verdict import StudyVerdict, verdict_on
from hearts.game.actions import action_for
from hearts.game.cards import CardId, Cards, holds
from hearts.game.errors import HeartsError
from hearts.game.legality import refusal
from hearts.records import study_link
from hearts.records.study import Study
from hearts.storage.document import Document
from hearts.storage.saves import short_hash
from hearts.storage.store import CACHE
from hearts.table import narration
from hearts.table.clock import PACES, Timer
from hearts.table.scene import Framing
from hearts.words import app as app_words
from hearts.words.studies import reader as words
from hearts.words.studies import writing
from hearts.words.table.speech import sentence


class Reader(Mode):
    """A study from a link. Subclasses find theirs elsewhere."""

    name = "study"
    study: Study | None = None
    plays_out_mistakes = False
    keeps_place = True
    counts_cards = True  # late in a hand, with or without the card tracker
    offers_play_on = True

    def find(self) -> Study:
        return study_link.decode(self.route.argument())

    def way_to_contents(self) -> Node:
        return widgets.go(words.CONTENTS(), "contents")

    def last_button(self) -> str:
        return app_words.DONE()

    def quotes_coach(self, verdict: StudyVerdict) -> bool:
        return True

    def worth_showing(self, line: list[Stop]) -> list[Stop]:
        """The part of an answer, played out, that the reader watches."""
        return line

    def arrived(self) -> None:
        """Act on reaching a step, other than to try it again."""

    def finish(self) -> None:
        """Act on the primary button at the last step."""
        self.context.navigation.go(route("contents"))

    def open(self) -> None:
        context = self.context
        try:
            study = self.study = self.find()
        except HeartsError as error:
            text = writing.BAD_STUDY(cause=error)
            context.navigation.redirect(OWN_GAME)
            context.scope.post(lambda: context.notices.show_here("link", text))
            return
        self.places = [(n, step) for n, one in enumerate(study.chapters) for step in one.steps]
        self._timer = Timer(self.scope)
        self._bookmarks = Document(context.keeper.store, f"{CACHE}places", "hearts-places", 1)
        cards = [(study.chapters[n].record.match.hand.deal, step.at) for n, step in self.places]
        self._bookmark = short_hash(json.dumps(cards))
        place = self._bookmarks.values().get(self._bookmark)
        self.go_to(place if isinstance(place, int) and self.keeps_place else 0)

    def go_to(self, place: int) -> None:
        self._pose(place)
        self.arrived()

    def _pose(self, place: int) -> None:
        assert self.study
        self.place = max(0, min(place, len(self.places) - 1))
        number, step = self.places[self.place]
        chapter = self.study.chapters[number]
        self.turn = StudyTurn(chapter, step, chapter.title or self.study.title)
        self._timer.stop()
        if self.keeps_place:
            self._mark(self.place)
        self.context.say(self.turn.spoken)

    def screen(self) -> Screen:
        if self.study is None:
            return OnPage("loading", node("div"))
        turn, count = self.turn, len(self.places)
        onward = words.NEXT() if self.place + 1 < count else self.last_button()
        framing = Framing(
            label=self.study.title or app_words.SHARED_POSITION(),
            heading=words.PLACE(number=self.place + 1, count=count),
            back=app_words.LEAVE(),
            button=onward if turn.is_settled else app_words.TRY_AGAIN() * bool(turn.verdict),
        )
        choices = turn.choices(offers_play_on=self.offers_play_on)
        side = node(
            "div.study",
            node("div.judgement", *turn.told(), tabindex=0),
            widgets.buttons(self.way_to_contents(), *choices, compact=True),
        )
        return turn.table(framing, self.context.settings, side, counts=self.counts_cards)

    def handle(self, intent: object) -> None:
        if self.study is None:
            return
        turn = self.turn
        match intent:
            case Choose(card) if turn.is_open and not turn.is_busy:
                self._choose(turn, card)
            case Choose() if turn.verdict and not turn.is_settled:
                self._pose(self.place)
                if not turn.line:  # otherwise the cards on show were those of a later trick
                    self.handle(intent)
            case Choose() if self._is_before_its_question():
                self.go_to(self.place + 1)
            case Press.CONTINUE:
                self._go_on(turn)
            case Press.NEXT | Press.PREVIOUS:
                self.go_to(self.place + (1 if intent is Press.NEXT else -1))
            case ReaderAsks.TRY_AGAIN:
                self._pose(self.place)
            case ReaderAsks.REVEAL if turn.step.is_question:
                self._pose(self.place)
                self.scope.spawn(self.judge(self.turn, 0))
            case ReaderAsks.PLAY_OUT if not turn.is_busy:
                self.scope.spawn(self._play_out(turn))
            case ReaderAsks.PLAY_ON:
                self._play_on(turn)
            case Typed(line):
                self._typed(turn, line)

    def _is_before_its_question(self) -> bool:
        """Whether this is a note, and the next step asks about the same cards."""
        (number, note), *later = self.places[self.place : self.place + 2]
        asked = [(chapter, step.at) for chapter, step in later if step.is_question]
        return not note.is_question and asked == [(number, note.at)]

    def _mark(self, place: int) -> None:
        others = {k: v for k, v in self._bookmarks.values().items() if k != self._bookmark}
        self._bookmarks.replace(others | ({self._bookmark: place} if place else {}))

    def _typed(self, turn: StudyTurn, line: str) -> None:
        if cards := typed_choices(line):
            for card in cards:
                self.handle(Choose(card))
        elif line.strip().lower() in ("", "n", "next"):
            self._go_on(turn)
        else:
            turn.remark = answer(self.context, turn.seen, turn.is_resting, line)

    def _go_on(self, turn: StudyTurn) -> None:
        if turn.is_open:
            if turn.chosen.bit_count() == turn.view.rules.pass_size and not turn.is_busy:
                self.scope.spawn(self.judge(turn, turn.chosen))
        elif not turn.is_settled:
            self._pose(self.place)
        elif self.place + 1 < len(self.places):
            self.go_to(self.place + 1)
        else:
            self._mark(0)
            self.finish()

    def _choose(self, turn: StudyTurn, card: CardId) -> None:
        view, turn.remark = turn.view, ""
        if view.is_passing:
            chosen = turn.chosen ^ 1 << card
            if (
                holds(view.held & ~turn.step.picked, card)
                and chosen.bit_count() <= view.rules.pass_size
            ):
                turn.chosen = chosen
        elif error := refusal(card, view.held, view.board, view.rules):
            turn.remark = str(error)
            self.context.say(turn.remark)
        else:
            self.scope.spawn(self.judge(turn, 1 << card))

    async def judge(self, turn: StudyTurn, cards: Cards) -> None:
        turn.is_busy = True
        verdict = await self.scope.sliced(verdict_on(turn.view, turn.step, cards, turn.seen.names))
        verdict = verdict if self.quotes_coach(verdict) else verdict._replace(reason="")
        turn.verdict, turn.is_busy, turn.chosen = verdict, False, 0
        if cards and verdict.is_right:
            Shelf(self.context).note_right(turn.chapter, turn.step)
        if turn is self.turn:
            self.context.say(turn.spoken)
            if self.plays_out_mistakes and not verdict.is_right:
                await self._play_out(turn)

    async def _play_out(self, turn: StudyTurn) -> None:
        if turn.verdict and not turn.line:
            turn.is_busy = True
            line = await self.scope.sliced(played_out(turn.chapter, turn.step.at, turn.verdict))
            turn.is_busy = False
            if turn is self.turn:
                self._show(turn, self.worth_showing(line))

    def _show(self, turn: StudyTurn, line: list[Stop]) -> None:
        """Show a line's first position, and in time the rest."""
        turn.line, turn.remark, pace = line, "", PACES[self.context.settings.pace]
        if line[0].resting:
            seen = turn.seen
            self.context.say(sentence(narration.trick_outcome(seen, seen.last_trick)))
        if line[1:]:
            wait = pace.rest if line[0].resting else pace.pause
            self._timer.start(wait, lambda: self._show(turn, line[1:]))

    def _play_on(self, turn: StudyTurn) -> None:
        """Go on as a practice hand, against robots under the author's names."""
        match, seat = turn.match, turn.chapter.seat
        if turn.verdict:
            match = match.act(seat, action_for(turn.view.phase, turn.verdict.cards))
        game = practice_game(match, seat, self.context.settings, self.scope.now())
        pairs = zip(game.players, turn.players, strict=True)
        players = tuple(player._replace(name=named.name) for player, named in pairs)
        self.context.navigation.go(set_up_practice(self.context, game._replace(players=players)))


class OwnStudy(Reader):
    def find(self) -> Study:
        return Shelf(self.context).get(self.route.argument())
