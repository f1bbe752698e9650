"""The browser's events, timers and storage, in the shapes that the app asks for.

A Python function handed to JavaScript is never freed, so each is handed over once, for good.
"""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from itertools import count
from time import time
from typing import Any, TypeVar

import loader
from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from hearts.app.core.events import Pending
from hearts.game.errors import HeartsError
from hearts.storage.store import StoreFullError

_Value = TypeVar("_Value")
_tasks: set[asyncio.Future[None]] = set()


def report_failure() -> None:
    """Call while handling an exception that the game cannot recover from."""
    import traceback

    print(traceback.format_exc(), file=sys.stderr)
    loader.fail("crashed", traceback.format_exc(limit=-4))


def guarded(handler: Callable[..., object]) -> Any:
    def call(*arguments: object) -> None:
        try:
            if not loader.hasFailed():
                handler(*arguments)
        except Exception:
            report_failure()

    return create_proxy(call)


def listen(
    target: Any, event: str, handler: Callable[[Any], object], *, capture: bool = False
) -> None:
    target.addEventListener(event, guarded(handler), capture)


def spawn(work: Coroutine[Any, Any, None]) -> None:
    async def run() -> None:
        try:
            await work
        except Exception:
            report_failure()

    task = asyncio.ensure_future(run())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def plain(text: str) -> Any:
    """JSON as JavaScript's own arrays and objects."""
    return window.JSON.parse(text)


def pending(
    promise: Any,
    convert: Callable[[Any], _Value] = lambda value: value,
    recover: Callable[[str], _Value] | None = None,
) -> Pending[_Value]:
    """A promise, for the app. Given a failure's words, `recover` returns a value or raises."""
    result: Pending[_Value] = Pending()

    async def outcome() -> _Value:
        try:
            return convert(await promise)
        except JsException as failure:
            if recover is None:
                raise HeartsError("browser", str(failure)) from None
            return recover(str(failure))

    async def wait() -> None:
        try:
            value = await outcome()
        except HeartsError as error:
            result.reject(error)
        else:
            result.resolve(value)

    spawn(wait())
    return result


class BrowserClock:
    def __init__(self) -> None:
        self._callbacks: dict[int, Callable[[], None]] = {}
        self._ids = count()
        self._schedule = loader.timers(guarded(self._fire))

    def now(self) -> int:
        return int(time() * 1000)

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Callable[[], None]:
        timer = next(self._ids)
        self._callbacks[timer] = callback
        self._schedule(milliseconds, timer)

        def cancel() -> None:
            self._callbacks.pop(timer, None)

        return cancel

    def _fire(self, timer: int) -> None:
        if callback := self._callbacks.pop(timer, None):
            callback()


class LocalStore:
    """`localStorage`, under this copy's prefix."""

    def __init__(self, prefix: str) -> None:
        self._storage = loader.local
        self._prefix = prefix

    def get(self, key: str) -> str | None:
        text = self._storage.getItem(self._prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        try:
            self._storage.setItem(self._prefix + key, text)
        except JsException as error:
            raise StoreFullError("storage.full", str(error)) from None

    def remove(self, key: str) -> None:
        self._storage.removeItem(self._prefix + key)

    def keys(self) -> list[str]:
        keys = window.Object.keys(self._storage)
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]
