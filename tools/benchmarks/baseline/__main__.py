"""Master against a plain PPO self-play baseline, trained on 1.57 million standard hands.

python -m tools.benchmarks.baseline [RUN]     a training run's margin; by default, Master's
python -m tools.benchmarks.baseline --train   train the baseline afresh first
"""

import argparse
from ctypes import c_float, c_uint64
from pathlib import Path

import numpy as np

from hearts.training.compiler import build_library
from hearts.training.run import Run
from hearts.training.simulator import PackedNetwork, Workspace, address
from hearts.training.trainer import Margin
from tests.support import CHECKPOINT

HERE = Path(__file__).parent
WEIGHTS = HERE / "weights.npy"
BATCHES, MINIBATCHES = 3072, 10  # a batch is 512 hands
DUEL_DEALS = 10_000


def fresh(native, random):
    layers = []
    for index in range(native.depth()):
        inputs, outputs = native.size_of(index, 0), native.size_of(index, 1)
        is_head = outputs == 32
        spread = inputs**-0.5 * (0.05 if is_head else 1)
        layers += [random.normal(scale=spread, size=inputs * outputs), np.zeros(outputs)]
    return np.concatenate(layers).astype(np.float32)


def train(native):
    random = np.random.default_rng(1)
    weights = fresh(native, random)
    momentum, squares, updates = np.zeros_like(weights), np.zeros_like(weights), 0
    native.load(address(weights))
    for batch in range(BATCHES):
        rate = np.interp(batch / BATCHES, [0.4, 1], [1e-3, 2e-5])
        entropy_bonus = c_float(np.interp(batch / BATCHES, [0, 1], [0.034, 0.004]))
        decisions = native.play_batch(c_uint64(int(random.integers(1 << 63))))
        for part in np.array_split(random.permutation(decisions).astype(np.int32), MINIBATCHES):
            gradient = np.zeros_like(weights)
            native.add_gradient(address(part), len(part), entropy_bonus, address(gradient))
            updates += 1
            # The floors keep unused weights out of denormal numbers, which are slow.
            momentum += 0.1 * (gradient + 1e-20 - momentum)
            squares += 0.01 * (gradient * gradient + 1e-10 - squares)
            step = float(rate * (1 - 0.99**updates) ** 0.5 / (1 - 0.9**updates))
            weights -= step * momentum / np.sqrt(squares)
            native.load(address(weights))
        if batch % 256 == 255:
            print(f"{512 * (batch + 1):,} hands", flush=True)
    np.save(WEIGHTS, weights.astype(np.float16))


def margin(native, run):
    weights, margins = np.load(WEIGHTS).astype(np.float32), np.zeros(DUEL_DEALS, np.float32)
    native.load(address(weights))
    workspace, master = Workspace(), PackedNetwork(run.average)
    native.duel(workspace.address, master.address, c_uint64(7), DUEL_DEALS, address(margins))
    return Margin(margins.mean(), margins.std(ddof=1) / DUEL_DEALS**0.5)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("run", nargs="?", type=Path, default=CHECKPOINT)
    parser.add_argument("--train", action="store_true")
    args = parser.parse_args()
    library = build_library(source=HERE / "ppo.c")
    if args.train:
        train(library)
    print(f"Margin over the baseline: {margin(library, Run.load(args.run))}")
