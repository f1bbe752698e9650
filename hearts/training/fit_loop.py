"""A sitting that fits the coach's or the beliefs' network: gather batches, fit, export."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from hearts.training import reading, values
from hearts.training.export import export_weights
from hearts.training.games import played_games
from hearts.training.run import Run, read_arrays, reading_file, write_arrays
from hearts.training.setups import Games
from hearts.training.simulator import Floats, PackedNetwork

COACH_PASSES, BELIEF_PASSES = 2.5, 1.0  # over the batches
# Playouts are mostly luck, so a coach fitted again at the first pace forgets more than it learns.
REFIT_PASSES, REFIT_RATE = 1.0, values.RATE / 5


def train_coach(folder: Path, batches: int, size: float = 1) -> None:
    master = Run.load(folder).average
    games, network = Games.of(played_games()), PackedNetwork(master)

    def gather(seed: int) -> dict[str, Any]:
        return values.gather(games, network, seed, size)._asdict()

    gathered = [values.Batch(**one) for one in _batches(folder, "playouts", batches, gather)]
    print(f"Fitting to {sum(len(batch.positions) for batch in gathered):,} decisions", flush=True)
    if (folder / "coach.npz").exists():
        fitted = values.fit(read_fit(folder, "coach"), master, gathered, REFIT_PASSES, REFIT_RATE)
    else:
        fitted = values.fit(values.untaught(master), master, gathered, COACH_PASSES)
    _keep(fitted, folder, "coach")


def train_beliefs(folder: Path, batches: int, size: float = 1) -> None:
    master = Run.load(folder).average
    games, network = Games.of(played_games()), PackedNetwork(master)

    def gather(seed: int) -> dict[str, Any]:
        return {"positions": reading.gather(games, network, seed, size)}

    positions = np.concatenate(
        [one["positions"] for one in _batches(folder, "hands", batches, gather)]
    )
    print(f"Fitting to {len(positions):,} positions", flush=True)
    is_refit = (folder / "beliefs.npz").exists()
    start = read_fit(folder, "beliefs") if is_refit else reading.untaught(master)
    _keep(reading.fit(start, positions, BELIEF_PASSES), folder, "beliefs")


def _batches(
    folder: Path, name: str, count: int, gather: Callable[[int], dict[str, Any]]
) -> Iterator[dict[str, Any]]:
    """Gather the batches that the folder lacks, so that a stopped sitting goes on."""
    for seed in range(count):
        path = folder / f"{name}-{seed}.npz"
        if not path.exists():
            write_arrays(path, **gather(seed))
            print(f"Played batch {seed + 1} of {count}", flush=True)
        with reading_file(path):
            yield read_arrays(path)


def read_fit(folder: Path, owner: str) -> Floats:
    """The parameters of the coach's or the beliefs' network."""
    path = folder / f"{owner}.npz"
    with reading_file(path):
        parameters: Floats = read_arrays(path)["parameters"].astype(np.float32)
    return parameters


def _keep(parameters: Floats, folder: Path, owner: str) -> None:
    write_arrays(folder / f"{owner}.npz", parameters=parameters.astype(np.float16))
    print(f"Weights: {export_weights(parameters, folder, owner)}")
