"""The browser's part in playing with friends: `Relays` of hearts.app.friends.relays."""

import asyncio
import contextlib
import json
from collections.abc import Callable
from typing import Any

import loader
from js import navigator, window
from pyodide.ffi import JsException

from hearts.app.core.events import Pending
from hearts.app.friends.relays import Listener, Picture, Release, Wire
from hearts.online.invitation import Invitation
from hearts.online.saves import SeatSave
from hearts.records.fields import Json
from page.browser import guarded, pending

_OWN_SEAT = f"{loader.prefix}seat"


class BrowserRelays:
    def __init__(self) -> None:
        self._script: Any = None
        self._mqtt: Any = None

    @property
    def is_secure(self) -> bool:
        return bool(window.isSecureContext)

    @property
    def can_share(self) -> bool:
        return hasattr(navigator, "share")

    @property
    def own_seat(self) -> str:
        with contextlib.suppress(JsException):  # storage may be blocked
            return str(window.sessionStorage.getItem(_OWN_SEAT))
        return ""

    @own_seat.setter
    def own_seat(self, key: str) -> None:
        with contextlib.suppress(JsException):
            window.sessionStorage.setItem(_OWN_SEAT, key)

    def load(self) -> Pending[bool]:
        def keep(modules: Any) -> bool:
            self._mqtt, self._script = modules[0].default, modules[1]
            return True

        modules = map(loader.importModule, ("mqtt.js", "relay.js"))
        files = asyncio.gather(*modules, loader.loadStyles("online.css"))
        return pending(files, keep, lambda _: False)

    def new_keys(self) -> Pending[Json]:
        return pending(self._script.newKeys(), json.loads)

    def claim(self, key: str, manner: str, on_lost: Callable[[], None]) -> Pending[Release | None]:
        return pending(self._script.claimSeat(loader.prefix + key, manner, guarded(on_lost)))

    def connect(
        self, invitation: Invitation, save: SeatSave, listener: Listener
    ) -> Pending[Wire | None]:
        settings = {
            "relays": list(loader.relays),
            "table": invitation.table_id,
            "secret": invitation.secret.hex(),
            "keys": save.keys,
            "founderKey": None if save.is_founder else invitation.founder_key.hex(),
        }
        callbacks = (
            guarded(listener.hear),
            guarded(listener.relays_changed),
            guarded(listener.screen_changed),
            guarded(listener.sent),
        )
        opening = self._script.openRelay(self._mqtt, json.dumps(settings), *callbacks)
        return pending(opening, recover=lambda _: None)

    def share(self, title: str, link: str) -> Pending[bool]:
        return pending(self._script.share(title, link))

    def qr_code(self, text: str) -> Pending[Picture | None]:
        drawing = self._script.outline(loader.importModule("qr.js"), text)
        return pending(drawing, lambda drawn: Picture(*json.loads(drawn)), lambda _: None)


service = BrowserRelays()
