"""Results and studies, kept by key, so that what two devices have can be merged."""

from collections.abc import Callable, Mapping

from hearts.storage.document import Document
from hearts.storage.store import BufferedStore

KINDS = ("daily", "puzzles", "challenges", "studies", "answers")
LEDGER = "ledger:"
FORMAT = "hearts-ledger"
VERSION = 1


class Ledger(Document):
    def __init__(self, store: BufferedStore, kind: str) -> None:
        super().__init__(store, LEDGER + kind, FORMAT, VERSION)
        self.on_update: Callable[[], None] = lambda: None

    def replace(self, values: Mapping[str, object]) -> None:
        super().replace(values)
        self.on_update()

    def add(self, entries: Mapping[str, object]) -> list[str]:
        """Add the entries that are not there yet, and return their keys."""
        known = self.values()
        new = {key: value for key, value in entries.items() if key not in known}
        if new:
            self.update(new)
        return list(new)
