"""Robots. Each level is a module with `think(view, seed)`, imported on first use."""

from collections.abc import Generator
from importlib import import_module
from typing import TypeVar

from hearts.game.actions import Action, action_for
from hearts.game.cards import Cards
from hearts.game.errors import IllegalError, MalformedError, quoted
from hearts.game.view import SeatView

_PACKAGES = {"easy": "heuristic", "normal": "heuristic", "hard": "montecarlo", "master": "neural"}
LEVELS = tuple(_PACKAGES)
# A level's edition goes up whenever it would play any position differently, so that results against
# different robots are never compared.
EDITIONS = {"easy": 1, "normal": 1, "hard": 3, "master": 3}

# Yields between short slices of work, so that a page can answer input meanwhile,
# and returns the cards to pass or the one to play.
Thinking = Generator[None, None, Cards]
_Result = TypeVar("_Result")


def think(level: str, view: SeatView, seed: int = 0) -> Generator[None, None, Action]:
    """Decide in slices. The same level, view and seed always give the same action."""
    if level not in LEVELS:
        raise MalformedError("unknown_level", found=quoted(level), choices=", ".join(LEVELS))
    if not view.legal:
        raise IllegalError("nothing_to_decide")
    if view.legal.bit_count() == 1:
        return action_for(view.phase, view.legal)
    module = import_module(f"hearts.robots.{_PACKAGES[level]}.{level}")
    thinking: Thinking = module.think(view, seed)
    return action_for(view.phase, (yield from thinking))


def choose(level: str, view: SeatView, seed: int = 0) -> Action:
    return finished(think(level, view, seed))


def finished(work: Generator[object, None, _Result]) -> _Result:
    """Run sliced work to its end without pausing."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: _Result = done.value
            return result
