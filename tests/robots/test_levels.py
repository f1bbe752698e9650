"""Each level's own character."""

import pytest

from hearts.arena.duplicate import Contest
from hearts.arena.report import Report
from hearts.arena.workers import play_rounds
from hearts.game.board import Board
from hearts.game.cards import parse_card
from hearts.game.deal import seeded_deal
from hearts.game.hand import Hand
from hearts.game.rules import STANDARD, Rules
from hearts.game.view import SeatView, view_of
from hearts.robots import choose, think
from hearts.robots.montecarlo import hard
from hearts.robots.montecarlo.search import Alternative, Search
from tests.robots.lane_support import finish
from tests.robots.positions import Position, fillings
from tests.support import cards

OPENING = "2C 3C 4C 5C"  # won by seat 3, who leads next


def passing(held, **rules):
    hand = cards(held)
    return SeatView(
        0, Rules(**rules), "left", (0, 0, 0, 0), hand, 0, 0, Board.empty(STANDARD), hand
    )


def playing(down, held, legal=None):
    """Enough of a position for the robots that do not count cards."""
    board = Board.empty(STANDARD)
    for text in f"{OPENING} {down}".split():
        board = board.after(board.turn or 0, parse_card(text))
    hand = cards(held)
    return SeatView(
        board.turn, Rules(), "hold", (0, 0, 0, 0), hand, 0, 0, board, cards(legal or held)
    )


def test_easy_passes_its_highest_cards():
    assert choose("easy", passing("2C 3C AC 4D 5D KD 2H 3H KH 2S 3S 4S QS")).cards == cards(
        "AC KD KH"
    )


@pytest.mark.parametrize(
    ("level", "down", "held", "expected"),
    [
        ("easy", "", "9C 3D KS", "3D"),
        ("easy", "9D", "3D 8D KD", "8D"),
        ("easy", "2D", "8D KD", "8D"),
        ("easy", "5S", "QS KS", "KS"),
        ("easy", "9D", "AC QS 9H", "AC"),
        ("normal", "", "6C 2D 9S", "9S"),
        ("normal", "", "KC 4S AS", "KC"),
        ("normal", "", "AC KS AS", "AC"),
        ("normal", "9D", "3D 8D KD", "8D"),
        ("normal", "KS", "2S QS AS", "QS"),
        ("normal", "5S", "9S AS", "9S"),
        ("normal", "5D 6D 7D", "9D AD", "AD"),
        ("normal", "9D", "AC AH QS AS", "QS"),
        ("normal", "9D", "AC AH KS", "KS"),
        ("normal", "9D", "AC KH 3S", "KH"),
    ],
)
def test_rules_of_thumb(level, down, held, expected):
    assert choose(level, playing(down, held)).cards == cards(expected)


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("2C 3C 4C 9C 2D 3D 4D 2H 3H 5S QS KS AS", "QS KS AS"),
        ("2C 3C KC 2D 3D JD AD 2H 3H 2S 3S 4S QS", "KC JD AD"),
        ("2C 3C 4C AC 2D 3D 4D AD QH KH AH 2S 3S", "QH KH AH"),
        ("2C 3C 4C KC AC 7D 8D 9D 2H 3H 4H 2S JS", "7D 8D 9D"),
        ("2C 3C 6C 2D 3D 6D 2H 6H 7S 8S 9S TS JS", "6C 6D 6H"),
    ],
    ids=["unguarded spades", "guarded queen", "top hearts", "short minor", "never low spades"],
)
def test_normal_passes(held, expected):
    assert choose("normal", passing(held)).cards == cards(expected)


def test_normal_keeps_the_jack_and_his_catchers_when_he_counts():
    view = passing("2C 9C TC KC 2D JD AD 2H 3H 2S 3S 4S 5S", jack_of_diamonds=True)
    assert choose("normal", view).cards == cards("9C TC KC")


def test_hard_passes_its_losers_from_a_moon_hand():
    view = passing("AC KC QC AD KD 2H 3H JH QH KH AH KS AS")
    assert choose("hard", view).cards & cards("2H 3H") == cards("2H 3H")


def test_hard_passes_an_unguarded_queen():
    assert choose("hard", passing("2C 3C 6C 9C 2D 4D 7D 9D 2H 4H 6H 8H QS")).cards & cards("QS")


def test_hard_shoots_the_moon_with_a_hand_of_winners():
    own = cards("AC KC QC AD KD QD TH JH QH KH AH KS AS")
    rest = [card for card in range(52) if not own >> card & 1]
    hand = Hand.dealt((own, *(sum(1 << c for c in rest[n::3]) for n in range(3))), "hold", Rules())
    while hand.to_act:
        seat = hand.to_act[0]
        hand = hand.act(seat, choose("normal" if seat else "hard", view_of(hand, seat)))
    assert hand.board.taken[0] & cards("QS 2H 9H AH") == cards("QS 2H 9H AH")


def test_hard_aims_the_queen_at_the_leader():
    """With guards to spare it can afford to wait, and does so more often for a trailing seat."""

    def drops(totals):
        position = Position("KD 5D 3D", "QS 5S 4S 3S 2S", range(3, 6), totals=totals, void="2D")
        return sum(choose("hard", view).cards == cards("QS") for view in fillings(position, 8))

    assert drops((10, 60, 60, 20)) == 8 > drops((60, 10, 60, 20))


def test_search_gives_expected_points_for_each_option():
    view = fillings(Position("TD QS 3D", "QD 4D"), 1)[0]
    taking, ducking = finish(
        Search(view, 0).tally([Alternative(cards("QD")), Alternative(cards("4D"))], 256)
    )
    assert sum(taking.scores) == sum(ducking.scores) == 26 * 256
    assert taking.scores[view.seat] >= 13 * 256 > ducking.scores[view.seat]


@pytest.mark.parametrize("direction", ["left", "hold"])
def test_hard_spends_a_fixed_budget_in_many_slices(direction, monkeypatch):
    hand = Hand.dealt(seeded_deal("slices", 0), direction, Rules())
    while direction == "hold" and len(hand.board.plays) < 4:
        seat = hand.to_act[0]
        hand = hand.act(seat, choose("easy", view_of(hand, seat)))
    spent, tally = [], Search.tally

    def counted(search, options, deals):
        spent.append(len(options) * deals)
        return tally(search, options, deals)

    monkeypatch.setattr(Search, "tally", counted)
    slices = sum(1 for _ in think("hard", view_of(hand, hand.to_act[0])))
    assert 0.9 * hard.PLAYOUTS < sum(spent) <= hard.PLAYOUTS
    assert slices >= 52


@pytest.mark.parametrize("names", [("easy", "random"), ("normal", "easy")])
def test_the_lower_rungs_of_the_ladder_are_in_order(names):
    contest = Contest(names, 200, seed="ladder")
    margin = Report.of(contest, list(play_rounds(contest, jobs=1))).margin
    assert margin.value > 3 * margin.error
