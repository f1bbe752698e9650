"""Small results that only ever grow, so that two devices' progress merges."""

from collections.abc import Mapping

from hearts.storage.document import Document
from hearts.storage.store import BufferedStore

KINDS = ("daily", "puzzles", "challenges")
FORMAT = "hearts-ledger"
VERSION = 1


class Ledger(Document):
    def __init__(self, store: BufferedStore, kind: str) -> None:
        super().__init__(store, f"ledger:{kind}", FORMAT, VERSION)

    def add(self, entries: Mapping[str, object]) -> int:
        """An entry that is already there stands. Returns how many were new."""
        known = self.values()
        new = {key: value for key, value in entries.items() if key not in known}
        if new:
            self.update(new)
        return len(new)
