"""Gradient descent over a fixed set of positions, for the coach's and the beliefs' networks."""

from collections.abc import Callable

import numpy as np

from hearts.training import TrainingError
from hearts.training.optimizer import Optimizer
from hearts.training.positions import Indices
from hearts.training.simulator import Floats, PackedNetwork, policy_layers

_CHUNKS_PER_STEP = 4


def descend(
    start: Floats,
    gradient: Callable[[PackedNetwork, Indices], Floats],
    positions: int,
    passes: float,
    *,
    rate: float,
    chunk: int,
) -> Floats:
    """Go through the positions in random chunks, `passes` times, as the rate falls to nothing."""
    parameters, random = start.copy(), np.random.default_rng(0)
    layers, network = policy_layers(parameters), PackedNetwork(parameters)
    optimizer = Optimizer([(len(layer), layer.shape[1]) for layer in layers])
    order = np.concatenate([random.permutation(positions) for _ in range(int(passes) + 1)])
    order = order[: int(passes * positions)]
    steps = np.array_split(order, -(-len(order) // (chunk * _CHUNKS_PER_STEP)))
    for done, step in enumerate(steps):
        total = np.zeros_like(parameters)
        for indices in np.array_split(step, _CHUNKS_PER_STEP):
            total += gradient(network, indices)
        optimizer.update(layers, policy_layers(total), rate * (1 - done / len(steps)))
        network.load(parameters)
    if not np.isfinite(parameters).all():
        raise TrainingError("the fit diverged")
    return parameters
