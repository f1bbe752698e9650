"""Past games, in a database that may hold thousands, with their statistics kept beside them."""

import contextlib
import json
from collections.abc import Awaitable, Sequence
from typing import NamedTuple, Protocol

from hearts.game.errors import HeartsError
from hearts.game.rules import Rules
from hearts.game.variants import variant_of
from hearts.storage.game import SavedGame
from hearts.storage.statistics import Figures, Statistics, Summary, count_game

_EVERY = 2**31 - 1
_BATCH = 200  # games read at a time


class HistoryEntry(NamedTuple):
    id: str
    time: int
    actions: int
    summary: str
    text: str

    @classmethod
    def of(cls, game: SavedGame) -> "HistoryEntry":
        summary = Summary.of(game)
        return cls(
            game.id, game.time, summary.actions, json.dumps(summary._asdict()), game.to_text()
        )


class Database(Protocol):
    """Each change is all or nothing. Any method may fail with a `HeartsError`."""

    def state(self) -> Awaitable[tuple[int, str]]:
        """Return the revision, which every change advances, and the note."""

    def put(self, entries: Sequence[HistoryEntry], revision: int, note: str) -> Awaitable[bool]:
        """Store both, and advance the revision by one for each entry; False if it has moved on."""

    def summaries(self, skip: int, limit: int) -> Awaitable[list[str]]:
        """List summaries, the newest first, and of equal times, the highest id."""

    def texts(self, ids: Sequence[str]) -> Awaitable[list[str | None]]: ...

    def clear(self) -> Awaitable[None]:
        """Remove every game, and advance the revision."""


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, entries: Sequence[HistoryEntry]) -> list[HistoryEntry]:
        """Add and return those that are new or played further. Two lines of a game both stay."""
        while True:
            revision, note = await self._database.state()
            new, replaces_any = await self._news(entries)
            statistics = None if replaces_any else _read_note(note, revision)
            note = ""
            if statistics is not None and len(new) == 1:
                newest = await self.recent(0, 1)
                if not newest or newest[0].time < new[0].time:
                    count_game(statistics, Summary(**json.loads(new[0].summary)))
                    note = _note(statistics, revision + 1)
            if not new or await self._database.put(new, revision, note):
                return new

    async def statistics(self) -> Statistics:
        revision, note = await self._database.state()
        statistics = _read_note(note, revision)
        if statistics is None:
            statistics = {}
            for summary in reversed(await self.recent(0, _EVERY)):
                count_game(statistics, summary)
            with contextlib.suppress(HeartsError):  # the note only saves time
                await self._database.put([], revision, _note(statistics, revision))
        return statistics

    async def recent(self, skip: int, limit: int) -> list[Summary]:
        texts = await self._database.summaries(skip, limit)
        summaries = [Summary(**fields) for fields in json.loads(f"[{','.join(texts)}]")]
        # Version 1 did not say which game of the family it was.
        unnamed = [index for index, summary in enumerate(summaries) if not summary.variant]
        for start in range(0, len(unnamed), _BATCH):
            batch = unnamed[start : start + _BATCH]
            games = await self._database.texts([summaries[index].id for index in batch])
            for index, text in zip(batch, games, strict=True):
                summaries[index] = summaries[index]._replace(variant=_variant_in(text or ""))
        return summaries

    async def game(self, game_id: str) -> SavedGame:
        (text,) = await self._database.texts([game_id])
        if text is None:
            raise HeartsError("storage.not_in_history")
        return SavedGame.from_text(text)

    async def texts(self) -> list[str]:
        summaries = await self._database.summaries(0, _EVERY)
        ids = [fields["id"] for fields in json.loads(f"[{','.join(summaries)}]")]
        found: list[str] = []
        for start in range(0, len(ids), _BATCH):
            found += filter(None, await self._database.texts(ids[start : start + _BATCH]))
        return found

    async def clear(self) -> None:
        await self._database.clear()

    async def _news(self, entries: Sequence[HistoryEntry]) -> tuple[list[HistoryEntry], bool]:
        new: dict[str, HistoryEntry] = {}
        replaces_any = False
        while entries:
            batch, entries = entries[:_BATCH], entries[_BATCH:]
            stored = await self._database.texts([entry.id for entry in batch])
            others = []
            for entry, text in zip(batch, stored, strict=True):
                text = new[entry.id].text if entry.id in new else text
                if text is None:
                    new[entry.id] = entry
                elif text != entry.text:
                    game, there = SavedGame.from_text(entry.text), _readable(text)
                    if there and there.contains(game):
                        continue
                    if there and game.contains(there):
                        new[entry.id], replaces_any = entry, True
                    else:
                        others.append(HistoryEntry.of(game._replace(id=_next_id(game.id))))
            entries = [*others, *entries]
        return list(new.values()), replaces_any


def _next_id(game_id: str) -> str:
    """Make an id for another line of the same game: `abc`, then `abc~2`, `abc~3`."""
    stem, _, number = game_id.rpartition("~")
    return f"{stem}~{int(number) + 1}" if stem and number.isdecimal() else f"{game_id[:56]}~2"


def _readable(text: str) -> SavedGame | None:
    try:
        return SavedGame.from_text(text)
    except HeartsError:
        return None


def _variant_in(text: str) -> str:
    """Name a stored game's variant from its rules alone; replaying thousands takes minutes."""
    try:
        start = text.index("{", text.index('"rules"'))
        return variant_of(Rules.from_json(json.JSONDecoder().raw_decode(text, start)[0]))
    except ValueError:
        return "standard"


def _note(statistics: Statistics, revision: int) -> str:
    groups = [[*key, vars(figures)] for key, figures in statistics.items()]
    return json.dumps({"revision": revision, "groups": groups})


def _read_note(note: str, revision: int) -> Statistics | None:
    with contextlib.suppress(ValueError, KeyError, TypeError):
        kept = json.loads(note)
        if kept["revision"] == revision:
            return {(game, level): Figures(fields) for game, level, fields in kept["groups"]}
    return None if revision else {}
