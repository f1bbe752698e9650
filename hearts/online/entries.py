"""The entries of a hand's log: each is one signed step by one person."""

from typing import NamedTuple

from hearts.online.identity import PersonId, Signed, read_id
from hearts.records import fields
from hearts.records.fields import Json, field


class LogStep(NamedTuple):
    """Something that one person does, once."""

    person: PersonId
    name: str  # shuffle, swap, shares, keys, pass, claim, play, reveal or complaint
    seat: int = 0  # of a pass, a claim or a play
    number: int = 0  # which keys, which round of claims, or how many cards are down


class LogEntry(NamedTuple):
    line: Signed
    deal: str
    epoch: int  # the number of the latest agreement when it was made
    step: LogStep
    follows: str  # the hash of what came before it

    @property
    def id(self) -> str:
        return self.line.id

    @property
    def body(self) -> Json:
        return self.line.body

    @classmethod
    def of(cls, line: Signed) -> "LogEntry":
        name, seat, number = field(line.body, "step", fields.sequence, 3)
        return cls(
            line,
            field(line.body, "deal", read_id),
            field(line.body, "epoch", fields.number),
            LogStep(line.author, fields.text(name, 10), fields.number(seat), fields.number(number)),
            field(line.body, "follows", read_id),
        )
