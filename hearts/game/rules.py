"""House rules, and the passes that they call for."""

import json
from typing import NamedTuple

from hearts.game.errors import MalformedError, quoted

Seat = int
SEATS = range(4)
MAX_TARGET = 500
PASS_SIZE = 3

# How many seats clockwise the passed cards travel.
PASS_OFFSETS = {"left": 1, "right": 3, "across": 2, "hold": 0}
_PASS_CYCLES = {
    "cycle": ("left", "right", "across", "hold"),
    "no_hold": ("left", "right", "across"),
    "left": ("left",),
    "none": ("hold",),
}
CHOICES = {
    "passing": tuple(_PASS_CYCLES),
    "moon": ("add", "subtract", "best"),
    "ties": ("share", "play_on"),
}


class Rules(NamedTuple):
    """The defaults are the standard game. Field names are the keys used in records."""

    target: int = 100
    passing: str = "cycle"
    queen_breaks_hearts: bool = False
    first_trick_points: bool = False
    jack_of_diamonds: bool = False
    moon: str = "add"
    sun: bool = False
    exact_target_halves: bool = False
    ties: str = "share"

    def direction(self, hand_index: int) -> str:
        """The pass of a game's hand, counting from 0."""
        cycle = _PASS_CYCLES[self.passing]
        return cycle[hand_index % len(cycle)]

    def to_json(self) -> dict[str, object]:
        """The rules that differ from the standard game."""
        defaults = self._field_defaults
        return {key: value for key, value in self._asdict().items() if value != defaults[key]}

    @classmethod
    def from_json(cls, data: object) -> "Rules":
        if not isinstance(data, dict):
            raise MalformedError(f"rules must be an object, not {quoted(data)}")
        for key, value in data.items():
            _check_rule(key, value)
        return cls(**data)


def _check_rule(key: object, value: object) -> None:
    if key not in Rules._fields:
        raise MalformedError(f"unknown rule {quoted(key)}")
    if key == "target":
        valid = type(value) is int and 1 <= value <= MAX_TARGET
        wanted = f"a whole number from 1 to {MAX_TARGET}"
    elif key in CHOICES:
        valid = value in CHOICES[key]
        wanted = "one of " + ", ".join(map(json.dumps, CHOICES[key]))
    else:
        valid = type(value) is bool
        wanted = "true or false"
    if not valid:
        raise MalformedError(f"rule {key} must be {wanted}, not {quoted(value)}")
