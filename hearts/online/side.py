"""What the host's side and a guest's side of a table have in common."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from hearts.game.cards import Cards
from hearts.online.audit import Verdict
from hearts.online.chat import Line
from hearts.online.room import Room
from hearts.records.fields import Json
from hearts.storage.game import SavedGame
from hearts.table.clock import Clock
from hearts.table.table_view import TableView

TICK_MS = 1000
# Silence is counted in ticks and not by the clock, so that waking from sleep blames nobody.
HEARTBEAT_TICKS = 3
AWAY_TICKS = 10
GONE_TICKS = 60  # after which a guest may go on without the host


class Services(NamedTuple):
    """What a side is handed. `send` may lose, repeat or reorder, but never calls back at once."""

    own: str  # the name by which the others reach this person
    clock: Clock
    release: str
    random_bytes: Callable[[int], bytes]
    send: Callable[[str, str], None]  # to whom, and what
    save: Callable[[Json], None]
    archive: Callable[[SavedGame], None]  # may be told of one game twice
    changed: Callable[[], None]
    become: Callable[[Json], None]  # this side has stopped: start the one with this save
    pause: Callable[[], int]  # before a robot's card
    can_think: Callable[[str], bool]  # by level


class Side(Protocol):
    refusal: str | None  # why this person is no longer at the table

    @property
    def room(self) -> Room | None:
        """None until the host has answered."""

    @property
    def seen(self) -> TableView | None:
        """None in the lobby, and for a watcher."""

    @property
    def is_playing(self) -> bool:
        """From a game's first shuffle to its last card."""

    @property
    def record(self) -> SavedGame | None:
        """The finished hands of the latest game."""

    @property
    def verdicts(self) -> Sequence[Verdict]: ...

    @property
    def lines(self) -> Sequence[Line]: ...

    def start(self) -> None: ...

    def stop(self) -> None:
        """Fall silent, as if the page had closed."""

    def leave(self) -> None:
        """Say goodbye, and stop."""

    def receive(self, sender: str, text: str) -> None:
        """Never raises, whatever the text."""

    def reconnected(self) -> None:
        """Messages may have been lost: say everything again now."""

    def act(self, cards: Cards) -> None: ...

    def go_on(self) -> None:
        """Ask for the next hand, or a rematch. One person's asking is enough."""

    def react(self, key: str) -> None: ...

    def say(self, text: str) -> bool:
        """False if it is too soon after the last line."""

    def rename(self, name: str) -> None: ...

    def offer_seat(self) -> str:
        """A ticket with which another device can take this seat over, once."""

    def hold(self, held: bool) -> None:
        """Whether robots should wait for this person to finish looking."""
