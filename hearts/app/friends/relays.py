"""What playing with friends asks of the browser. web/page/online has the real one."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from hearts.app.core.events import Pending
from hearts.online.invitation import Invitation
from hearts.online.saves import SeatSave
from hearts.records.fields import Json

CONNECTING, UP, DOWN = "connecting", "up", "down"
IF_FREE, WAIT, TAKE = "if-free", "wait", "take"  # ways to ask for a seat that a tab may hold

Release = Callable[[], None]


class Listener(NamedTuple):
    hear: Callable[[str, str], None]  # from whom, and what
    relays_changed: Callable[[str, bool], None]  # their state, and whether one has just come up
    screen_changed: Callable[[bool], None]  # whether it stays awake
    sent: Callable[[], None]


class Wire(Protocol):
    def send(self, receiver: str, text: str) -> None: ...

    def flush(self) -> None:
        """Tell the listener once all that has been sent so far is on its way."""

    def close(self) -> None:
        """What has been sent still goes out."""


class Picture(NamedTuple):
    """A QR code, as an SVG path of unit squares."""

    size: int
    path: str


class Relays(Protocol):
    own_seat: str  # the key of the seat that this tab had before a reload

    @property
    def is_secure(self) -> bool: ...

    @property
    def can_share(self) -> bool: ...

    def load(self) -> Pending[bool]:
        """Fetches files from this site only: no broker is contacted until `connect`."""

    def new_keys(self) -> Pending[Json]: ...

    def claim(self, key: str, manner: str, on_lost: Callable[[], None]) -> Pending[Release | None]:
        """One tab at a time has a seat. None if another keeps it."""

    def connect(
        self, invitation: Invitation, save: SeatSave, listener: Listener
    ) -> Pending[Wire | None]:
        """None if the seat's keys cannot be used."""

    def share(self, title: str, link: str) -> Pending[bool]:
        """False if the share sheet could not open."""

    def qr_code(self, text: str) -> Pending[Picture | None]: ...
