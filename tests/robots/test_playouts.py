"""The lanes against their scalar twin, and both against the rules engine."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.actions import PlayCard
from hearts.game.board import Board
from hearts.game.cards import DECK, HEARTS, SUIT_CARDS, cards_in, holds, mask_of
from hearts.game.deal import shuffled_deal
from hearts.game.hand import Hand
from hearts.game.rules import STANDARD, Rules
from hearts.game.scoring import hand_scores, next_totals, pooled, shooter, winners
from hearts.robots.montecarlo import outcomes
from hearts.robots.montecarlo.lanes import add_up, block_sums, exceeds, first_of
from hearts.robots.montecarlo.playouts import LanePlayouts, Plans
from hearts.robots.montecarlo.policy import Policy
from hearts.robots.montecarlo.search import likely_pass
from tests.robots.lane_support import deal_in, finish, holdings_of, value_in
from tests.robots.scalar_twin import Playout
from tests.support import any_family_rules, any_rules, cards, lopsided_deal, random_action

LANES = 96
EVERYONE = (1 << LANES) - 1


def mixed_deals(rng, rules=STANDARD):
    return [
        lopsided_deal(rng, rules) if lane % 2 else shuffled_deal(rng.randbytes(8), rules)
        for lane in range(LANES)
    ]


def random_plans(rng, seats=4):
    shooting = [rng.getrandbits(LANES) & rng.getrandbits(LANES) for _ in range(seats)]
    keen = [rng.getrandbits(LANES) for _ in range(seats)]
    spared = [tuple(rng.sample(range(seats), 2)) for _ in range(2)]
    spotted = first_of([lanes & rng.getrandbits(LANES) for lanes in shooting], EVERYONE)
    return Plans(shooting, keen, spared, spotted)


def twin_piles(rules, deal, plans, lane, script=()):
    shooting, keen = ([s for s in range(4) if plan[s] >> lane & 1] for plan in plans[:2])
    spotted = next((seat for seat in range(4) if plans.spotted[seat] >> lane & 1), None)
    return Playout(rules, deal, shooting, keen, plans.spared, spotted).run(script)


def assert_same_piles(playouts, lane, piles):
    for seat, pile in enumerate(piles):
        assert value_in(playouts.hearts[seat], lane) == (pile & SUIT_CARDS[HEARTS]).bit_count()
        for card, takers in playouts.took.items():
            assert holds(takers[seat], lane) == holds(pile, card)
        assert holds(playouts.any_trick[seat], lane) == bool(pile)


@settings(max_examples=15)
@given(any_rules(), st.integers(0, 10**6))
def test_every_lane_plays_and_scores_like_the_twin_and_the_engine(rules, seed):
    rng = random.Random(seed)
    deals, plans = mixed_deals(rng), random_plans(rng)
    before = tuple(rules.target - rng.choice([1, 13, 26, rng.randint(1, 90)]) for _ in range(4))
    playouts = LanePlayouts(Board.empty(STANDARD), rules, holdings_of(deals), EVERYONE, Policy())
    finish(playouts.run(plans, None))
    scores = outcomes.hand_scores(playouts, before)
    after = outcomes.standings(scores, before, rules, EVERYONE)
    prospects = block_sums(outcomes.prospects(after, 0, rules, EVERYONE), 1, LANES)
    for lane, deal in enumerate(deals):
        piles = twin_piles(rules, deal, plans, lane)
        assert_same_piles(playouts, lane, piles)
        expected = hand_scores(piles, before, rules)
        assert tuple(value_in(score, lane) for score in scores) == expected
        totals = next_totals(before, expected, rules)
        assert tuple(value_in(total, lane) for total in after.totals) == totals
        ended_with = winners(totals, rules)
        if ended_with is None:
            assert prospects[lane] == 44 + max(-32, min(31, min(totals[1:]) - totals[0]))
        else:
            assert prospects[lane] == (0 in ended_with) * (90 if len(ended_with) == 1 else 70)


def test_those_deals_include_moons_and_suns():
    rng = random.Random(0)
    plans = random_plans(rng)
    piles = [twin_piles(Rules(), deal, plans, n) for n, deal in enumerate(mixed_deals(rng))]
    assert any(DECK in taken for taken in piles)
    assert any(shooter(taken, STANDARD) is not None and DECK not in taken for taken in piles)


@settings(max_examples=40)
@given(any_rules(), st.integers(0, 10**6), st.integers(0, 50))
def test_lanes_take_up_a_hand_at_any_card_with_an_option_each(rules, seed, played):
    rng = random.Random(seed)
    hand = Hand.dealt(rng.choice(mixed_deals(rng)), "hold", rules)
    for _ in range(played):
        hand = hand.act(*random_action(hand, rng))
    options = cards_in(hand.legal(hand.to_act[0]))
    plans, picks = random_plans(rng), [0] * 52
    for lane, card in enumerate(options):
        picks[card] = 1 << lane
    everyone = (1 << len(options)) - 1
    holdings = holdings_of([[hand.held(seat) for seat in range(4)]] * len(options))
    playouts = LanePlayouts(hand.board, rules, holdings, everyone, Policy())
    finish(playouts.run(plans, picks))
    for lane, card in enumerate(options):
        script = [*(earlier for _, earlier in hand.board.plays), card]
        assert_same_piles(playouts, lane, twin_piles(rules, hand.deal, plans, lane, script))


class Recording(Policy):
    """Keeps every simulated card, by lane."""

    def __init__(self):
        super().__init__()
        self.plays = [[] for _ in range(LANES)]

    def keep(self, picks):
        for card, lanes in enumerate(picks):
            for lane in range(lanes.bit_length()):
                if lanes >> lane & 1:
                    self.plays[lane].append(card)

    def lead(self, now):
        self.keep(picks := super().lead(now))
        return picks

    def follow(self, now, own):
        ranks = super().follow(now, own)
        self.keep([led & lanes for led in now.led for lanes in ranks])
        return ranks

    def discard(self, now, void):
        self.keep(picks := super().discard(now, void))
        return picks


@settings(max_examples=25)
@given(any_family_rules(), st.integers(0, 10**6))
def test_the_engine_accepts_every_simulated_card_and_score_in_any_game(rules, seed):
    rng = random.Random(seed)
    deals, policy, index = mixed_deals(rng, rules), Recording(), rng.randrange(4)
    before = tuple(rules.target - rng.choice([1, 13, 26, 90]) for _ in rules.sides)
    before *= len(rules.side(0))
    holdings = holdings_of([(*deal, rules.deck ^ sum(deal)) for deal in deals])
    opener = rules.opener(index)
    playouts = LanePlayouts(Board.empty(rules), rules, holdings, EVERYONE, policy, opener)
    finish(playouts.run(random_plans(rng, rules.seats), None))
    scores = outcomes.hand_scores(playouts, before, index)
    after = outcomes.standings(scores, before, rules, EVERYONE, index)
    for lane, deal in enumerate(deals[:24]):
        hand = Hand.dealt(deal, "hold", rules, index)
        for card in policy.plays[lane]:
            hand = hand.act(hand.to_act[0], PlayCard(card))
        assert hand.board.is_over
        assert_same_piles(playouts, lane, pooled(hand.board.taken, rules))
        expected = hand_scores(hand.board.taken, before, rules, index)
        assert tuple(value_in(score, lane) for score in scores) == expected
        ended_with = winners(next_totals(before, expected, rules), rules, index + 1)
        assert holds(after.over, lane) == (ended_with is not None)
        assert not ended_with or outcomes.can_end(before, rules, index)


@given(st.lists(st.tuples(st.integers(0, EVERYONE), st.integers(-40, 40)), max_size=12))
def test_lane_sums_and_comparisons_match_plain_arithmetic(terms):
    total, five = add_up(terms, -3, 10, EVERYONE), add_up([], 5, 10, EVERYONE)
    sums = [sum(weight for lanes, weight in terms if lanes >> n & 1) - 3 for n in range(LANES)]
    assert [value_in(total, lane) for lane in range(LANES)] == sums
    assert exceeds(total, five) == mask_of(n for n in range(LANES) if sums[n] > 5)


def test_simulated_opponents_pass_three_of_their_own_cards():
    deals = mixed_deals(random.Random(1))
    passes = [likely_pass(held, 3) for held in holdings_of(deals)]
    for lane, deal in enumerate(deals):
        for passed, held in zip(deal_in(passes, lane), deal, strict=True):
            assert passed.bit_count() == (passed & held).bit_count() == 3


@pytest.mark.parametrize(
    ("held", "passed"),
    [
        ("QS KS 2S AH KD 2C 3C 4C 5C 2D 3D 2H 3H", "QS KS AH"),
        ("QS 4S 3S 2S AH KD 9C 3C 4C 2D 3D 2H 3H", "AH KD 9C"),
    ],
)
def test_simulated_opponents_keep_a_guarded_queen(held, passed):
    assert deal_in([likely_pass(holdings_of([[cards(held)]])[0], 3)], 0) == (cards(passed),)
