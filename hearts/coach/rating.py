"""A rating from the points that a player's choices give up, which luck hardly moves."""

from collections.abc import Container, Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from hearts.coach.review import TOPICS, Decision, HandReview

HANDS = 100  # only the newest count, so that the rating follows a player who improves
# A hand counts by the square root of what it gave up, so that one disaster does not drown the rest.
_BEST, _PER_ROOT, _LOWEST = 2400, 700, 100
# A few hands can agree by chance, so their spread is pooled with this many of a usual spread.
_USUAL_SPREAD, _USUAL_HANDS = 0.8, 4
# From `python -m tools.benchmarks.coach players`.
LANDMARKS = {"easy": 1040, "normal": 1360, "hard": 1590, "master": 2390}
THEME_FOR = {"pass": "pass", "queen": "queen", "lead": "lead", "moon": "stop"}


class Rating(NamedTuple):
    value: float
    error: float  # one standard error
    hands: int


def rating(given_up: Sequence[float]) -> Rating | None:
    """From the points given up in each hand, the oldest first. None without any."""
    recent = [sqrt(points) for points in given_up[-HANDS:]]
    if not recent:
        return None
    hands, mean = len(recent), sum(recent) / len(recent)
    squares = sum((root - mean) ** 2 for root in recent) + _USUAL_HANDS * _USUAL_SPREAD**2
    error = sqrt(squares / (hands - 1 + _USUAL_HANDS) / hands)
    return Rating(max(_BEST - _PER_ROOT * mean, _LOWEST), _PER_ROOT * error, hands)


def counted(review: HandReview, helped: Container[int]) -> float | None:
    """What a hand gave up, going by the decisions that had no hint or undo.

    `helped` names decisions by the cards played before them, and the pass by −1. The rest stand for
    the whole hand, so help earns nothing. None if they are not most of it.
    """
    own = [
        decision.cost
        for decision in review.decisions
        if (-1 if decision.view.is_passing else len(decision.view.board.plays)) not in helped
    ]
    if 2 * len(own) <= len(review.decisions):
        return None
    return sum(own) * len(review.decisions) / len(own)


def by_topic(decisions: Iterable[Decision]) -> dict[str, float]:
    """Where the points go: the cost of these decisions, for each of TOPICS."""
    points = dict.fromkeys(TOPICS, 0.0)
    for decision in decisions:
        if decision.cost:
            points[decision.topic] += decision.cost
    return points
