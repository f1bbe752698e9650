"""Shuffling. A seeded deal is the same on every Python and in every release."""

import os
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count

from hearts.game.cards import DECK, Cards, cards_in, mask_of
from hearts.game.errors import IllegalError
from hearts.game.rules import STANDARD, Rules

Deal = tuple[Cards, ...]  # by seat


def shuffled_deal(key: bytes, rules: Rules = STANDARD) -> Deal:
    """Shuffle and deal, by Fisher-Yates driven by SHA-256 of `key`.

    Changing this would change the cards of every shared seed.
    """
    stream = _byte_stream(key)
    deck = cards_in(rules.deck)
    for last in range(len(deck) - 1, 0, -1):
        size = last + 1
        # Bytes past the last whole multiple of `size` would favour low positions.
        pick = next(byte for byte in stream if byte < 256 - 256 % size) % size
        deck[last], deck[pick] = deck[pick], deck[last]
    each = rules.hand_size  # any cards left over are the kitty
    return tuple(mask_of(deck[seat * each :][:each]) for seat in range(rules.seats))


def seeded_deal(seed: str, hand_index: int, rules: Rules = STANDARD) -> Deal:
    return shuffled_deal(f"hearts-deal:{hand_index}:{seed}".encode(errors="surrogatepass"), rules)


def random_deal(rules: Rules = STANDARD) -> Deal:
    return shuffled_deal(os.urandom(32), rules)


def check_deal(deal: Sequence[Cards], rules: Rules = STANDARD) -> None:
    if len(deal) != rules.seats:
        raise IllegalError("deal_hands", wanted=rules.seats, found=len(deal))
    dealt = 0
    for seat, cards in enumerate(deal):
        if cards.bit_count() != rules.hand_size or cards & ~DECK:
            raise IllegalError("deal_size", seat=seat, n=cards.bit_count(), wanted=rules.hand_size)
        if removed := cards & ~rules.deck:
            raise IllegalError("card_removed", card=removed.bit_length() - 1)
        if twice := dealt & cards:
            raise IllegalError("dealt_twice", card=twice.bit_length() - 1)
        dealt |= cards


def _byte_stream(key: bytes) -> Iterator[int]:
    for block in count():
        yield from sha256(block.to_bytes(4, "big") + key).digest()
