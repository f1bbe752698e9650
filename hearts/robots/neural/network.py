"""Master's network in integers, so that every device makes the same choice.

A row of weights is one big integer with a 32-bit field for each output. Python then multiplies a
whole row in one operation, and a layer is the sum of row × input over the inputs that are not zero.
"""

from collections.abc import Generator, Iterable, Sequence
from itertools import compress
from operator import mul
from struct import Struct
from typing import NamedTuple

FIELD_BYTES = 4
# The half-way mark of a field. Adding it keeps a negative sum from borrowing from the next field.
_MIDDLE = 1 << 31
# Activations are clipped here, which lets the exporter prove that no field overflows.
MAX_ACTIVATION = (1 << 14) - 1
# What stands for 1.0 in a feature and, more finely, in an activation.
FEATURE_UNIT = 16
ACTIVATION_UNIT = 128
_FEATURE_GAIN = ACTIVATION_UNIT // FEATURE_UNIT
_CARDS_PER_SLICE = 14


class Layer:
    """Computes `(inputs × weights + biases) >> shift`."""

    def __init__(self, rows: list[int], biases: Sequence[int], shift: int) -> None:
        self._rows = rows
        self._fields = Struct(f"<{len(biases)}I")
        self._biases = int.from_bytes(self._fields.pack(*(b + _MIDDLE for b in biases)), "little")
        self._shift = shift
        self._ones = int.from_bytes(b"\1\0\0\0" * len(biases), "little")

    def product(self, inputs: Sequence[int], first_row: int = 0) -> int:
        """The packed sums for some of the inputs. Parts add up, so a shared one is done once."""
        rows = self._rows[first_row:] if first_row else self._rows
        total: int = sum(map(mul, compress(rows, inputs), filter(None, inputs)))
        return total

    def linear(self, product: int) -> list[int]:
        shift = self._shift
        return [(field - _MIDDLE) >> shift for field in self._unpack(product + self._biases)]

    def relu(self, product: int) -> Sequence[int]:
        """Add the biases and clip all the sums at once. A positive sum has its top bit set."""
        ones, packed = self._ones, product + self._biases
        positive = packed >> 31 & ones
        packed = packed >> self._shift & positive * ((_MIDDLE >> self._shift) - 1)
        too_large = (packed + ones * (_MIDDLE - 1 - MAX_ACTIVATION)) >> 31 & ones
        return self._unpack((packed | too_large * MAX_ACTIVATION) & ones * MAX_ACTIVATION)

    def _unpack(self, packed: int) -> tuple[int, ...]:
        return self._fields.unpack(packed.to_bytes(self._fields.size, "little"))


class Network(NamedTuple):
    """The layers, in the order of the weights file."""

    suit_encoder: Layer
    first: Layer
    second: Layer
    card: Layer  # its inputs are the second layer's outputs, a suit's code, then a card's features
    card_hidden: Layer
    card_score: Layer

    def outputs(
        self,
        suits: Iterable[Sequence[int]],
        table: Sequence[int],
        cards: Iterable[tuple[int, Sequence[int]]],
    ) -> Generator[None, None, list[list[int]]]:
        """The outputs for each of `cards`, given as its suit and its features."""
        encoder, first, second, card, card_hidden, card_score = self
        yield  # the caller has just worked out the features
        codes = [encoder.relu(encoder.product(features) * _FEATURE_GAIN) for features in suits]
        yield
        joined = [value for code in codes for value in code]
        state = first.relu(
            first.product(joined) + first.product(table, len(joined)) * _FEATURE_GAIN
        )
        state = second.relu(second.product(state))
        context = card.product(state)
        yield
        in_suit: dict[int, int] = {}
        outputs = []
        for index, (suit, features) in enumerate(cards, 1):
            if index % _CARDS_PER_SLICE == 0:
                yield
            if suit not in in_suit:
                in_suit[suit] = context + card.product(codes[suit], len(state))
            own = card.product(features, len(state) + len(codes[suit])) * _FEATURE_GAIN
            hidden = card_hidden.relu(card_hidden.product(card.relu(in_suit[suit] + own)))
            outputs.append(card_score.linear(card_score.product(hidden)))
        return outputs
