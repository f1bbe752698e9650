"""Trying a seat's options on the same sampled deals, side by side in lanes."""

from collections.abc import Generator, Sequence
from random import Random
from typing import NamedTuple

from hearts.game.cards import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    KING,
    QUEEN,
    QUEEN_OF_SPADES,
    SPADES,
    Cards,
    cards_in,
)
from hearts.game.rules import Seat
from hearts.game.scoring import next_totals, points, pooled, winners
from hearts.game.view import SeatView
from hearts.robots.counting import count_cards
from hearts.robots.montecarlo.clues import doubts, suspected_shooter
from hearts.robots.montecarlo.lanes import (
    Lanes,
    Number,
    Terms,
    add_up,
    block_sums,
    repeated,
    terms_of,
    union,
)
from hearts.robots.montecarlo.outcomes import can_end, hand_scores, moons, prospects, standings
from hearts.robots.montecarlo.playouts import LanePlayouts, Plans
from hearts.robots.montecarlo.policy import Policy
from hearts.robots.montecarlo.sampling import Holdings, Sampler
from hearts.robots.roles import scoring_sides

_SIDE_SUIT_WORTH = (0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4)
_HEART_WORTH = (-2, -2, -2, -1, -1, -1, 0, 0, 1, 2, 3, 4, 5)
_MOON_WORTH = _SIDE_SUIT_WORTH * 2 + _HEART_WORTH + _SIDE_SUIT_WORTH
_TEMPTING = 17  # and one more for each card past thirteen


class Alternative(NamedTuple):
    """One option to play out."""

    cards: Cards  # those to pass, or one to play
    shooting: bool = False  # whether the seat then goes for the moon


class Tally(NamedTuple):
    """Sums over an option's playouts: a score divided by `deals` is its expected points."""

    deals: int
    scores: tuple[int, ...]  # by seat
    moons: int  # the seat's own
    moons_against: int
    prospects: int  # in the game; 0 unless this hand could end it
    # Deal by deal, the seat's prospects plus its lead in points over the rival sides, both
    # multiplied by the number of those sides.
    worth: Number


class Search:
    """Plays a seat's options out on sampled deals. The view and the seed decide the results."""

    def __init__(self, view: SeatView, seed: int) -> None:
        self._view = view
        self._rng = Random(((seed << 52 | view.held) << 52 | view.board.gone) << 2 | view.seat)
        self._sampler = Sampler(count_cards(view), view.seat, self._rng)
        self._doubts = doubts(view)

    def tally(
        self, options: Sequence[Alternative], deals: int
    ) -> Generator[None, None, list[Tally]]:
        """Play each option out on the same `deals` new deals, a multiple of 16."""
        view, rules, copies = self._view, self._view.rules, len(options)
        everyone = (1 << deals * copies) - 1
        sample = yield from self._sampler.deals(deals, self._doubts)
        yield
        picks, shooting = [0] * 52, 0
        for index, option in enumerate(options):
            block = (1 << deals) - 1 << index * deals
            shooting |= block if option.shooting else 0
            for card in cards_in(option.cards):
                picks[card] |= block

        def for_all(by_card: list[Lanes]) -> list[Lanes]:
            return [lanes and repeated(lanes, deals, copies) for lanes in by_card]

        holdings = [for_all(held) for held in sample]
        if view.is_passing:
            yield
            passes = [
                picks if seat == view.seat else for_all(likely_pass(held, rules.pass_size))
                for seat, held in enumerate(sample[: rules.seats])
            ]
            holdings[: rules.seats] = exchanged(
                holdings[: rules.seats], passes, view.rules.offset(view.direction)
            )
        yield
        opener = (view.rules.opener(view.hand_index) or 0) if view.is_passing else view.seat
        playouts = LanePlayouts(view.board, rules, holdings, everyone, Policy.of(rules), opener)
        plans = self._plans(holdings, shooting, deals, copies)
        yield from playouts.run(plans, None if view.is_passing else picks)
        return (yield from self._tallies(playouts, deals, copies))

    def _plans(self, holdings: Holdings, own_moon: Lanes, deals: int, copies: int) -> Plans:
        view, everyone = self._view, (1 << deals * copies) - 1
        # Opponents shoot given the cards; given a head start, in half the deals; a suspect in most.
        half, other_half = (repeated(self._rng.getrandbits(deals), deals, copies) for _ in "ab")
        dealt = [held.copy() for held in holdings]
        for seat, card in view.board.plays:
            dealt[seat][card] = everyone
        rules, seats = view.rules, range(view.rules.seats)
        tempted = [moon_hand(held, everyone, rules.hand_size) for held in dealt]
        if (suspect := suspected_shooter(view)) is not None:
            tempted[suspect] |= half | other_half
        shooting = [union(tempted[one] for one in rules.side(seat)) for seat in seats]
        keen, spotted = [half] * rules.seats, [0] * rules.seats
        for seat in rules.side(view.seat):
            shooting[seat], keen[seat] = own_moon, 0
            # Search would exploit defenders who react late, so half see through us at once.
            spotted[seat] = own_moon & other_half
        spared = [(view.seat, seat) for seat in seats if queen_loses_game(view, seat)]
        quarter = self._rng.getrandbits(deals) & self._rng.getrandbits(deals)
        odd = repeated(quarter & self._rng.getrandbits(deals), deals, copies)
        rivals = [0 if seat in rules.side(view.seat) else odd for seat in seats]
        low, high = ([lanes & part for lanes in rivals] for part in (half, everyone ^ half))
        return Plans(shooting, keen, spared, spotted, low, high)

    def _tallies(
        self, playouts: LanePlayouts, deals: int, copies: int
    ) -> Generator[None, None, list[Tally]]:
        view, everyone = self._view, playouts.everyone
        yield
        scores = hand_scores(playouts, view.totals, view.hand_index)
        outlook = []
        if can_end(view.totals, view.rules, view.hand_index):
            yield
            after = standings(scores, view.totals, view.rules, everyone, view.hand_index)
            outlook = prospects(after, view.seat, view.rules, everyone)
        shot = moons(playouts)
        sums = []
        own, against = [(shot[view.seat], 1)], [(union(shot) ^ shot[view.seat], 1)]
        for terms in (*map(terms_of, scores), own, against, outlook):
            yield
            sums.append(block_sums(terms, deals, copies))
        yield
        worth, block = _worth(view, scores, outlook, everyone), (1 << deals) - 1
        return [
            Tally(
                deals,
                row[:-3],
                row[-3],
                row[-2],
                row[-1],
                [lanes >> index * deals & block for lanes in worth],
            )
            for index, row in enumerate(zip(*sums, strict=True))
        ]


def _worth(view: SeatView, scores: list[Number], outlook: Terms, everyone: Lanes) -> Number:
    rivals = [side[0] for side in view.rules.sides if view.seat not in side]
    terms = terms_of(scores[view.seat], -len(rivals))
    terms += [term for seat in rivals for term in terms_of(scores[seat])]
    terms += [(lanes, weight * len(rivals)) for lanes, weight in outlook]
    return add_up(terms, 0, sum(abs(weight) for _, weight in terms).bit_length() + 1, everyone)


def may_shoot(view: SeatView) -> bool:
    """Whether the seat's side can still take every point."""
    return view.rules.has_moon and all(view.seat in side for side in scoring_sides(view))


def moon_hand(held: list[Lanes], everyone: Lanes, hand_size: int = 13) -> Lanes:
    """Where the cards are high enough, in hearts above all, to tempt a player to shoot."""
    terms = [(lanes, _MOON_WORTH[card]) for card, lanes in enumerate(held)]
    return everyone ^ add_up(terms, -_TEMPTING - max(0, hand_size - 13), 7, everyone)[-1]


def likely_pass(held: list[Lanes], size: int) -> list[Lanes]:
    """By card, where an opponent passes it: top spades short of guards, then the highest cards."""
    one = two = three = 0
    for lanes in held[13 * SPADES : 13 * SPADES + QUEEN]:
        one, two, three = one | lanes, two | one & lanes, three | two & lanes
    order = [(13 * SPADES + rank, three) for rank in (QUEEN, ACE, KING)]
    for rank in range(ACE, -1, -1):
        order += [(13 * suit + rank, 0) for suit in (HEARTS, DIAMONDS, CLUBS)]
    order += [(13 * SPADES + rank, 0) for rank in range(ACE, -1, -1)]
    passed = [0] * 52
    reached = [0] * size  # where one card is chosen so far, where two are, and so on
    for card, kept in order:
        lanes = held[card] & ~(reached[-1] | kept | passed[card])
        passed[card] |= lanes
        reached = [
            more | fewer & lanes for more, fewer in zip(reached, [lanes, *reached], strict=False)
        ]
    return passed


def exchanged(holdings: Holdings, passes: Holdings, offset: int) -> Holdings:
    return [
        [
            held ^ given | received
            for held, given, received in zip(
                holdings[seat], passes[seat], passes[seat - offset], strict=True
            )
        ]
        for seat in range(len(holdings))
    ]


def queen_loses_game(view: SeatView, taker: Seat) -> bool:
    """Whether the queen on top of the points taken so far would end the game against us."""
    rules, taken = view.rules, view.taken
    scores = [points(pile, rules) for pile in pooled(taken, rules)]
    for seat in rules.side(taker):
        scores[seat] += rules.card_values[QUEEN_OF_SPADES]
    # Counting no hands played: a game that ends after this one anyway is not ended by her.
    ended_with = winners(next_totals(view.totals, tuple(scores), rules), rules)
    return ended_with is not None and view.seat not in ended_with
