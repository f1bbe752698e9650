"""The built-in robots as functions of a View."""

from collections.abc import Callable

from hearts.arena.players import RandomPlayer
from hearts.game.errors import MalformedError, quoted
from hearts.library.cards import CardSet, CardsLike, set_of
from hearts.library.view import View, engine_view
from hearts.records import fields
from hearts.robots import choose

Robot = Callable[[View], CardsLike]


def easy(view: View) -> CardSet:
    """Choose as Easy does, from its own cards and the trick."""
    return set_of(choose("easy", engine_view(view)).cards)


def normal(view: View) -> CardSet:
    """Choose as Normal does, by a club player's rules of thumb."""
    return set_of(choose("normal", engine_view(view)).cards)


def hard(view: View, seed: int = 0) -> CardSet:
    """Choose as Hard does, by counting cards and playing its options out on sampled deals."""
    return set_of(choose("hard", engine_view(view), fields.whole(seed)).cards)


def master(view: View) -> CardSet:
    """Choose as Master does, with a network trained by self-play."""
    return set_of(choose("master", engine_view(view)).cards)


def _at_random(view: View) -> CardSet:
    return set_of(RandomPlayer().choose(engine_view(view)))


BY_NAME: dict[str, Robot] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "master": master,
    "random": _at_random,
}


def robot_from(robot: object) -> Robot:
    """Return a function as it is, or the built-in robot that a name stands for."""
    if isinstance(robot, str) and robot in BY_NAME:
        return BY_NAME[robot]
    if not callable(robot):
        choices = ", ".join(BY_NAME)
        raise MalformedError(
            "not_a_robot", f"a robot is a function, or one of {choices}; not {quoted(robot)}"
        )
    return robot
