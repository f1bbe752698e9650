"""The puzzles on offer to this player: the site's, and their own mistakes."""

import contextlib
import json
from collections.abc import Container, Generator

from hearts.app.coach.progress.ratings import Ratings
from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.coach.ideas import IDEAS
from hearts.coach.puzzle_progress import Listing, Progress
from hearts.coach.puzzles import FILE, Puzzle
from hearts.game.errors import HeartsError

ANY, OWN = "any", "own"  # as an idea or a grade; as an idea
PARTS = FILE.with_name("parts")  # the build makes them

_index: dict[str, Listing] = {}


class PuzzleBox:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.results = context.keeper.results["puzzles"]
        self._ratings = Ratings(context)
        self._own: dict[str, Puzzle] = {}

    @property
    def is_loaded(self) -> bool:
        return bool(_index)

    @property
    def games_to_search(self) -> int:
        """How many past games have yet to be searched for the player's own mistakes."""
        return self._ratings.left

    @property
    def progress(self) -> Progress:
        return Progress(self.results.values())

    @property
    def rating(self) -> int | None:
        return self.progress.rating(_index)

    async def load(self) -> None:
        if not _index:
            _index.update(await self._context.scope.sliced(_read_index()))

    async def load_own(self, scope: Scope) -> None:
        """Find the player's own mistakes in the history as it is now."""
        with contextlib.suppress(HeartsError):
            await self._ratings.catch_up(scope)
        self._own = {puzzle.id: puzzle for puzzle in self._ratings.mistakes()}

    def among(self, idea: str, grade: str = ANY) -> list[Listing]:
        if idea == OWN:
            puzzles = list(map(_own_listing, self._own.values()))
        else:
            puzzles = self.progress.counted(_index.values())
        return [
            p for p in puzzles if (idea not in IDEAS or idea == p.idea) and grade in (ANY, p.grade)
        ]

    def find(self, puzzle_id: str) -> Listing | None:
        own = self._own.get(puzzle_id)
        return _own_listing(own) if own else _index.get(puzzle_id)

    def next_of(self, idea: str, grade: str, posed: Container[str]) -> Listing | None:
        return self.progress.next_of(self.among(idea, grade), self.rating, posed)

    async def fetch(self, listing: Listing) -> Puzzle | None:
        """Return a listed puzzle, or None if its part did not arrive."""
        if listing.id in self._own:
            return self._own[listing.id]
        part = f"puzzles-{listing.part}"
        if not await self._context.bundles.load(part):
            return None
        return Puzzle.from_line(_lines(part)[listing.line])


def _own_listing(puzzle: Puzzle) -> Listing:
    return Listing.of(puzzle)._replace(retired=False)


def _lines(bundle: str) -> list[str]:
    return (PARTS / f"{bundle}.jsonl").read_text().splitlines()


def _read_index() -> Generator[None, None, dict[str, Listing]]:
    found = {}
    for part, text in enumerate(_lines("puzzles")):
        for line, fields in enumerate(json.loads(text)):
            found[fields[0]] = Listing._make([*fields, part, line])
        yield
    return found
