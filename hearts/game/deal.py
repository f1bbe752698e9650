"""Shuffling. A seeded deal is the same on every Python and in every release."""

import os
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count

from hearts.game.cards import DECK, Cards, code, mask_of
from hearts.game.errors import IllegalError

Deal = tuple[Cards, ...]  # by seat


def shuffled_deal(key: bytes) -> Deal:
    """Fisher-Yates driven by SHA-256 of `key`. Changing this would change every shared seed."""
    stream = _byte_stream(key)
    deck = list(range(52))
    for last in range(51, 0, -1):
        size = last + 1
        # Bytes past the last whole multiple of `size` would favour low positions.
        pick = next(byte for byte in stream if byte < 256 - 256 % size) % size
        deck[last], deck[pick] = deck[pick], deck[last]
    return tuple(mask_of(deck[start : start + 13]) for start in range(0, 52, 13))


def seeded_deal(seed: str, hand_index: int) -> Deal:
    return shuffled_deal(f"hearts-deal:{hand_index}:{seed}".encode(errors="surrogatepass"))


def random_deal() -> Deal:
    return shuffled_deal(os.urandom(32))


def check_deal(deal: Sequence[Cards]) -> None:
    if len(deal) != 4:
        raise IllegalError(f"A deal has four hands, not {len(deal)}")
    dealt = 0
    for seat, cards in enumerate(deal):
        if cards.bit_count() != 13 or cards & ~DECK:
            raise IllegalError(f"Seat {seat} is dealt {cards.bit_count()} cards, not 13")
        if dealt & cards:
            raise IllegalError(f"{code((dealt & cards).bit_length() - 1)} is dealt twice")
        dealt |= cards


def _byte_stream(key: bytes) -> Iterator[int]:
    for block in count():
        yield from sha256(block.to_bytes(4, "big") + key).digest()
