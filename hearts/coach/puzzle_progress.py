"""The index of puzzles, and a player's way through it."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from hearts.coach.puzzles import Puzzle

RECENT = 60  # first tries count towards the rating, so that it follows a player who improves
_START, _SPREAD = 800, 400  # what is assumed of a newcomer
_STRETCH = -70  # a puzzle this far from the player's rating is solved three times in five
_NEAR = 100  # puzzles within this of that aim are all as fitting, which keeps the ideas mixed


def solving_chance(player: float, puzzle: float) -> float:
    """Elo's curve, between two ratings."""
    return float(1 / (1 + 10 ** ((puzzle - player) / 400)))


class Listing(NamedTuple):
    """Enough of a puzzle to count it and choose it, without fetching its part."""

    id: str
    idea: str | None
    grade: str
    rating: int
    retired: bool
    part: int = 0
    line: int = 0

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Listing":
        return cls(puzzle.id, puzzle.idea, puzzle.grade, puzzle.rating, not puzzle.is_posed)


class Progress(NamedTuple):
    """A ledger's entries. Marks are only ever added, so two devices' progress merges."""

    marks: Mapping[str, object]

    @staticmethod
    def mark(puzzle_id: str, *, solved: bool) -> dict[str, object]:
        return {f"{'solved' if solved else 'missed'}:{puzzle_id}": True}

    def has_solved(self, puzzle: Listing) -> bool:
        return f"solved:{puzzle.id}" in self.marks

    def has_missed(self, puzzle: Listing) -> bool:
        return f"missed:{puzzle.id}" in self.marks

    def counted(self, puzzles: Iterable[Listing]) -> list[Listing]:
        """Those that this player has solved, or may yet be given."""
        return [puzzle for puzzle in puzzles if not puzzle.retired or self.has_solved(puzzle)]

    def rating(self, index: Mapping[str, Listing]) -> int | None:
        """The likeliest, given the first try at each recent puzzle. None before any."""
        first_tries: dict[Listing, bool] = {}
        for mark in self.marks:
            result, _, puzzle_id = mark.partition(":")
            if (puzzle := index.get(puzzle_id)) and not puzzle.retired:
                first_tries.setdefault(puzzle, result == "solved")
        recent = list(first_tries.items())[-RECENT:]
        low, high = 0, 3000
        while recent and high - low > 1:
            middle = (low + high) // 2
            surprise = sum(won - solving_chance(middle, each.rating) for each, won in recent)
            doubt = (middle - _START) * 174 / _SPREAD**2  # Elo's 400 points, over ln 10
            low, high = (middle, high) if surprise >= doubt else (low, middle)
        return low if recent else None

    def next_of(
        self, puzzles: Iterable[Listing], rating: int | None, posed: Container[str] = ()
    ) -> Listing | None:
        """An unsolved one that fits the rating. Those missed, then those `posed`, come last."""
        aim = (_START if rating is None else rating) + _STRETCH

        def order(one: Listing) -> tuple[object, ...]:
            return one.id in posed, self.has_missed(one), max(abs(one.rating - aim), _NEAR), one.id

        return min((one for one in puzzles if not self.has_solved(one)), key=order, default=None)
