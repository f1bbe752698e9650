"""What holds for all robots: they keep to the rules of every game."""

import random
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.variants import VARIANTS
from hearts.robots import EDITIONS, LEVELS, choose
from tests.support import any_family_rules, random_states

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


@every_level
@settings(max_examples=15)
@given(st.data(), st.integers(0, 10**6))
def test_choices_are_legal_under_all_rules(level, data, seed):
    rules = data.draw(any_family_rules())
    for match, seat in decisions(rules, seed, 4 if level in ("hard", "master") else 60):
        view = match.view(seat)
        cards = choose(level, view, seed).cards
        assert cards & ~view.legal == 0
        assert cards.bit_count() == (rules.pass_size if view.is_passing else 1)


@every_level
def test_a_level_that_plays_differently_has_a_new_edition(level):
    """After changing a robot, raise its entry in EDITIONS and pin the new digest here."""
    digests = {
        ("easy", 1): "c40e1ada",
        ("normal", 1): "18dbd31f",
        ("hard", 3): "45891dca",
        ("master", 3): "fe8fb0de",
    }
    chosen = [
        choose(level, match.view(seat)).cards
        for seed, rules in enumerate(VARIANTS.values())
        for match, seat in decisions(rules, seed, 4 if level == "hard" else 40)
    ]
    assert f"{crc32(repr(chosen).encode()):08x}" == digests[level, EDITIONS[level]]
