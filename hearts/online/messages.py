"""The messages. Each says all that its sender has to say, so only the newest ever matters.

Every version of the protocol is a JSON object with `v` and a rising number `n`.
Unknown keys are ignored, so a later release may add some without a new version.
"""

import json
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.game.rules import Rules
from hearts.online.audit import Proof
from hearts.online.chat import KEPT_LINES, MAX_LINE, Line
from hearts.online.room import Claim, Reaction, Room, read_name
from hearts.online.views import Move, Spectacle, view_from_json
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.records.files import parse_json
from hearts.table.table_view import TableView

VERSION = 1
EDITION = 2  # of the keys that a guest understands. The first release names none.
MAX_REQUEST = 3_000  # characters
MAX_ANSWER = 30_000

# What a host sends: a table's state, a sign of life, or a reason why there is no seat.
STATE, ALIVE = "state", "alive"
REFUSALS = ("full", "removed", "closed", "other-version", "moved", "no-ticket")
FULL, REMOVED, CLOSED, OTHER_VERSION, MOVED, NO_TICKET = REFUSALS
# What anyone at the table may send to anyone else: who hosts it, and the question.
CLAIM, WHO = "claim", "who"

_FIRST_RULES = frozenset(Rules._fields[: Rules._fields.index("seats")])
_ENCODER = json.JSONEncoder(separators=(",", ":"))
_UNSAVED_MESSAGES = 1_000_000  # more than can be sent between two saves


class OtherVersionError(MalformedError):
    def __init__(self, number: int) -> None:
        super().__init__("friends.errors.other_version")
        self.number = number


def first_number(saved: int, now: int) -> int:
    """Above any sent before a reload, even if the last save failed or the clock went back."""
    return max(now, saved + _UNSAVED_MESSAGES)


def suits_first_release(rules: Rules, claim: Claim) -> bool:
    return claim.reign == Claim().reign and _FIRST_RULES.issuperset(rules.to_json())


def encode(number: int, content: Json) -> str:
    return _ENCODER.encode({"v": VERSION, "n": number, **content})


def decode(text: str, limit: int) -> tuple[int, Json]:
    """A message's number and content."""
    data = fields.mapping(parse_json(fields.text(text, limit)))
    number = field(data, "n", fields.number)
    if field(data, "v", fields.number) != VERSION:
        raise OtherVersionError(number)
    return number, data


class Request(NamedTuple):
    """From a guest. The same message joins, resumes, acts and shows that the guest is there."""

    name: str
    release: str
    seen: int  # the number of the newest state that has arrived
    checked: int  # the first deal whose proof has not arrived
    move: Move | None = None
    wanted: int | None = None  # the deal that the guest asks for
    pledge: tuple[int, str] | None = None  # a deal, and the commitment to it
    reveal: str | None = None
    reaction: Reaction | None = None
    leaving: bool = False
    edition: int = 1
    since: int = 0  # of the reign that all the above is counted in
    read: int = 0  # the number of the newest line of chat that has arrived
    line: tuple[int, str] | None = None  # numbered like a reaction
    watching: bool = False
    back: bool = False  # from the bench
    offer: str | None = None  # a ticket to this guest's seat
    ticket: str | None = None  # to someone else's

    def to_json(self) -> Json:
        content = self._asdict() | {"move": self.move and self.move.to_json()}
        usual = self._field_defaults
        return {
            key: item for key, item in content.items() if key not in usual or item != usual[key]
        }

    @classmethod
    def from_json(cls, data: Json) -> "Request":
        return cls(
            name=field(data, "name", read_name),
            release=field(data, "release", fields.text, 32),
            seen=field(data, "seen", fields.number),
            checked=field(data, "checked", fields.number),
            move=field(data, "move", Move.from_json, default=None),
            wanted=field(data, "wanted", fields.number, default=None),
            pledge=field(data, "pledge", _read_pledge, default=None),
            reveal=field(data, "reveal", fields.hexadecimal, default=None),
            reaction=field(data, "reaction", Reaction.from_json, default=None),
            leaving=field(data, "leaving", fields.flag, default=False),
            edition=field(data, "edition", fields.number, default=1),
            since=field(data, "since", fields.number, default=0),
            read=field(data, "read", fields.number, default=0),
            line=field(data, "line", _read_line, default=None),
            watching=field(data, "watching", fields.flag, default=False),
            back=field(data, "back", fields.flag, default=False),
            offer=field(data, "offer", fields.hexadecimal, 32, default=None),
            ticket=field(data, "ticket", fields.hexadecimal, 32, default=None),
        )


class State(NamedTuple):
    """From the host, for one guest."""

    room: Room
    seen: TableView | None  # None in the lobby, and for a watcher
    proof: Proof | None  # of the first finished hand that the guest lacks
    spectacle: Spectacle | None  # for a watcher
    lines: tuple[Line, ...]  # of chat, that the guest lacks

    @classmethod
    def from_json(cls, data: Json) -> "State":
        room = field(data, "room", Room.from_json)
        return cls(
            room,
            field(data, "view", view_from_json, room, default=None),
            field(data, "proof", Proof.from_json, default=None),
            field(data, "public", Spectacle.from_json, room.rules, default=None),
            fields.each(Line.from_json, data.get("lines", []))[-KEPT_LINES:],
        )


class Announcement(NamedTuple):
    """The content of a `CLAIM` message."""

    claim: Claim
    # Until a new host has dealt: the reign and the count of deals that its record comes from.
    basis: tuple[int, ...] | None = None

    @classmethod
    def from_json(cls, data: Json) -> "Announcement":
        basis = field(data, "basis", fields.list_of(fields.number, 2), default=None)
        return cls(field(data, "claim", Claim.from_json), basis)


def _read_pledge(data: object) -> tuple[int, str]:
    deal, promise = fields.sequence(data, 2)
    return fields.number(deal), fields.hexadecimal(promise)


def _read_line(data: object) -> tuple[int, str]:
    number, text = fields.sequence(data, 2)
    return fields.number(number), fields.text(text, MAX_LINE)
