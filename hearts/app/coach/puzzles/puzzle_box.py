"""The puzzles on offer to this player: the site's, and their own mistakes."""

import json
from collections.abc import Container, Generator

from hearts.app.coach.progress.ratings import Ratings
from hearts.app.core.context import Context
from hearts.coach.puzzle_progress import Listing, Progress
from hearts.coach.puzzles import FILE, Puzzle

ANY, OWN = "any", "own"  # as a theme or a grade; as a theme
PARTS = FILE.with_name("parts")  # the build makes them

_index: dict[str, Listing] = {}


class PuzzleBox:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.results = context.keeper.results["puzzles"]
        self._own = {puzzle.id: puzzle for puzzle in Ratings(context).mistakes()}

    @property
    def is_loaded(self) -> bool:
        return bool(_index)

    @property
    def progress(self) -> Progress:
        return Progress(self.results.values())

    @property
    def rating(self) -> int | None:
        return self.progress.rating(_index)

    async def load(self) -> None:
        if not _index:
            _index.update(await self._context.scope.sliced(_read_index()))

    def among(self, theme: str, grade: str = ANY) -> list[Listing]:
        own = map(Listing.of, self._own.values())
        puzzles = own if theme == OWN else self.progress.counted(_index.values())
        return [p for p in puzzles if theme in (ANY, OWN, p.theme) and grade in (ANY, p.grade)]

    def find(self, puzzle_id: str) -> Listing | None:
        own = self._own.get(puzzle_id)
        return Listing.of(own) if own else _index.get(puzzle_id)

    def next_of(self, theme: str, grade: str, posed: Container[str]) -> Listing | None:
        return self.progress.next_of(self.among(theme, grade), self.rating, posed)

    async def fetch(self, listing: Listing) -> Puzzle | None:
        """None if its part did not arrive."""
        if listing.id in self._own:
            return self._own[listing.id]
        part = f"puzzles-{listing.part}"
        if not await self._context.bundles.load(part):
            return None
        return Puzzle.from_line(_lines(part)[listing.line])


def _lines(bundle: str) -> list[str]:
    return (PARTS / f"{bundle}.jsonl").read_text().splitlines()


def _read_index() -> Generator[None, None, dict[str, Listing]]:
    found = {}
    for part, text in enumerate(_lines("puzzles")):
        for line, fields in enumerate(json.loads(text)):
            found[fields[0]] = Listing._make([*fields, part, line])
        yield
    return found
