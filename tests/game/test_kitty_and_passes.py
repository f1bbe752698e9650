"""A kitty, other sizes and orders of pass, removed cards that count, and the longest game."""

import random

import pytest

from hearts.game.actions import PassCards, Phase, PlayCard
from hearts.game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUIT_CARDS, parse_card
from hearts.game.deal import seeded_deal
from hearts.game.errors import IllegalError, MalformedError
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.game.scoring import winners
from hearts.records.record import Record
from hearts.robots import choose
from tests.support import cards, random_action

THREE = Rules(seats=3, kitty=True, passing="none")


def with_kitty(card):
    """Seat 0 has the clubs, seat 1 the diamonds, and seat 2 the hearts; they share the spades."""
    rest = [c for c in range(52) if c != parse_card(card)]
    order = sorted(rest, key=lambda c: c // 13 == SPADES)
    hands = [SUIT_CARDS[suit] & ~cards(card) for suit in (CLUBS, DIAMONDS, HEARTS)]
    for spade in order[-SUIT_CARDS[SPADES].bit_count() + (card[1] == "S") :]:
        hands[min(range(3), key=lambda seat: hands[seat].bit_count())] |= 1 << spade
    return Match(THREE).deal(hands)


def played(match, count):
    rng = random.Random(0)
    for _ in range(count):
        match = match.act(*random_action(match.hand, rng))
    return match


@pytest.mark.parametrize(("seats", "each", "left"), [(3, 17, 1), (4, 13, 0), (5, 10, 2), (6, 8, 4)])
def test_a_kitty_is_what_an_even_deal_of_the_whole_pack_leaves(seats, each, left):
    rules = Rules(seats=seats, kitty=True)
    hand = Match(rules).deal(seeded_deal("kitty", 0, rules)).hand
    assert [held.bit_count() for held in hand.deal] == [each] * seats
    assert hand.kitty.bit_count() == left


def test_the_lowest_club_that_anyone_holds_opens():
    match = with_kitty("2C")
    assert (match.hand.to_act, match.hand.legal(0)) == ((0,), cards("3C"))
    with pytest.raises(IllegalError, match="three of clubs leads"):
        match.act(0, PlayCard(parse_card("4C")))


def test_only_the_winner_of_the_first_trick_sees_the_kitty_until_the_end():
    def seen(match):
        return [match.view(seat).kitty for seat in range(3)]

    match = with_kitty("QS")
    assert seen(played(match, 2)) == [0, 0, 0]
    assert seen(played(match, 3)) == seen(played(match, 50)) == [cards("QS"), 0, 0]
    assert not any(pile & cards("QS") for pile in played(match, 50).view(1).taken)
    assert seen(played(match, 51)) == [cards("QS")] * 3
    assert played(match, 51).hand.board.taken[0] & cards("QS")
    assert sum(played(match, 51).totals) in (26, 52)


def test_a_heart_in_the_kitty_breaks_nothing_and_a_moon_needs_it():
    assert not played(with_kitty("2H"), 3).hand.board.hearts_broken(THREE)
    rules = THREE._replace(values={"QS": 0, **{f"{rank}H": 0 for rank in "456789TJQKA"}})
    outcomes = set()
    for seed in range(30):
        match, rng = Match(rules).deal(with_kitty("2H").hand.deal), random.Random(seed)
        while match.hand.to_act:
            match = match.act(*random_action(match.hand, rng))
        has_the_other = bool(match.hand.board.taken[0] & cards("3H"))
        assert match.sheet[0].shooter == (0 if has_the_other else None)
        outcomes.add(has_the_other)
    assert outcomes == {True, False}


@pytest.mark.parametrize("size", [1, 2, 4])
def test_a_pass_has_the_size_that_the_rules_give(size):
    match = Match(Rules(pass_size=size)).deal(SUIT_CARDS)
    with pytest.raises(IllegalError, match=f"Pass {size} cards?, not 3"):
        match.act(0, PassCards(cards("2C 3C 4C")))
    for seat in range(4):
        match = match.act(seat, PassCards((1 << size) - 1 << 13 * seat))
    assert match.hand.phase is Phase.PLAYING
    assert match.hand.received(1) == (1 << size) - 1


def test_a_list_of_directions_repeats():
    rules = Rules(passing=["left", "across", "right", "hold"])
    assert [rules.direction(n) for n in range(5)] == ["left", "across", "right", "hold", "left"]
    assert rules.to_json() == {"passing": ["left", "across", "right", "hold"]}
    assert Rules.from_json(rules.to_json()) == rules


def test_a_removed_card_is_out_of_the_game_and_a_moon_is_the_rest():
    rules = Rules(seats=3, removed=["QS"])
    assert (rules.moon_points, rules.penalty_cards) == (13, SUIT_CARDS[HEARTS])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"pass_size": 5}, "from 1 to 4"),
        ({"passing": []}, "must list 1 to 10"),
        ({"passing": ["left", "up"]}, "must list"),
        ({"seats": 3, "passing": ["across"]}, "3 seats cannot pass across"),
        (
            {"seats": 6, "pass_size": 4, "removed": [r + s for r in "2345678" for s in "CDHS"]},
            "at least 5",
        ),
        ({"targt": 50}, "unknown rule 'targt'"),
    ],
)
def test_impossible_rules_are_refused_by_name(keys, message):
    with pytest.raises(MalformedError, match=message):
        Rules(**keys)


def test_a_game_whose_totals_drift_ends_and_a_longer_stored_one_still_opens():
    rules = Rules(teams=True, jack_of_diamonds=True, moon="subtract")
    assert winners((-90, -80, -90, -80), rules, 99) is None
    assert winners((-90, -80, -90, -80), rules, 100) == (0, 2)
    assert winners((5, 5, 5, 5), rules._replace(ties="play_on"), 150) == (0, 1, 2, 3)

    rules = Rules(target=40, passing="none", moon="subtract")
    match = Match(rules)
    for _ in range(52):  # the seat with every club shoots each time
        match = match.deal(SUIT_CARDS, past_the_longest=True)
        while match.hand.to_act:
            match = match.act(
                match.hand.to_act[0], choose("easy", match.view(match.hand.to_act[0]))
            )
    assert Record.from_json(Record(match).to_json()).match == match
    with pytest.raises(IllegalError, match="game is over"):
        match.deal(SUIT_CARDS)
