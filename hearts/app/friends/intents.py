"""What the controls of a shared table ask for."""

from enum import Enum, auto
from typing import NamedTuple

from hearts.game.rules import Seat
from hearts.online.identity import PersonId


class TableIntent(Enum):
    TRY_AGAIN = auto()
    TAKE_OVER_TAB = auto()
    WATCH = auto()
    SIT_DOWN = auto()
    REARRANGE = auto()
    SHARE = auto()
    LEAVE = auto()
    GO_ON = "go-on"  # agree to go on without those who are away; a public `data-action`


class GoOn(Enum):
    """The same wish, where too few are left for a table: each goes on against robots."""

    ALONE = "go-on"


class Field(Enum):
    NAME = auto()
    LINE = auto()
    MUTE = auto()
    TURN_CLOCK = auto()


class Level(NamedTuple):
    """The field for a robot's level."""

    seat: Seat


class React(NamedTuple):
    key: str


class MoveOn(NamedTuple):
    seat: Seat


class Remove(NamedTuple):
    person: PersonId


class Spare(NamedTuple):
    """Takes back a `Remove`."""

    person: PersonId


class Mute(NamedTuple):
    person: PersonId


class Avoid(NamedTuple):
    """Keeps a stranger away from this person's next tables, or takes that back."""

    person: PersonId
