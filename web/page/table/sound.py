"""Plays the table's sounds. The script that makes them is fetched when the first is due."""

from collections.abc import Set
from contextlib import suppress
from typing import Any

import js
import loader
from pyodide.ffi import JsException

from page.browser import spawn


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._script: Any = None
        self._is_fetched = False
        self._unlocked = False

    def prepare(self) -> None:
        """Start the browser's audio. It may stall the page, so do it before play."""
        with suppress(AttributeError, JsException):  # no audio here; the game is silent
            self._context = self._context or js.AudioContext.new()

    def unlock(self) -> None:
        """Turn the sound on. Browsers allow that only from a tap or a key press."""
        self.prepare()
        self._unlocked = self._context is not None
        if self._unlocked and self._context.state != "running":
            self._context.resume()

    def play(self, kinds: Set[str], travel: int) -> None:
        """Sound these kinds of event. `travel` is a card's flight, in milliseconds."""
        if not self._unlocked:
            return
        if not self._is_fetched:
            self._is_fetched = True
            spawn(self._fetch_and_play(kinds, travel))
        elif self._script and self._context.state == "running":
            # Two tunes at once would clash.
            for kind in kinds - {"win", "loss"} if "moon" in kinds else kinds:
                self._script.play(self._context, kind, travel / 1000)

    async def _fetch_and_play(self, kinds: Set[str], travel: int) -> None:
        with suppress(JsException):  # the game is whole without it
            self._script = await loader.importModule("sounds.js")
            self.play(kinds, travel)
