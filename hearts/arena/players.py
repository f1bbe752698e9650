"""The players that a name can stand for: a level, `random` or `cmd:COMMAND`."""

from random import Random
from typing import NamedTuple, Protocol

from hearts.arena.outside import PREFIX, OutsideEngine, command_of
from hearts.game.cards import Cards, cards_in, mask_of
from hearts.game.errors import MalformedError, quoted
from hearts.game.view import SeatView
from hearts.robots import LEVELS, choose


class Contestant(Protocol):
    def choose(self, view: SeatView) -> Cards: ...

    def close(self) -> None: ...


class LevelPlayer(NamedTuple):
    level: str

    def choose(self, view: SeatView) -> Cards:
        return choose(self.level, view).cards

    def close(self) -> None:
        """Nothing to release."""


class RandomPlayer:
    """Chooses any legal cards. It is seeded by the view, so that a match can be repeated."""

    def choose(self, view: SeatView) -> Cards:
        rng = Random(f"{view.seat} {view.held} {view.board.gone}")
        return mask_of(
            rng.sample(cards_in(view.legal), view.rules.pass_size if view.is_passing else 1)
        )

    def close(self) -> None:
        """Nothing to release."""


def player_named(name: str, timeout: float) -> Contestant:
    """Return the player that a name stands for. No program is started yet."""
    if name in LEVELS:
        return LevelPlayer(name)
    if name == "random":
        return RandomPlayer()
    if name.startswith(PREFIX):
        command_of(name)
        return OutsideEngine(name, timeout)
    raise MalformedError(
        "unknown_player",
        f"unknown player {quoted(name)}; choose {', '.join(LEVELS)}, random, "
        f"a robot file NAME.py, or {PREFIX}COMMAND",
    )
