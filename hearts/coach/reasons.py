"""Why one option beats another: which two to compare, what is at stake, and the idea behind it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hearts.coach.certainties import chances_after, is_settled, takes_the_rest
from hearts.coach.ideas import Fact, moons, passes, plays, totals
from hearts.coach.ideas.candidate import Candidate, costliest, still_out
from hearts.coach.values import CLEAR, Option, equivalents, may_end_the_game, point_scale
from hearts.game.cards import Cards, cards_in, rank_of
from hearts.game.view import SeatView
from hearts.robots import choose
from hearts.robots.neural.pack import BELOW

CLOSE = 0.5  # the severity under which an option is about as good as the best
_TRIFLE = 0.1  # if no option costs this much, only a plain good habit is worth naming
_GOOD_HABITS = ("duck_high", "shed_anyway", "shed_last", "throw_high")
_PLAUSIBLE = 4.0  # few would be tempted by a card that costs more
# What a chance is worth in a pack of 26 points, signed so that more of it is better for the seat.
_WORTH = {"moon": 26, "rival_moon": -13, "queen": -13}
_LEAST_SHIFT = 0.03
_LEAST_SHARE = 0.5  # of a gap, for a chance to count as its cause
_MOON_IN_SIGHT, _MOON_LIKELY = 0.15, 0.35
# Kinds that claim to keep the costliest card away, and so explain nothing unless they do.
_AGAINST_THE_QUEEN = frozenset(
    [
        "own_queen",
        "risk_queen",
        "offer_queen",
        "duck_queen",
        "shed_catcher",
        "throw_catcher",
        "void_queen",
        "duck_void",
        "lead_to_flush",
    ]
)


class Comparison(NamedTuple):
    better: Option
    worse: Option  # the same as `better`, where there is nothing to compare
    stake: str  # the chance of `Option` that explains the gap, or else "points"
    fact: Fact | None  # None where no idea fits
    near: Cards = 0  # the played or tempting choice, if it is about as good as `better`

    @property
    def has_rival(self) -> bool:
        return self.better is not self.worse

    @property
    def idea(self) -> str | None:
        return self.fact.idea if self.fact else None


def tempting(view: SeatView) -> list[Cards]:
    """What a sound club player would choose, and then what a beginner would."""
    return [choose(level, view).cards for level in ("normal", "easy")]


@lru_cache(maxsize=8)  # a screen asks again each time that it is drawn
def compare(view: SeatView, options: tuple[Option, ...], played: Cards) -> Comparison:
    """Set the best option against the one played; or if that was best, against a tempting one."""
    same_as = {} if view.is_passing else equivalents(view)

    def kind_of(cards: Cards) -> int:
        return same_as.get(cards.bit_length() - 1, cards)

    mine = next((option for option in options if option.cards == played), None)
    best = mine if mine and not mine.severity else options[0]
    rivals = [option for option in options if kind_of(option.cards) != kind_of(best.cards)]
    if indifferent := no_difference(view):
        return Comparison(best, best, "points", indifferent)
    lures = [one for cards in tempting(view) for one in rivals if one.cards == cards]
    first = mine if mine and mine in rivals else next(iter([*lures, *rivals]))
    if first.severity >= CLOSE:
        return between(view, best, first)
    if options[-1].severity < _TRIFLE and not view.is_passing:
        slight = between(view, best, first)._replace(near=first.cards)
        is_habit = slight.fact and slight.fact.kind in _GOOD_HABITS
        return slight if is_habit else slight._replace(fact=None)
    # The plan is drawn against a card that a player might really choose, if any has one to show.
    errors = [] if view.is_passing else [one for one in rivals if one.severity >= CLEAR][:2]
    others = [one for one in lures if one.severity >= CLOSE]
    others += [first] * (first.severity >= 2 * _TRIFLE)
    others += [one for one in errors if one.severity < _PLAUSIBLE]
    found = (between(view, best, other) for other in (*others, first, *errors))
    plain = Comparison(best, first, "points", None)
    return next((one for one in found if one.fact), plain)._replace(near=first.cards)


def between(view: SeatView, better: Option, worse: Option) -> Comparison:
    """Find the idea that `better` serves and `worse` does not."""
    stake = _stake(view, better, worse)
    facts = (_of_passes if view.is_passing else _of_plays)(view, better, worse, stake)
    return Comparison(better, worse, stake, next(facts, None))


def turns_on_totals(view: SeatView, worse: Option) -> bool:
    """Whether `worse` harms the chance of winning far more than its points would suggest."""
    in_points = worse.cost / point_scale(view.rules)
    return may_end_the_game(view) and in_points < _LEAST_SHARE * worse.severity


def no_difference(view: SeatView) -> Fact | None:
    """Say why the choice of a card cannot matter, if it cannot."""
    if view.is_passing:
        return None
    if view.legal.bit_count() == 1:
        return Fact("only_card")
    if takes_the_rest(view):
        moon = chances_after(view, view.legal.bit_length() - 1, 0.5, 0.5, 0.5, 0.5)[1]
        return Fact("moon_sure" if moon == 1 else "all_winners")
    if is_settled(view):
        return Fact("no_points_left")
    if _loses_the_rest(view):
        return Fact("all_losers")
    return Fact("equals") if len(set(equivalents(view).values())) == 1 else None


def _loses_the_rest(view: SeatView) -> bool:
    """Whether the seat can win no more tricks, and has no card that matters to anyone else."""
    rules, out = view.rules, still_out(view)
    if not view.board.trick or view.held & (rules.penalty_cards | rules.bonus_cards):
        return False
    may_win = any(Candidate(view, card).may_win for card in cards_in(view.legal))
    return not may_win and not any(out & BELOW[card] for card in cards_in(view.held))


def _stake(view: SeatView, better: Option, worse: Option) -> str:
    gap = max(worse.cost / point_scale(view.rules), min(worse.severity, 3.0))
    if better.moon >= _MOON_LIKELY and better.moon > worse.moon:
        return "moon"
    for name, worth in _WORTH.items():
        shift = getattr(better, name) - getattr(worse, name)
        is_in_sight = name != "moon" or better.moon >= _MOON_IN_SIGHT
        if is_in_sight and abs(shift) >= _LEAST_SHIFT and worth * shift >= _LEAST_SHARE * gap:
            return name
    return "points"


def _chases_a_moon(better: Option, worse: Option) -> bool:
    return worse.moon - better.moon >= 0.1 and better.moon < _MOON_IN_SIGHT and worse.moon < 0.7


def _of_plays(view: SeatView, better: Option, worse: Option, stake: str) -> Iterator[Fact]:
    best, other = (Candidate(view, one.cards.bit_length() - 1) for one in (better, worse))
    if stake == "moon":
        yield from moons.shooting(best, other)
    if may_end_the_game(view) and worse.win_cost >= 0.01:
        yield from totals.deciding(best, other)
    if stake == "rival_moon":
        yield from moons.stopping(best, other)
    if turns_on_totals(view, worse):
        yield from totals.aiming(best, other)
    if _chases_a_moon(better, worse) and worse.moon >= _MOON_IN_SIGHT and view.taken[view.seat]:
        yield Fact("no_moon")
    queen = costliest(view, view.rules.deck)
    saves_the_queen = worse.queen > better.queen
    facts = [
        fact
        for fact in plays.everyday(best, other)
        if saves_the_queen or fact.key != queen or fact.kind not in _AGAINST_THE_QUEEN
    ]
    if stake == "queen" and not (facts and facts[0].kind in ("spare_partner", "duck_points")):
        facts.sort(key=lambda fact: fact.key != queen or fact.idea == "take_lead")
    yield from facts
    if better.moon > worse.moon + 0.01:
        yield from moons.shooting(best, other)
    if worse.rival_moon > better.rival_moon + 0.01:
        yield from moons.stopping(best, other)


def _of_passes(view: SeatView, better: Option, worse: Option, stake: str) -> Iterator[Fact]:
    best, other = better.cards, worse.cards

    def mean_rank(cards: Cards) -> float:
        return sum(map(rank_of, cards_in(cards))) / cards.bit_count()

    is_in_sight = better.moon >= _MOON_IN_SIGHT and mean_rank(best) < mean_rank(view.held & ~best)
    if is_in_sight and (worse.severity < CLOSE or better.moon > worse.moon):
        yield Fact("pass_moon")
    if stake == "rival_moon" and worse.severity >= CLEAR:
        yield from passes.against_a_moon(view, best, other)
    merits = list(passes.merits(view, best))
    # Against a good pass, the plan of the whole says more than the difference does.
    if round(worse.severity, 1) < CLEAR:
        yield from (fact for _, fact in merits)
    own = [fact for cards, fact in merits if cards & ~other]
    faults = list(passes.faults(view, best, other))
    if worse.queen < better.queen - _LEAST_SHIFT:
        own = [fact for fact in own if fact.kind not in ("pass_queen", "pass_catcher")]
    yield from (fact for fact in own if fact.kind in ("pass_queen", "pass_catcher"))
    yield from (fact for fact in faults if fact.kind != "pass_exit")
    yield from (fact for fact in own if fact.kind in ("pass_void", "pass_high"))
    yield from faults
    yield from own
    if worse.rival_moon > better.rival_moon:
        yield from passes.against_a_moon(view, best, other)
    if _chases_a_moon(better, worse):
        yield Fact("no_moon")
