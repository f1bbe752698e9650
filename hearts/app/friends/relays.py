"""What online play asks of the browser. web/page/online has the real one."""

import os
from collections.abc import Callable
from typing import NamedTuple, Protocol

from hearts.app.core.events import Pending, Scope
from hearts.online.group import Group
from hearts.online.identity import ROOT_BYTES, SIGNING_BYTES, PersonId

CONNECTING, UP, DOWN = "connecting", "up", "down"
IF_FREE, WAIT, TAKE = "if-free", "wait", "take"  # ways to ask for a seat that a tab may hold

Release = Callable[[], None]


class Channel(NamedTuple):
    """Where the pages that know a secret meet, and how much a page will take from there."""

    secret: bytes
    largest: int  # bytes in a message
    most: int  # messages a second


class Listener(NamedTuple):
    hear: Callable[[str], None]
    relays_changed: Callable[[str], None]
    sent: Callable[[], None]


class Wire(Protocol):
    def send(self, text: str) -> None: ...

    def flush(self) -> None:
        """Tell the listener once all that has been sent so far is on its way."""

    def close(self) -> None:
        """Disconnect. What has been sent still goes out."""


class Picture(NamedTuple):
    """A QR code, as an SVG path of unit squares."""

    size: int
    path: str


class Visit:
    """Who this person is among strangers until the page closes. Friends never see this key."""

    def __init__(self) -> None:
        self.signing = os.urandom(SIGNING_BYTES)
        self.avoided: list[PersonId] = []
        self.party = "", 0  # a name for the people whom they would stay with, and how many
        self.wants_queue = False  # they have pressed a button that leads back to it

    def new_root(self) -> bytes:
        return self.signing + os.urandom(ROOT_BYTES - SIGNING_BYTES)


class Relays(Protocol):
    own_seat: str  # the key of the seat that this tab had before a reload
    group: Group  # once loaded
    visit: Visit

    @property
    def is_secure(self) -> bool: ...

    @property
    def can_share(self) -> bool: ...

    def load(self) -> Pending[bool]:
        """Fetch the scripts, from this site only: no broker is contacted until `connect`."""

    def claim(self, key: str, manner: str, on_lost: Callable[[], None]) -> Pending[Release | None]:
        """Take a seat for this tab, since only one may have it. None if another keeps it."""

    def connect(self, channel: Channel, listener: Listener) -> Pending[Wire]: ...

    def share(self, title: str, link: str) -> Pending[bool]:
        """Open the share sheet. False if it could not open."""

    def qr_code(self, text: str) -> Pending[Picture | None]: ...


class QuietClock:
    """A scope's clock for the protocol, which says for itself when there is something to draw."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def now(self) -> int:
        return self._scope.now()

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Callable[[], None]:
        return self._scope.after(milliseconds, callback, is_visible=False)
