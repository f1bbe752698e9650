"""Positions that players complain about in other programs, each over many fillings and seeds."""

import os

import pytest

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import CLUBS, DECK, DIAMONDS, HEARTS, SUIT_CARDS, cards_in, suit_of
from hearts.game.rules import Rules
from hearts.records.views import view_to_request
from hearts.robots import choose
from tests.robots.positions import Position, fillings, scorers, two_have_points
from tests.support import cards

FILLINGS = int(os.environ.get("HEARTS_FILLINGS", "10"))
JACK_RULE = Rules(jack_of_diamonds=True)
from_normal = pytest.mark.parametrize("level", ["normal", "hard", "master"])
from_hard = pytest.mark.parametrize("level", ["hard", "master"])


def assert_plays(level, position, right=None, wrong=None):
    allowed = cards(right) if right else DECK ^ cards(wrong)
    views = enumerate(fillings(position, FILLINGS))
    misplayed = [
        view_to_request(view)
        for seed, view in views
        if not choose(level, view, seed).cards & allowed
    ]
    assert not misplayed, f"{len(misplayed)} of {FILLINGS} misplayed, first {misplayed[0]}"


def unseen(view):
    return DECK & ~view.board.gone & ~view.held


@from_normal
@pytest.mark.parametrize("rules", [Rules(), JACK_RULE], ids=["standard", "jack"])
def test_ducks_a_trick_with_the_queen_in_it(level, rules):
    assert_plays(level, Position("TD QS 3D", "QD 4D", rules=rules), "4D")


@from_normal
def test_drops_the_queen_under_the_ace(level):
    assert_plays(level, Position("5S AS", "KS QS"), "QS")


def spades_remain(view):
    """With only the ace or king left to beat her, the queen would be the right card."""
    low_spades = cards("2S 3S 4S 6S 7S 8S 9S JS")
    return two_have_points(view) and (unseen(view) & low_spades).bit_count() >= 3


@from_normal
def test_does_not_play_the_queen_onto_a_low_spade(level):
    assert_plays(level, Position("5S", "QS TS", fits=spades_remain), "TS")


def leader_has_every_point_and_we_no_other_stopper(view):
    leader = view.board.trick[0][0]
    side_cards = cards_in(view.held & ~SUIT_CARDS[HEARTS])
    return (
        scorers(view) == [leader]
        and view.board.taken[leader] & cards("QS")
        and not view.passed & ~view.board.gone  # a card passed to a defender may be a stopper
        and all(unseen(view) & SUIT_CARDS[suit_of(card)] > 1 << card for card in side_cards)
    )


@from_normal
def test_takes_a_heart_trick_to_stop_a_moon(level):
    fits = leader_has_every_point_and_we_no_other_stopper
    assert_plays(level, Position("5H 3H 2H", "4H 9H", range(8, 12), fits, shooter=0), "9H")


def last_diamond_with_clubs_and_hearts_out(view):
    out = unseen(view)
    return (
        two_have_points(view)
        and not out & SUIT_CARDS[DIAMONDS]
        and out & SUIT_CARDS[CLUBS] > cards("4C")
        and out & SUIT_CARDS[HEARTS]
    )


@from_hard
def test_leads_an_exit_and_not_the_last_diamond(level):
    fits = last_diamond_with_clubs_and_hearts_out
    position = Position("", "6D 4C", range(11, 12), fits, elsewhere="7C 9C 6H 8H")
    assert_plays(level, position, wrong="6D")


@from_normal
def test_takes_the_jack_of_diamonds_when_last(level):
    assert_plays(level, Position("5D 9D 2D", "JD 3D", rules=JACK_RULE), "JD")


def our_moon_has_just_died(view):
    last = view.board.tricks[-1]
    taker = winning_play(last)[0]
    return (
        sorted(scorers(view)) == sorted([view.seat, taker])
        and not view.board.taken[taker] & ~trick_cards(last) & SUIT_CARDS[HEARTS]
        and view.board.taken[view.seat] & cards("QS")
        and (view.board.taken[view.seat] & SUIT_CARDS[HEARTS]).bit_count() >= 2
    )


@from_hard
def test_goes_back_to_ducking_when_its_moon_is_dead(level):
    position = Position("9H 7H 5H", "AH 3H 2H", range(6, 10), our_moon_has_just_died, shooter=3)
    assert_plays(level, position, wrong="AH")


def safe_discard_exists(view):
    winner = view.board.trick[0][0]
    guards = view.held & cards("2S 3S 4S")
    return two_have_points(view) and guards and winner not in scorers(view)


@from_hard
@pytest.mark.parametrize("totals", [(90, 40, 70, 54), (97, 10, 70, 60)], ids=["close", "far"])
def test_keeps_the_queen_when_she_would_end_a_lost_game(level, totals):
    position = Position("KD 5D 3D", "QS 3S 2S", fits=safe_discard_exists, totals=totals, void="2D")
    assert_plays(level, position, wrong="QS")


@from_hard
def test_drops_the_queen_when_she_ends_a_won_game(level):
    totals = (90, 60, 70, 30)
    position = Position("KD 5D 3D", "QS 3S", fits=safe_discard_exists, totals=totals, void="2D")
    assert_plays(level, position, "QS")
