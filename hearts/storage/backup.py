"""Files that players export and import: one game, or everything."""

import json
import re
from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from hearts.game.errors import MalformedError, within
from hearts.records import fields, record
from hearts.records.deals import deals_in, holds_deals
from hearts.records.fields import field
from hearts.records.files import (
    MEGABYTE,
    check_format,
    check_nesting,
    check_size,
    decode,
    parse_json,
    tidied,
)
from hearts.storage import progress
from hearts.storage.everything import Everything
from hearts.storage.game import SavedGame
from hearts.storage.saves import OWN, SaveName

FORMAT = "hearts-backup"
VERSION = 1
MAX_BYTES = 200 * MEGABYTE  # some 30,000 games

_GAMES = re.compile(r'"games"\s*:\s*\[\s*')
_BETWEEN = re.compile(r"\s*,?\s*")
_FIRST_WINDOW = 16_000  # characters; most games are shorter


class Place(NamedTuple):
    """The address at which one of the player's own games was saved."""

    id: str
    fingerprint: str  # two addresses may have different lines of one game
    query: Mapping[str, str]

    @classmethod
    def read(cls, value: object) -> "Place":
        data = fields.mapping(value)
        query = field(data, "query", fields.mapping, default=fields.Json())
        return cls(
            field(data, "id", fields.word),
            field(data, "fingerprint", fields.word),
            {key: fields.text(text) for key, text in query.items()},
        )

    def holds(self, game: SavedGame) -> bool:
        return self.id == game.id and self.fingerprint == _cards_hash(game)


class Backup(NamedTuple):
    games: Sequence[str]  # each still to be read by `read_game`, which takes a while
    settings: Mapping[str, object] = {}
    progress: Mapping[str, Mapping[str, object]] = {}
    unread: Mapping[str, str] = {}  # stored texts that this release cannot read, by their keys
    places: Sequence[Place] | None = None  # None where the file does not say

    def parts(self) -> list[str]:
        """Return the file, in pieces."""
        head = {"format": FORMAT, "version": VERSION, "settings": self.settings, **self.progress}
        head["places"] = self.places and [place._asdict() for place in self.places]
        opening = json.dumps(head | ({"unread": self.unread} if self.unread else {}))
        between = [part for text in self.games for part in (",\n", text)][1:]
        return [f'{opening[:-1]}, "games": [\n', *between, "\n]}\n"]


def backup_of(stored: Everything, past: Sequence[str]) -> Backup:
    """Gather a store's content, and the texts of `past` games, into a backup."""
    places = []
    for key, game in stored.saves.all(OWN):
        options = SaveName.of(key)._asdict().items()
        places.append(Place(game.id, _cards_hash(game), {k: str(v) for k, v in options if v}))
    saved = [save.game.to_text() for save in stored.saves.all()]
    return Backup(
        games=list(dict.fromkeys([*past, *saved])),
        settings=stored.preferences.document.values(),
        progress={kind: ledger.values() for kind, ledger in stored.results.items()},
        unread=stored.unread_texts(),
        places=places,
    )


def read_file(data: bytes) -> Generator[None, None, Backup]:
    """Read a backup, a record or a file of deals, yielding after each short piece of work."""
    check_size(len(data), MAX_BYTES)
    text = tidied(decode(data))
    opening = _GAMES.search(text)
    if opening is None or f'"{FORMAT}"' not in text:
        check_size(len(data), record.MAX_BYTES)
        if holds_deals(text):
            return Backup([json.dumps(game) for game in deals_in(text)])
        document = parse_json(text)
        if isinstance(document, dict) and document.get("format") == FORMAT:
            return _without_games(document)
        if not isinstance(document, dict) or not any(key.lower() == "format" for key in document):
            raise MalformedError("storage.foreign_file")
        SavedGame.from_json(document)
        return Backup([text])
    # One game at a time: parsed whole, years of games would freeze the page and fill its memory.
    games: list[str] = []
    place = opening.end()
    while not text.startswith("]", place):
        games.append(_value_at(text, place, len(games) + 1))
        place += len(games[-1])
        place = next(_BETWEEN.finditer(text, place)).end()
        yield
    return _without_games(parse_json(text[: opening.end()] + text[place:]))._replace(games=games)


def read_game(text: str, number: int) -> SavedGame:
    with within("storage.in_game", number=number):
        return SavedGame.from_text(text)


def _cards_hash(game: SavedGame) -> str:
    """Hash what was dealt and played, leaving out the names, which an editor may change."""
    return game._replace(players=()).fingerprint


def _value_at(text: str, start: int, number: int) -> str:
    """Return the JSON value at `start`. The parser sees only text whose nesting is checked."""
    size = _FIRST_WINDOW
    while True:
        window = text[start : start + size]
        check_nesting(window)
        try:
            return window[: json.JSONDecoder().raw_decode(window)[1]]
        except ValueError:
            if len(window) < size or size > record.MAX_BYTES:
                raise MalformedError("storage.backup_damaged", number=number) from None
        size *= 4


def _without_games(data: object) -> Backup:
    document = check_format(data, FORMAT, VERSION)
    fields.check_spelling(document, ("settings", "games", "unread", "places", *progress.KINDS))
    field(document, "games", fields.sequence, 0)
    unread: fields.Json = field(document, "unread", fields.mapping, default={})
    return Backup(
        [],
        field(document, "settings", fields.mapping, default={}),
        {k: field(document, k, fields.mapping) for k in progress.KINDS if document.get(k)},
        {key: text for key, text in unread.items() if isinstance(text, str)},
        field(document, "places", fields.list_of(Place.read), default=None),
    )
