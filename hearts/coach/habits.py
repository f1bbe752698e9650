"""A player's habits: the ideas that they most often miss, and what that costs them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hearts.coach.review import Decision
from hearts.coach.values import point_scale

_LEAST_FOR_A_TREND = 8  # hands
_CHANGE = 0.3  # of the cost, to be worth calling a trend


class Habit(NamedTuple):
    idea: str
    cost: float  # in points a hand, in a pack of 26
    trend: str  # "better", "worse" or "steady"; "" while there are too few hands
    earlier: float  # the cost over the older half of the hands
    lately: float


def lost_by_idea(decisions: Iterable[Decision]) -> dict[str, float]:
    """The points, in a pack of 26, that the faults among `decisions` lost to each idea."""
    lost: dict[str, float] = {}
    for decision in decisions:
        if decision.verdict != "good" and (idea := decision.idea):
            cost = decision.cost / point_scale(decision.view.rules)
            lost[idea] = round(lost.get(idea, 0) + cost, 2)
    return lost


def costliest_habits(hands: Sequence[Mapping[str, float]], count: int = 3) -> list[Habit]:
    """Find the habits in what each hand lost by idea, the oldest hand first."""
    totals: Counter[str] = Counter()
    for hand in hands:
        totals.update(hand)
    half = len(hands) // 2

    def habit(idea: str) -> Habit:
        earlier, lately = (
            sum(hand.get(idea, 0) for hand in part) / max(len(part), 1)
            for part in (hands[:half], hands[half:])
        )
        trend = "better" if lately < earlier else "worse"
        if abs(lately - earlier) <= _CHANGE * max(lately, earlier):
            trend = "steady"
        is_known = len(hands) >= _LEAST_FOR_A_TREND
        return Habit(idea, totals[idea] / len(hands), trend * is_known, earlier, lately)

    return [habit(idea) for idea, total in totals.most_common(count) if total > 0]
