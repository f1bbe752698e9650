"""Games in progress: the player's own, one to each address, and those played on the side."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from hearts.game.errors import HeartsError
from hearts.storage.game import CHALLENGE, DAILY, GUIDED, ROBOT_FILE, SavedGame
from hearts.storage.store import BufferedStore, keys_under, set_aside

OWN, SIDE = "save:", "side:"
FINISHED = "finished:"  # games on their way to the history
DAILY_SEED = "daily:"


class SaveName(NamedTuple):
    """Each combination of these query options has its own saved game."""

    level: str | None = None
    target: int | None = None
    seed: str | None = None
    slot: str | None = None
    variant: str | None = None

    @property
    def key(self) -> str:
        """The save's key in the store. Stored games depend on this spelling."""
        return OWN + json.dumps(self if self.variant else self[:-1])

    @classmethod
    def of(cls, key: str) -> "SaveName":
        return cls(*json.loads(key.removeprefix(OWN)))


def short_hash(text: str, length: int = 16) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]


def side_key(kind: str, name: str = "") -> str:
    return f"{SIDE}{kind}:{name}"


def side_name(game: SavedGame) -> tuple[str, str]:
    """Return the kind of a game on the side, and what tells it from others of its kind."""
    date = (game.seed or "").removeprefix(DAILY_SEED)
    if DAILY in game.marks and re.fullmatch(r"\d{4}-\d\d-\d\d", date, re.ASCII):
        return "daily", date
    name = game.players[1].name
    if ROBOT_FILE in game.marks and name.isascii() and f"_{name}".replace("-", "_").isidentifier():
        return "robot", name
    if GUIDED in game.marks:
        return "guide", ""
    kind = "challenge" if CHALLENGE in game.marks else "practice"
    return kind, game.id if game.id.isascii() and game.id.isalnum() else short_hash(game.id)


class Save(NamedTuple):
    key: str
    game: SavedGame

    @property
    def tag(self) -> str:
        """Names this game in this place, in an address."""
        return short_hash(self.key + self.game.id, 10)


class Saves:
    def __init__(self, store: BufferedStore) -> None:
        self._store = store
        self._read: dict[str, tuple[str, SavedGame | None]] = {}  # reading replays a game

    def get(self, key: str) -> SavedGame | None:
        """Return the game saved at `key`, or None if there is none or it cannot be read."""
        text = self._store.get(key)
        if text is None:
            return None
        if key not in self._read or self._read[key][0] != text:
            self._read[key] = text, readable_save(text)
        return self._read[key][1]

    def all(self, prefix: str | tuple[str, ...] = (OWN, SIDE)) -> list[Save]:
        """List the saves under a prefix, the last played first."""
        keys = keys_under(self._store, prefix)
        found = [Save(key, game) for key in keys if (game := self.get(key))]
        return sorted(found, key=lambda saved: -saved.game.time)

    def unfinished(self) -> list[Save]:
        return [saved for saved in self.all() if not saved.game.is_over]

    def unreadable(self) -> list[str]:
        return [key for key in keys_under(self._store, (OWN, SIDE)) if self.get(key) is None]

    def put(self, key: str, game: SavedGame) -> None:
        text = game.to_text()
        self._store.set(key, text)
        self._read[key] = text, game

    def remove(self, key: str) -> None:
        self._store.remove(key)
        self._read.pop(key, None)

    def add(self, game: SavedGame, name: SaveName) -> str:
        """Save `game` without writing over anything that it does not contain. Returns the key.

        `name` is the first choice for an own game.
        """
        for key, candidate in _places(game, name):
            there = self.get(key)
            is_same = there is not None and (there.id == candidate.id or bool(game.last_hand))
            if there and is_same and there.contains(candidate):
                return key
            if self._store.get(key) is None or (there and is_same and candidate.contains(there)):
                self.put(key, candidate)
                return key
        raise AssertionError("the places never run out")


def _places(game: SavedGame, name: SaveName) -> Iterator[tuple[str, SavedGame]]:
    yield side_key(*side_name(game)) if game.last_hand else name.key, game
    tag = game.id
    while True:
        tag = short_hash(tag)
        if game.last_hand:
            yield side_key("practice", tag), as_practice(game, tag)  # a second line of one deal
        else:
            yield name._replace(slot=tag[:6]).key, game


def as_practice(game: SavedGame, new_id: str) -> SavedGame:
    """Make a game on the side into one that counts for nothing."""
    kinds = DAILY, GUIDED, CHALLENGE, ROBOT_FILE
    players = tuple(
        player if player.level or seat == game.seat else player._replace(level="normal")
        for seat, player in enumerate(game.players)
    )
    marks = tuple(mark for mark in game.marks if mark not in kinds)
    return game._replace(id=new_id, marks=marks, players=players)


def readable_save(text: str) -> SavedGame | None:
    try:
        return _read_save(text)
    except HeartsError:
        return None


def _read_save(text: str) -> SavedGame:
    game = SavedGame.from_text(text)
    if not is_against_robots(game):
        raise HeartsError("storage.not_against_robots")
    return game


def is_against_robots(game: SavedGame) -> bool:
    """Say whether robots play all the other seats, so that the game can go on in this page."""
    levelless = {seat for seat, player in enumerate(game.players) if player.level is None}
    return not levelless - {game.seat} - ({1} if side_name(game)[0] == "robot" else set())


class SaveSlot:
    """One tab's hold on a saved game, safe from other tabs and from damage."""

    def __init__(self, store: BufferedStore, saves: Saves, key: str) -> None:
        self.key = key
        self._store = store
        self._saves = saves
        self._known = store.get(key)  # the text that this tab last read or wrote

    @property
    def is_stale(self) -> bool:
        """Whether the slot holds something that this tab has not taken up. Never write then."""
        return self._store.get(self.key) not in (None, self._known)

    @property
    def is_empty(self) -> bool:
        return self._store.get(self.key) is None

    def load(self) -> SavedGame | None:
        """Read the slot's game. An unreadable one is set aside, and its fault raised."""
        self._known = self._store.get(self.key)
        game = self._saves.get(self.key)
        if game is None and self._known is not None:
            set_aside(self._store, self.key, self._known)
            _read_save(self._known)
        return game

    def save(self, game: SavedGame) -> None:
        self._saves.put(self.key, game)
        self._known = self._store.get(self.key)
