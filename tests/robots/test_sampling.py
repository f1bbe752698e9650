"""Card counting, the sampler, and the doubts that lean it."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.actions import PlayCard
from hearts.game.board import Board
from hearts.game.cards import DECK, SUIT_CARDS, cards_in, mask_of, parse_card
from hearts.game.errors import IllegalError
from hearts.game.hand import Hand
from hearts.game.rules import STANDARD, Rules
from hearts.game.view import SeatView
from hearts.robots.counting import Count, count_cards
from hearts.robots.montecarlo.clues import doubts, suspected_shooter
from hearts.robots.montecarlo.dealers import Dealer, ExactDealer
from hearts.robots.montecarlo.sampling import Sampler
from tests.robots.lane_support import NO_DOUBTS, deal_in, finish
from tests.support import any_family_rules, cards, random_states


def view_after(plays, held="", rules=Rules(), seat=0):  # noqa: B008
    """Seat 0 leads first."""
    board = Board.empty(STANDARD)
    for text in plays.split():
        board = board.after(board.turn or 0, parse_card(text))
    return SeatView(seat, rules, "hold", (0, 0, 0, 0), cards(held), 0, 0, board, 0)


def count_of(*possible, size):
    masks = [cards(text) for text in possible]
    return Count((0, *masks), (0, size, size, size), masks[0] | masks[1] | masks[2])


def all_deals(count):
    unplayed = cards_in(count.unplayed)
    holders = [[seat for seat in range(4) if count.possible[seat] >> c & 1] for c in unplayed]
    deals = (
        tuple(mask_of(c for c, o in zip(unplayed, owners, strict=True) if o == s) for s in range(4))
        for owners in product(*holders)
    )
    return {deal for deal in deals if tuple(map(int.bit_count, deal)) == count.sizes}


TANGLE = count_of("3C 4C 3D 4D 3S 4S 5S", "3C 4C 3H 4H 3S 4S 5S", "3D 4D 3H 4H 3S 4S 5S", size=3)


@settings(max_examples=25)
@given(any_family_rules(), st.integers(0, 10**6))
def test_the_count_allows_the_truth_and_samples_replay_legally(rules, seed):
    rng = Random(seed)
    states = [match for match in random_states(rules, seed, 2) if match.hand.board.turn is not None]
    for match in rng.sample(states, 8):
        hand, seat = match.hand, match.hand.to_act[0]
        view = match.view(seat)
        count = count_cards(view)
        assert all(hand.held(other) & ~count.possible[other] == 0 for other in range(rules.seats))
        sampler = Sampler(count, seat, rng)
        holdings = finish(sampler.deals(32, doubts(view)))
        for deal in (sampler.deal(), deal_in(holdings, 0), deal_in(holdings, 31)):
            assert deal[seat] == view.held
            for other, held in enumerate(deal[: rules.seats]):
                assert held & view.passed == hand.held(other) & view.passed
            whole = list(deal[: rules.seats])
            for player, card in view.board.plays:
                whole[player] |= 1 << card
            replayed = Hand.dealt(whole, "hold", rules, view.hand_index)
            for play in view.board.plays:
                replayed = replayed.act(play[0], PlayCard(play[1]))


def test_a_heart_led_before_they_are_broken_shows_a_hand_of_hearts():
    assert count_cards(view_after("2C AC 3C 4C 5H")).possible[1] & ~SUIT_CARDS[2] == 0


def test_a_point_on_the_first_trick_shows_a_hand_of_points_unless_allowed():
    assert not count_cards(view_after("2C 5H")).possible[1] & cards("2D 2S")
    assert count_cards(view_after("2C 5H", rules=Rules(first_trick_points=True))).possible[
        1
    ] & cards("2D")


def test_one_deal_among_trillions_is_found_at_once():
    clubs, diamonds, hearts, spades = SUIT_CARDS
    count = Count((spades, clubs, clubs | diamonds, DECK ^ spades), (13,) * 4, DECK)
    sampler = Sampler(count, 0, Random(0))
    assert sampler.deal() == (spades, clubs, diamonds, hearts)
    assert deal_in(finish(sampler.deals(16, NO_DOUBTS)), 9) == sampler.deal()


def test_three_different_voids_are_all_respected():
    clubs, diamonds, hearts, spades = SUIT_CARDS
    count = Count((spades, clubs | diamonds, diamonds | hearts, hearts | clubs), (13,) * 4, DECK)
    holdings = finish(Sampler(count, 0, Random(0)).deals(64, NO_DOUBTS))
    deals = {deal_in(holdings, lane) for lane in range(64)}
    assert len(deals) == 64
    for deal in deals:
        assert sum(deal) == DECK
        assert [(a & b).bit_count() for a, b in zip(deal, count.possible, strict=True)] == [13] * 4


def test_the_dealer_for_any_table_reaches_every_fitting_deal_and_no_other():
    dealer = Dealer(TANGLE, 0, Random(0))
    assert {dealer.deal() for _ in range(3000)} == all_deals(TANGLE)


def test_an_impossible_count_is_refused():
    with pytest.raises(IllegalError, match="No deal fits"):
        Sampler(count_of("3C", "3C", "3C 4C 5C", size=1), 0, Random(0))


@pytest.mark.parametrize("in_lanes", [False, True])
def test_every_fitting_deal_is_equally_likely(in_lanes):
    sampler, deals = Sampler(TANGLE, 0, Random(0)), all_deals(TANGLE)
    assert ExactDealer(TANGLE, 0, Random(0)).deal_count == len(deals)
    if in_lanes:
        batches = [finish(sampler.deals(16, NO_DOUBTS)) for _ in range(400)]
        seen = Counter(deal_in(holdings, lane) for holdings in batches for lane in range(16))
    else:
        seen = Counter(sampler.deal() for _ in range(6400))
    assert set(seen) == deals
    expected, freedom = 6400 / len(deals), len(deals) - 1
    chi_squared = sum((times - expected) ** 2 / expected for times in seen.values())
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


def test_each_doubt_halves_the_odds():
    spades = "2S 3S 4S 5S 6S 7S 8S 9S QS"
    queen, table = parse_card("QS"), [[0] * 52 for _ in range(4)]
    table[1][queen], table[2][queen] = 2, 1
    holdings = finish(Sampler(count_of(*[spades] * 3, size=3), 0, Random(0)).deals(8192, table))
    shares = [holdings[seat][queen].bit_count() / 8192 for seat in (1, 2, 3)]
    assert shares == pytest.approx([1 / 7, 2 / 7, 4 / 7], abs=0.03)


def test_a_discard_that_is_not_the_queen_casts_doubt_on_holding_her():
    table = doubts(view_after("2C AC 3C 4C 5D 6C 6D"))
    assert table[2][parse_card("QS")] > table[3][parse_card("QS")] == 0


def test_a_sole_scorer_who_then_leads_high_is_suspected():
    opening = "2C AC 3C 4C KD 5H 6D 7D"
    assert suspected_shooter(view_after(f"{opening} KC")) == 1
    assert suspected_shooter(view_after(f"{opening} 2D")) is None
