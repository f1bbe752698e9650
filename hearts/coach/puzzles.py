"""Puzzles: positions with one clearly best card, and a player's progress through them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from hearts.coach.estimates import equivalents
from hearts.coach.ideas import Idea, ideas
from hearts.game.board import Board
from hearts.game.cards import Card, Cards, cards_in, code, parse_card, parse_cards, spoken
from hearts.game.legality import legal_plays
from hearts.game.rules import Rules
from hearts.game.scoring import NO_SCORES
from hearts.game.view import View

FILE = Path(__file__).with_name("puzzles.jsonl")
THEMES = {
    "pass": "The pass",
    "queen": "Guard or drop the queen",
    "lead": "Get off lead",
    "stop": "Stop a moon",
    "shoot": "Shoot the moon",
}
GRADES = ("easy", "medium", "hard")
# What each theme's odds are the odds of.
_EVENTS = {
    "queen": "You take the queen",
    "lead": "You lose this trick",
    "stop": "The moon is shot",
    "shoot": "You shoot the moon",
}


class Puzzle(NamedTuple):
    theme: str
    grade: str
    view: View  # from seat 0, in the first hand of a standard game
    picked: Cards  # in a pass, the two cards already chosen
    options: dict[Card, float]  # expected points, the answer first, without equivalent cards
    odds: tuple[int, ...]  # per cent, with the answer and with the next best; none for a pass
    retired: bool = False  # its answer is no longer clear; it is kept for those who solved it

    @property
    def id(self) -> str:
        """From the position alone, so progress outlives new grades, figures and puzzles."""
        view = self.view
        position = f"{view.direction} {view.held} {self.picked} {view.board.gone}"
        return f"{crc32(position.encode()):08x}"

    @property
    def answer(self) -> Card:
        return next(iter(self.options))

    @property
    def choices(self) -> Cards:
        return self.view.legal & ~self.picked

    def same_as(self, card: Card) -> Card:
        """The option that stands for `card`."""
        return card if self.view.is_passing else equivalents(self.view)[card]

    def idea(self, names: Sequence[str]) -> Idea:
        view = self.view._replace(held=self.view.held & ~self.picked)
        return next(idea for idea in ideas(view, self.answer, names) if idea.theme == self.theme)

    def explanation(self, names: Sequence[str]) -> str:
        text = self.idea(names).text
        if not self.odds:
            return text
        return (
            f"{text} {_EVENTS[self.theme]} in {self.odds[0]}% of the deals that fit, against "
            f"{self.odds[1]}% with the next best card, the {spoken(list(self.options)[1])}."
        )

    def to_line(self) -> str:
        view, plays = self.view, self.view.board.plays
        sets = {"held": view.held, "passed": view.passed, "received": view.received}
        fields = {
            "theme": self.theme,
            "grade": self.grade,
            "direction": view.direction,
            **{name: _written(cards_in(cards)) for name, cards in sets.items()},
            "picked": _written(cards_in(self.picked)),
            "leader": plays[0][0] if plays else 0,
            "plays": _written(card for _, card in plays),
            "options": {code(card): points for card, points in self.options.items()},
            "odds": self.odds,
            **({"retired": True} if self.retired else {}),
        }
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        fields = json.loads(line)
        held, passed, received, picked = (
            parse_cards(fields[name].split()) for name in ("held", "passed", "received", "picked")
        )
        board = Board()
        for text in fields["plays"].split():
            seat = fields["leader"] if board.turn is None else board.turn
            board = board.after(seat, parse_card(text))
        legal = held if picked else legal_plays(held, board, Rules())
        view = View(
            0, Rules(), fields["direction"], NO_SCORES, held, passed, received, board, legal
        )
        options = {parse_card(text): points for text, points in fields["options"].items()}
        odds, retired = tuple(fields["odds"]), fields.get("retired", False)
        return cls(fields["theme"], fields["grade"], view, picked, options, odds, retired)


def _written(cards: Iterable[Card]) -> str:
    return " ".join(map(code, cards))


class Progress(NamedTuple):
    """A ledger's entries. Marks are only ever added, so two devices' progress merges."""

    marks: Mapping[str, object]

    @staticmethod
    def mark(puzzle: Puzzle, *, solved: bool) -> dict[str, object]:
        return {f"{'solved' if solved else 'missed'}:{puzzle.id}": True}

    def has_solved(self, puzzle: Puzzle) -> bool:
        return f"solved:{puzzle.id}" in self.marks

    def has_missed(self, puzzle: Puzzle) -> bool:
        return f"missed:{puzzle.id}" in self.marks

    def counted(self, puzzles: Iterable[Puzzle]) -> list[Puzzle]:
        """Those that this player has solved, or may yet be given."""
        return [puzzle for puzzle in puzzles if not puzzle.retired or self.has_solved(puzzle)]

    def next_of(self, puzzles: Iterable[Puzzle], after: Puzzle | None = None) -> Puzzle | None:
        """The next unsolved one, going round: the easier first, and missed ones after the rest."""
        ordered = sorted(puzzles, key=lambda puzzle: (GRADES.index(puzzle.grade), puzzle.id))
        start = ordered.index(after) + 1 if after in ordered else 0
        unsolved = [p for p in ordered[start:] + ordered[:start] if not self.has_solved(p)]
        return min(unsolved, key=lambda p: (p == after, self.has_missed(p)), default=None)
