"""Puzzles: positions with one clearly best card. The figures and reasons are the coach's own."""

import json
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from hearts.coach.reasons import Comparison, between, compare
from hearts.coach.review import Decision, verdict_of
from hearts.coach.values import Option, equivalents, weigh, weigh_cards
from hearts.game.board import Board
from hearts.game.cards import CardId, Cards, cards_in, code, parse_card, parse_cards
from hearts.game.legality import legal_plays
from hearts.game.rules import STANDARD, Rules
from hearts.game.view import SeatView
from hearts.robots.neural.outlook import Outlook

FILE = Path(__file__).with_name("puzzles.jsonl")
GRADES = ("easy", "medium", "hard")


class Solution(NamedTuple):
    """The coach's view of each card that a puzzle offers."""

    view: SeatView
    options: dict[CardId, Option]  # the best first; in a pass, each has the cards already chosen

    @property
    def answer(self) -> CardId:
        return next(iter(self.options))

    def is_right(self, card: CardId) -> bool:
        return verdict_of(self.options[card].severity) == "good"

    def why(self, card: CardId | None = None) -> Comparison:
        """Set the answer against a card that was tried, or else against the most tempting one."""
        if card is None:
            return compare(self.view, tuple(self.options.values()), 0)
        return between(self.view, self.options[self.answer], self.options[card])


class Puzzle(NamedTuple):
    view: SeatView
    picked: Cards  # in a pass, all its cards but the one to find
    answer: CardId
    idea: (
        str | None
    )  # None while the coach does not find the answer clearly best, or cannot say why
    grade: str
    rating: int = 0  # a player of this rating finds it half the time; 0 for their own mistakes
    retired: bool = False  # for good. It is kept for those who solved it

    @property
    def id(self) -> str:
        """From the position alone, so progress outlives new grades, figures and puzzles."""
        view = self.view
        position = f"{view.direction} {view.held} {self.picked} {view.board.gone}"
        return f"{crc32(position.encode()):08x}"

    @property
    def is_posed(self) -> bool:
        return self.idea is not None and not self.retired

    @property
    def choices(self) -> Cards:
        return self.view.legal & ~self.picked

    @property
    def real_choices(self) -> int:
        """How many choices there are, counting as one the cards that nothing separates."""
        return len(Outlook(self.view, self.picked).candidates())

    @property
    def answers(self) -> Cards:
        """The answer, and the cards that nothing separates from it."""
        same_as = {} if self.view.is_passing else equivalents(self.view)
        twins = (card for card, top in same_as.items() if top == same_as[self.answer])
        return sum(1 << card for card in twins) or 1 << self.answer

    def solve(self) -> Generator[None, None, Solution]:
        if self.view.is_passing:
            picks = yield from weigh_cards(Outlook(self.view, self.picked))
            options = {c: one._replace(cards=one.cards | self.picked) for c, one in picks.items()}
        else:
            options = {one.cards.bit_length() - 1: one for one in (yield from weigh(self.view))}
        return Solution(self.view, options)

    def turns_on_totals(self) -> Generator[None, None, bool]:
        """Whether the answer would be wrong in the first hand of a game."""
        if not any(self.view.totals):
            return False
        early = self._replace(view=self.view._replace(totals=self.view.rules.zeros))
        return not (yield from early.solve()).is_right(self.answer)

    def to_line(self) -> str:
        view, plays = self.view, self.view.board.plays
        sets = {
            **{"held": view.held, "passed": view.passed, "received": view.received},
            **{"picked": self.picked, "kitty": view.kitty},
        }
        fields = {
            "idea": self.idea,
            "grade": self.grade,
            "answer": code(self.answer),
            "direction": view.direction,
            **{name: _written(cards_in(cards)) for name, cards in sets.items()},
            "leader": plays[0][0] if plays else 0,
            "plays": _written(card for _, card in plays),
            "rules": view.rules.to_json(),
            "totals": view.totals if any(view.totals) else (),
            "hand": view.hand_index,
            "rating": self.rating,
            "retired": self.retired,
        }
        return json.dumps({k: v for k, v in fields.items() if v}, separators=(",", ":"))

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        fields = json.loads(line)
        held, passed, received, picked, kitty = (
            parse_cards(fields.get(name, "").split())
            for name in ("held", "passed", "received", "picked", "kitty")
        )
        rules = Rules.from_json(fields["rules"]) if "rules" in fields else STANDARD
        board = Board.empty(rules)
        for text in fields.get("plays", "").split():
            seat = fields.get("leader", 0) if board.turn is None else board.turn
            board = board.after(seat, parse_card(text))
        totals = tuple(fields.get("totals", rules.zeros))
        legal = held if picked else legal_plays(held, board, rules)
        seen = held, passed, received, board, legal, fields.get("hand", 0), kitty
        view = SeatView(0, rules, fields["direction"], totals, *seen)
        marks = fields["grade"], fields.get("rating", 0), fields.get("retired", False)
        return cls(view, picked, parse_card(fields["answer"]), fields.get("idea"), *marks)


def confirmed(puzzle: Puzzle, solution: Solution) -> Puzzle:
    """Give a puzzle its idea; or take that away, unless the answer alone is good and is best."""
    right = sum(1 << card for card in solution.options if solution.is_right(card))
    return puzzle._replace(idea=solution.why().idea if right == puzzle.answers else None)


def from_mistake(decision: Decision) -> Puzzle | None:
    """Turn a player's own mistake in the play into a puzzle, which any good card solves."""
    if decision.view.is_passing or decision.verdict not in ("mistake", "blunder"):
        return None
    grade = "easy" if decision.verdict == "blunder" else "medium"
    answer = decision.best.bit_length() - 1
    return Puzzle(from_seat_zero(decision.view), 0, answer, decision.idea, grade)


def from_seat_zero(view: SeatView) -> SeatView:
    """The same position with the table turned, so that the deciding seat is seat 0."""
    board, seat, seats = view.board, view.seat, view.rules.seats
    board = board._replace(
        plays=tuple(((player - seat) % seats, card) for player, card in board.plays),
        taken=board.taken[seat:] + board.taken[:seat],
        turn=None if board.turn is None else (board.turn - seat) % seats,
    )
    return view._replace(seat=0, board=board, totals=view.totals[seat:] + view.totals[:seat])


def _written(cards: Iterable[CardId]) -> str:
    return " ".join(map(code, cards))
