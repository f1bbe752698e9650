"""What one person has asked for and promised at a table. It is stored with their log."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hearts.online.identity import PersonId
from hearts.online.results import HandOutcome, read_name
from hearts.online.status import Charge, Wishes
from hearts.online.table_state import REMOVED, TableState, read_turn_clock
from hearts.records import fields
from hearts.records.fields import Json


@dataclass
class Intentions:
    name: str
    wants_seat: bool = True  # False while only watching
    called: tuple[str, int] = ("", 0)  # the latest hand that somebody has asked for
    wants_lobby: bool = False
    turn_clock: int | None = None  # one that has yet to be agreed
    unwanted: list[PersonId] = field(default_factory=list)  # whom they vote to remove
    charged: list[PersonId] = field(default_factory=list)  # since the latest agreement
    archived: list[str] = field(default_factory=list)  # the games that their history has
    boycott: str = ""  # a deal from which someone was put out without this person's word
    farewell: str = ""  # the line with which they left
    offered: str = ""  # a ticket with which another device may take this seat
    handed: str = ""  # the line that gave it the seat
    ticket: str = ""  # for taking a seat from another device

    def from_outside(self, box: str) -> Wishes:
        """The wishes of someone with no seat, or whose seat a robot plays."""
        return Wishes(self.name, box if box and self.wants_seat and not self.ticket else None)

    def at(
        self, table: TableState, charges: Mapping[PersonId, Charge], outcome: HandOutcome | None
    ) -> Wishes:
        unwanted = {key: Charge(REMOVED) for key in self.unwanted if table.person(key)}
        game, index = self.called
        rematch = table.hand is None and game == table.game and index > table.hand_index
        charges = {**charges, **unwanted}
        return Wishes(self.name, None, charges, outcome, rematch, self.wants_lobby, self.turn_clock)

    def follow(
        self, own: PersonId, before: TableState | None, table: TableState, leavers: list[PersonId]
    ) -> None:
        """After an agreement, drop what it has met, and boycott a hand that it has rigged."""
        if before and table.hand and table.hand == before.hand:
            staying = {*before.present} & {*table.present}
            if own in staying and {*before.present} - staying - {*self.charged, *leavers}:
                self.boycott = table.hand.id
        self.charged = []
        self.wants_lobby &= bool(table.game) and not table.hand
        self.turn_clock = None if self.turn_clock == table.turn_clock else self.turn_clock

    def to_json(self) -> Json:
        return dict(vars(self))

    @classmethod
    def from_json(cls, value: object) -> "Intentions":
        data, read, texts = fields.mapping(value), fields.field, fields.list_of(fields.text)
        game, index = read(data, "called", fields.sequence, 2)
        return cls(
            read(data, "name", read_name),
            read(data, "wants_seat", fields.flag),
            (fields.text(game), fields.number(index)),
            read(data, "wants_lobby", fields.flag),
            read(data, "turn_clock", read_turn_clock, default=None),
            list(read(data, "unwanted", texts)),
            list(read(data, "charged", texts)),
            list(read(data, "archived", texts)),
            *(
                read(data, key, fields.text, 10**6)
                for key in ("boycott", "farewell", "offered", "handed", "ticket")
            ),
        )
