"""Why one option beats another: the facts that set them apart, and the numbers that differ."""

from typing import NamedTuple

from hearts.coach.facts import Fact, facts_about
from hearts.coach.values import CLEAR, WIN_WORTH, Option, equivalents, may_end_the_game
from hearts.game.cards import QUEEN_OF_SPADES, Cards, holds
from hearts.game.view import SeatView

CLOSE = 0.5  # points
# What a chance is worth in points, signed so that more of it is better for the seat.
_WORTH = {"queen": -13, "moon": 26, "rival_moon": -13}
_LEAST_SHIFT = 0.05
_LEAST_SHARE = 0.5  # of a cost, for a chance to count as its cause

# By what is at stake, the kinds of fact that speak for a card and against one. The most telling
# come first.
MERITS = {
    "queen": "drops_queen sheds_catcher void_for_queen sure_exit queen_lead leaves_points flushes"
    " ducks low_lead makes_void sheds_high passes_queen passes_catcher passes_suit",
    "points": "takes_jack drops_queen leaves_points sure_exit sheds_catcher low_lead"
    " void_for_queen makes_void flushes sheds_high ducks wins_clean queen_lead"
    " passes_queen passes_catcher passes_suit",
    "moon": "moon_wins moon_contests moon_sheds_loser keeps_winner",
    "rival_moon": "stops_moon tries_stop takes_lead",
    "win": "reaches_target stops_moon takes_jack drops_queen leaves_points sure_exit",
}
FAULTS = {
    "queen": "wins_own_queen void_with_queen over_queen dead_suit spends_guard open_to_queen"
    " takes_points wins_points risks_points top_lead high_lead takes_lead spends_exit"
    " keeps_queen keeps_catcher passes_guard",
    "points": "leaves_jack wins_own_queen dead_suit takes_points wins_points void_with_queen"
    " void_with_hearts over_queen risks_points top_lead high_lead spends_exit takes_lead"
    " spends_guard passes_jack keeps_queen keeps_catcher keeps_high passes_guard passes_low",
    "moon": "moon_ends wastes_winner",
    "rival_moon": "feeds_moon spends_stopper passes_low",
    "win": "reaches_target wins_own_queen takes_points wins_points dead_suit feeds_moon",
}
_SCORING = "wins_own_queen takes_points wins_points"
_OF_A_THREAT = ("stops_moon", "tries_stop", "feeds_moon", "spends_stopper", "moon_threat")
# Kinds that say the same of a card, so that it is no merit to have one where the other has another.
_FAMILIES = {
    "wins_points": "takes_points",
    "risks_points": "takes_points",
    "sure_exit": "low_lead",
    "top_lead": "high_lead",
    "dead_suit": "high_lead",
    "stops_moon": "tries_stop",
    "moon_wins": "moon_contests",
}


class Comparison(NamedTuple):
    """`stake` is a chance of `Option`, or "points", "close", "equal" or "forced"."""

    stake: str
    better: Option
    worse: Option
    facts: tuple[Fact, ...]
    near: Cards = 0  # another card that is about as good as `better`


def compare(view: SeatView, options: tuple[Option, ...], played: Cards) -> Comparison:
    """The best option against the one played; or where that was best, against the next best.

    If that is close, a card that is clearly worse has more to teach.
    """
    best, same_as = options[0], {} if view.is_passing else equivalents(view)

    def is_like_best(cards: Cards) -> bool:
        twins = (same_as.get(each.bit_length() - 1, each) for each in (cards, best.cards))
        return next(twins) == next(twins)

    rivals = [option for option in options if not is_like_best(option.cards)]
    mine = next((option for option in options if option.cards == played), best)
    if not rivals:
        return Comparison("equal" if options[1:] else "forced", best, best, ())
    better, worse = (mine, rivals[0]) if is_like_best(mine.cards) else (best, mine)
    near = 0
    if worse.severity < CLOSE:
        better, worse = (mine, best) if worse is mine else (better, worse)
        wrong = next((option for option in rivals if option.severity >= CLEAR), None)
        if wrong is None or better.severity or view.is_passing:
            return Comparison("close", better, worse, ())
        near, worse = worse.cards, wrong
    stake = stake_between(view, better, worse)
    return Comparison(stake, better, worse, contrast(view, better.cards, worse.cards, stake), near)


def stake_between(view: SeatView, better: Option, worse: Option) -> str:
    """The chance that explains most of the cost, or else "points"."""
    worth = _WORTH | {"win": WIN_WORTH * may_end_the_game(view)}
    shifts = {name: getattr(better, name) - getattr(worse, name) for name in worth}
    gains = {name: worth[name] * by for name, by in shifts.items() if abs(by) >= _LEAST_SHIFT}
    stake = max(gains, key=gains.__getitem__, default="points")
    return stake if gains.get(stake, 0) >= _LEAST_SHARE * worse.severity else "points"


def contrast(view: SeatView, better: Cards, worse: Cards, stake: str) -> tuple[Fact, ...]:
    """At most a merit of `better` and a fault of `worse`, and any points that `better` takes."""
    ours, theirs = facts_about(view, better), facts_about(view, worse)
    if view.is_passing:
        ours, theirs = (
            [f for f in each if holds(better ^ worse, f.card)] for each in (ours, theirs)
        )
    merit = _first(MERITS[stake], ours, theirs)
    fault = _first(FAULTS[stake], theirs, ours)
    if merit and fault and merit.kind in _OF_A_THREAT and fault.kind in _OF_A_THREAT:
        fault = None  # both would name the threat
    if merit and fault and merit.card == fault.card:
        fault = None  # to pass a card, and not to keep it, is one reason
    found = [fact for fact in (merit, fault) if fact]
    if stake == "rival_moon" and not any(fact.kind in _OF_A_THREAT for fact in found):
        found[:0] = (fact for fact in ours if fact.kind == "moon_threat")
    price = _first(_SCORING, ours, theirs)
    if price and (view.board.trick or price.card == QUEEN_OF_SPADES):
        found.insert(0, price)
    return tuple(found)


def _first(kinds: str, facts: list[Fact], others: list[Fact]) -> Fact | None:
    """The first fact of these kinds that sets its option apart from the other."""
    wanted = (fact for kind in kinds.split() for fact in facts if fact.kind == kind)
    return next((fact for fact in wanted if not any(_matches(o, fact) for o in others)), None)


def _matches(other: Fact, fact: Fact) -> bool:
    """Whether `other` says as much for its option as `fact` does."""
    if fact.kind.startswith(("passes", "keeps")):
        return other == fact
    if other.kind != fact.kind:
        return _FAMILIES.get(other.kind) == fact.kind or (
            other.kind == "takes_points" == _FAMILIES.get(fact.kind)
        )
    if fact.kind == "reaches_target":
        return True
    return other.n * max(fact.of, 1) >= fact.n * max(other.of, 1)
