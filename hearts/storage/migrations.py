"""Brings what earlier releases stored to today's layout. Each step is safe to repeat."""

from hearts.storage.saves import OWN, SaveName, Saves
from hearts.storage.store import CACHE, BufferedStore, keys_under

_SIDE_KINDS = ("daily", "practice")


def split_side_slot(slot: str) -> tuple[str, str]:
    """Version 1 kept a side game in a slot named like `blog~daily`: the own slot, and the kind."""
    own, mark, kind = slot.rpartition("~")
    return (own, kind) if mark and kind in _SIDE_KINDS else (slot, "")


def migrate(store: BufferedStore, saves: Saves) -> None:
    for key in keys_under(store, OWN):
        game = saves.get(key) if "~" in key else None
        if game and game.last_hand:
            store.retire(key, saves.add(game, SaveName()))
    store.remove(f"{CACHE}statistics-1")  # they are now kept with the games that they count
