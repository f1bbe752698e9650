"""Robots. Each level is a module with `think(view, seed)`, imported on first use."""

from collections.abc import Generator
from importlib import import_module

from hearts.game.cards import Cards
from hearts.game.errors import IllegalError, MalformedError, quoted
from hearts.game.view import View

LEVELS = ("easy", "normal", "hard", "master")

# Yields between short slices of work, so that a page can answer input meanwhile,
# and returns three cards to pass or one to play.
Thinking = Generator[None, None, Cards]


def think(level: str, view: View, seed: int = 0) -> Thinking:
    """The same level, view and seed always give the same cards."""
    if level not in LEVELS:
        raise MalformedError(f"unknown level {quoted(level)}; choose from {', '.join(LEVELS)}")
    if not view.legal:
        raise IllegalError("This seat has nothing to decide")
    if view.legal.bit_count() == 1:
        return view.legal
    thinking: Thinking = import_module(f"hearts.robots.{level}").think(view, seed)
    return (yield from thinking)


def choose(level: str, view: View, seed: int = 0) -> Cards:
    """Think to the end without pausing."""
    thinking = think(level, view, seed)
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            cards: Cards = done.value
            return cards
