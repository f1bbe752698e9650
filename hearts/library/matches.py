"""Duplicate matches between robots that are functions of a View."""

from dataclasses import dataclass, field
from inspect import unwrap

from hearts.arena.duplicate import Contest, play_round
from hearts.arena.players import Contestant, player_named
from hearts.arena.report import Report
from hearts.arena.saving import records_of
from hearts.game.rules import Rules
from hearts.library.game import Game, game_of, rules_from
from hearts.library.levels import BY_NAME, Robot, robot_from
from hearts.library.players import FunctionPlayer
from hearts.records import fields


@dataclass(frozen=True, repr=False)
class Result:
    """A duplicate match's figures. Pairs are for the first robot and the second, per hand."""

    margin: float  # positive when the first robot is the better
    standard_error: float | None
    points: tuple[float, ...]
    sources: tuple[dict[str, float], ...]  # the same points: by card, `hearts` and `moons`
    win_rate: float | None  # the first robot's, over whole games
    worst: tuple[tuple[Game, ...], ...]  # the first robot's worst deals, each in every seating
    _text: str = field(compare=False)

    def __repr__(self) -> str:
        return self._text


def duplicate(
    first: Robot | str,
    second: Robot | str,
    deals: int = 200,
    *,
    rules: Rules | str = "standard",
    seed: str | int = 0,
    lone: bool = False,
    whole_games: bool = False,
) -> Result:
    """Play each deal twice, with the sides exchanged, as `hearts arena` does."""
    rounds = fields.field({"deals": deals}, "deals", fields.number, 1, 10**9)
    names = _name(first), _name(second)
    contest = Contest(
        names, rounds, str(seed), rules_from(rules), lone, whole_games, keep_games=True
    )
    players = [player_from(robot) for robot in (first, second)]
    outcomes = [play_round(contest, index, players) for index in range(rounds)]
    report = Report.of(contest, outcomes)
    worst = tuple(
        tuple(map(game_of, records_of(contest, outcome).values()))
        for number in report.worst
        if (outcome := outcomes[number - 1])
    )
    win_rate = report.win_rate.value if whole_games else None
    return Result(*report.margin, report.points, report.sources, win_rate, worst, report.text())


def player_from(robot: Robot | str) -> Contestant:
    """Seat a function or a built-in robot's name at the arena's table."""
    function = robot_from(robot)
    for name, built_in in BY_NAME.items():
        if function is built_in:
            return player_named(name, 0)
    code = getattr(unwrap(function), "__code__", None) or getattr(
        type(function).__call__, "__code__", None
    )
    return FunctionPlayer(function, code.co_filename if code else _name(function))


def _name(robot: Robot | str) -> str:
    return robot if isinstance(robot, str) else getattr(robot, "__name__", type(robot).__name__)
