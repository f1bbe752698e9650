"""Cards, suits and lists."""

from collections.abc import Sequence
from functools import reduce

from hearts.game.cards import (
    JACK,
    SUIT_SYMBOLS,
    CardId,
    Cards,
    Suit,
    cards_in,
    rank_of,
    suit_of,
)
from hearts.words import Message

_SUITS = Message("clubs"), Message("diamonds"), Message("hearts"), Message("spades")
_RANKS = (
    *(Message("two"), Message("three"), Message("four"), Message("five"), Message("six")),
    *(Message("seven"), Message("eight"), Message("nine"), Message("ten"), Message("jack")),
    *(Message("queen"), Message("king"), Message("ace")),
)
_CARD = Message("{rank} of {suit}")
# Translators: the indices in the corners of the jack, queen, king and ace.
_INDICES = Message("J Q K A")
_SERIES = Message("{first}, {next}")
_LIST = Message("{first} and {last}")


def suit_name(suit: Suit) -> str:
    return _SUITS[suit]()


def rank_name(card: CardId) -> str:
    return _RANKS[rank_of(card)]()


def card_name(card: CardId) -> str:
    return _CARD(rank=rank_name(card), suit=suit_name(suit_of(card)))


def card_names(cards: Cards) -> str:
    return listed([card_name(card) for card in cards_in(cards)])


def rank_label(card: CardId) -> str:
    rank = rank_of(card)
    return str(rank + 2) if rank < JACK else _INDICES().split()[rank - JACK]


def card_label(card: CardId) -> str:
    return rank_label(card) + SUIT_SYMBOLS[suit_of(card)]


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return items[0] if items else ""
    return _LIST(first=series(items[:-1]), last=items[-1])


def series(items: Sequence[str], joint: Message = _SERIES) -> str:
    return reduce(lambda first, item: joint(first=first, next=item), items)
