"""The browser, as the app's `Device`."""

import json
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import loader
from js import Array, Date, Intl, navigator
from pyodide.ffi import JsException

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

# A path may have colons of its own, as a Windows drive does.
_PREFIX = re.compile(r"hearts:([/@].*?):(?=history$|(?:save|side|finished|ledger):)")
_TYPES = {"json": "application/json", "csv": "text/csv", "txt": "text/plain"}


def _list_separator() -> str:
    """Return the one of the browser's locale: a semicolon where the comma marks decimals."""
    is_swiss = str(navigator.language).endswith(("-CH", "-LI"))
    try:
        number = Intl.NumberFormat.new(navigator.language).format(1.5)
    except JsException:  # WebKit on Linux may give "C", which is no language
        return ","
    return ";" if is_swiss or "," in number else ","


class BrowserDevice:
    def __init__(self) -> None:
        facts = json.loads(loader.facts)
        lists = {key: tuple(facts[key]) for key in ("relays", "articles")}
        self.site = Site(**facts | lists, list_separator=_list_separator())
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

    def other_paths(self) -> Pending[list[str]]:
        def paths(database_names: Any) -> list[str]:
            names = [*database_names, *(LocalStore("").keys() if loader.local else ())]
            prefixes = {found[0]: found[1] for found in map(_PREFIX.match, names) if found}
            own = {loader.prefix, *loader.formerPrefixes}
            return sorted(path for prefix, path in prefixes.items() if prefix not in own)

        return pending(loader.databaseAt("").names(), paths)

    def storage_at(self, path: str) -> tuple[Store, Database]:
        prefix = f"hearts:{path}:"
        return LocalStore(prefix) if loader.local else MemoryStore(), BrowserDatabase(prefix)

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

    def put_behind(self, address: Address) -> None:
        self._location.move("behind", address)

    def restart(self, query: Query) -> None:
        self._location.restart(query)

    def download(self, name: str, parts: Sequence[str]) -> None:
        loader.download(name, Array.of("".join(parts)), _TYPES[name.rpartition(".")[2]])

    def download_picture(self, name: str, svg: Node) -> None:
        loader.downloadPicture(name, make(svg))

    def copy(self, text: str) -> Pending[bool]:
        return pending(loader.copy(text), bool, lambda _: False)

    def ask_to_persist(self) -> Pending[bool]:
        return pending(loader.askToPersist(), bool, lambda _: False)
