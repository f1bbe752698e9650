"""The card game Hearts: cards, games, four robots, duplicate matches and a coach.

>>> game = Game(seed="example")
>>> game.play(normal(game.view()))

Only the names in `__all__` and in `hearts.env` are public. They load on first use, since the page
imports this module too.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hearts.game.errors import HeartsError, IllegalError, MalformedError, describe_with

__version__ = "0.3.0"
__all__ = [
    "VARIANTS",
    "Card",
    "CardSet",
    "Game",
    "HeartsError",
    "IllegalError",
    "MalformedError",
    "Play",
    "Result",
    "Robot",
    "Rules",
    "Value",
    "View",
    "beliefs",
    "duplicate",
    "easy",
    "hard",
    "load_games",
    "master",
    "normal",
    "values",
]

if TYPE_CHECKING:
    from hearts.game.rules import Rules
    from hearts.game.variants import VARIANTS
    from hearts.library.cards import Card, CardSet
    from hearts.library.coach import Value, beliefs, values
    from hearts.library.game import Game, load_games
    from hearts.library.levels import Robot, easy, hard, master, normal
    from hearts.library.matches import Result, duplicate
    from hearts.library.view import Play, View
else:
    _HOMES = (
        "game.variants",
        "library.cards",
        "library.levels",
        "library.game",
        "library.view",
        "library.matches",
        "library.coach",
    )

    def __getattr__(name):
        for home in _HOMES if name in __all__ else ():
            if value := getattr(import_module(f"hearts.{home}"), name, None):
                return globals().setdefault(name, value)
        raise AttributeError(f"module 'hearts' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


# The engine lies below the words and cannot import them. They load at the first refusal shown.
describe_with(lambda error: import_module("hearts.words.refusals").describe(error))
