"""The ideas behind a pass. The most telling facts come first."""

from collections.abc import Iterator

from hearts.coach.ideas import Fact
from hearts.coach.ideas.candidate import costliest, most_dangerous
from hearts.game.cards import (
    SUIT_CARDS,
    SUITS,
    TEN,
    CardId,
    Cards,
    cards_in,
    holds,
    rank_of,
    suit_of,
)
from hearts.game.view import SeatView
from hearts.robots.neural.pack import ABOVE, BELOW, pack_of

_ENOUGH_GUARDS = 4
_LOW = 4  # the six, and below


def merits(view: SeatView, cards: Cards) -> Iterator[tuple[Cards, Fact]]:
    """What passing `cards` achieves, each with the cards that must go to achieve it."""
    rules, kept, heavy = view.rules, view.held & ~cards, pack_of(view.rules).heavy
    passed = sorted(cards_in(cards), key=lambda c: (rules.card_values[c], rank_of(c)), reverse=True)

    def guards(card: CardId) -> int:
        return (view.held & BELOW[card]).bit_count()

    for card in passed:
        if holds(heavy, card) and guards(card) < _ENOUGH_GUARDS:
            yield 1 << card, Fact("pass_queen", card, suit_of(card), n=guards(card))
    for card in passed:
        queen = costliest(view, BELOW[card] & ~kept)
        if queen is not None and guards(queen) < _ENOUGH_GUARDS - 1:
            yield 1 << card, Fact("pass_catcher", card, suit_of(card), second=queen)
    suits = sorted(SUITS, key=lambda suit: -(cards & SUIT_CARDS[suit]).bit_count())
    for suit in suits:
        if cards & SUIT_CARDS[suit] and not kept & SUIT_CARDS[suit]:
            key = most_dangerous(view, kept)
            yield cards & SUIT_CARDS[suit], Fact("pass_void", key, suit)
    by_rank = sorted(passed, key=lambda c: -rank_of(c) - 2 * holds(rules.penalty_cards, c))
    high = [card for card in by_rank if rank_of(card) >= TEN and rules.card_values[card] >= 0]
    for card in high:
        if guards(card) <= 3 and not (heavy & ABOVE[card]):
            yield 1 << card, Fact("pass_high", card, suit_of(card), n=guards(card))
    for suit in suits:
        left = (kept & SUIT_CARDS[suit]).bit_count()
        if cards & SUIT_CARDS[suit] and 1 <= left <= 2 and not heavy & SUIT_CARDS[suit] & kept:
            yield cards & SUIT_CARDS[suit], Fact("pass_near_void", None, suit, n=left)
    for card in high:
        if not (heavy & ABOVE[card]):
            yield 1 << card, Fact("pass_highest", card, suit_of(card))


def faults(view: SeatView, best: Cards, other: Cards) -> Iterator[Fact]:
    """What `other` gives away that `best` keeps, and that is worth keeping."""
    rules, kept, heavy = view.rules, view.held & ~best, pack_of(view.rules).heavy
    wasted = sorted(cards_in(other & ~best), key=rank_of)
    for card in wasted:
        if holds(rules.bonus_cards, card):
            yield Fact("pass_bonus", card, second=card)
        elif prizes := BELOW[card] & rules.bonus_cards:
            yield Fact("pass_bonus", card, second=cards_in(prizes)[0])
    for card in wasted:
        guards = (kept & BELOW[card]).bit_count()
        if holds(heavy, card) and guards >= _ENOUGH_GUARDS - 1 and not kept & BELOW[card] & heavy:
            yield Fact("pass_keep_queen", card, suit_of(card), n=guards)
    for card in wasted:
        queen = costliest(view, ABOVE[card])
        if queen is not None and not holds(heavy, card):
            yield Fact("pass_guards", card, suit_of(card), second=queen)
    for card in wasted:
        if rank_of(card) <= _LOW and view.held & ~other & SUIT_CARDS[suit_of(card)]:
            yield Fact("pass_exit", card)
    for card in wasted:
        if rank_of(card) <= _LOW:
            yield Fact("pass_exit", card)


def against_a_moon(view: SeatView, best: Cards, other: Cards) -> Iterator[Fact]:
    """Keeping a high card that counts, or passing one that a kept card beats, can stop a moon."""
    light, kept = pack_of(view.rules).light * view.rules.has_moon, view.held & ~best
    for card in reversed(cards_in(other & ~best & light)):
        if rank_of(card) >= TEN:
            yield Fact("pass_stopper", card)
    for card in cards_in(best & ~other & light):
        if higher := kept & ABOVE[card]:
            yield Fact("pass_spoiler", card, second=higher.bit_length() - 1)
