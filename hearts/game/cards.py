"""Cards as the integers `suit * 13 + rank`, and sets of cards as bit masks."""

from collections.abc import Iterable

from hearts.game.errors import MalformedError, quoted

CardId = int
Cards = int
Suit = int

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = range(4)
TWO, TEN, JACK, QUEEN, KING, ACE = 0, 8, 9, 10, 11, 12

RANK_CODES = "23456789TJQKA"
SUIT_CODES = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)


TWO_OF_CLUBS = CLUBS * 13 + TWO
JACK_OF_DIAMONDS = DIAMONDS * 13 + JACK
QUEEN_OF_SPADES = SPADES * 13 + QUEEN

DECK: Cards = (1 << 52) - 1
SUIT_CARDS: tuple[Cards, ...] = tuple(0x1FFF << 13 * suit for suit in SUITS)
POINT_CARDS: Cards = SUIT_CARDS[HEARTS] | 1 << QUEEN_OF_SPADES

_CODES = tuple(rank + suit for suit in SUIT_CODES for rank in RANK_CODES)
_BY_CODE = dict(zip(_CODES, range(52), strict=True))
# Filled and outlined suit symbols; phones add a variation selector to make them emoji.
_AS_TYPED = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f\ufeff\u200b")


def suit_of(card: CardId) -> Suit:
    return card // 13


def rank_of(card: CardId) -> int:
    return card % 13


def mask_of(cards: Iterable[CardId]) -> Cards:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: Cards) -> list[CardId]:
    """The cards of a set, by suit and then from low to high."""
    cards = []
    while mask:
        bit = mask & -mask
        cards.append(bit.bit_length() - 1)
        mask ^= bit
    return cards


def holds(mask: Cards, card: CardId) -> bool:
    return bool(mask >> card & 1)


def code(card: CardId) -> str:
    """The written form: `QS`, `TD`."""
    return _CODES[card]


def codes(mask: Cards) -> list[str]:
    return [_CODES[card] for card in cards_in(mask)]


def plain_spelling(text: str) -> str:
    """Typed cards in the letters of `code`: upper case, `T` for 10, no symbols."""
    return text.translate(_AS_TYPED).upper().replace("10", "T")


def parse_card(text: object) -> CardId:
    """Read a card in any letter case, with `10` for `T` and with suit symbols."""
    if isinstance(text, str):
        card = _BY_CODE.get(text)
        if card is None:
            card = _BY_CODE.get("".join(plain_spelling(text).split()))
        if card is not None:
            return card
    raise MalformedError("not_a_card", found=quoted(text))


def parse_cards(texts: object) -> Cards:
    """Read a list of different cards."""
    if not isinstance(texts, list | tuple):
        raise MalformedError("expected_cards", found=quoted(texts))
    mask = 0
    for text in texts:
        card = parse_card(text)
        if holds(mask, card):
            raise MalformedError("listed_twice", card=card)
        mask |= 1 << card
    return mask
