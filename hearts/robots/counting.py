"""Card counting: what one seat can prove about the hands that it cannot see."""

from itertools import combinations
from typing import NamedTuple

from hearts.game.cards import HEARTS, SUIT_CARDS, Cards, holds, suit_of
from hearts.game.view import SeatView


class Count(NamedTuple):
    """Everything certain about who holds the cards still to be played.

    A kitty counts as one more hand, after the seats.
    """

    possible: tuple[Cards, ...]  # by seat, the cards that it may hold
    sizes: tuple[int, ...]  # by seat, how many it does hold
    unplayed: Cards

    @property
    def is_consistent(self) -> bool:
        """Whether any deal fits: by Hall's theorem, when no group of seats is short of cards."""
        seats = range(len(self.sizes))
        for group_size in seats:
            for group in combinations(seats, group_size + 1):
                available = 0
                for seat in group:
                    available |= self.possible[seat]
                if available.bit_count() < sum(self.sizes[seat] for seat in group):
                    return False
        return sum(self.sizes) == self.unplayed.bit_count()


def count_cards(view: SeatView) -> Count:
    """Work out who may hold each unplayed card; before the pass is complete, as they were dealt."""
    own = view.held | view.passed if view.is_passing else view.held
    rules, seats = view.rules, view.rules.seats
    unplayed = rules.deck ^ view.board.gone
    possible = [unplayed & ~own] * seats
    if not view.is_passing:
        receiver = rules.receiver(view.seat, view.direction)
        possible = [c if seat == receiver else c & ~view.passed for seat, c in enumerate(possible)]
    sizes = [rules.hand_size] * seats
    broken, led = rules.lead_hearts_freely, 0
    for index, (seat, card) in enumerate(view.board.plays):
        sizes[seat] -= 1
        if index % seats == 0:
            led = suit_of(card)
            if led == HEARTS and not broken:
                possible[seat] &= SUIT_CARDS[HEARTS]
        elif suit_of(card) != led:
            possible[seat] &= ~SUIT_CARDS[led]
            if index < seats and holds(rules.penalty_cards, card) and not rules.first_trick_points:
                possible[seat] &= rules.penalty_cards
        broken = broken or holds(rules.breakers, card)
    if rules.kitty_size:
        possible = [cards & ~view.kitty & ~_under_the_opening_card(view) for cards in possible]
        possible.append(view.kitty or unplayed & ~own & ~view.passed)
        sizes.append(rules.kitty_size)
    possible[view.seat] = own
    return Count(tuple(possible), tuple(sizes), unplayed)


def narrowed(count: Count) -> Count:
    """Rule out more: hands that need all the cards open to them leave none of those to others."""
    possible, hands = list(count.possible), range(len(count.sizes))
    for group in (one for size in hands[1:] for one in combinations(hands, size)):
        theirs = 0
        for hand in group:
            theirs |= possible[hand]
        if theirs.bit_count() == sum(count.sizes[hand] for hand in group):
            possible = [c if hand in group else c & ~theirs for hand, c in enumerate(possible)]
    return count._replace(possible=tuple(possible))


def _under_the_opening_card(view: SeatView) -> Cards:
    """The clubs that nobody can hold, since a higher one opens."""
    if view.is_passing or view.rules.opening_lead != "lowest_club":
        return 0
    opening = 1 << view.board.plays[0][1] if view.board.plays else view.legal
    return max(opening - 1, 0)
