"""Card counting: what one seat can prove about the three hands that it cannot see."""

from itertools import combinations
from typing import NamedTuple

from hearts.game.cards import DECK, HEARTS, POINT_CARDS, SUIT_CARDS, Cards, holds, suit_of
from hearts.game.rules import PASS_OFFSETS, SEATS
from hearts.game.view import View


class Count(NamedTuple):
    """Everything certain about who holds the cards still to be played."""

    possible: tuple[Cards, ...]  # by seat, the cards that it may hold
    sizes: tuple[int, ...]  # by seat, how many it does hold
    unplayed: Cards

    @property
    def is_consistent(self) -> bool:
        """Whether any deal fits: by Hall's theorem, when no group of seats is short of cards."""
        for group_size in range(1, 5):
            for group in combinations(SEATS, group_size):
                available = 0
                for seat in group:
                    available |= self.possible[seat]
                if available.bit_count() < sum(self.sizes[seat] for seat in group):
                    return False
        return sum(self.sizes) == self.unplayed.bit_count()


def count_cards(view: View) -> Count:
    """Before the pass is complete, this counts the hands as they were dealt."""
    own = view.held | view.passed if view.is_passing else view.held
    unplayed = DECK ^ view.board.gone
    possible = [unplayed & ~own] * 4
    if not view.is_passing:
        receiver = (view.seat + PASS_OFFSETS[view.direction]) % 4
        possible = [c if seat == receiver else c & ~view.passed for seat, c in enumerate(possible)]
    sizes = [13] * 4
    breakers = POINT_CARDS if view.rules.queen_breaks_hearts else SUIT_CARDS[HEARTS]
    broken, led = False, 0
    for index, (seat, card) in enumerate(view.board.plays):
        sizes[seat] -= 1
        if index % 4 == 0:
            led = suit_of(card)
            if led == HEARTS and not broken:
                possible[seat] &= SUIT_CARDS[HEARTS]
        elif suit_of(card) != led:
            possible[seat] &= ~SUIT_CARDS[led]
            if index < 4 and holds(POINT_CARDS, card) and not view.rules.first_trick_points:
                possible[seat] &= POINT_CARDS
        broken = broken or holds(breakers, card)
    possible[view.seat] = own
    return Count(tuple(possible), tuple(sizes), unplayed)
