"""The four robots as functions of a View, and duplicate matches between any such functions."""

from dataclasses import dataclass, field
from inspect import unwrap

from hearts.arena.duplicate import Contest, play_round
from hearts.arena.players import Player, player_named
from hearts.arena.report import Report
from hearts.arena.saving import records_of
from hearts.game.errors import IllegalError, MalformedError, quoted
from hearts.game.rules import Rules
from hearts.library.cards import CardSet, set_of
from hearts.library.game import Game, Robot, game_of, rules_from
from hearts.library.players import FunctionPlayer
from hearts.library.view import View, engine_view
from hearts.records import fields
from hearts.robots import LEVELS, choose, master_knows


def easy(view: View) -> CardSet:
    """Sees only its own cards and the trick."""
    return set_of(choose("easy", engine_view(view)).cards)


def normal(view: View) -> CardSet:
    """A club player's rules of thumb."""
    return set_of(choose("normal", engine_view(view)).cards)


def hard(view: View, seed: int = 0) -> CardSet:
    """Counts cards, and plays its options out on sampled deals."""
    return set_of(choose("hard", engine_view(view), seed).cards)


def master(view: View) -> CardSet:
    """A network trained by self-play, for the standard game and its house rules."""
    if not master_knows(engine_view(view).rules):
        raise IllegalError("master_untrained")
    return set_of(choose("master", engine_view(view)).cards)


@dataclass(frozen=True, repr=False)
class Result:
    """Of a duplicate match. Pairs are for the first robot and the second; points are per hand."""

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
    players = [player_from(robot, contest.rules) for robot in (first, second)]
    outcomes = [play_round(contest, index, players) for index in range(rounds)]
    report = Report.of(contest, outcomes)
    worst = tuple(
        tuple(map(game_of, records_of(contest, outcome).values()))
        for number in report.worst
        if (outcome := outcomes[number - 1])
    )
    win_rate = report.win_rate.value if whole_games else None
    return Result(*report.margin, report.points, report.sources, win_rate, worst, report.text())


def player_from(robot: Robot | str, rules: Rules) -> Player:
    if robot in (easy, normal, hard, master):
        robot = _name(robot)
    if robot == "master" and not master_knows(rules):
        raise IllegalError("master_untrained")
    if robot in (*LEVELS, "random"):
        return player_named(str(robot), 0)
    if not callable(robot):
        choices = ", ".join((*LEVELS, "random"))
        raise MalformedError(
            "not_a_robot", f"a robot is a function, or one of {choices}; not {quoted(robot)}"
        )
    code = getattr(unwrap(robot), "__code__", None) or getattr(
        type(robot).__call__, "__code__", None
    )
    return FunctionPlayer(robot, code.co_filename if code else _name(robot))


def _name(robot: Robot | str) -> str:
    return robot if isinstance(robot, str) else getattr(robot, "__name__", type(robot).__name__)
