"""Scoring finished playouts in every lane: the hand, and where it leaves the game."""

from typing import NamedTuple

from hearts.game.cards import HEARTS, suit_of
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores, bonus
from hearts.robots.montecarlo.lanes import (
    Lanes,
    Number,
    Terms,
    add_up,
    chosen,
    exceeds,
    terms_of,
    union,
    without,
)
from hearts.robots.montecarlo.playouts import LanePlayouts

# A seat's prospects in the game, on the scale of points: 0 once it has lost.
_WON, _SHARED, _LEVEL = 90, 70, 44
_LEAD_BITS = 6  # a lead counts from -32 to 31


class Standings(NamedTuple):
    totals: list[Number]  # by seat, after any halving
    lowest: list[Lanes]  # by seat, alone or not
    tied: Lanes
    over: Lanes


def moons(playouts: LanePlayouts) -> list[Lanes]:
    """By seat, the lanes in which it shot the moon: those where it alone took points."""
    return playouts.sole_scorers()


def hand_scores(playouts: LanePlayouts, totals: Scores, hand_index: int = 0) -> list[Number]:
    rules, everyone, shot = playouts.rules, playouts.everyone, moons(playouts)
    moon, value = union(shot), rules.moon_points
    sun = union(playouts.alone_in(playouts.any_trick)) if rules.sun else 0
    bits = _widest_score(rules).bit_length() + 1

    def scores(subtract: Lanes) -> list[Number]:
        by_seat = []
        for seat, hearts in enumerate(playouts.hearts):
            terms = [*terms_of(hearts), (shot[seat], -value)]
            for card, takers in playouts.took.items():
                terms.append((takers[seat], rules.card_values[card] - (suit_of(card) == HEARTS)))
            for lanes, sign in ((moon ^ shot[seat], 1), (subtract, -1)):
                terms += [(lanes, sign * value), (lanes & sun, sign * value)]
            by_seat.append(add_up(terms, 0, bits, everyone))
        return by_seat

    added = scores(moon if rules.moon == "subtract" else 0)
    if rules.moon != "best" or not can_end(totals, rules, hand_index):
        return added
    after = standings(added, totals, rules, everyone, hand_index)
    return scores(after.over & union(map(without, shot, after.lowest)))


def can_end(totals: Scores, rules: Rules, hand_index: int = 0) -> bool:
    """Whether the game could be over after this hand."""
    most = rules.moon_points * (1 + rules.sun)
    return _is_last(hand_index, rules) or (not rules.hands and max(totals) + most >= rules.target)


def _is_last(hand_index: int, rules: Rules) -> bool:
    return hand_index + 1 >= rules.longest_game


def _widest_score(rules: Rules) -> int:
    return 2 * rules.moon_points - bonus(rules.deck, rules)


def standings(
    scores: list[Number], before: Scores, rules: Rules, everyone: Lanes, hand_index: int = 0
) -> Standings:
    # Wide enough for the difference between any two totals.
    bits = (max(rules.target, *map(abs, before)) + 2 * _widest_score(rules)).bit_length() + 2

    def constant(value: int) -> Number:
        return add_up([], value, bits, everyone)

    totals, target, short = [], constant(rules.target), constant(rules.target - 1)
    for score, start in zip(scores, before, strict=True):
        total = add_up(terms_of(score), start, bits, everyone)
        if rules.exact_target_halves:
            exact = exceeds(total, short) ^ exceeds(total, target)
            total = chosen(exact, constant(rules.target // 2), total)
        totals.append(total)
    least = _least(totals)
    lowest = [everyone ^ exceeds(total, least) for total in totals]
    tied = seen = 0
    for lanes in lowest[: len(rules.sides)]:
        tied, seen = tied | seen & lanes, seen | lanes
    over = 0 if rules.hands else union(exceeds(total, short) for total in totals)
    if _is_last(hand_index, rules):
        over = everyone
    return Standings(totals, lowest, tied, without(over, tied) if rules.ties == "play_on" else over)


def prospects(after: Standings, seat: Seat, rules: Rules, everyone: Lanes) -> Terms:
    """Value the seat's place in the game: a win, a loss, or else its lead over the best rival."""
    doublings = max(0, (rules.moon_points // 26).bit_length() - 1)  # for games with more points
    lead_bits = _LEAD_BITS + doublings
    own, side = after.totals[seat], rules.side(seat)
    rival = _least([total for other, total in enumerate(after.totals) if other not in side])
    lead = add_up(terms_of(rival) + terms_of(own, -1), 0, max(len(own), lead_bits), everyone)
    behind = lead[-1]
    overflows = union(lanes ^ behind for lanes in lead[lead_bits - 1 :])
    limit = [everyone ^ behind] * (lead_bits - 1) + [behind]
    lead = chosen(overflows, limit, lead[:lead_bits])
    goes_on, won = everyone ^ after.over, after.over & after.lowest[seat]
    terms = [(goes_on, _LEVEL), (won, _WON), (won & after.tied, _SHARED - _WON)]
    terms = [(lanes, worth << doublings) for lanes, worth in terms]
    return terms + terms_of([lanes & goes_on for lanes in lead])


def _least(numbers: list[Number]) -> Number:
    least = numbers[0]
    for number in numbers[1:]:
        least = chosen(exceeds(least, number), number, least)
    return least
