"""The other people in the queue, as one page has heard of them. Nothing here is trusted."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.online.identity import Identity, PersonId, Signed, read_id
from hearts.records import fields
from hearts.records.fields import field
from hearts.table.clock import Clock

FULL_TABLE, LEAST_PEOPLE = 4, 3
MOST_KEPT = 60  # people
_FORGET_MS = 8000  # of silence
_SHUN_MS = 6000
_CHECKS_A_TICK = 16  # of signatures, which cost the page time. A flood only fills this allowance.
_CHECKS_WHILE_BUSY = 4
_MOST_REMEMBERED = 1000  # counts, so that an old announcement cannot be played again


class Offer(NamedTuple):
    id: str
    people: tuple[PersonId, ...]  # whoever makes it first
    sealed: str  # the table's secret, for each of the others

    @classmethod
    def from_json(cls, data: object) -> "Offer":
        name, keys, sealed = fields.sequence(data, 3)
        people = fields.each(fields.hexadecimal, keys)
        if not LEAST_PEOPLE <= len(set(people)) == len(people) <= FULL_TABLE:
            raise MalformedError("friends.errors.seats_do_not_fit")
        return cls(read_id(name), people, fields.text(sealed))


class Announcement(NamedTuple):
    id: PersonId
    box: str
    since: int  # by its own clock, which only orders the queue
    party: str  # shared by people who would stay together
    avoids: tuple[str, ...]  # the first digits of people's keys
    is_holding: bool  # for the rest of the party
    takes_three: bool  # it will not wait for a fourth
    is_busy: bool
    offer: Offer | None
    is_going: bool  # to the offer's table
    is_gone: bool = False

    @property
    def rank(self) -> tuple[int, PersonId]:
        return self.since, self.id

    def would_sit_with(self, other: "Announcement") -> bool:
        return self.id[:8] not in other.avoids and other.id[:8] not in self.avoids

    @classmethod
    def of(cls, line: Signed) -> "Announcement":
        about = field(line.body, "about", fields.sequence, len(cls._fields) - 1)
        box, since, party, avoids, holds, takes_three, is_busy, offer, is_going, is_gone = about
        return cls(
            line.author,
            fields.text(box),
            fields.number(since),
            fields.text(party, 32),
            fields.each(lambda key: fields.text(key, 8), avoids),
            fields.flag(holds),
            fields.flag(takes_three),
            fields.flag(is_busy),
            fields.optional(Offer.from_json, offer),
            fields.flag(is_going),
            fields.flag(is_gone),
        )


def groups(people: Sequence[Announcement]) -> list[list[Announcement]]:
    """Sort people into tables, parties first and whole, and then the longest waiting."""
    parties: dict[str, list[Announcement]] = {}
    for one in sorted(people, key=lambda one: one.rank):
        party = parties.get(one.party, [])
        fits = one.party and len(party) < FULL_TABLE and all(map(one.would_sit_with, party))
        parties.setdefault(one.party if fits else one.id, []).append(one)
    tables: list[list[Announcement]] = []
    for party in sorted(parties.values(), key=lambda party: -len(party)):
        if not any(one.is_holding for one in party):
            with_room = (table for table in tables if len(table) + len(party) <= FULL_TABLE)
            welcoming = (t for t in with_room if all(a.would_sit_with(b) for a in t for b in party))
            if table := next(welcoming, None):
                table += party
            else:
                tables.append(party)
    return tables


class WaitingList:
    def __init__(self, me: Identity, clock: Clock) -> None:
        self._me = me
        self._clock = clock
        self._people: dict[PersonId, tuple[Announcement, int]] = {}  # with when it was heard
        self._counts: dict[PersonId, int] = {}
        self._shunned: dict[PersonId, int] = {}  # until when
        self._checks = {True: _CHECKS_A_TICK, False: _CHECKS_A_TICK}  # by "concerns this page"

    @property
    def free(self) -> list[Announcement]:
        people = (one for one, _ in self._people.values() if one.id not in self._shunned)
        return [one for one in people if not (one.offer or one.is_gone)]

    def offer_of(self, key: PersonId) -> Offer | None:
        return self._people[key][0].offer if key in self._people else None

    def has_gone(self, key: PersonId) -> bool:
        one = self._people[key][0] if key in self._people else None
        return one is None or one.is_gone or one.is_going or one.is_busy

    def shun(self, keys: Iterable[PersonId]) -> None:
        """Pass over people who did not answer, for a while."""
        self._shunned |= dict.fromkeys(keys, self._clock.now() + _SHUN_MS)

    def tick(self, *, is_busy: bool) -> None:
        now = self._clock.now()
        self._people = {k: v for k, v in self._people.items() if 0 <= now - v[1] < _FORGET_MS}
        self._shunned = {key: until for key, until in self._shunned.items() if now < until}
        self._checks = dict.fromkeys(
            self._checks, _CHECKS_WHILE_BUSY if is_busy else _CHECKS_A_TICK
        )

    def hear(self, line: Signed, own: Offer | None) -> Announcement | None:
        """Keep an announcement, if it is news and this page can afford to check it."""
        key, count = line.author, field(line.body, "count", fields.number)
        if line.kind != "waiting" or key == self._me.id or count <= self._counts.get(key, -1):
            return None
        heard = Announcement.of(line)
        is_for_me = bool(own and key in own.people) or bool(
            heard.offer and self._me.id in heard.offer.people
        )
        if not is_for_me:
            is_listed = key in self._people and not self._people[key][0].offer
            has_room = key in self._people or len(self._people) < MOST_KEPT
            if not has_room or ((heard.offer or heard.is_gone) and not is_listed):
                return None
        self._checks[is_for_me] -= 1
        if self._checks[is_for_me] < 0 or not line.is_genuine(self._me.group, self._me.topic):
            return None
        if len(self._counts) >= _MOST_REMEMBERED:
            del self._counts[next(iter(self._counts))]
        self._counts[key], self._people[key] = count, (heard, self._clock.now())
        return heard
