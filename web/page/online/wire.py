"""The relay script, in the shapes that a shared table asks for."""

import json
from collections.abc import Callable
from typing import Any, Protocol

import loader

from hearts.online.fields import Json
from hearts.online.invitation import Invitation
from hearts.online.saves import SeatSave
from page.browser import guarded


class Listener(Protocol):
    def hear(self, sender: str, text: str) -> None: ...

    def relays_changed(self, state: str, is_fresh: bool) -> None: ...

    def sent(self) -> None: ...


class Wire:
    def __init__(self, on_seat_lost: Callable[[], None]) -> None:
        self._script: Any = None
        self._mqtt: Any = None
        self._relay: Any = None
        self._listener: Listener | None = None
        self._on_lost = guarded(on_seat_lost)
        self._on_text = guarded(self._hear)
        self._on_status = guarded(self._status)
        self._on_sent = guarded(self._sent)

    async def load(self) -> None:
        """Fetches files from this site only: no broker is contacted until `connect`."""
        if self._script is None:
            mqtt, script = loader.importModule("mqtt.js"), loader.importModule("relay.js")
            await loader.loadStyles("online.css")
            self._mqtt = (await mqtt).default
            self._script = await script

    async def new_keys(self) -> Json:
        keys: Json = json.loads(await self._script.newKeys())
        return keys

    async def claim(self, key: str, manner: str) -> bool:
        return bool(await self._script.claimSeat(loader.prefix + key, manner, self._on_lost))

    async def connect(self, save: SeatSave, listener: Listener) -> None:
        invitation = Invitation.from_fragment(save.invitation)
        settings = {
            "relays": list(loader.relays),
            "table": invitation.table_id,
            "secret": invitation.secret.hex(),
            "keys": save.keys,
            "hostKey": None if save.is_host else invitation.host_key.hex(),
        }
        self._relay = await self._script.openRelay(
            self._mqtt, json.dumps(settings), self._on_text, self._on_status
        )
        self._listener = listener

    def send(self, receiver: str, text: str) -> None:
        if self._relay:
            self._relay.send(receiver, text)

    def tell_when_sent(self) -> None:
        if self._relay:
            self._relay.afterSending(self._on_sent)

    def close(self) -> None:
        if self._relay:
            self._relay.close()
        self._relay = self._listener = None
        self._script.giveUpSeat()

    def _hear(self, sender: str, text: str) -> None:
        if self._listener:
            self._listener.hear(sender, text)

    def _sent(self) -> None:
        if self._listener:
            self._listener.sent()

    def _status(self, state: str, is_fresh: bool) -> None:
        if self._listener:
            self._listener.relays_changed(state, is_fresh)
