"""Data that was filed under another name for this same site comes across, and is merged."""

import contextlib

from hearts.app.core.context import Context
from hearts.game.errors import HeartsError
from hearts.storage.game import SavedGame
from hearts.storage.history import Database, History, HistoryEntry
from hearts.storage.store import CACHE, Store, aside_key


async def merge_storage(context: Context, store: Store, database: Database) -> None:
    """Move a store and a history into this copy's own, removing nothing until all is stored.

    Games in progress have arrived by the first wait.
    """
    keeper = context.keeper
    keys = store.keys()
    for key in keys:
        if not key.startswith(CACHE) and (text := store.get(key)) != keeper.store.get(key):
            keeper.merge(key, text or "")
    keeper.preferences.reload()
    if not keeper.store.is_holding:
        # One key stays, as the sign that the history has yet to follow.
        for key in keys:
            store.remove(key)
        with contextlib.suppress(HeartsError):
            store.set(f"{CACHE}moving", "")
    with contextlib.suppress(HeartsError):  # the next visit tries again
        history = History(database)
        for text in await history.texts():
            try:
                entry = HistoryEntry.of(SavedGame.from_text(text))
            except HeartsError:
                keeper.store.set(aside_key(text), text)
            else:
                await keeper.add_to_history([entry])
        if not keeper.store.is_holding:
            await history.clear()
            store.remove(f"{CACHE}moving")
