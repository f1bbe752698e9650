"""Cards and sets of cards that parse, iterate and print. The engine's masks stay inside."""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import Any, TypeAlias, overload

from hearts.game.cards import (
    DECK,
    SUIT_CARDS,
    SUIT_CODES,
    cards_in,
    code,
    parse_card,
    plain_spelling,
)
from hearts.game.errors import MalformedError, placed, quoted
from hearts.library import drawing
from hearts.records.typed import parse_hand
from hearts.words.cards import card_name

CardsLike: TypeAlias = "str | Iterable[str]"


class Card(str):
    """A card, equal to its code: `Card("q♠") == "QS"`. Cards sort by rank, and then by suit."""

    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        try:
            return CARDS[parse_card(text)]
        except MalformedError as not_a_code:
            try:
                (card,) = cards_in(parse_hand(text) if isinstance(text, str) else 0)
            except ValueError:
                raise not_a_code from None
            return CARDS[card]

    @property
    def rank(self) -> int:
        """The rank, from 2 to 14, for an ace."""
        return parse_card(self) % 13 + 2

    @property
    def suit(self) -> str:
        """The suit: `C`, `D`, `H` or `S`."""
        return self[1]

    @property
    def name(self) -> str:
        return card_name(parse_card(self))

    def __lt__(self, other: str) -> bool:
        return _order(self) < _order(other)

    def __le__(self, other: str) -> bool:
        return _order(self) <= _order(other)

    def __gt__(self, other: str) -> bool:
        return _order(self) > _order(other)

    def __ge__(self, other: str) -> bool:
        return _order(self) >= _order(other)

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def _repr_html_(self) -> str:
        return drawing.cards([parse_card(self)])


CARDS = tuple(str.__new__(Card, code(card)) for card in range(52))


class CardSet(Set[Card], Sequence[Card]):
    """Different cards, in order of suit and then rank. Immutable; both a set and a sequence."""

    __slots__ = ("_mask",)

    def __init__(self, cards: CardsLike = ()) -> None:
        self._mask = mask_from(cards)

    def of_suit(self, suit: str) -> "CardSet":
        letter = plain_spelling(suit) if isinstance(suit, str) else None
        if letter not in tuple(SUIT_CODES):
            raise MalformedError("not_a_suit", f"{quoted(suit)} is not a suit; write C, D, H or S")
        return set_of(self._mask & SUIT_CARDS[SUIT_CODES.index(str(letter))])

    def __iter__(self) -> Iterator[Card]:
        return iter([CARDS[card] for card in cards_in(self._mask)])

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __contains__(self, card: Any) -> bool:
        """Look for a card. A misspelt one is refused, so that it does not pass for absent."""
        return bool(self._mask >> parse_card(Card(card)) & 1)

    @overload
    def __getitem__(self, index: int) -> Card: ...

    @overload
    def __getitem__(self, index: slice) -> "CardSet": ...

    def __getitem__(self, index: int | slice) -> "Card | CardSet":
        cards = list(self)
        return CardSet(cards[index]) if isinstance(index, slice) else cards[index]

    def __and__(self, other: CardsLike) -> "CardSet":
        return set_of(self._mask & mask_from(other))

    def __or__(self, other: CardsLike) -> "CardSet":  # type: ignore[override]
        return set_of(self._mask | mask_from(other))

    def __sub__(self, other: CardsLike) -> "CardSet":
        return set_of(self._mask & ~mask_from(other))

    def __xor__(self, other: CardsLike) -> "CardSet":  # type: ignore[override]
        return set_of(self._mask ^ mask_from(other))

    def __invert__(self) -> "CardSet":
        return set_of(DECK ^ self._mask)

    def __eq__(self, other: object) -> bool:
        return frozenset(self) == frozenset(other) if isinstance(other, Set) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"CardSet('{self}')"

    def _repr_html_(self) -> str:
        return drawing.cards(cards_in(self._mask))

    @classmethod
    def _from_iterable(cls, cards: Iterable[Any]) -> Any:
        return cls(cards)


def set_of(mask: int) -> CardSet:
    cards = CardSet.__new__(CardSet)
    cards._mask = mask
    return cards


def mask_from(cards: object) -> int:
    """Make a mask from a card, a text of cards, or any collection of cards."""
    if isinstance(cards, CardSet):
        return cards._mask
    if isinstance(cards, Card):
        return 1 << parse_card(cards)
    if isinstance(cards, str):
        try:
            return parse_hand(cards)
        except MalformedError as error:
            raise placed(error, "in_key", key=quoted(cards)) from None
    if not isinstance(cards, Iterable):
        raise MalformedError(
            "not_cards", f"expected a card or cards, like 'QS' or 'QS 10H', not {quoted(cards)}"
        )
    mask = 0
    for card in cards:
        mask |= 1 << parse_card(Card(card))
    return mask


def _order(card: str) -> tuple[int, int]:
    number = parse_card(card)
    return number % 13, number
