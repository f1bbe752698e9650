"""Time, as the table is handed it, and how much of it each pace allows."""

from collections.abc import Callable
from typing import NamedTuple, Protocol


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970."""

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back later, never at once. Returns the function that cancels it."""


class Timer:
    """At most one pending callback: starting it again drops the earlier one."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._cancel: Callable[[], None] | None = None

    @property
    def is_running(self) -> bool:
        return self._cancel is not None

    def start(self, milliseconds: int, callback: Callable[[], None]) -> None:
        def fire() -> None:
            self._cancel = None
            callback()

        self.stop()
        self._cancel = self.clock.after(milliseconds, fire)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None


class Pace(NamedTuple):
    """Milliseconds."""

    pause: int  # before a robot's card; it thinks meanwhile
    rest: int  # a finished trick stays on the table
    travel: int  # a card in flight
    show: int  # cards that were received, or that end a hand early, lie in the middle


PACES = {
    "slow": Pace(1000, 1700, 420, 3000),
    "normal": Pace(500, 1100, 300, 2000),
    "fast": Pace(200, 750, 190, 1300),
    "instant": Pace(0, 0, 0, 0),
}
