"""Whom a page hears from, and who has kept the table waiting.

Time is counted in ticks and not by the clock, so that a page that wakes from sleep blames nobody.
"""

import contextlib

from hearts.game.errors import HeartsError
from hearts.online.chain import Chain, has_left
from hearts.online.entries import LogStep
from hearts.online.group import Group
from hearts.online.identity import PersonId, Signed
from hearts.online.status import Charge, PageStatus
from hearts.online.table_state import SILENT, STALLED

TICK_MS = 1000
_FRESH_TICKS = 3  # between two statuses
AWAY_TICKS = 10
GONE_TICKS = 60  # of silence, or without a step that takes no thought
GRACE_TICKS = 30  # after a turn clock has run out
WITHHOLDING_TICKS = 30  # for which a page may say that it has the whole log, and give no keys
_KEY_STEPS = ("shares", "keys", "reveal")
_MOST_PAGES = 24


class Company:
    def __init__(self, own: PersonId, chain: Chain) -> None:
        self.statuses: dict[PersonId, PageStatus] = {}  # each page's latest
        self._own = own
        self._chain = chain
        self._silence: dict[PersonId, int] = {}
        self._farewells: dict[PersonId, Signed] = {}
        self._waits: dict[LogStep, int] = {}
        self._refusals: dict[LogStep, int] = {}
        self._given_up: set[PersonId] = set()  # away, and this person will go on without them

    @property
    def farewells(self) -> dict[PersonId, Signed]:
        """Of the people who have left, but are still counted as present."""
        table = self._chain.table
        return {key: line for key, line in self._farewells.items() if has_left(table, line)}

    @property
    def level(self) -> dict[PersonId, PageStatus]:
        """The statuses of the pages that are in touch, and at the same agreement."""
        head = self._chain.head
        pages = self.statuses.items()
        return {k: s for k, s in pages if s.wishes and s.head == head and not self.is_away(k)}

    @property
    def watchers(self) -> int:
        table = self._chain.table
        return sum(not (table.person(key) or self.is_away(key)) for key in self.statuses)

    @property
    def still_awaited(self) -> list[PersonId]:
        """Those who are away, and whom this person has not agreed to go on without."""
        away = filter(self.is_away, self._chain.table.present)
        return [key for key in away if key not in self._given_up]

    @property
    def withholders(self) -> list[PersonId]:
        return [s.person for s, count in self._refusals.items() if count >= WITHHOLDING_TICKS]

    def stop_waiting(self) -> None:
        self._given_up.update(self.still_awaited)

    def silence(self, key: PersonId) -> int:
        return 0 if key == self._own else self._silence.get(key, 0)

    def is_away(self, key: PersonId) -> bool:
        return self.silence(key) >= AWAY_TICKS

    def is_news(self, line: Signed) -> bool:
        """Whether a status is later than its author's last, and there is room for it."""
        latest, count = self.statuses.get(line.author), line.body.get("count")
        if latest:
            return isinstance(count, int) and count > latest.number
        return len(self.statuses) < _MOST_PAGES or self._is_seated(line.author)

    def hear(self, status: PageStatus) -> None:
        self.statuses[status.author], self._silence[status.author] = status, 0
        self._given_up.discard(status.author)

    def read_again(self, group: Group) -> None:
        """After an agreement, make sense of the wishes of pages that had it first."""
        for key, status in self.statuses.items():
            if status.head == self._chain.head:
                with contextlib.suppress(HeartsError):
                    self.statuses[key] = PageStatus.of(status.line, self._chain, group)

    def hear_farewell(self, line: Signed) -> None:
        if self._chain.agreements and has_left(self._chain.table, line):
            self._farewells[line.author] = line

    def restart_waits(self) -> None:
        self._waits.clear()
        self._refusals.clear()

    def excuse(self) -> None:
        """This page has been cut off itself, so silence proves nothing yet."""
        self._given_up.clear()
        self._silence = {key: min(ticks, AWAY_TICKS) for key, ticks in self._silence.items()}
        self.restart_waits()

    def tick(self, awaited: list[LogStep], digest: str | None, *, is_voting: bool) -> None:
        """`digest` is of this page's log. Without one, nobody is taken to be refusing keys."""
        seated = [person.id for person in self._chain.table.people] if self._chain.head else []
        self._silence = {key: self.silence(key) + 1 for key in (*self.statuses, *seated)}
        # Only a page that is in touch, and free to write, can be said to hold the table up.
        is_late = {step: not (is_voting or self.is_away(step.person)) for step in awaited}
        self._waits = {step: self._waits.get(step, 0) + is_late[step] for step in awaited}
        self._refusals = {
            step: self._refusals.get(step, 0) + (is_late[step] and self._knows_of(step, digest))
            for step in awaited
            if step.name in _KEY_STEPS
        }
        for key in [k for k in self.statuses if self.is_away(k) and not self._is_seated(k)]:
            del self.statuses[key]

    def charges(self) -> dict[PersonId, Charge]:
        """Who should give way to a robot. Unasked, nobody does until the table is waiting."""
        table = self._chain.table
        others = [key for key in table.present if key != self._own]
        given_up = [key for key in others if key in self._given_up]
        silent = [key for key in others if key in given_up or self.silence(key) >= GONE_TICKS]
        if not table.game:
            return {key: Charge(SILENT) for key in silent if key == table.arranger}
        late = {s.person for s, ticks in self._waits.items() if ticks >= self._patience(s)}
        is_held_up = late or any(step.person in silent for step in self._waits)
        if table.hand and not (is_held_up or given_up):
            return {}
        # Someone who has only just fallen silent is given their whole minute.
        stalling = {key: Charge(STALLED) for key in others if key in late and not self.is_away(key)}
        return stalling | {key: Charge(SILENT) for key in silent}

    def _knows_of(self, step: LogStep, digest: str | None) -> bool:
        """Whether a page has just signed that it holds the same log, and so sees its step too.

        One with a bad connection falls silent, or lacks an entry, or has one more: its keys.
        """
        status = self.statuses.get(step.person)
        if status is None or step.person == self._own or self.silence(step.person) > _FRESH_TICKS:
            return False
        return status.digest == digest and status.round is None

    def _patience(self, step: LogStep) -> float:
        table = self._chain.table
        if step.name not in ("pass", "play") or table.robot_level(step.seat):
            return GONE_TICKS
        return table.turn_clock + GRACE_TICKS if table.turn_clock else float("inf")

    def _is_seated(self, key: PersonId) -> bool:
        return bool(self._chain.agreements and self._chain.table.person(key))
