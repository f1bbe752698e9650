"""The address bar and the tab's history. A frame shares its parent's, so there it adds nothing."""

import contextlib
import json
from collections import deque
from collections.abc import Callable
from typing import Any

import loader
from js import URLSearchParams, history, location, window
from pyodide.ffi import JsException

from hearts.app.core.address import Address, Query
from hearts.app.core.intents import Arrived
from page.browser import listen, plain


class Location:
    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self._moves: deque[tuple[str, Address]] = deque()
        self._is_stepping_back = False  # later moves wait, as the browser takes its time
        listen(window, "popstate", self._popped)
        listen(window, "hashchange", self._changed)

    def read(self) -> tuple[Query, str]:
        pairs = URLSearchParams.new(location.search).entries()
        return tuple((key, value) for key, value in pairs), str(location.hash)

    def move(self, how: str, address: Address) -> None:
        self._moves.append((how, address))
        self._carry_out()

    def restart(self, query: Query) -> None:
        if query == self.read()[0]:
            location.reload()
        else:
            location.replace(self._text(Address(query=query)).partition("#")[0] + location.hash)

    def _carry_out(self) -> None:
        while self._moves and not self._is_stepping_back:
            how, address = self._moves.popleft()
            depth = self._depth()
            if how == "behind":
                if not depth and not loader.isFramed:
                    here = location.href
                    self._write(history.replaceState, 0, self._text(address))
                    self._write(history.pushState, 1, here)
            elif how == "pop" and depth and not loader.isFramed:
                self._moves.appendleft(("replace", address))
                self._is_stepping_back = True
                history.back()
            elif how == "push" and not loader.isFramed:
                self._write(history.pushState, depth + 1, self._text(address))
            else:
                self._write(history.replaceState, depth, self._text(address))

    def _depth(self) -> int:
        """Count the steps back that are certain to stay on this page."""
        return int(getattr(history.state, "depth", 0))

    def _text(self, address: Address) -> str:
        search = location.search
        if address.query != self.read()[0]:
            search = f"?{URLSearchParams.new(plain(json.dumps(address.query))).toString()}".rstrip(
                "?"
            )
        return f"{location.href.partition('#')[0].partition('?')[0]}{search}{address.fragment}"

    def _write(self, method: Any, depth: int, text: str) -> None:
        with contextlib.suppress(JsException):  # a sandboxed frame may not, and need not
            method(plain(json.dumps({"depth": depth})), "", text)

    def _popped(self, event: Any) -> None:
        if self._is_stepping_back:
            self._is_stepping_back = False
            self._carry_out()
        else:
            self._changed(event)

    def _changed(self, _: Any) -> None:
        if not self._is_stepping_back:
            self._send(Arrived(*self.read()))
