"""The queue in which strangers find a table.

Each waiting page announces itself every two seconds. All sort the announcements into the same
groups, and the first of a group offers the others a table. A page accepts one offer at a time. Once
all have, the first says go. An offer that is not complete in a few seconds lapses.
"""

import contextlib
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

from hearts.game.errors import HeartsError
from hearts.online.group import RandomBytes, read_scalars, scalars_text
from hearts.online.identity import (
    Identity,
    PersonId,
    Signed,
    box_point,
    is_own_box,
    sealed,
    unsealed,
)
from hearts.online.invitation import SECRET_BYTES, VERSION, Invitation
from hearts.online.waiting import FULL_TABLE, LEAST_PEOPLE, Announcement, Offer, WaitingList, groups
from hearts.table.clock import Clock, Timer

MAX_ANNOUNCEMENT = 2000  # characters
PATIENCE_MS = 20_000  # then those who are there begin
_TICK_MS = 400
_ANNOUNCE_MS = 2000
_OFFER_MS = 5000  # for everyone to accept
_LAST_TRY_MS = 4000  # for three people to get together, once patience has run out
_PARTY_MS = 10_000  # for the rest of one's last table to press too
_LINGER_MS = 4000  # of repeating "go"


def lobby_secret(name: str) -> bytes:
    """Sites with the same brokers, protocol and lobby name meet here."""
    return sha256(f"hearts-lobby {VERSION} {name}".encode()).digest()[:SECRET_BYTES]


class FoundTable(NamedTuple):
    invitation: Invitation
    people: tuple[PersonId, ...]  # its opener first


class Seeker:
    """One page in the queue."""

    def __init__(
        self,
        me: Identity,
        clock: Clock,
        random_bytes: RandomBytes,
        send: Callable[[str], None],
        changed: Callable[[], None],
        *,
        avoided: Sequence[PersonId] = (),
        party: tuple[str, int] = ("", 0),  # the last table's name, and how many sat at it
    ) -> None:
        self.me = me
        self.found: FoundTable | None = None
        self.is_busy = False  # playing robots, so only to be told of a table
        self.is_done = False  # it has nothing more to say
        self._clock = clock
        self._random = random_bytes
        self._send = send
        self._changed = changed
        self._avoided = tuple(key[:8] for key in avoided)[-16:]
        self._party, self._party_size = party
        self._others = WaitingList(me, clock)
        self._since = self._engaged_at = clock.now()
        self._deadline = self._since + PATIENCE_MS
        self._takes_three = self._was_heard = False
        self._offer: Offer | None = None  # the one that this page has made or accepted
        self._secret = b""
        self._expected: tuple[PersonId, int] = "", 0  # who should offer a table, and since when
        self._said: Announcement | None = None
        self._said_at = self._count = 0
        self._shown: object = None
        self._timer = Timer(clock)

    @property
    def waiting(self) -> int:
        """How many people this page could sit with, itself included."""
        own = self._announcement()
        return 1 + sum(own.would_sit_with(other) for other in self._others.free)

    @property
    def seconds_left(self) -> int:
        return max(0, -((self._clock.now() - self._deadline) // 1000))

    def start(self) -> None:
        self._tick()

    def stop(self) -> None:
        """Leave the queue."""
        if not (self.found or self.is_done):
            self._say(self._announcement()._replace(is_gone=True))
        self.is_done = True
        self._timer.stop()

    def begin_now(self) -> None:
        self._deadline, self._party = self._clock.now(), ""
        self._act()

    def announce(self) -> None:
        """A broker has come up. The wait for people counts from the first time that one does."""
        if not self._was_heard and self._clock.now() < self._deadline:
            self._deadline = self._clock.now() + PATIENCE_MS
        self._said, self._was_heard = None, True
        self._act()

    def turn_away(self) -> None:
        """Stay in the queue while doing something else."""
        self.is_busy, self._offer = True, None
        self._act()

    def come_back(self) -> None:
        """Turn from the robots to the people who are waiting."""
        self.is_busy, self._takes_three = False, True
        self._deadline = self._clock.now() + PATIENCE_MS
        self._act()

    def receive(self, text: str) -> None:
        """Never raises, whatever the text."""
        if self.found or self.is_done or len(text) > MAX_ANNOUNCEMENT:
            return
        with contextlib.suppress(HeartsError):
            known = len(self._others.free)
            if heard := self._others.hear(Signed.read(text), self._offer):
                self._hear(heard)
                if known < len(self._others.free) < FULL_TABLE:
                    self._said = None  # so that a newcomer need not wait to hear of this page
                self._act()

    def _tick(self) -> None:
        self._timer.start(_TICK_MS, self._tick)
        self._others.tick(is_busy=self.is_busy)
        if self.found and self._clock.now() - self._engaged_at > _LINGER_MS:
            self.stop()
            self._changed()
            return
        if self._offer or self._clock.now() - self._said_at >= _ANNOUNCE_MS:
            self._said = None
        self._act()

    def _hear(self, heard: Announcement) -> None:
        own, theirs = self._offer, heard.offer
        if own and theirs and theirs.id == own.id and heard.id in own.people:
            if heard.is_going:
                self._go()
            return
        if own and heard.id == own.people[0]:
            self._offer = own = None  # it has lapsed
        is_for_me = theirs and heard.id == theirs.people[0] and self.me.id in theirs.people[1:]
        if theirs and is_for_me and not (self.is_busy or heard.is_going):
            is_outranked = own and own.people[0] == self.me.id and heard.rank < self._rank
            if (own is None or is_outranked) and not {k[:8] for k in theirs.people} & {
                *self._avoided
            }:
                self._accept(heard, theirs)

    def _accept(self, opener: Announcement, offer: Offer) -> None:
        if is_own_box(self.me.group, opener.id, opener.box):
            contents = read_scalars(offer.sealed, len(offer.people) - 1)
            channel = self.me.channel(box_point(opener.box))
            number = unsealed(contents[offer.people.index(self.me.id) - 1], channel, offer.id)
            self._secret = (number % 256**SECRET_BYTES).to_bytes(SECRET_BYTES, "big")
            self._offer, self._engaged_at = offer, self._clock.now()

    def _act(self) -> None:
        if self.is_done:
            return
        if not self.found:
            if self._offer:
                self._follow_offer()
            else:
                self._look_for_table()
        if (own := self._announcement()) != self._said:
            self._say(own)
        shown = self.found, self.is_busy, self.waiting, self.is_busy or self.seconds_left
        if shown != self._shown:
            self._shown = shown
            self._changed()

    def _follow_offer(self) -> None:
        offer, waited = self._offer, self._clock.now() - self._engaged_at
        assert offer is not None
        if offer.people[0] != self.me.id:
            if waited > 2 * _OFFER_MS:
                self._others.shun(offer.people[:1])
                self._offer = None
            return
        answers = {key: self._others.offer_of(key) for key in offer.people[1:]}
        missing = [key for key, answer in answers.items() if not answer or answer.id != offer.id]
        if not missing:
            self._go()
        elif waited > _OFFER_MS or any(self._others.has_gone(key) for key in missing):
            self._others.shun(missing if waited > _OFFER_MS else ())
            self._offer = None

    def _look_for_table(self) -> None:
        now, own = self._clock.now(), self._announcement()
        if self.is_busy:
            return
        people = [own, *(other for other in self._others.free if not other.is_busy)]
        group = next((group for group in groups(people) if own in group), [])
        has_three = len(group) == LEAST_PEOPLE and any(one.takes_three for one in group)
        if now >= self._deadline + _LAST_TRY_MS * (len(people) >= LEAST_PEOPLE):
            self.is_busy, self._party = True, ""
        elif not (has_three or len(group) == FULL_TABLE):
            self._expected = "", 0
        elif group[0] == own:
            self._make_offer(group[1:])
        elif self._expected[0] != group[0].id:
            self._expected = group[0].id, now
        elif now - self._expected[1] > _OFFER_MS:
            self._others.shun([group[0].id])

    def _make_offer(self, others: Sequence[Announcement]) -> None:
        if false := [one.id for one in others if not is_own_box(self.me.group, one.id, one.box)]:
            self._others.shun(false)
            return
        self._secret, name = self._random(SECRET_BYTES), self._random(16).hex()
        number = int.from_bytes(self._secret, "big")
        boxes = (sealed(number, self.me.channel(box_point(one.box)), name) for one in others)
        self._offer = Offer(name, (self.me.id, *(one.id for one in others)), scalars_text(boxes))
        self._engaged_at = self._clock.now()

    def _go(self) -> None:
        assert self._offer is not None
        people = self._offer.people
        self.found = FoundTable(Invitation(self._secret, people[0]), people)
        self._engaged_at = self._clock.now()

    @property
    def _rank(self) -> tuple[int, PersonId]:
        return self._since, self.me.id

    def _announcement(self) -> Announcement:
        now, party = self._clock.now(), self._party
        mates = [other for other in self._others.free if party and other.party == party]
        is_holding = len(mates) + 1 < self._party_size and all(one.is_holding for one in mates)
        return Announcement(
            id=self.me.id,
            box=self.me.box_text,
            since=self._since,
            party=party,
            avoids=self._avoided,
            is_holding=bool(party) and is_holding and now - self._since < _PARTY_MS,
            takes_three=self._takes_three or now >= self._deadline,
            is_busy=self.is_busy,
            offer=self._offer,
            is_going=self.found is not None,
        )

    def _say(self, own: Announcement) -> None:
        self._said, self._said_at = own, self._clock.now()
        self._count = max(self._count + 1, self._said_at)
        self._send(self.me.sign("waiting", count=self._count, about=own[1:]).text)
