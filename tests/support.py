"""Builders shared by the tests."""

import random
from pathlib import Path

from hypothesis import strategies as st

from hearts.game.actions import PassCards, Phase, PlayCard, action_for
from hearts.game.cards import cards_in, code, holds, mask_of, parse_cards
from hearts.game.deal import shuffled_deal
from hearts.game.errors import IllegalError
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rules import CHOICES, STANDARD, Rules, directions_for
from hearts.game.variants import VARIANTS

CHECKPOINT = Path(__file__).parents[1] / "hearts/training/checkpoint"
HOUSE_CHOICES = {
    "passing": ("cycle", "no_hold", "left", "none"),
    "moon": ("add", "subtract", "best"),
    "ties": CHOICES["ties"],
}


def cards(text):
    return parse_cards(text.split())


def any_rules(max_target=60):
    """The standard game under any of its house rules."""
    return st.builds(
        STANDARD._replace,
        target=st.integers(1, max_target),
        queen_breaks_hearts=st.booleans(),
        first_trick_points=st.booleans(),
        jack_of_diamonds=st.booleans(),
        sun=st.booleans(),
        exact_target_halves=st.booleans(),
        **{key: st.sampled_from(values) for key, values in HOUSE_CHOICES.items()},
    )


def family_rules(rng, max_target=60):
    """Any game of the family: a named one or a made-up one, under random house rules."""
    switches = [key for key, usual in Rules._field_defaults.items() if usual is False]
    keys = {key: rng.random() < 0.3 for key in switches if key != "teams"}
    keys |= {key: rng.choice(values) for key, values in CHOICES.items()}
    keys |= {"target": rng.randint(1, max_target), "hands": rng.choice([None, None, 1, 3])}
    keys |= {"starts_at": rng.choice([1, 1, 2, 7]), "pass_size": rng.choice([1, 2, 3, 3, 4])}
    named = rng.choice(list(VARIANTS.values())) if rng.random() < 0.4 else None
    seats = named.seats if named else rng.randint(3, 6)
    if rng.random() < 0.2:
        keys["passing"] = rng.choices(directions_for(seats), k=rng.randint(1, 4))
    if named:
        return named._replace(**keys)
    values = {code(card): rng.randint(-50, 50) for card in rng.sample(range(52), rng.randint(0, 6))}
    spare = [code(card) for card in range(52) if card not in range(7, 13)]  # some clubs stay
    uneven = rng.randrange(seats) if keys["kitty"] else 52 % seats
    removed = rng.sample(spare, uneven + seats * rng.choice([0, 0, 1, 3]))
    teams = seats == 4 and rng.random() < 0.5
    return Rules(seats=seats, removed=removed, teams=teams, values=values, **keys)


def any_family_rules(max_target=60):
    return st.integers(0, 10**6).map(lambda seed: family_rules(random.Random(seed), max_target))


def lopsided_deal(rng, rules=STANDARD):
    """Long suits and voids: a sorted deck, only partly shuffled."""
    suits = rng.sample(range(4), 4)
    deck = [suit * 13 + rank for suit in suits for rank in range(13)]
    deck = [card for card in deck if holds(rules.deck, card)]
    for _ in range(rng.choice([0, 1, 2, 4, 8, 16])):
        first, second = rng.randrange(len(deck)), rng.randrange(len(deck))
        deck[first], deck[second] = deck[second], deck[first]
    size = rules.hand_size
    return tuple(mask_of(deck[seat * size :][:size]) for seat in range(rules.seats))


def acted(state, seat, chosen):
    """A match or a hand after `seat` passes or plays these cards."""
    return state.act(seat, action_for(getattr(state, "hand", state).phase, chosen))


def random_action(hand, rng):
    seat = rng.choice(hand.to_act)
    size = hand.rules.pass_size if hand.phase is Phase.PASSING else 1
    return seat, action_for(hand.phase, mask_of(rng.sample(cards_in(hand.legal(seat)), size)))


def random_states(rules, seed, max_hands=12):
    """Every state of a game between random players, on fair and lopsided deals."""
    rng = random.Random(seed)
    match = Match(rules)
    while match.winners is None and len(match.sheet) < max_hands:
        if match.needs_deal:
            fair = rng.random() < 0.7
            deal = shuffled_deal(rng.randbytes(8), rules) if fair else lopsided_deal(rng, rules)
            match = match.deal(deal)
        else:
            match = match.act(*random_action(match.hand, rng))
        yield match


def reshuffled(hand, seat, rng):
    """The same hand as far as `seat` can tell, with hidden cards swapped among the others.

    The engine alone judges each swap, so this shares no reasoning with the robots.
    """
    for _ in range(40):
        hidden = [
            hand.held(other) & ~hand.passed(seat)
            for other in range(hand.rules.seats)
            if other != seat
        ]
        pools = [cards_in(cards) for cards in hidden if cards]
        if len(pools) < 2:
            break
        pair = mask_of(rng.choice(pool) for pool in rng.sample(pools, 2))
        if pair & hand.received(seat) or pair & hand.rules.opening_cards:
            continue
        deal, passes = (
            [cards ^ pair if (cards & pair).bit_count() == 1 else cards for cards in by_seat]
            for by_seat in (hand.deal, map(hand.passed, range(hand.rules.seats)))
        )
        try:
            other = Hand.dealt(deal, hand.direction, hand.rules, hand.hand_index)
            other = other._replace(
                passes=tuple(PassCards(made) if made else None for made in passes)
            )
            for play in hand.board.plays:
                other = other.act(play[0], PlayCard(play[1]))
        except IllegalError:
            continue
        hand = other
    return hand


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
