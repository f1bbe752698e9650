"""Asks the browser not to clear the site's storage, and tells the player if it may."""

from hearts.app.core.address import route
from hearts.app.core.device import Device
from hearts.app.core.events import Scope
from hearts.app.core.intents import Go
from hearts.app.core.notices import Notices
from hearts.storage.store import Store
from hearts.words import keeping as words

_WARNED = "warned-of-clearing"
_SECONDS = 12


class Persistence:
    def __init__(self, device: Device, store: Store, scope: Scope, notices: Notices) -> None:
        self._device = device
        self._store = store
        self._scope = scope
        self._notices = notices
        self._has_asked = False  # in this visit

    def ask(self, *, may_warn: bool = True) -> None:
        """Ask, even after a refusal: browsers grant it once a site has been used enough."""
        if self._device.site.keeps_data:
            self._has_asked = True
            self._scope.spawn(self._ask(may_warn or self._device.site.is_framed))

    def ask_once(self) -> None:
        """Ask unless this visit already has, since Firefox puts each request to the player.

        This comes in the middle of something, such as a puzzle, so only a frame is warned.
        """
        if not self._has_asked:
            self.ask(may_warn=False)

    async def _ask(self, may_warn: bool) -> None:
        is_granted = await self._device.ask_to_persist()
        if may_warn and not is_granted and self._store.get(_WARNED) is None:
            self._store.set(_WARNED, "1")
            export = words.EXPORT_A_COPY(), Go(route("files"))  # which says how, and what helps
            self._notices.show("clearing", words.MAY_BE_CLEARED(), export, seconds=_SECONDS)
