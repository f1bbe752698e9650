"""Which robot plays in a hand, so that every page can check its choices.

Releases may have different editions of a level. Each dealer names theirs with their shuffle, before
any card is known. A level plays only if all named the same edition of it. Otherwise the common
robot does, which every page of this protocol has.
"""

from collections.abc import Mapping
from typing import NamedTuple

from hearts.online.entries import LogEntry
from hearts.online.identity import PersonId
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.robots import EDITIONS


class RobotEdition(NamedTuple):
    level: str
    number: int

    @property
    def is_here(self) -> bool:
        return EDITIONS[self.level] == self.number


COMMON = RobotEdition("normal", 1)  # a new edition of it needs a new version of the table's link


class Editions:
    def __init__(self) -> None:
        self._named: dict[PersonId, Mapping[str, int]] = {}
        self._lacking: set[tuple[PersonId, str]] = set()  # runners who have done without a level

    def add_shuffle(self, entry: LogEntry) -> None:
        named = field(entry.body, "editions", fields.mapping, default=Json())
        self._named[entry.step.person] = {level: fields.number(n) for level, n in named.items()}

    def has_named(self, dealer: PersonId) -> bool:
        return bool(self._named.get(dealer, True))

    def due(self, level: str, runner: PersonId) -> RobotEdition:
        """The robot that a runner must play for a level."""
        numbers = {named.get(level, 0) for named in self._named.values()}
        is_shared = len(numbers) == 1 and (runner, level) not in self._lacking
        return RobotEdition(level, max(numbers)) if is_shared and any(numbers) else COMMON

    def to_run(self, level: str, runner: PersonId) -> RobotEdition:
        """The same, unless this page has been updated, or has come, since the shuffle."""
        robot = self.due(level, runner)
        return robot if robot.is_here else COMMON

    def add_move(self, entry: LogEntry, level: str) -> RobotEdition:
        """The robot that answers for a move. Who once does without a level does so for the hand."""
        if field(entry.body, "common", fields.flag, default=False):
            self._lacking.add((entry.step.person, level))
        return self.due(level, entry.step.person)
