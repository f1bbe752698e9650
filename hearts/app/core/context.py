"""What every mode and panel is given: the player's data, and ways to speak and to move on."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from hearts.app.core.activity import Activity, Mode, Panel
from hearts.app.core.address import Address, Query, Route
from hearts.app.core.bundles import Bundles
from hearts.app.core.device import Device
from hearts.app.core.events import EventQueue, Scope
from hearts.app.core.keeper import Keeper
from hearts.app.core.notices import Notices
from hearts.app.core.options import Options
from hearts.storage.settings import Settings
from hearts.table.scene import Event

_KEPT_IN_LOG = 300


class Navigation(Protocol):
    address: Address
    options: Options  # from the address's query
    mode: Mode
    panel: Panel | None
    was_chosen: bool  # whether a press opened the mode, rather than a reload or Back

    @property
    def open_modes(self) -> Sequence[Mode]:
        """The one on the screen, and those that stay open behind it."""

    def go(self, route: Route, query: Query | None = None) -> None:
        """Open a mode, or a panel over the present one, as a step that Back undoes."""

    def redirect(self, route: Route, query: Query | None = None) -> None:
        """Open a route in place of the present step. A mode opens afresh even at the same one."""

    def reopen(self, activity: Activity) -> None:
        """Open the route of a mode or panel afresh, if it is still on the screen."""

    def rename(self, activity: Activity, route: Route, query: Query | None = None) -> None:
        """Give what is open a new address, so that a reload finds it where it now is."""

    def close_panel(self) -> None: ...

    def back(self) -> None:
        """Close the panel, or with none, return to the mode before."""


class Context:
    def __init__(self, device: Device, queue: EventQueue, navigation: Navigation) -> None:
        self.device = device
        self.queue = queue
        self.navigation = navigation
        self.scope = Scope(queue)  # for work that must outlive the screen that began it
        self.notices = Notices(self.scope)
        self.bundles = Bundles(device, self.scope, self.notices, self._bundle_arrived)
        self.keeper = Keeper(device, self.scope, self.notices, self._history_changed)
        self.preferences = self.keeper.preferences
        self.log: deque[str] = deque(maxlen=_KEPT_IN_LOG)
        self.events: list[Event] = []

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def change_settings(self, changes: Mapping[str, object]) -> None:
        self.preferences.change(changes)
        for mode in self.navigation.open_modes:
            mode.settings_changed()

    def tell(self, events: Iterable[Event]) -> None:
        for event in events:
            self.events.append(event)
            if event.text:
                self.log.append(event.text)

    def say(self, text: str) -> None:
        """Announce `text` to a screen reader, and keep it in the log."""
        self.tell([Event("said", text)])

    def _history_changed(self) -> None:
        for activity in filter(None, (self.navigation.panel, *self.navigation.open_modes)):
            activity.history_changed()

    def _bundle_arrived(self) -> None:
        for mode in self.navigation.open_modes:
            mode.bundle_arrived()
