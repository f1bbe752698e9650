"""The browser, as the app's `Device`."""

import json
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import loader
from js import Array, Date

from hearts.app.core.address import Address, Query
from hearts.app.core.app import App
from hearts.app.core.device import Site
from hearts.app.core.events import Pending
from hearts.app.core.frame import Frame
from hearts.app.core.nodes import Node
from hearts.storage.history import Database
from hearts.storage.store import MemoryStore, Store
from hearts.table.clock import Clock
from page.browser import BrowserClock, LocalStore, pending
from page.database import BrowserDatabase
from page.drawing import make
from page.location import Location
from page.shell import Shell


class BrowserDevice:
    def __init__(self) -> None:
        facts = json.loads(loader.facts)
        lists = {key: tuple(facts[key]) for key in ("relays", "articles")}
        self.site = Site(**facts | lists)
        self.clock: Clock = BrowserClock()
        self.store: Store = LocalStore(loader.prefix) if loader.local else MemoryStore()
        self.database: Database = BrowserDatabase(loader.prefix)
        self.former: Sequence[tuple[Store, Database]] = [
            (LocalStore(prefix), BrowserDatabase(prefix)) for prefix in loader.formerPrefixes
        ]
        self._app = App(self)
        self._location = Location(self._app.send)
        self._shell = Shell(self._app.send, self.clock)

    def start(self) -> None:
        self._app.start(*self._location.read())
        self._shell.take_early_wishes()

    def draw(self, frame: Frame) -> None:
        self._shell.draw(frame)

    def today(self) -> str:
        now = Date.new()
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def date_of(self, time: int) -> str:
        return str(Date.new(float(time)).toLocaleDateString(loader.locale, dateStyle="medium"))

    def load(self, bundle: str) -> Pending[bool]:
        def installed(_: Any) -> bool:
            sys.path_importer_cache.clear()  # its folder listings are now stale
            return True

        return pending(loader.install(bundle), installed, lambda _: False)

    def service(self, module: str) -> object:
        return import_module(f"page.{module}").service

    def push_address(self, address: Address) -> None:
        self._location.move("push", address)

    def replace_address(self, address: Address) -> None:
        self._location.move("replace", address)

    def pop_address(self, address: Address) -> None:
        self._location.move("pop", address)

    def restart(self, query: Query) -> None:
        self._location.restart(query)

    def download(self, name: str, parts: Sequence[str]) -> None:
        loader.download(name, Array.of("".join(parts)))

    def download_picture(self, name: str, svg: Node) -> None:
        loader.downloadPicture(name, make(svg))

    def copy(self, text: str) -> Pending[bool]:
        return pending(loader.copy(text), bool, lambda _: False)

    def ask_to_persist(self) -> Pending[bool]:
        return pending(loader.askToPersist(), bool, lambda _: False)
