"""Where the unseen cards probably are."""

import random
from math import log

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hearts
from hearts.game.cards import cards_in
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.variants import VARIANTS
from hearts.robots import choose, finished
from hearts.robots.counting import count_cards
from hearts.robots.neural.beliefs import beliefs, even_beliefs, likely_deal
from tests.support import any_family_rules, random_states


@settings(max_examples=20)
@given(any_family_rules(), st.integers(0, 10**6))
def test_chances_add_up_allow_the_truth_and_give_deals_that_fit(rules, seed):
    rng = random.Random(seed)
    for match in rng.sample(list(random_states(rules, seed, max_hands=1)), 6):
        hand, view = match.hand, match.view(rng.randrange(rules.seats))
        chances, count = finished(beliefs(view)), count_cards(view)
        truth = [
            *(hand.deal if view.is_passing else map(hand.held, range(rules.seats))),
            hand.kitty,
        ]
        hidden = [cards & ~view.kitty if who != view.seat else 0 for who, cards in enumerate(truth)]
        assert set(chances) == set(cards_in(sum(hidden)))
        assert all(sum(row) == pytest.approx(1) for row in chances.values())
        for holder, possible in enumerate(count.possible):
            column = {card: row[holder] for card, row in chances.items()}
            assert sum(column.values()) == pytest.approx(hidden[holder].bit_count(), abs=0.01)
            assert all(column[card] > 0 for card in cards_in(hidden[holder]))
            assert not any(column.get(card) for card in cards_in(rules.deck & ~possible))
        deal = likely_deal(view, chances, rng)
        assert tuple(cards.bit_count() for cards in deal) == count.sizes
        assert not any(cards & ~may for cards, may in zip(deal, count.possible, strict=True))


@pytest.mark.parametrize("name", ["standard", "black_maria", "five"])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_they_read_more_than_the_voids(name, level):
    rules, gain = VARIANTS[name], 0.0
    for number in range(8):
        match = Match(rules).deal(seeded_deal("reading", number, rules))
        while match.hand.board.tricks_played < rules.hand_size // 2:
            seat = match.hand.to_act[0]
            match = match.act(seat, choose(level, match.view(seat)))
        learnt, even = (finished(how(match.view(0))) for how in (beliefs, even_beliefs))
        for seat in range(1, rules.seats):
            gain += sum(
                log(learnt[c][seat] / even[c][seat]) for c in cards_in(match.hand.held(seat))
            )
    assert gain > 5


def test_the_library_leaves_the_kitty_its_share():
    game = hearts.Game(hearts.Rules(seats=5, kitty=True), seed=1)
    chances = hearts.beliefs(game.view(0))
    assert len(chances) == 42
    assert next(iter(chances.values())) == pytest.approx((0, *[10 / 42] * 4), abs=1e-3)
    assert not set(chances) & set(game.view(0).hand)
