"""The page's state just outside a table: before joining, or after being turned away."""

from collections.abc import Callable


class Doorway:
    table = None

    def __init__(self, go_on: Callable[[], None], close: Callable[[], None]) -> None:
        self._go_on = go_on
        self._close = close

    def go_on(self) -> None:
        self._go_on()

    def wake(self) -> None:
        """There are no robots here."""

    def replace_level(self, level: str, substitute: str) -> None:
        """There are no robots here."""

    def ask_to_leave(self, then: Callable[[], None]) -> None:
        self._close()
        then()
