"""What each page keeps telling the others: how far its log has come, and what it wants changed."""

from collections.abc import Mapping
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.game.rules import Rules
from hearts.online.chain import Chain, Cut, read_cut
from hearts.online.group import Group
from hearts.online.identity import PersonId, Signed, is_own_box
from hearts.online.results import Fault, HandOutcome, read_name
from hearts.online.table_state import REMOVED, SILENT, STALLED, read_turn_clock
from hearts.records import fields
from hearts.records.fields import field

# Why a person should lose their seat, the mildest first. A cheat's charge comes with a `Fault`.
CHEATED = "cheated"
GROUNDS = (SILENT, STALLED, REMOVED, CHEATED)


class Charge(NamedTuple):
    ground: str
    fault: Fault | None = None
    hand_index: int | None = None  # of a finished hand that the fault forfeits

    @classmethod
    def from_json(cls, data: object) -> "Charge":
        ground, fault, index = fields.sequence(data, 3)
        return cls(
            fields.one_of(ground, GROUNDS),
            Fault.from_json(fault) if ground == CHEATED else None,
            fields.optional(fields.number, index) if ground == CHEATED else None,
        )


class Wishes(NamedTuple):
    name: str
    box: str | None = None  # from someone who asks for a seat
    charges: Mapping[PersonId, Charge] = {}
    outcome: HandOutcome | None = None  # of the hand in play
    rematch: bool = False
    lobby: bool = False  # this and the clock count only from the arranger
    turn_clock: int | None = None

    @classmethod
    def from_json(cls, data: object, rules: Rules) -> "Wishes":
        name, box, charges, outcome, rematch, lobby, turn_clock = fields.sequence(data, 7)
        return cls(
            read_name(name),
            fields.optional(fields.text, box),
            {key: Charge.from_json(one) for key, one in fields.mapping(charges).items()},
            fields.optional(lambda value: HandOutcome.from_json(value, rules), outcome),
            fields.flag(rematch),
            fields.flag(lobby),
            fields.optional(read_turn_clock, turn_clock),
        )


class PageStatus(NamedTuple):
    line: Signed
    number: int  # rises with each one, across reloads too
    head: str  # the id of its latest agreement
    digest: str  # of the entries that it holds
    release: str
    called: tuple[str, int]  # the latest hand that somebody has asked for: its game and index
    wishes: Wishes | None  # None unless it has the same head as the reader
    holds: Cut | None  # its entries in full, when it asks for help or is voting
    helper: str  # who should send what it lacks
    round: int | None  # while voting, it adds no entry, and votes in no earlier round than this
    voted: tuple[int, str] | None  # its latest vote: the round, and the decision's id

    @property
    def author(self) -> PersonId:
        return self.line.author

    @classmethod
    def of(cls, line: Signed, chain: Chain, group: Group) -> "PageStatus":
        body = line.body
        is_level = body.get("head") == chain.head != ""
        voted = field(body, "voted", fields.sequence, 2, default=None)
        called = field(body, "called", fields.sequence, 2)
        wishes = field(body, "wishes", Wishes.from_json, chain.table.rules) if is_level else None
        if wishes and wishes.box is not None and not is_own_box(group, line.author, wishes.box):
            raise MalformedError("friends.errors.bad_numbers")
        return cls(
            line,
            field(body, "count", fields.number),
            field(body, "head", fields.text),
            field(body, "digest", fields.text),
            field(body, "release", fields.text, 64),
            (fields.text(called[0]), fields.number(called[1])),
            wishes,
            field(body, "holds", read_cut, default=None),
            field(body, "helper", fields.text, default=""),
            field(body, "round", fields.number, default=None),
            (fields.number(voted[0]), fields.text(voted[1])) if voted else None,
        )
