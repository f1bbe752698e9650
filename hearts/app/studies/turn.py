"""One step of a study on the table: its position, the reader's answer, and what follows."""

from enum import Enum, auto

from hearts.app.coach.analysis.stops import Stop
from hearts.app.coach.still import priced, usual_question
from hearts.app.core import widgets
from hearts.app.core.frame import AtTable
from hearts.app.core.nodes import Child, Node, node
from hearts.app.studies.play_out import outcome
from hearts.app.studies.verdict import StudyVerdict
from hearts.game.board import winning_play
from hearts.game.cards import Cards, cards_in
from hearts.records.record import seat_names
from hearts.records.study import Chapter, StudyStep
from hearts.storage.game import Player, SavedGame
from hearts.storage.settings import Settings, clean_name
from hearts.table import narration
from hearts.table.presenter import ScreenState, present
from hearts.table.scene import Framing, StillPosition
from hearts.table.table_view import TableView, table_view_of
from hearts.words import app as app_words
from hearts.words.coach import puzzles, study
from hearts.words.studies import reader as words
from hearts.words.table.speech import sentence

_COUNTED_FROM = 9  # cards held. With more, the list of those still out crowds a phone's table


class ReaderAsks(Enum):
    TRY_AGAIN = auto()
    REVEAL = auto()
    PLAY_OUT = auto()
    PLAY_ON = auto()


class StudyTurn:
    def __init__(self, chapter: Chapter, step: StudyStep, title: str) -> None:
        self.chapter, self.step, self._title = chapter, step, title
        self.match = chapter.position(step.at)
        self.view = self.match.view(chapter.seat)
        usual = seat_names(self.match.rules.seats)
        self.players = tuple(map(Player, map(clean_name, chapter.record.players or usual, usual)))
        self.chosen: Cards = step.picked
        self.remark = ""
        self.is_busy = False  # the coach is at work
        self.verdict: StudyVerdict | None = None
        self.line: list[Stop] = []  # what is left to show of the answer, played out

    @property
    def is_open(self) -> bool:
        return self.step.is_question and not self.verdict

    @property
    def is_settled(self) -> bool:
        return not self.step.is_question or bool(self.verdict and self.verdict.is_right)

    @property
    def is_resting(self) -> bool:
        """Whether a finished trick lies on the table."""
        board = self.seen.view.board
        return bool(board.plays) and not board.trick

    @property
    def seen(self) -> TableView:
        match = self.line[0].match if self.line else self.match
        game = SavedGame(f"{match.hand.deal[self.chapter.seat]:x}", match, self.players)
        return table_view_of(game, self.chapter.seat)

    @property
    def question(self) -> str:
        if self.step.question or not self.step.is_question:
            return self.step.question
        return usual_question(self.view)

    @property
    def spoken(self) -> str:
        if verdict := self.verdict:
            return " ".join(filter(None, [verdict.headline, verdict.note, verdict.reason]))
        seen = self.seen
        trick = seen.view.board.trick or seen.last_trick
        on_table = sentence(narration.spoken_trick(seen, trick)) if trick else ""
        parts = self._title and sentence(self._title), on_table, self.question or self.step.note
        return " ".join(filter(None, parts))

    def table(self, framing: Framing, settings: Settings, side: Node, *, counts: bool) -> AtTable:
        seen, verdict, still = self.seen, self.verdict, StillPosition(choosable=self.is_open)
        if verdict and not self.line:
            if verdict.is_right:
                worst_first = reversed(verdict.decision.options)
                options = {card: one for one in worst_first for card in cards_in(one.cards)}
                still = priced(self.view, options)
            still = still._replace(played=verdict.cards)
        asks_for_a_card = self.is_open and not self.view.is_passing
        usual = (
            usual_question(self.view) if asks_for_a_card else " " * bool(verdict and not self.line)
        )
        local = ScreenState(
            chosen=self.chosen,
            resting=self.is_resting and bool(self.line or not self.step.is_question),
            remark=self.remark or usual,
            tone="turn",
            framing=framing,
            still=still,
        )
        is_late = counts and self.view.held.bit_count() <= _COUNTED_FROM
        scene = present(seen, local, settings._replace(tracker=settings.tracker or is_late))
        if self.is_resting:  # also under a question about the next lead
            trick = seen.last_trick
            scene = scene._replace(trick=trick, trick_winner=winning_play(trick)[0])
        return AtTable(scene, seen, {"side": side})

    def told(self) -> list[Child]:
        """Lay out the question or the verdict, with the author's and the coach's words."""
        verdict, step = self.verdict, self.step
        if verdict is None:
            return [
                node("p.place", node("b", self._title)) if self._title else None,
                *_paragraphs(self.question or step.note),
                widgets.note(study.WEIGHING()) if self.is_busy else None,
            ]
        reason = widgets.text(node("b", words.COACH()), f" {verdict.reason}")
        mark = "right" if verdict.is_right else "wrong"
        is_played_out = bool(self.line and self.line[-1].match.sheet)
        return [
            node("p.place", node("b.verdict", verdict.headline, data_verdict=mark)),
            *_paragraphs(verdict.note),
            widgets.text(outcome(self.line[-1].match, self.seen)) if is_played_out else None,
            reason if verdict.reason else None,
            widgets.note(words.HANDS_UNKNOWN()) if is_played_out and self.chapter.unknown else None,
            widgets.note(step.question) if step.question else None,
        ]

    def choices(self, *, offers_play_on: bool) -> list[Child]:
        button, verdict, board = widgets.button, self.verdict, self.view.board
        onward: Child = button(puzzles.SHOW_ANSWER(), ReaderAsks.REVEAL)
        if self.is_settled:
            can_play_on = offers_play_on and not board.is_over
            onward = button(puzzles.PLAY_ON(), ReaderAsks.PLAY_ON) if can_play_on else None
        if verdict is None:
            return [widgets.go(study.TRICKS(), "tricks") if board.tricks else None, onward]
        again = button(app_words.TRY_AGAIN(), ReaderAsks.TRY_AGAIN, "spacious")
        see_it = None if self.line else button(words.SEE_IT(), ReaderAsks.PLAY_OUT)
        return [see_it, onward, again if verdict.is_right else None]


def _paragraphs(text: str) -> list[Node]:
    return [widgets.text(line) for line in text.splitlines() if line.strip()]
