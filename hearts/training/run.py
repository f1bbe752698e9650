"""The state of a training run, and its files."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from hearts.training import TrainingError
from hearts.training.optimizer import Optimizer
from hearts.training.simulator import (
    Floats,
    layer_shapes,
    parameter_count,
    policy_layers,
    split_layers,
)

NETWORKS_FILE = "networks.npz"
# Larger, and optional: without it the optimizer warms up again.
OPTIMIZER_FILE = "optimizer.npz"


@dataclass
class Run:
    seed: int
    deals: int
    cpu_seconds: float
    parameters: Floats
    average: Floats
    opponents: list[Floats]  # past selves, oldest first; for a rival, only the network to beat
    is_rival: bool
    optimizer: Optimizer

    @classmethod
    def fresh(cls, seed: int) -> "Run":
        random = np.random.default_rng(seed)
        parameters = np.zeros(parameter_count(), np.float32)
        for layer in split_layers(parameters):
            layer[:-1] = random.normal(scale=len(layer) ** -0.5, size=layer[:-1].shape)
        # Start near uniform play and zero values.
        policy_layers(parameters)[-1][:] *= 0.05
        split_layers(parameters)[-1][:] *= 0.05
        return cls._starting_from(parameters, seed, is_rival=False)

    @classmethod
    def rival_of(cls, champion: "Run", seed: int) -> "Run":
        """A copy of `champion` that will only ever play against it."""
        return cls._starting_from(champion.average, seed, is_rival=True)

    @classmethod
    def _starting_from(cls, parameters: Floats, seed: int, *, is_rival: bool) -> "Run":
        return cls(
            seed=seed,
            deals=0,
            cpu_seconds=0.0,
            parameters=parameters.copy(),
            average=parameters.copy(),
            opponents=[as_opponent(parameters)],
            is_rival=is_rival,
            optimizer=Optimizer(layer_shapes()),
        )

    @classmethod
    def load(cls, folder: Path) -> "Run":
        path = folder / NETWORKS_FILE
        with reading_file(path):
            saved = read_arrays(path)
            run = cls(
                seed=int(saved["seed"]),
                deals=int(saved["deals"]),
                cpu_seconds=float(saved["cpu_seconds"]),
                parameters=saved["parameters"].astype(np.float32),
                average=saved["average"].astype(np.float32),
                opponents=list(saved["opponents"].astype(np.float32)),
                is_rival=bool(saved["is_rival"]),
                optimizer=Optimizer(layer_shapes()),
            )
            networks = (run.parameters, run.average, *run.opponents)
            if any(network.shape != (parameter_count(),) for network in networks):
                raise TrainingError(f"{path} holds a network of another shape")
        if (path := folder / OPTIMIZER_FILE).exists():
            with reading_file(path):
                run._restore_optimizer(read_arrays(path))
        return run

    def save(self, folder: Path) -> None:
        optimizer = {
            f"{name}_{index}": array
            for index, layer in enumerate(self.optimizer.layers)
            for name, array in vars(layer).items()
        }
        write_arrays(
            folder / OPTIMIZER_FILE,
            deals=self.deals,
            steps=self.optimizer.steps,
            **optimizer,
        )
        write_arrays(
            folder / NETWORKS_FILE,
            seed=self.seed,
            deals=self.deals,
            cpu_seconds=self.cpu_seconds,
            parameters=self.parameters,
            average=self.average,
            opponents=np.array(self.opponents, np.float16),
            is_rival=self.is_rival,
        )

    def _restore_optimizer(self, saved: dict[str, Any]) -> None:
        if int(saved["deals"]) != self.deals:
            return  # left by another run, or by a save that was cut short
        self.optimizer.steps = int(saved["steps"])
        for index, layer in enumerate(self.optimizer.layers):
            for name, array in vars(layer).items():
                array[...] = saved[f"{name}_{index}"]


def as_opponent(parameters: Floats) -> Floats:
    """Round a network as a checkpoint will store it, so that resuming changes nothing."""
    return parameters.astype(np.float16).astype(np.float32)


@contextmanager
def reading_file(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TrainingError(f"cannot read {path}: {error.strerror}") from None
    except (KeyError, TypeError, ValueError, EOFError, zipfile.BadZipFile, zlib.error):
        raise TrainingError(f"{path} is damaged, or is not a training checkpoint") from None


def read_arrays(path: Path) -> dict[str, Any]:
    with path.open("rb") as file, np.load(file) as saved:
        return dict(saved)


def write_arrays(path: Path, **arrays: Any) -> None:
    partial = path.with_suffix(".partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            np.savez(file, **arrays)
        partial.replace(path)
    except OSError as error:
        raise TrainingError(f"cannot write {path}: {error.strerror}") from None
