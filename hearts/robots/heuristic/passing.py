"""Which cards a club player passes."""

from hearts.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    cards_in,
    holds,
    mask_of,
    rank_of,
    suit_of,
)
from hearts.game.rules import Rules
from hearts.robots.roles import is_crowded, roles_of

GUARDS = SUIT_CARDS[SPADES] & (1 << QUEEN_OF_SPADES) - 1
HIGH_SPADES = SUIT_CARDS[SPADES] ^ GUARDS
_ENOUGH_GUARDS = 3
_HIGHEST_EXIT = 3  # the five


def pass_order(held: Cards, rules: Rules) -> list[CardId]:
    """The whole hand, from the card that it most wants to pass to the one it least does."""
    roles = roles_of(rules)
    spades = held & SUIT_CARDS[SPADES] if roles.queen else 0
    guards = spades & GUARDS
    enough = _ENOUGH_GUARDS + is_crowded(rules)
    exposed = spades & HIGH_SPADES if guards.bit_count() < enough else 0
    keep = spades & ~exposed
    if roles.jack is not None:
        keep |= held & SUIT_CARDS[suit_of(roles.jack)] & -roles.jack_cards
    exits = mask_of(card for card in cards_in(held & ~keep) if rank_of(card) <= _HIGHEST_EXIT)
    top_hearts = mask_of(
        card
        for card in cards_in(held & SUIT_CARDS[HEARTS])
        if rank_of(card) >= QUEEN and _cover(card, held) < 2
    )
    room = rules.pass_size - (exposed | top_hearts).bit_count()
    minors = (held & SUIT_CARDS[DIAMONDS], held & SUIT_CARDS[CLUBS])
    short = [suit for suit in minors if 0 < suit.bit_count() <= room and not suit & (keep | exits)]
    void = 0 if is_crowded(rules) else min(short, key=int.bit_count, default=0)

    def urge(card: CardId) -> tuple[int, int]:
        groups = (guards, exits, keep, 0, void, top_hearts, exposed)
        group = next((index for index, cards in enumerate(groups) if holds(cards, card)), 3)
        return group, danger(card, held)

    return sorted(cards_in(held), key=urge, reverse=True)


def danger(card: CardId, held: Cards) -> int:
    """How likely a card is to win a trick that we do not want."""
    return 2 * rank_of(card) - 3 * _cover(card, held) + (suit_of(card) == HEARTS)


def _cover(card: CardId, held: Cards) -> int:
    """How many of our low cards could be played from under this one."""
    suit = suit_of(card)
    return (held & SUIT_CARDS[suit] & (1 << min(card, suit * 13 + 7)) - 1).bit_count()
