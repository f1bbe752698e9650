"""What a player asks for. Any mode or panel may also put intents of its own on its controls."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from hearts.app.core.address import Query, Route
from hearts.app.core.events import Pending
from hearts.game.cards import CardId, Cards


class Press(Enum):
    """The page's fixed buttons and keys. Each value is a `data-action`."""

    CONTINUE = "continue"
    UNDO = "undo"
    HINT = "hint"
    REVIEW = "review"
    BACK = "back"  # close the panel, or leave the mode
    PREVIOUS = "previous"
    NEXT = "next"


class Go(NamedTuple):
    """To a mode, or to a panel over the present one."""

    route: Route
    query: Query | None = None  # None keeps the present one


class Arrived(NamedTuple):
    """The browser changed the address: Back, Forward, a link or typing."""

    query: Query
    fragment: str


class Choose(NamedTuple):
    card: CardId


class TakeOver(NamedTuple):
    """The first hand, as the page dealt it while Python loaded."""

    key: bytes  # of the shuffle; empty if the address has a seed
    chosen: Cards
    has_passed: bool


class Typed(NamedTuple):
    """A line in the command field, or a one-letter key."""

    text: str


class Upload(NamedTuple):
    size: int
    read: Callable[[], Pending[bytes]]


class Edit(NamedTuple):
    """A field has a new value. `field` is the intent that its node carries."""

    field: object
    value: str | bool | Upload


class Setting(NamedTuple):
    """As a `field`, it changes that setting."""

    key: str


class SetLevel(NamedTuple):
    """Of all the opponents."""

    level: str


class Copy(NamedTuple):
    text: str


class Dismiss(NamedTuple):
    topic: str


class PageHidden(NamedTuple):
    """The player has left the page, which may now be closed without another word."""


class Stored(NamedTuple):
    """Another tab changed this key of the store; "" if it cleared them all."""

    key: str
