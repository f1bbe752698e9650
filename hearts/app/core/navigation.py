"""Keeps the open mode and panel, the address and the browser's history in step."""

from collections.abc import Sequence

from hearts.app.core import registry
from hearts.app.core.activity import Activity, Mode, Panel
from hearts.app.core.address import HOME, OWN_GAME, Address, Query, Route
from hearts.app.core.context import Context
from hearts.app.core.device import Device
from hearts.app.core.events import EventQueue
from hearts.app.core.frame import AtTable, Screen
from hearts.app.core.options import Options, read_options
from hearts.app.core.waiting import WaitingMode, WaitingPanel
from hearts.words import app as words

_COMPLAINT_SECONDS = 20


class Navigator:
    """Modes and panels ask to move in the middle of an event, so each move is a later event."""

    def __init__(self, device: Device, queue: EventQueue) -> None:
        self.context = Context(device, queue, self)
        self.address = Address()
        self.options = Options()
        self.mode: Mode = WaitingMode(self.context, OWN_GAME, ())
        self.panel: Panel | None = None
        self.was_chosen = False
        self._device = device
        self._queue = queue
        self._behind: list[Mode] = []
        self._trail: list[Address] = []  # the earlier steps of this page's own making
        self._is_at_first_table = False

    @property
    def open_modes(self) -> Sequence[Mode]:
        self._close_finished_modes()
        return self.mode, *self._behind

    def start(self, query: Query, fragment: str) -> None:
        self._show(self._read(query, fragment), afresh=True)

    def arrive(self, query: Query, fragment: str) -> None:
        address = self._read(query, fragment)
        if address == self.address:
            return
        if self._trail[-1:] == [address]:
            self._trail.pop()
        else:
            self._trail.append(self.address)
        self._show(address)

    def go(self, route: Route, query: Query | None = None) -> None:
        def move() -> None:
            address = self._leading_to(route, query)
            if address == self.address:
                return
            if self._trail[-1:] == [address]:
                self._step_back()
            elif self.address.panel:  # Back never returns to a panel
                self._device.replace_address(address)
            else:
                self._trail.append(self.address)
                self._device.push_address(address)
            self._show(address, was_chosen=True)

        self._queue.post(move)

    def redirect(self, route: Route, query: Query | None = None) -> None:
        def move() -> None:
            address = self._leading_to(route, query)
            self._replace(address)
            self._show(address, afresh=address.panel is None)

        self._queue.post(move)

    def reopen(self, activity: Activity) -> None:
        def move() -> None:
            if activity is self.mode:
                self._show(self.address, afresh=True, was_chosen=self.was_chosen)
            elif activity is self.panel:
                self._open_panel(self.address.panel)

        self._queue.post(move)

    def rename(self, activity: Activity, route: Route, query: Query | None = None) -> None:
        before, activity.route = activity.route, route
        if activity is self.panel:
            self.address = self.address._replace(panel=route)
        elif activity is self.mode:
            old_query, new_query = self.address.query, self._query(query)
            self.address = Address(route, self.address.panel, new_query)
            self._read_options(new_query, complain=False)
            if self.address.panel and self._trail[-1:] == [Address(before, None, old_query)]:
                self._trail[-1] = self.address._replace(panel=None)
        self._device.replace_address(self.address)

    def close_panel(self) -> None:
        def move() -> None:
            if self.address.panel:
                address = self.address._replace(panel=None)
                self._replace(address)
                self._show(address)

        self._queue.post(move)

    def back(self) -> None:
        def move() -> None:
            while self._trail and self._trail[-1].mode == self.address.mode:
                self._step_back()
            address = self._step_back() if self._trail else Address(query=self.address.query)
            self._device.replace_address(address)
            self._show(address)

        if self.panel:
            self.close_panel()
        else:
            self._queue.post(move)

    def keep_home_behind(self, screen: Screen) -> None:
        """See that Back from a table with no step before it leads to the home screen."""
        is_first = isinstance(screen, AtTable) and not (self._trail or self.panel)
        if is_first and not self._is_at_first_table:
            self._device.put_behind(Address(HOME, query=self.address.query))
        self._is_at_first_table = is_first

    def _read(self, query: Query, fragment: str) -> Address:
        address = Address.read(query, fragment, registry.PANELS)
        if address.mode.name not in registry.MODES:
            # A host page's own anchor, such as #top, is no mistake.
            if fragment.startswith("#/"):
                self.context.notices.show("address", words.NO_SUCH_SCREEN(), seconds=8)
            return address._replace(mode=OWN_GAME)
        return address

    def _query(self, query: Query | None) -> Query:
        return self.address.query if query is None else query

    def _leading_to(self, route: Route, query: Query | None) -> Address:
        if route.name in registry.PANELS:
            return Address(self.address.mode, route, self._query(query))
        return Address(route, None, self._query(query))

    def _step_back(self) -> Address:
        address = self._trail.pop()
        self._device.pop_address(address)
        return address

    def _replace(self, address: Address) -> None:
        if self._trail[-1:] == [address]:
            self._step_back()
        else:
            self._device.replace_address(address)

    def _show(self, address: Address, *, afresh: bool = False, was_chosen: bool = False) -> None:
        before, self.address = self.address, address
        if address.query != before.query:
            self._read_options(address.query, complain=True)
        is_new_mode = afresh or address[::2] != before[::2]
        if is_new_mode:
            self.was_chosen = was_chosen
            self._open_mode(address.mode, afresh)
        if address.panel != before.panel or self.panel is None:
            self._open_panel(address.panel)
        for mode in self.open_modes:
            mode.set_watched(mode is self.mode and self.panel is None)

    def _read_options(self, query: Query, *, complain: bool) -> None:
        options, complaints = read_options(dict(query), self._device.site.languages)
        if options.overrides != self.options.overrides:
            self.context.preferences.override(options.overrides)
        self.options = options
        if complain:
            self.context.notices.show("options", " ".join(complaints), seconds=_COMPLAINT_SECONDS)

    def _open_mode(self, route: Route, afresh: bool) -> None:
        if self.mode.stays_open and not (afresh and self.mode.route == route):
            self._behind.append(self.mode)
        else:
            self.mode.close()
        self._close_finished_modes()
        self.context.notices.withdraw_passing()
        self.context.bundles.stop_wanting_master()
        self.context.events.clear()
        if running := next((mode for mode in self._behind if mode.route == route), None):
            self._behind.remove(running)
            self.mode = running
            return
        entry = registry.MODES[route.name]
        if self.context.bundles.has(*entry.bundles):
            self.mode = entry.load()(self.context, route)
        else:
            self.mode = WaitingMode(self.context, route, entry.bundles)
        self.mode.open()

    def _open_panel(self, route: Route | None) -> None:
        if self.panel:
            self.panel.close()
        self.panel = None
        if route:
            entry = registry.PANELS[route.name]
            if self.context.bundles.has(*entry.bundles):
                self.panel = entry.load()(self.context, route)
            else:
                self.panel = WaitingPanel(self.context, route, entry.bundles)
            assert self.panel is not None
            self.panel.open()

    def _close_finished_modes(self) -> None:
        for mode in [mode for mode in self._behind if not mode.stays_open]:
            self._behind.remove(mode)
            mode.close()
