"""The Python face of the C simulator and networks in `native/`."""

import ctypes
from ctypes import c_double, c_float, c_int, c_uint64, c_void_p
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hearts.game.deal import Deal
from hearts.game.rules import CHOICES, Rules
from hearts.game.scoring import Scores
from hearts.robots.neural.standard import PASS_OFFSETS
from hearts.training.compiler import build_library

Floats = NDArray[np.float32]


class Setup(ctypes.Structure):
    """Everything about a hand that is fixed before the pass."""

    _fields_ = (
        ("deal", c_uint64 * 4),
        ("totals", c_int * 4),
        ("greed", c_int * 4),
        *((name, c_int) for name in ("pass_offset", "target", "queen_breaks_hearts")),
        *((name, c_int) for name in ("first_trick_points", "jack_of_diamonds", "moon", "sun")),
        *((name, c_int) for name in ("exact_target_halves", "ties_play_on")),
    )

    @classmethod
    def of(cls, rules: Rules, direction: str, totals: Scores, deal: Deal = (0, 0, 0, 0)) -> "Setup":
        return cls(
            deal=deal,
            totals=totals,
            pass_offset=PASS_OFFSETS[direction],
            target=rules.target,
            queen_breaks_hearts=rules.queen_breaks_hearts,
            first_trick_points=rules.first_trick_points,
            jack_of_diamonds=rules.jack_of_diamonds,
            moon=CHOICES["moon"].index(rules.moon),
            sun=rules.sun,
            exact_target_halves=rules.exact_target_halves,
            ties_play_on=rules.ties == "play_on",
        )

    @property
    def rules(self) -> Rules:
        flags = ("queen_breaks_hearts", "first_trick_points", "jack_of_diamonds", "sun")
        return Rules(
            target=self.target,
            moon=CHOICES["moon"][self.moon],
            ties=CHOICES["ties"][self.ties_play_on],
            **{name: bool(getattr(self, name)) for name in (*flags, "exact_target_halves")},
        )


class Lesson(ctypes.Structure):
    """The settings of the loss."""

    _fields_ = tuple(
        (name, c_float)
        for name in ("trace_decay", "entropy_bonus", "guess_weight", "late_discount")
    )


class Tally(ctypes.Structure):
    """Running sums over training hands."""

    _fields_ = tuple((name, c_double) for name in ("decisions", "entropy", "moons"))


@cache
def library() -> ctypes.CDLL:
    return build_library()


def address(array: NDArray[np.generic]) -> c_void_p:
    return c_void_p(array.ctypes.data)


def layer_shapes() -> list[tuple[int, int]]:
    """Rows and columns of each layer, the policy's first. The last row holds the biases."""
    native = library()
    return [
        (native.layer_inputs(layer) + 1, native.layer_outputs(layer))
        for layer in range(native.layer_count())
    ]


def parameter_count() -> int:
    return sum(rows * columns for rows, columns in layer_shapes())


def split_layers(parameters: Floats) -> list[Floats]:
    """Each layer's matrix, as a view into the flat parameters."""
    layers, start = [], 0
    for rows, columns in layer_shapes():
        layers.append(parameters[start : start + rows * columns].reshape(rows, columns))
        start += rows * columns
    return layers


def policy_layers(parameters: Floats) -> list[Floats]:
    return split_layers(parameters)[: library().policy_layer_count()]


class PackedNetwork:
    """The policy and the critic, laid out for the matrix kernel."""

    def __init__(self, parameters: Floats) -> None:
        self._memory = np.zeros(library().network_bytes(), np.uint8)
        self._size = parameter_count()
        self.address = address(self._memory)
        self.load(parameters)

    def load(self, parameters: Floats) -> None:
        if parameters.shape != (self._size,):
            raise ValueError(f"expected {self._size} parameters, not {parameters.shape}")
        contiguous = np.ascontiguousarray(parameters, np.float32)
        library().load_network(self.address, address(contiguous))


class Workspace:
    """Room to play one shard of hands. Each thread needs its own."""

    def __init__(self) -> None:
        self._memory = np.zeros(library().workspace_bytes(), np.uint8)
        self._size = parameter_count()
        self.address = address(self._memory)
        self.deals: int = library().shard_size()

    def learn(
        self,
        learner: PackedNetwork,
        frozen: PackedNetwork,
        frozen_seats: int,
        seed: int,
        lesson: Lesson,
    ) -> tuple[Floats, Tally]:
        """The gradient from a shard in which `frozen` takes that many seats at each table."""
        gradient, tally = np.zeros(self._size, np.float32), Tally()
        library().learn_shard(
            self.address,
            learner.address,
            frozen.address,
            c_int(frozen_seats),
            c_uint64(seed),
            ctypes.byref(lesson),
            ctypes.byref(tally),
            address(gradient),
        )
        return gradient, tally

    def duel(self, first: PackedNetwork, second: PackedNetwork, seed: int) -> Floats:
        """The margin of `first` on each of a shard of duplicate deals."""
        margins = np.zeros(self.deals, np.float32)
        library().duel_shard(
            self.address, first.address, second.address, c_uint64(seed), address(margins)
        )
        return margins
