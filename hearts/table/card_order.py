"""The order in which cards are laid side by side."""

from hearts.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    Suit,
    cards_in,
    rank_of,
)


def suits_in_order(cards: Cards) -> list[Suit]:
    """List the suits in `cards` so that black and red alternate, whichever is missing."""
    suits = [suit for suit in (CLUBS, DIAMONDS, SPADES, HEARTS) if cards & SUIT_CARDS[suit]]
    if suits == [CLUBS, SPADES, HEARTS]:
        return [CLUBS, HEARTS, SPADES]
    return [DIAMONDS, CLUBS, HEARTS] if suits == [CLUBS, DIAMONDS, HEARTS] else suits


def in_order(cards: Cards, order: str) -> list[CardId]:
    step = -1 if order == "descending" else 1
    laid = [c for suit in suits_in_order(cards) for c in cards_in(cards & SUIT_CARDS[suit])[::step]]
    return sorted(laid, key=rank_of) if order == "by_rank" else laid
