"""One puzzle on the table, from the question to the answer."""

from enum import Enum, auto

from hearts.app.coach.lessons import lesson_button
from hearts.app.coach.still import priced, usual_question
from hearts.app.core import widgets
from hearts.app.core.nodes import Node, node
from hearts.coach.puzzles import Puzzle, Solution
from hearts.coach.values import may_end_the_game
from hearts.game.cards import CardId
from hearts.game.match import Match
from hearts.table.presenter import ScreenState
from hearts.table.scene import Framing, Pointing, StillPosition
from hearts.table.table_view import TableView
from hearts.words import app as app_words
from hearts.words.cards import card_name, card_names
from hearts.words.coach import idea_name, study
from hearts.words.coach import puzzles as words
from hearts.words.coach.reasons import advice
from hearts.words.menu import PUZZLES


class Ask(Enum):
    REVEAL = auto()
    SKIP = auto()
    TURN_HANDS = auto()
    PLAY_ON = auto()
    TRY_AGAIN = auto()  # to fetch it


class Attempt:
    def __init__(self, puzzle: Puzzle, solution: Solution, seen: TableView, deal: Match) -> None:
        self.puzzle, self.solution, self.seen = puzzle, solution, seen
        self.deal = deal  # one that fits, to show and to play on
        self.is_over = self.shows_hands = False
        self.remark = self.headline = self._verdict = self._wrong = ""
        self._why = solution.why()
        self._advice = advice(puzzle.view, self._why, seen.names)

    @property
    def task(self) -> str:
        if self.puzzle.picked:
            return words.PASSING_TWO(cards=card_names(self.puzzle.picked))
        return words.FIND_BEST_LATE() if may_end_the_game(self.puzzle.view) else words.FIND_BEST()

    @property
    def spoken(self) -> str:
        return f"{self.headline} {self._advice.text if self.is_over else self._wrong}"

    def tried(self, card: CardId) -> bool:
        """Judge a card, and return whether it was right."""
        self.remark, self.is_over = "", self.solution.is_right(card)
        if self.is_over:
            self.headline, self._verdict = words.RIGHT(card=card_name(card)), "good"
        else:
            self.headline, self._verdict = words.WRONG(card=card_name(card)), "mistake"
            self._wrong = words.why_not(self.solution, card, self.seen.names)
        return self.is_over

    def reveal(self) -> None:
        self.remark, self.is_over, self._verdict = "", True, "inaccuracy"
        self.headline = words.THE_ANSWER(card=card_name(self.solution.answer))

    def screen_state(self) -> ScreenState:
        puzzle, still, pointing = self.puzzle, StillPosition(choosable=True), Pointing()
        if self.is_over:
            seats = range(puzzle.view.rules.seats)
            still = priced(puzzle.view, self.solution.options)._replace(
                best=1 << self.solution.answer,
                hands=tuple(map(self.deal.hand.held, seats)) * self.shows_hands,
            )
            pointing = Pointing(self._advice.cards, self._advice.seats)
        framing = Framing(
            label=words.PUZZLE(grade=words.GRADES[puzzle.grade]()),
            heading=PUZZLES(),
            back=app_words.LEAVE(),
            button=words.NEXT_PUZZLE() * self.is_over,
        )
        remark = self.remark or (" " if self.is_over else self._question())
        return ScreenState(
            chosen=puzzle.picked,
            remark=remark,
            tone="turn",
            framing=framing,
            still=still,
            pointing=pointing,
        )

    def side(self, rating: int | None) -> Node:
        """What stands beside the table. `rating` is the player's."""
        headline = node("b.verdict", self.headline, data_verdict=self._verdict)
        if self.is_over:
            text = widgets.text(node("b", self._advice.plan), f" {self._advice.rest}")
            shown = widgets.flag(self.shows_hands)
            choices = [
                widgets.button(study.ALL_HANDS(), Ask.TURN_HANDS, aria_pressed=shown),
                widgets.button(words.PLAY_ON(), Ask.PLAY_ON),
                lesson_button(self._why.idea, "spacious") if self._why.idea else None,
            ]
        else:
            text = widgets.text(self._wrong) if self._wrong else widgets.note(words.ABOUT_PUZZLES())
            choices = [
                widgets.go(study.TRICKS(), "tricks") if self.puzzle.view.board.tricks else None,
                widgets.button(words.SHOW_ANSWER(), Ask.REVEAL),
                widgets.button(words.SKIP(), Ask.SKIP),
            ]
        judgement = node(
            "div.judgement",
            node("p.place", headline if self.headline else node("b", self.task)),
            text,
            widgets.note(words.ONE_DEAL()) if self.shows_hands else None,
            widgets.note(self._about(rating)) if self.is_over else None,
            tabindex=0,
        )
        others = widgets.go(words.ALL_PUZZLES(), "puzzles")
        return node("div.study", judgement, widgets.buttons(others, *choices, compact=True))

    def _question(self) -> str:
        if self.puzzle.picked:
            return words.WHICH_THIRD()
        return usual_question(self.puzzle.view)

    def _about(self, rating: int | None) -> str:
        theme = idea_name(self._why.idea) if self._why.idea else PUZZLES()
        if not self.puzzle.rating or rating is None:
            return theme
        return words.RATED(theme=theme, rating=self.puzzle.rating, yours=rating)
