"""A game as it is saved, exported and kept in the history: a record with a `table` object."""

import json
import os
from hashlib import sha256
from typing import Any, NamedTuple

from hearts.game.cards import Cards, codes, parse_cards
from hearts.game.errors import MalformedError, within
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rules import Seat
from hearts.records import fields
from hearts.records.fields import field
from hearts.records.files import check_version, parse_json
from hearts.records.record import Record, seat_names
from hearts.robots import LEVELS
from hearts.storage.settings import clean_name

VERSION = 1
_LAST_TIME = 10**14  # the year 5138: anything later cannot be shown as a date
_MAX_MARKS = 15

# Marks: how a game was helped along, or where it came from.
UNDO, HINT, OWN_DEAL, GUIDED, DAILY = "undo", "hint", "own-deal", "guided", "daily"
CHALLENGE = "challenge"
DEALT_AGAIN, PUBLIC = "dealt-again", "public"  # at an online table
ROBOT_FILE = "robot-file"  # the seat on the player's left has no level: a file plays it


class Player(NamedTuple):
    name: str
    level: str | None = None  # None for a person


class SavedGame(NamedTuple):
    id: str
    match: Match
    players: tuple[Player, ...]
    seat: Seat = 0  # whose game this is
    time: int = 0  # of the last action, in milliseconds since 1970; 0 if unknown
    seed: str | None = None  # of the deals; None for the system's random source
    robot_seed: int = 0
    marks: tuple[str, ...] = ()
    chosen: Cards = 0  # a half-chosen pass
    last_hand: int = 0  # from 1, for a game on the side, which stops there and is no history
    gathered: int = 0  # the cards played in this hand when a waiting trick was last let go
    # Decisions made with a hint or after an undo: a hand, and the cards played or -1 for the pass.
    helped: tuple[tuple[int, ...], ...] = ()
    skipped_from: int = 0  # the cards played in this hand when it was finished early; else 0

    @property
    def is_over(self) -> bool:
        return self.match.winners is not None or 0 < self.last_hand <= len(self.match.sheet)

    @property
    def fingerprint(self) -> str:
        """A hash of the record alone."""
        record = Record(self.match, tuple(player.name for player in self.players))
        return sha256(json.dumps(record.to_json(), sort_keys=True).encode()).hexdigest()[:16]

    def marked(self, mark: str) -> "SavedGame":
        return self if mark in self.marks else self._replace(marks=(*self.marks, mark))

    def scored_hands(self) -> "SavedGame":
        """Return the game without a hand in progress, whose cards are still secret."""
        match = self.match
        return self._replace(match=match._replace(hands=match.hands[: len(match.sheet)]))

    def contains(self, other: "SavedGame") -> bool:
        """Say whether this is `other` as it stands, or played on."""
        mine, theirs = self.match, other.match
        count = len(theirs.hands)
        return (
            (mine.rules, mine.start, self.seat) == (theirs.rules, theirs.start, other.seat)
            and len(mine.hands) >= count
            and all(map(_continues, mine.hands, theirs.hands))
        )

    def to_json(self) -> dict[str, object]:
        record = Record(self.match, tuple(player.name for player in self.players))
        table = {
            "version": VERSION,
            "id": self.id,
            "seat": self.seat,
            "levels": [player.level for player in self.players],
            "time": self.time,
            "seed": self.seed,
            "robot_seed": self.robot_seed,
            "marks": self.marks,
            "chosen": codes(self.chosen),
            "last_hand": self.last_hand,
        }
        seldom = {
            "gathered": self.gathered,
            "helped": self.helped,
            "skipped_from": self.skipped_from,
        }
        return record.to_json() | {"table": table | {k: v for k, v in seldom.items() if v}}

    def to_text(self) -> str:
        return json.dumps(self.to_json(), separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "SavedGame":
        return cls.from_json(parse_json(text))

    @classmethod
    def from_json(cls, data: Any) -> "SavedGame":
        """Read any record. Without a `table`, it is seat 0's game, named by its content."""
        record = Record.from_json(data)
        if not record.match.hands:
            raise MalformedError("storage.no_hands")
        seats = record.match.rules.seats
        names = list(map(clean_name, record.players, seat_names(seats)))
        fields.check_spelling(data, ("table",))
        if "table" not in data:
            content = json.dumps(record.to_json(), sort_keys=True).encode()
            return cls(sha256(content).hexdigest()[:16], record.match, tuple(map(Player, names)))
        table = field(data, "table", fields.mapping)
        check_version(table.get("version"), "table", VERSION)
        with within("in_key", key="table"):
            levels = field(table, "levels", fields.list_of(_level, seats))
            return cls(
                id=field(table, "id", fields.word),
                match=record.match,
                players=tuple(map(Player, names, levels)),
                seat=field(table, "seat", fields.seat, seats),
                time=field(table, "time", fields.number, 0, _LAST_TIME - 1),
                seed=field(table, "seed", fields.text, 10**6, default=None),
                robot_seed=field(table, "robot_seed", fields.number),
                marks=field(table, "marks", fields.list_of(fields.word))[:_MAX_MARKS],
                chosen=field(table, "chosen", parse_cards, default=0),
                last_hand=field(table, "last_hand", fields.number, default=0),
                gathered=field(table, "gathered", fields.number, default=0),
                helped=field(table, "helped", fields.list_of(_decision), default=()),
                skipped_from=field(table, "skipped_from", fields.number, default=0),
            )


def new_id() -> str:
    return os.urandom(8).hex()


def _level(value: object) -> str | None:
    return None if value is None else fields.one_of(fields.text(value).strip().lower(), LEVELS)


def _decision(value: object) -> tuple[int, ...]:
    return fields.each(lambda number: fields.number(number, -1), value, 2)


def _continues(later: Hand, earlier: Hand) -> bool:
    plays = earlier.board.plays
    return (
        later.deal == earlier.deal
        and all(then in (None, now) for now, then in zip(later.passes, earlier.passes, strict=True))
        and later.board.plays[: len(plays)] == plays
    )
