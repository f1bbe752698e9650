"""Any game's cards and seats in the terms that the networks use: by role, never by name."""

from functools import lru_cache
from typing import NamedTuple

from hearts.game.cards import SUIT_CARDS, CardId, Cards, cards_in, mask_of
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import bonus, points

# By card, the lower and the higher cards of its suit.
BELOW = tuple((1 << card) - 1 & SUIT_CARDS[card // 13] for card in range(52))
ABOVE = tuple(-(2 << card) & SUIT_CARDS[card // 13] for card in range(52))

STANDARD_POINTS = 26
# By the number of seats, the slot of each seat, clockwise from the deciding one. The next seat and
# the one before always have the same slots, and so has the seat opposite.
SLOTS = {3: (0, 1, 5), 4: (0, 1, 3, 5), 5: (0, 1, 2, 4, 5), 6: (0, 1, 2, 3, 4, 5)}
SLOT_COUNT = 6


class Pack(NamedTuple):
    rules: Rules
    size: int  # in points: all the penalties, or all the bonuses if those come to more
    heavy: Cards  # each costs an eighth of the pack or more
    light: Cards  # the other cards that cost points
    bonus: Cards

    def scaled(self, amount: int) -> int:
        """Convert points of this game to those of a pack of 26."""
        return amount * STANDARD_POINTS // self.size

    def worth(self, cards: Cards) -> int:
        """The scaled points of some cards."""
        return self.scaled(points(cards, self.rules)) if cards else 0

    def costliest(self, cards: Cards) -> CardId:
        """The card of the highest value; of equals, the lowest."""
        return max(cards_in(cards), key=self.rules.card_values.__getitem__)


@lru_cache(maxsize=32)
def pack_of(rules: Rules) -> Pack:
    size = max(rules.moon_points, -bonus(rules.deck, rules), 1)
    heavy = mask_of(card for card, value in enumerate(rules.card_values) if 8 * value >= size)
    return Pack(rules, size, heavy, rules.penalty_cards ^ heavy, rules.bonus_cards)


@lru_cache(maxsize=32)
def seats_by_slot(seat: Seat, seats: int) -> tuple[Seat | None, ...]:
    """Who sits in each slot as seen from `seat`; None where a slot is empty."""
    seated = {slot: (seat + step) % seats for step, slot in enumerate(SLOTS[seats])}
    return tuple(map(seated.get, range(SLOT_COUNT)))
