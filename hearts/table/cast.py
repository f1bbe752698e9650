"""The robots who sit at the table. A game stores only a name and a level for each."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hearts.storage.game import Player
from hearts.words import Message
from hearts.words.table.cast import LINES, REACTIONS

_NAMES = {
    "easy": ("Pip", "Dot", "Bolt", "Mo", "Fizz"),
    "normal": ("Ada", "Rusty", "Juno", "Otto", "Bea"),
    "hard": ("Vera", "Cog", "Nyx", "Flint", "Iris"),
    "master": ("Sage", "Nova", "Rex", "Opal", "Zeno"),
}


class Character(NamedTuple):
    name: str
    level: str
    line: Message

    @property
    def portrait(self) -> str:
        return self.name.lower()


CAST = tuple(Character(n, level, LINES[n]) for level, names in _NAMES.items() for n in names)
_PORTRAITS = [character.portrait for character in CAST]


def characters(level: str) -> list[Character]:
    return [character for character in CAST if character.level == level]


def line_up(levels: Sequence[str]) -> tuple[str, ...]:
    """Name a different character for each of up to five opponents."""
    return tuple(_NAMES[level][index] for index, level in enumerate(levels))


@lru_cache(maxsize=8)
def portraits(players: tuple[Player, ...]) -> tuple[str, ...]:
    """Return each seat's face, or "" for a person. A renamed robot borrows one of its level."""
    own = [p.name.lower() if p.level and p.name.lower() in _PORTRAITS else "" for p in players]
    for seat, player in enumerate(players):
        if player.level and not own[seat]:
            faces = [character.portrait for character in characters(player.level)] + _PORTRAITS
            own[seat] = next(face for face in faces if face not in own)
    return tuple(own)


def reaction(portrait: str, moment: str) -> str:
    """Return what a robot says at one of the `REACTIONS` moments, or "" for a person."""
    lines = REACTIONS[moment]
    return lines[_PORTRAITS.index(portrait) % len(lines)]() if portrait else ""
