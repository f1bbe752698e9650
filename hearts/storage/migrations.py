"""Brings what earlier releases stored to today's layout. Each step is safe to repeat."""

from hearts.storage.saves import OWN, SaveName, Saves
from hearts.storage.store import CACHE, BufferedStore, keys_under


def migrate(store: BufferedStore, saves: Saves) -> None:
    # Version 1 kept games on the side in own games' slots, with names such as `blog~daily`.
    for key in keys_under(store, OWN):
        game = saves.get(key) if "~" in key else None
        if game and game.last_hand:
            store.retire(key, saves.add(game, SaveName()))
    store.remove(f"{CACHE}statistics-1")  # they are now kept with the games that they count
