"""A rating from the points that a player's choices give up, which luck hardly moves."""

from collections.abc import Container, Sequence
from math import sqrt
from typing import NamedTuple

from hearts.coach.review import Decision, HandReview
from hearts.coach.values import point_scale

HANDS = 100  # only the newest count, so that the rating follows a player who improves
# A hand counts by the square root of what it gave up, so that one disaster does not drown the rest.
_BEST, _PER_ROOT, _LOWEST = 2400, 700, 100
# A few hands can agree by chance, so their spread is pooled with this many of a usual spread.
_USUAL_SPREAD, _USUAL_HANDS = 0.8, 4
# From `python -m tools.benchmarks.coach players`.
LANDMARKS = {"easy": 1190, "normal": 1440, "hard": 1630, "master": 2390}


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


def unaided(review: HandReview, helped: Container[int]) -> list[Decision]:
    """The decisions that had no help. `helped` names the others by their `moment`."""
    return [decision for decision in review.decisions if decision.moment not in helped]


def counted(review: HandReview, helped: Container[int]) -> float | None:
    """What a hand gave up, in a pack of 26 points, going by the decisions that had no help.

    They stand for the whole hand, so help earns nothing. None if they are not most of it.
    """
    own = unaided(review, helped)
    if 2 * len(own) <= len(review.decisions):
        return None
    given_up = sum(decision.cost for decision in own) / point_scale(own[0].view.rules)
    return given_up * len(review.decisions) / len(own)
