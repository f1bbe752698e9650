"""What holds for all robots: they keep to the rules, repeat themselves, and cannot peek."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.cards import cards_in, mask_of
from hearts.game.errors import IllegalError
from hearts.game.hand import Hand
from hearts.game.rules import PASS_OFFSETS, Rules
from hearts.game.view import view_of
from hearts.robots import LEVELS, choose
from tests.support import any_rules, random_states

every_level = pytest.mark.parametrize("level", LEVELS)


def decisions(rules, seed, count):
    """A pass, if there is one, and a spread of real choices from a random game."""
    states = [
        (match, seat)
        for match in random_states(rules, seed, max_hands=4)
        for seat in match.hand.to_act[:1]
        if match.hand.legal(seat).bit_count() > 1
    ]
    return [states[0], *random.Random(seed).sample(states, min(count, len(states)))]


def reshuffled(hand, seat, rng):
    """The same hand as far as `seat` can tell, with hidden cards swapped among the others.

    The engine alone judges each swap, so this shares no reasoning with the robots.
    """
    for _ in range(40):
        hidden = [hand.held(other) & ~hand.passes[seat] for other in range(4) if other != seat]
        pools = [cards_in(cards) for cards in hidden if cards]
        if len(pools) < 2:
            break
        pair = mask_of(rng.choice(pool) for pool in rng.sample(pools, 2))
        if pair & hand.received(seat) or pair & 1:
            continue
        deal, passes = (
            [cards ^ pair if (cards & pair).bit_count() == 1 else cards for cards in by_seat]
            for by_seat in (hand.deal, hand.passes)
        )
        try:
            other = Hand.dealt(deal, hand.direction, hand.rules)._replace(passes=tuple(passes))
            for play in hand.board.plays:
                other = other.play(*play)
        except IllegalError:
            continue
        hand = other
    return hand


@every_level
@settings(max_examples=25)
@given(any_rules(), st.integers(0, 10**6))
def test_choices_are_legal_under_all_house_rules(level, rules, seed):
    for match, seat in decisions(rules, seed, 6):
        view = match.view(seat)
        cards = choose(level, view, seed)
        assert cards & ~view.legal == 0
        assert cards.bit_count() == (3 if view.is_passing else 1)


@every_level
def test_reshuffling_unseen_cards_changes_neither_view_nor_choice(level):
    rng, changed, directions = random.Random(1), 0, set()
    for seed, rules in enumerate([Rules(), Rules(jack_of_diamonds=True, first_trick_points=True)]):
        for match, seat in decisions(rules, seed, 20):
            other = reshuffled(match.hand, seat, rng)
            view, other_view = match.view(seat), view_of(other, seat, match.totals)
            assert other_view == view
            assert choose(level, other_view, seed) == choose(level, view, seed)
            changed += any(other.held(rival) != match.hand.held(rival) for rival in range(4))
            directions.add(view.direction)
    assert changed >= 30
    assert directions == set(PASS_OFFSETS)
