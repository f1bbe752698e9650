"""The names of a table's seats: all different, and translated where none was given."""

from collections.abc import Sequence
from itertools import count

from hearts.records.record import seat_names
from hearts.storage.game import Player
from hearts.words import Message
from hearts.words.table.labels import YOU

UNNAMED = YOU.text


def shown_names(players: Sequence[Player]) -> list[str]:
    """Return each seat's name. Where two have the same, a person keeps it before a robot does."""
    pairs = zip(players, seat_names(len(players)), strict=True)
    names = [Message(p.name)() if p.name in (UNNAMED, usual) else p.name for p, usual in pairs]
    given, used = {name.casefold() for name in names}, set[str]()
    for seat in sorted(range(len(names)), key=lambda seat: bool(players[seat].level)):
        if names[seat].casefold() in used:
            numbered = (f"{names[seat]} {number}" for number in count(2))
            names[seat] = next(name for name in numbered if name.casefold() not in given | used)
        used.add(names[seat].casefold())
    return names
