"""What a page lends to the protocol."""

from collections.abc import Callable
from typing import NamedTuple

from hearts.online.group import Group, RandomBytes
from hearts.records.fields import Json
from hearts.storage.game import SavedGame
from hearts.table.clock import Clock, Pace


class Services(NamedTuple):
    group: Group
    clock: Clock
    random_bytes: RandomBytes
    release: str
    send: Callable[[str], None]  # to everyone else; it may be lost, repeated or late
    save: Callable[[Json], None]
    archive: Callable[[SavedGame], None]  # may be told of one game twice
    changed: Callable[[], None]
    pace: Callable[[], Pace]  # of the robots that this page runs
    finishes_early: Callable[[], bool]
    can_think: Callable[[str], bool]  # by level
