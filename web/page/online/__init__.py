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
from hearts.app.friends.relays import Channel, Listener, Picture, Release, Visit, Wire
from hearts.online.group import Group
from hearts.online.invitation import table_id
from page.browser import guarded, pending
from page.online.group import BrowserGroup

_OWN_SEAT = f"{loader.prefix}seat"


class BrowserRelays:
    group: Group

    def __init__(self) -> None:
        self.visit = Visit()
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
            if self._script is None:
                self._mqtt, self._script = modules[0].default, modules[1]
                self.group = BrowserGroup(modules[2])
            return True

        modules = map(loader.importModule, ("mqtt.js", "relay.js", "group.js"))
        files = asyncio.gather(*modules, loader.loadStyles("online.css"))
        return pending(files, keep, lambda _: False)

    def claim(self, key: str, manner: str, on_lost: Callable[[], None]) -> Pending[Release | None]:
        return pending(self._script.claimSeat(loader.prefix + key, manner, guarded(on_lost)))

    def connect(self, channel: Channel, listener: Listener) -> Pending[Wire]:
        settings = channel._asdict() | {
            "relays": list(loader.relays),
            "topic": f"hearts/{table_id(channel.secret)}",
            "secret": channel.secret.hex(),
        }
        callbacks = guarded(listener.hear), guarded(listener.relays_changed), guarded(listener.sent)
        return pending(self._script.openRelay(self._mqtt, json.dumps(settings), *callbacks))

    def share(self, title: str, link: str) -> Pending[bool]:
        return pending(self._script.share(title, link))

    def qr_code(self, text: str) -> Pending[Picture | None]:
        drawing = self._script.outline(loader.importModule("qr.js"), text)
        return pending(drawing, lambda drawn: Picture(*json.loads(drawn)), lambda _: None)


service = BrowserRelays()
