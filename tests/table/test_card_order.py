"""Where the cards of a hand lie, from the pass to the last trick."""

from itertools import pairwise

import pytest

from hearts.game.cards import code, suit_of
from hearts.game.variants import VARIANTS
from hearts.storage.settings import Settings
from hearts.table.card_order import ROW_ROOM, hand_in_order, row_starts
from hearts.table.presenter import ScreenState, present
from tests.support import cards
from tests.table.positions import match_at, played_on, seen_in


def scenes(variant, seed):
    """One after each trick, each made afresh from the match, as after a reload or an undo."""
    match = match_at(VARIANTS[variant], 0, seed=seed)
    for trick in range(match.rules.hand_size):
        match = played_on(match, trick * match.rules.seats, seed)
        yield present(seen_in(match), ScreenState(), Settings())


@pytest.mark.parametrize("variant", ["standard", "three", "six"])
def test_colours_alternate_once_the_pass_is_in_and_no_card_then_changes_places(variant):
    for seed in range(12):
        first, *later = ([item.card for item in scene.hand] for scene in scenes(variant, seed))
        reds = [suit in (1, 2) for suit in dict.fromkeys(map(suit_of, first))]
        assert len(reds) < 3 or all(one != other for one, other in pairwise(reds))
        for hand in later:
            assert hand == [card for card in first if card in hand]


def test_a_suit_that_is_passed_away_moves_nothing_until_the_pass_is_in():
    dealt, kept = cards("2C 3D 4S 5H"), cards("2C 4S 5H")
    assert [*map(code, hand_in_order(kept, dealt, "ascending"))] == ["2C", "4S", "5H"]
    assert [*map(code, hand_in_order(kept, kept, "ascending"))] == ["2C", "5H", "4S"]


def of_lengths(*lengths):
    suits = zip("CDSH", lengths, strict=True)
    return cards(" ".join(rank + suit for suit, n in suits for rank in "23456789TJQKA"[:n]))


@pytest.mark.parametrize(
    ("lengths", "width", "starts"),
    [
        ((3, 3, 4, 3), "narrow", (6, 13)),
        ((4, 4, 3, 2), "narrow", (7, 13)),  # no break between suits leaves both rows short enough
        ((4, 4, 3, 2), "phone", (8, 13)),
        ((1, 4, 4, 4), "phone", (5, 13)),
        ((4, 4, 3, 2), "wide", (13, 13)),
        ((4, 3, 6, 4), "narrow", (7, 13)),
        ((2, 9, 3, 3), "wide", (11, 17)),
        ((2, 2, 2, 1), "narrow", (7, 7)),
        ((0, 0, 0, 0), "narrow", (0, 0)),
    ],
)
def test_rows_break_between_suits_where_the_counts_allow(lengths, width, starts):
    hand = of_lengths(*lengths)
    assert row_starts(hand, hand, "ascending", width) == starts


def test_a_suit_stays_in_its_row_as_cards_are_played():
    whole = of_lengths(3, 3, 4, 3)
    assert row_starts(of_lengths(1, 1, 3, 3), whole, "ascending", "narrow") == (2, 8)


@pytest.mark.parametrize("variant", ["standard", "three", "five"])
def test_no_row_is_longer_than_its_room(variant):
    for scene in (scene for seed in range(6) for scene in scenes(variant, seed)):
        for width, (_, most) in ROW_ROOM.items():
            edges = 0, *scene.rows[width], len(scene.hand)
            assert all(0 <= end - start <= most for start, end in pairwise(edges))
