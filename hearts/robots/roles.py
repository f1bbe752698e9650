"""The parts that cards play under some rules, so that one set of habits serves every game."""

from functools import lru_cache
from typing import NamedTuple

from hearts.game.cards import (
    HEARTS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    cards_in,
    mask_of,
)
from hearts.game.rules import Rules, Seat
from hearts.game.view import SeatView

_HEAVY = 5  # points


class Roles(NamedTuple):
    heavy: tuple[CardId, ...]  # costly cards outside hearts, played as Q♠ is; the costliest first
    heavy_cards: Cards
    queen: Cards  # Q♠, if she is one of them
    jack: CardId | None  # the card that takes most points off, played as J♦ is
    jack_cards: Cards


@lru_cache(maxsize=32)
def roles_of(rules: Rules) -> Roles:
    value = rules.card_values.__getitem__
    others = cards_in(rules.penalty_cards & ~SUIT_CARDS[HEARTS])
    heavy = sorted((c for c in others if value(c) >= _HEAVY), key=value, reverse=True)
    jack = min(cards_in(rules.bonus_cards), key=value, default=None)
    cards = mask_of(heavy)
    queen = cards & 1 << QUEEN_OF_SPADES
    return Roles(tuple(heavy), cards, queen, jack, 0 if jack is None else 1 << jack)


def scoring_sides(view: SeatView) -> list[tuple[Seat, ...]]:
    """The sides that have taken a point. A moon is on while there is one at most."""
    points, taken = view.rules.penalty_cards, view.taken
    return [side for side in view.rules.sides if any(taken[seat] & points for seat in side)]


def is_crowded(rules: Rules) -> bool:
    """Whether five or six play. Voids then come soon, and high cards are a greater danger."""
    return rules.seats > 4


def in_scale(points: int, rules: Rules) -> int:
    """Convert a figure from the standard game's 26 points to this game's."""
    return points * rules.moon_points // 26
