"""Builders shared by the tests."""

import random
from pathlib import Path

from hypothesis import strategies as st

from hearts.game.cards import cards_in, mask_of, parse_cards
from hearts.game.deal import shuffled_deal
from hearts.game.match import Match
from hearts.game.rules import CHOICES, Rules

CHECKPOINT = Path(__file__).parents[1] / "hearts/training/checkpoint"


def cards(text):
    return parse_cards(text.split())


def any_rules(max_target=60):
    return st.builds(
        Rules,
        target=st.integers(1, max_target),
        queen_breaks_hearts=st.booleans(),
        first_trick_points=st.booleans(),
        jack_of_diamonds=st.booleans(),
        sun=st.booleans(),
        exact_target_halves=st.booleans(),
        **{key: st.sampled_from(values) for key, values in CHOICES.items()},
    )


def lopsided_deal(rng):
    """Long suits and voids: a sorted deck, only partly shuffled."""
    suits = rng.sample(range(4), 4)
    deck = [suit * 13 + rank for suit in suits for rank in range(13)]
    for _ in range(rng.choice([0, 1, 2, 4, 8, 16])):
        first, second = rng.randrange(52), rng.randrange(52)
        deck[first], deck[second] = deck[second], deck[first]
    return tuple(mask_of(deck[start : start + 13]) for start in range(0, 52, 13))


def random_action(hand, rng):
    seat = rng.choice(hand.to_act)
    return seat, mask_of(rng.sample(cards_in(hand.legal(seat)), 3 if hand.is_passing else 1))


def random_states(rules, seed, max_hands=12):
    """Every state of a game between random players, on fair and lopsided deals."""
    rng = random.Random(seed)
    match = Match(rules)
    while match.winners is None and len(match.sheet) < max_hands:
        if match.needs_deal:
            fair = rng.random() < 0.7
            match = match.deal(shuffled_deal(rng.randbytes(8)) if fair else lopsided_deal(rng))
        else:
            match = match.act(*random_action(match.hand, rng))
        yield match


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)


@st.composite
def damaged(draw, value):
    """A copy of some JSON with one part, at any depth, replaced or removed."""
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 5)) == 0:
        return draw(any_json)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 4)) == 0:
        del copy[key]
    else:
        copy[key] = draw(damaged(value[key]))
    return copy
