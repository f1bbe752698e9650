"""Other numbers of seats, teams and card values."""

import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.actions import Phase, PlayCard
from hearts.game.cards import DECK, SUIT_CARDS, cards_in, codes, mask_of, parse_card
from hearts.game.deal import seeded_deal
from hearts.game.errors import IllegalError, MalformedError
from hearts.game.match import Match
from hearts.game.rewind import rewound, steps
from hearts.game.rules import Rules
from hearts.game.scoring import hand_scores, place_of, winners
from hearts.game.variants import CUSTOM, VARIANTS, house_rules, variant_of
from hearts.game.view import view_of
from tests.support import any_family_rules, cards, random_states, reshuffled

HEARTS = SUIT_CARDS[2]


@pytest.mark.parametrize(
    ("name", "removed", "size", "moon", "offsets"),
    [
        ("standard", "", 13, 26, [1, 3, 2, 0]),
        ("three", "2D", 17, 26, [1, 2, 0]),
        ("five", "2C 2D", 10, 26, [1, 4, 2, 3, 0]),
        ("six", "2C 3C 2D 2S", 8, 26, [1, 5, 3, 0]),
        ("black_maria", "2C", 17, 43, [2]),
        ("spot", "", 13, 129, [1, 3, 2, 0]),
        ("hooligan", "", 13, 33, [1, 3, 2, 0]),
    ],
)
def test_the_named_games(name, removed, size, moon, offsets):
    rules = VARIANTS[name]
    assert (DECK ^ rules.deck, rules.hand_size, rules.moon_points) == (cards(removed), size, moon)
    assert [
        rules.offset(rules.direction(index)) for index in range(2 * len(offsets))
    ] == offsets * 2


def test_house_rules_do_not_change_the_name_of_a_game():
    for name, rules in VARIANTS.items():
        changed = rules._replace(target=77, sun=True)
        assert (variant_of(changed), house_rules(changed)) == (name, ("target", "sun"))
    assert variant_of(Rules(teams=True, jack_of_diamonds=True)) == "partnership"
    assert variant_of(Rules(values={"2C": 1})) == CUSTOM


def test_equal_rules_are_equal_however_they_are_spelt():
    spelt = Rules(seats=3, removed=["2♦"], values={"ks": 10, "10d": -10, "QS": 13})
    assert spelt.to_json() == {"seats": 3, "values": {"TD": -10, "KS": 10}}
    assert len({spelt, Rules.from_json(spelt.to_json()), pickle.loads(pickle.dumps(spelt))}) == 1


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"moon": "subtrat"}, "rule moon must be one of .*not 'subtrat'"),
        ({"sun": "no"}, "rule sun must be true or false"),
        ({"seats": 7}, "rule seats must be a whole number from 3 to 6"),
        ({"hands": 51}, "rule hands"),
        ({"seats": 5, "teams": True}, "teams need four seats, not 5"),
        ({"removed": ["2C"]}, "51 cards, which make unequal hands for 4 seats"),
        ({"seats": 3, "removed": []}, "unequal hands"),
        ({"seats": 3, "removed": codes(SUIT_CARDS[0])}, "enough clubs"),
        ({"removed": "2C"}, "rule removed: expected a list"),
        ({"values": {"KS": 51}}, "rule values: KS must be worth"),
        ({"values": {"KS": 5, "ks": 6}}, "KS is listed twice"),
        ({"values": ["KS"]}, "points by card"),
    ],
)
def test_impossible_rules_are_refused_by_name(keys, message):
    for make in (Rules, Rules()._replace, lambda **given: Rules.from_json(given)):
        with pytest.raises(MalformedError, match=message):
            make(**keys)


def test_python_callers_keep_what_records_are_refused():
    assert Rules(1000, sun=1) == Rules(target=1000, sun=True)
    for keys in ({"target": 1000}, {"sun": 1}):
        with pytest.raises(MalformedError):
            Rules.from_json(keys)


@pytest.mark.parametrize(
    ("keys", "taken", "scores"),
    [
        (
            {"teams": True},
            (
                cards("2H 3H"),
                cards("QS"),
                HEARTS ^ cards("2H 3H 4H 5H 6H 7H"),
                cards("4H 5H 6H 7H"),
            ),
            (9, 17, 9, 17),
        ),
        ({"teams": True}, (cards("2C"), HEARTS, 0, cards("QS")), (26, 0, 26, 0)),
        ({"teams": True, "sun": True}, (HEARTS, 0, DECK ^ HEARTS, 0), (0, 52, 0, 52)),
        ({"moon": "none"}, (DECK, 0, 0, 0), (26, 0, 0, 0)),
        (
            VARIANTS["hooligan"].to_json(),
            (HEARTS | cards("QS 7C"), cards("TD"), 0, 0),
            (0, 23, 33, 33),
        ),
        (
            VARIANTS["hooligan"].to_json(),
            (HEARTS | cards("QS"), cards("7C TD"), 0, 0),
            (26, -3, 0, 0),
        ),
        ({"seats": 3, "sun": True}, (DECK ^ cards("2D"), 0, 0), (0, 52, 52)),
    ],
)
def test_scores(keys, taken, scores):
    assert hand_scores(taken, Rules(**keys).zeros, Rules(**keys)) == scores


def test_partners_win_together_and_count_once():
    rules = Rules(teams=True, ties="play_on")
    assert winners((40, 100, 40, 100), rules) == (0, 2)
    assert winners((104,) * 4, rules) is None
    assert place_of(1, (40, 100, 40, 100), rules) == 1


def test_a_number_of_hands_ends_the_game_whatever_the_totals():
    rules = Rules(hands=3, moon="best")
    assert winners((0, 200, 5, 9), rules, 2) is None
    assert winners((0, 1, 5, 9), rules, 3) == (0,)
    assert hand_scores((DECK, 0, 0, 0), (40, 0, 9, 9), rules, 2) == (-26, 0, 0, 0)


def test_a_game_whose_cards_add_up_to_nothing_still_ends():
    assert winners((-900, -80, -5, 0), Rules(values={"QS": -50}), 50) == (0,)


def test_the_lead_rotates_and_hearts_wait_unless_free():
    rules, seen = Rules(seats=3, passing="none", opening_lead="rotating", hands=4), []
    for match in random_states(rules, 1):
        if not match.hand.board.plays:
            (seat,) = match.hand.to_act
            held, free = match.hand.held(seat), rules._replace(lead_hearts_freely=True)
            assert match.hand.legal(seat) == held & ~HEARTS
            assert match.hand._replace(rules=free).legal(seat) == held
            seen.append(seat)
    assert seen == [0, 1, 2, 0]


def test_no_card_of_positive_value_is_discarded_on_the_first_trick():
    rules = Rules(passing="none", values={"AD": 5, "KD": -5})
    match = Match(rules).deal(SUIT_CARDS).act(0, PlayCard(parse_card("2C")))
    assert match.hand.legal(1) == SUIT_CARDS[1] ^ cards("AD")


def test_a_game_may_hold_its_first_hand_or_start_further_on():
    assert [Rules(hold_first=True).direction(n) for n in range(3)] == ["hold", "left", "right"]
    assert [Rules(starts_at=3).direction(n) for n in range(3)] == ["across", "hold", "left"]


@settings(max_examples=40)
@given(any_family_rules(max_target=30), st.integers(0, 10**6))
def test_any_game_keeps_its_cards_adds_up_and_ends(rules, seed):
    for match in random_states(rules, seed, max_hands=100):
        hand, board = match.hand, match.hand.board
        assert all(map(hand.legal, hand.to_act))
        assert bool(hand.to_act) != board.is_over
        if hand.phase is not Phase.PASSING:
            down = mask_of(card for _, card in board.trick)
            places = [
                *map(hand.held, range(rules.seats)),
                *board.taken,
                down,
                0 if board.is_over else hand.kitty,
            ]
            assert sorted(card for p in places for card in cards_in(p)) == cards_in(rules.deck)
    assert match.winners
    for hand, row in zip(match.hands, match.sheet, strict=True):
        total = sum(row.scores[side[0]] for side in rules.sides)
        if row.shooter is None:
            assert total == sum(rules.card_values)
        else:
            worth = sum(value for value in rules.card_values if value > 0)
            moon = total - (sum(rules.card_values) - worth)
            assert moon / worth in {
                k * n for k in (1, 1 + rules.sun) for n in (len(rules.sides) - 1, -1)
            }
        assert row.totals == row.totals[: len(rules.sides)] * len(rules.side(0))
        assert hand.board.tricks_played == rules.hand_size


@settings(max_examples=20)
@given(any_family_rules(), st.integers(0, 10**6))
def test_no_view_tells_where_an_unseen_card_is(rules, seed):
    rng, moved = random.Random(seed), 0
    for match in list(random_states(rules, seed, max_hands=1))[:20:4]:
        seat = rng.choice(match.hand.to_act)
        other = reshuffled(match.hand, seat, rng)
        assert view_of(other, seat) == match.view(seat)
        moved += other.deal != match.hand.deal
    assert moved


@settings(max_examples=15)
@given(any_family_rules(), st.integers(0, 10**6))
def test_rewinding_gives_the_states_that_the_game_went_through(rules, seed):
    states = list(random_states(rules, seed, max_hands=2))
    for state in states:
        hand = state.hand
        if hand.phase is not Phase.PASSING or not any(hand.passes):
            plays = None if hand.phase is Phase.PASSING else len(hand.board.plays)
            assert rewound(states[-1], hand.hand_index, plays) == state
    done = list(steps(states[-1], 0))
    assert len(done) == rules.hand_size * rules.seats + sum(map(bool, states[-1].hands[0].passes))
    assert all(before.act(seat, chosen) in states for before, seat, chosen in done)


def test_a_removed_card_cannot_be_dealt():
    deal = seeded_deal("three", 0, Rules(seats=3, removed=["2C"]))
    with pytest.raises(IllegalError, match="two of diamonds is not in the deck"):
        Match(Rules(seats=3)).deal(deal)
