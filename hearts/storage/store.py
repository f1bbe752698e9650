"""Small named texts that outlive a visit."""

import contextlib
from hashlib import sha256
from typing import NamedTuple, Protocol

from hearts.game.errors import HeartsError

CACHE = "cache:"  # keys that can be rebuilt, and so are the first to go when space runs out
RATINGS = f"{CACHE}ratings"  # what the coach found in past games
SET_ASIDE = "set-aside:"


class StoreFullError(HeartsError):
    pass


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None:
        """Store `text`, or raise `StoreFullError` and leave the old text in place."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class MemoryStore:
    """Stands in where the browser blocks storage."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def keys(self) -> list[str]:
        return list(self._texts)


class _Held(NamedTuple):
    text: str
    replaces: str | None


class BufferedStore:
    """Never refuses: what does not fit is held in memory, and read from there, until it does."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: dict[str, _Held] = {}
        self._moves: dict[str, str] = {}  # keys to remove once another has been stored

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    def get(self, key: str) -> str | None:
        if key in self._held:
            return self._held[key].text
        return None if key in self._moves else self._store.get(key)

    def set(self, key: str, text: str) -> None:
        if key.startswith(CACHE):
            with contextlib.suppress(StoreFullError):
                self._store.set(key, text)
            return
        stored = self._store.get(key)
        replaces = self._held[key].replaces if key in self._held else stored
        self._held[key] = _Held(text, replaces)
        # What is on its way to another key must not be written over before it gets there.
        if stored == replaces and key not in self._moves and self._fits(key, text):
            del self._held[key]
            self._finish_moves(key)

    def remove(self, key: str) -> None:
        held = self._held.pop(key, None)
        if key not in self._moves and (held is None or held.replaces == self._store.get(key)):
            self._store.remove(key)
        self._finish_moves(key)

    def retire(self, key: str, successor: str) -> None:
        """Remove `key`, but not from the disk until `successor` is safely there."""
        if successor in self._held:
            self._held.pop(key, None)
            self._moves[key] = successor
        else:
            self.remove(key)

    def keys(self) -> list[str]:
        stored = self._store.keys()
        return list(dict.fromkeys([*(k for k in stored if k not in self._moves), *self._held]))

    def retry(self) -> dict[str, str]:
        """Store what now fits. Returns, and lets go of, texts whose key another tab has changed."""
        overtaken = {}
        for key, held in list(self._held.items()):
            if key in self._held and self._store.get(key) not in (self._held[key].replaces, None):
                overtaken[key] = self._held.pop(key).text
            else:
                self._held[key] = _Held(held.text, self._store.get(key))
                self.set(key, held.text)
        return overtaken

    def _finish_moves(self, successor: str) -> None:
        for key in [key for key, goal in self._moves.items() if goal == successor]:
            del self._moves[key]
            self._store.remove(key)
            if key in self._held:
                self._held[key] = _Held(self._held[key].text, None)

    def _fits(self, key: str, text: str) -> bool:
        for _ in range(2):
            try:
                self._store.set(key, text)
            except StoreFullError:
                for cache_key in keys_under(self._store, CACHE):
                    self._store.remove(cache_key)
            else:
                return True
        return False


def keys_under(store: Store, prefix: str | tuple[str, ...]) -> list[str]:
    keys = store.keys()
    return sorted(key for key in keys if key.startswith(prefix))


def aside_key(text: str) -> str:
    return SET_ASIDE + sha256(text.encode(errors="replace")).hexdigest()[:12]


def set_aside(store: BufferedStore, key: str, text: str) -> None:
    """Move an unreadable text out of the way, exactly as it is."""
    store.set(aside_key(text), text)
    store.retire(key, aside_key(text))
