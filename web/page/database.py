"""The history's database: IndexedDB, through web/scripts/database.js."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import loader

from hearts.app.core.events import Pending
from hearts.game.errors import HeartsError
from hearts.storage.history import HistoryEntry
from page.browser import pending, plain

_Value = TypeVar("_Value")


class BrowserDatabase:
    def __init__(self, prefix: str) -> None:
        self._database = loader.databaseAt(prefix)

    def state(self) -> Pending[tuple[int, str]]:
        return _settled(self._database.state(), lambda found: (int(found[0]), str(found[1])))

    def put(self, entries: Sequence[HistoryEntry], revision: int, note: str) -> Pending[bool]:
        return _settled(self._database.put(plain(json.dumps(entries)), revision, note), bool)

    def summaries(self, skip: int, limit: int) -> Pending[list[str]]:
        return _settled(self._database.summaries(skip, limit), list)

    def texts(self, ids: Sequence[str]) -> Pending[list[str | None]]:
        found = self._database.texts(plain(json.dumps(ids)))
        return _settled(found, lambda texts: [text or None for text in texts])

    def clear(self) -> Pending[None]:
        return _settled(self._database.clear(), lambda _: None)


def _settled(promise: Any, convert: Callable[[Any], _Value]) -> Pending[_Value]:
    def refuse(reason: str) -> _Value:
        if "Timeout" in reason:
            raise HeartsError("storage.no_answer")
        raise HeartsError("storage.full" if "Quota" in reason else "storage.blocked")

    return pending(promise, convert, refuse)
