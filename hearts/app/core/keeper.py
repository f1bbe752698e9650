"""Sees that what the player has done reaches storage, and says so for as long as it has not."""

from collections.abc import Callable, Sequence

from hearts.app.core.address import route
from hearts.app.core.device import Device
from hearts.app.core.events import Scope
from hearts.app.core.intents import Go
from hearts.app.core.notices import Notices
from hearts.app.core.persistence import Persistence
from hearts.game.errors import HeartsError
from hearts.storage.everything import Everything
from hearts.storage.game import SavedGame
from hearts.storage.history import History, HistoryEntry
from hearts.storage.migrations import migrate
from hearts.storage.saves import FINISHED, OWN, SIDE, SaveName, readable_save, short_hash
from hearts.storage.store import RATINGS, BufferedStore, aside_key, keys_under, set_aside
from hearts.table.clock import Timer
from hearts.words import keeping as words

_RETRY_MS = 5000
_BLOCKED_SECONDS = 12
_FILES = Go(route("files"))


class Keeper(Everything):
    def __init__(
        self, device: Device, scope: Scope, notices: Notices, on_history: Callable[[], None]
    ) -> None:
        super().__init__(BufferedStore(device.store))
        self.history = History(device.database)
        self.persistence = Persistence(device, self.store, scope, notices)
        for kind, ledger in self.results.items():
            # Merely following a challenge's link, or answering a blog's question, writes there.
            if kind not in ("challenges", "answers"):
                ledger.on_update = self.persistence.ask_once
        self._on_history = on_history
        self._device = device
        self._scope = scope
        self._notices = notices
        self._timer = Timer(scope)
        self._is_filing = False
        self._filing_fault = ""
        self._was_holding = False

    def start(self) -> None:
        if not self._device.site.keeps_data:
            self._notices.show("storage", words.BLOCKED(), seconds=_BLOCKED_SECONDS)
        migrate(self.store, self.saves)
        if any(document.is_from_newer_release for document in self.documents):
            self._notices.show("newer", words.FROM_NEWER_RELEASE())
        if [document for document in self.documents if document.set_aside_if_damaged()]:
            self.tell_of_set_aside(words.DOCUMENT_DAMAGED())
        self._scope.spawn(self._file_finished_games())

    def tell_of_set_aside(self, text: str) -> None:
        self._notices.show("set-aside", text, (words.DOWNLOAD_IT(), _FILES))

    def archive(self, game: SavedGame) -> None:
        """Put a finished game in the history. It waits in the store until it is safely there."""
        self.store.set(FINISHED + short_hash(game.id + game.fingerprint), game.to_text())
        self._scope.spawn(self._file_finished_games())

    def clear_finished(self, key: str) -> None:
        """Free a save that holds only a result, making sure that the history has it."""
        game = self.saves.get(key)
        if game and game.is_over:
            self.archive(game)
            self.saves.remove(key)

    async def add_to_history(self, entries: Sequence[HistoryEntry]) -> list[HistoryEntry]:
        added = await self.history.add(entries)
        if added:
            self._scope.post(self._on_history)
        return added

    async def delete_history(self) -> None:
        """Delete the history, and the copies of finished games that would otherwise come back."""
        await self.history.clear()
        for key in keys_under(self.store, FINISHED):
            self.store.remove(key)
        self.store.remove(RATINGS)
        for saved in self.saves.all(OWN):
            if saved.game.is_over:
                self.saves.remove(saved.key)
        self._tell_of_filing("")
        self._scope.post(self._on_history)

    def retry(self) -> None:
        for key, text in self.store.retry().items():
            self.merge(key, text)
        if self._filing_fault:
            self._scope.spawn(self._file_finished_games())

    def prepare_for_closing(self) -> None:
        """Store what is held, or else bring back the warning, since iOS closes a page unasked."""
        self.retry()
        if self.store.is_holding:
            self._was_holding = False  # so that `check` tells it anew

    def check(self) -> None:
        """Say whether storage is full, and plan a retry. Call after every event."""
        is_holding = self.store.is_holding
        if is_holding != self._was_holding:
            self._was_holding = is_holding
            text = words.FULL() if is_holding else ""
            self._notices.show("full", text, (words.EXPORT_A_COPY(), _FILES))
        if (is_holding or self._filing_fault) and not self._timer.is_running:
            self._timer.start(_RETRY_MS, self.retry)

    def merge(self, key: str, text: str) -> None:
        """Keep `text` as well as whatever has come to be stored under its key."""
        document = next((d for d in self.documents if key.startswith(d.key)), None)
        if self.store.get(key) is None or not (document or key.startswith((OWN, SIDE))):
            self.store.set(key, text)
        elif document is self.preferences.document and (values := document.read(text)):
            self.preferences.restore(values)
        elif document and (values := document.read(text)):
            document.update(values | document.values())
        elif game := None if document else readable_save(text):
            self.saves.add(game, SaveName.of(key) if key.startswith(OWN) else SaveName())
        else:
            self.store.set(aside_key(text), text)

    async def _file_finished_games(self) -> None:
        if self._is_filing:
            return
        self._is_filing = True
        try:
            while keys := keys_under(self.store, FINISHED):
                await self._file(keys[0])
        except HeartsError as error:
            self._tell_of_filing(str(error))
        else:
            self._tell_of_filing("")
        finally:
            self._is_filing = False

    async def _file(self, key: str) -> None:
        await (
            self._scope.let_others_run()
        )  # reading replays the game, and the table is drawing its result
        text = self.store.get(key)
        if text is None:
            return
        try:
            entry = HistoryEntry.of(SavedGame.from_text(text))
        except HeartsError:
            set_aside(self.store, key, text)
            return
        added = await self.add_to_history([entry])
        self.store.remove(key)
        if added:
            self.persistence.ask()

    def _tell_of_filing(self, fault: str) -> None:
        if fault != self._filing_fault and self._device.site.keeps_data:
            self._filing_fault = fault
            text = fault and words.NOT_IN_HISTORY_YET(cause=fault)
            self._notices.show("history", text, (words.EXPORT_A_COPY(), _FILES))
