"""The messages. Each says all that its sender has to say, so only the newest ever matters.

Every version of the protocol is a JSON object with `v` and a rising number `n`.
Unknown keys are ignored, so a later release may add some without a new version.
"""

import json
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.online import fields
from hearts.online.audit import Proof
from hearts.online.fields import Json
from hearts.online.room import Reaction, Room, read_name
from hearts.online.views import Move, view_from_json
from hearts.table.seat_view import SeatView

VERSION = 1
MAX_REQUEST = 1_000  # characters
MAX_ANSWER = 30_000

# What a host sends: a table's state, a sign of life, or a reason why there is no seat.
STATE, ALIVE = "state", "alive"
FULL, REMOVED, CLOSED, OTHER_VERSION = REFUSALS = ("full", "removed", "closed", "other-version")

_ENCODER = json.JSONEncoder(separators=(",", ":"))
_UNSAVED_MESSAGES = 1_000_000  # more than can be sent between two saves


class OtherVersionError(MalformedError):
    def __init__(self, number: int) -> None:
        super().__init__("the message is in another version of the protocol")
        self.number = number


def first_number(saved: int, now: int) -> int:
    """Above any sent before a reload, even if the last save failed or the clock went back."""
    return max(now, saved + _UNSAVED_MESSAGES)


def encode(number: int, content: Json) -> str:
    return _ENCODER.encode({"v": VERSION, "n": number, **content})


def decode(text: str, limit: int) -> tuple[int, Json]:
    """A message's number and content."""
    if len(text) > limit:
        raise MalformedError(f"the message is longer than {limit} characters")
    try:
        data = fields.mapping(json.loads(text))
    except (ValueError, RecursionError):
        raise MalformedError("the message is not a JSON object") from None
    number = fields.number(data.get("n"))
    if fields.number(data.get("v")) != VERSION:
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
    leaving: bool | None = None

    def to_json(self) -> Json:
        content = self._asdict() | {"move": self.move and self.move.to_json()}
        return {key: value for key, value in content.items() if value is not None}

    @classmethod
    def from_json(cls, data: Json) -> "Request":
        get = data.get
        return cls(
            name=read_name(get("name")),
            release=fields.text(get("release"), 32),
            seen=fields.number(get("seen")),
            checked=fields.number(get("checked")),
            move=fields.optional(Move.from_json, get("move")),
            wanted=fields.optional(fields.number, get("wanted")),
            pledge=fields.optional(_read_pledge, get("pledge")),
            reveal=fields.optional(fields.hexadecimal, get("reveal")),
            reaction=fields.optional(Reaction.from_json, get("reaction")),
            leaving=fields.optional(fields.flag, get("leaving")),
        )


class State(NamedTuple):
    """From the host, for one guest."""

    room: Room
    seen: SeatView | None  # None in the lobby
    proof: Proof | None  # of the first finished hand that the guest lacks

    @classmethod
    def from_json(cls, data: Json) -> "State":
        room = Room.from_json(data.get("room"))
        seen = fields.optional(lambda view: view_from_json(view, room), data.get("view"))
        if seen and not room.deals:
            raise MalformedError("there is a view but no deal")
        return cls(room, seen, fields.optional(Proof.from_json, data.get("proof")))


def _read_pledge(data: object) -> tuple[int, str]:
    deal, promise = fields.sequence(data, 2)
    return fields.number(deal), fields.hexadecimal(promise)
