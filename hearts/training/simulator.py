"""The Python face of the C simulator and networks in `native/`."""

import ctypes
from ctypes import c_double, c_float, c_int, c_uint64, c_void_p
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hearts.training.compiler import build_library
from hearts.training.setups import Games

Floats = NDArray[np.float32]


class LossSettings(ctypes.Structure):
    """The settings of the loss."""

    _fields_ = tuple(
        (name, c_float)
        for name in ("trace_decay", "entropy_bonus", "guess_weight", "late_discount")
    )


class TrainingSums(ctypes.Structure):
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
        games: Games,
        learner: PackedNetwork,
        frozen: PackedNetwork | None,
        seed: int,
        lesson: LossSettings,
    ) -> tuple[Floats, TrainingSums]:
        """The gradient from a shard in which `frozen`, if given, plays half of the sides."""
        gradient, tally = np.zeros(self._size, np.float32), TrainingSums()
        library().learn_shard(
            self.address,
            ctypes.byref(games),
            learner.address,
            (frozen or learner).address,
            c_int(frozen is not None),
            c_uint64(seed),
            ctypes.byref(lesson),
            ctypes.byref(tally),
            address(gradient),
        )
        return gradient, tally

    def rehearse(
        self, games: Games, learner: PackedNetwork, teacher: PackedNetwork, seed: int, weight: float
    ) -> Floats:
        """The gradient that pulls `learner` towards `teacher`'s choices, in a shard of hands."""
        gradient = np.zeros(self._size, np.float32)
        library().rehearse_shard(
            self.address,
            ctypes.byref(games),
            learner.address,
            teacher.address,
            c_uint64(seed),
            c_float(weight),
            address(gradient),
        )
        return gradient

    def duel(self, games: Games, first: PackedNetwork, second: PackedNetwork, seed: int) -> Floats:
        """The margin of `first` on each of a shard of duplicate deals."""
        margins = np.zeros(self.deals, np.float32)
        library().duel_shard(
            self.address,
            ctypes.byref(games),
            first.address,
            second.address,
            c_uint64(seed),
            address(margins),
        )
        return margins
