"""All that one copy of the game keeps in its store."""

from hearts.storage import progress
from hearts.storage.document import Document
from hearts.storage.saves import FINISHED, Saves
from hearts.storage.settings import Preferences
from hearts.storage.store import SET_ASIDE, BufferedStore, keys_under


class Everything:
    def __init__(self, store: BufferedStore) -> None:
        self.store = store
        self.saves = Saves(store)
        self.preferences = Preferences(store)
        self.results = {kind: progress.Ledger(store, kind) for kind in progress.KINDS}

    @property
    def documents(self) -> list[Document]:
        return [self.preferences.document, *self.results.values()]

    def waiting_games(self) -> list[str]:
        """Return the finished games that have yet to reach the history."""
        return [text for key in keys_under(self.store, FINISHED) if (text := self.store.get(key))]

    def unread_texts(self) -> dict[str, str]:
        """Return what is stored but cannot be read: set aside, damaged, or from a newer release."""
        newer = [document.key for document in self.documents if document.is_from_newer_release]
        keys = [*newer, *self.saves.unreadable(), *keys_under(self.store, SET_ASIDE)]
        return {key: self.store.get(key) or "" for key in keys}
