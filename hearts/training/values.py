"""Fits the coach's network: a copy of Master's that learns what each card leads to."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts.coach.values import POINTS_PER_OUTPUT, WIN_WORTH, opinion
from hearts.robots.neural.network import ACTIVATION_UNIT
from hearts.robots.neural.pack import STANDARD_POINTS
from hearts.training.fitting import descend
from hearts.training.positions import (
    Endings,
    Indices,
    Positions,
    branches,
    play_out,
    rate,
    teach,
    wander,
)
from hearts.training.setups import Games
from hearts.training.simulator import Floats, PackedNetwork, Workspace, policy_layers

MOST_CARDS = 5  # of a position are played out
_SHARDS = 200  # to a batch
_ODD_PERCENT = 15
_CHUNK = 1024
RATE = 6e-3
# By output: the weight of an error that the cards of a position share, and of the rest. The shared
# part is mostly the luck of the deal.
_SHARED_WEIGHTS = np.array([0, 0.08, 0.3, 0.3, 0.3, 0.3], np.float32)
_OWN_WEIGHTS = np.array([0.7, 1, 1, 1, 1, 0.3], np.float32)
_FIRST_CHANCE = 2
_SCORE_PER_POINT = 22


class Batch(NamedTuple):
    positions: Positions
    endings: Endings  # one for each of their branches


def gather(games: Games, master: PackedNetwork, seed: int, size: float = 1) -> Batch:
    """Find positions after slips, and have Masters finish the real deal once for each card."""
    workspace, random, drawn = Workspace(), np.random.default_rng([7, seed]), []
    for shard in random.integers(1 << 62, size=max(1, round(_SHARDS * size))):
        found = wander(workspace, games, master, int(shard), _ODD_PERCENT)
        # Picks are dear, since they have far to be played.
        drawn.append(found[random.random(len(found)) < np.where(found["is_pass"], 0.2, 0.5)])
    found = np.concatenate(drawn)
    found["setup"]["greed"] = 0
    for start in range(0, len(found), _CHUNK):
        _keep_some_cards(workspace, master, found[start : start + _CHUNK], random)
    owners, cards = branches(found)
    return Batch(found, play_out(workspace, master, found[owners], cards))


def _keep_some_cards(
    workspace: Workspace, master: PackedNetwork, positions: Positions, random: np.random.Generator
) -> None:
    """Keep Master's own card, and others that lean towards those it likes."""
    owners, cards = branches(positions)
    liking = rate(workspace, master, positions)[:, 0] + 16 * random.gumbel(size=len(cards))
    liking[cards == positions["favourite"][owners]] = np.inf
    places = np.arange(len(owners)) - np.searchsorted(owners, owners)
    kept = np.lexsort((-liking, owners))[places < MOST_CARDS]
    masks = np.zeros(len(positions), np.uint64)
    np.bitwise_or.at(masks, owners[kept], np.uint64(1) << cards[kept].astype(np.uint64))
    positions["candidates"] = masks


def targets_of(batch: Batch) -> Floats:
    """What each branch's outputs should be: two losses in their units, then four chances."""
    sizes, endings = (
        batch.positions["setup"]["pack_size"][branches(batch.positions)[0]],
        batch.endings,
    )
    losses = (-WIN_WORTH * endings["win"], endings["points"] * STANDARD_POINTS / sizes)
    chances = (endings[name] for name in ("queen", "moon", "rival_moon", "win"))
    columns = [*(loss / POINTS_PER_OUTPUT for loss in losses), *chances]
    return np.stack(columns, axis=1).astype(np.float32)


def estimates(outputs: Floats) -> Floats:
    """The network's outputs, in the columns of `targets_of`."""
    logits = np.clip(outputs[:, _FIRST_CHANCE : len(_OWN_WEIGHTS)], -30, 30)
    return np.hstack([outputs[:, :_FIRST_CHANCE], 1 / (1 + np.exp(-logits))])


def opinions_of(
    master: PackedNetwork, positions: Positions, workspace: Workspace
) -> NDArray[np.int16]:
    """What Master thinks of each branch, in the form that the coach's network takes."""
    gaps = []
    for start in range(0, len(positions), _CHUNK):
        chunk = positions[start : start + _CHUNK]
        owners, scores = branches(chunk)[0], rate(workspace, master, chunk)[:, 0]
        tops = np.maximum.reduceat(scores, np.searchsorted(owners, np.arange(len(chunk))))
        gaps.append(np.rint((tops[owners] - scores) * ACTIVATION_UNIT).astype(np.intp))
    distinct, places = np.unique(np.concatenate(gaps), return_inverse=True)
    return np.array([opinion(int(gap)) for gap in distinct], np.int16)[places]


def untaught(master: Floats) -> Floats:
    """A first coach: Master's network, with its scores read as points."""
    parameters = master.copy()
    layers = policy_layers(parameters)
    layers[-1][:, :_FIRST_CHANCE] = layers[-1][:, :1] / -(_SCORE_PER_POINT * POINTS_PER_OUTPUT)
    layers[-1][:, _FIRST_CHANCE:] = 0
    layers[-3][layers[0].shape[1] :][: len(opinion(0))] = 0
    return parameters


def fit(
    start: Floats, master: Floats, batches: list[Batch], passes: float, pace: float = RATE
) -> Floats:
    """Fit the network `start` to the batches, going through them this many times."""
    positions = np.concatenate([batch.positions for batch in batches])
    targets = np.concatenate([targets_of(batch) for batch in batches])
    sizes = np.bitwise_count(positions["candidates"]).astype(np.intp)
    first_rows, workspace = np.cumsum(sizes) - sizes, Workspace()
    opinions = opinions_of(PackedNetwork(master), positions, workspace)

    def gradient(network: PackedNetwork, chunk: Indices) -> Floats:
        starts = np.cumsum(sizes[chunk]) - sizes[chunk]
        rows = np.repeat(first_rows[chunk] - starts, sizes[chunk])
        rows += np.arange(len(rows))
        outputs = rate(workspace, network, positions[chunk], opinions[rows])
        errors = estimates(outputs) - targets[rows]
        means = np.add.reduceat(errors, starts) / sizes[chunk, None]
        shared = np.repeat(means, sizes[chunk], axis=0)
        slopes = np.zeros_like(outputs)
        slopes[:, : len(_OWN_WEIGHTS)] = _SHARED_WEIGHTS * shared + _OWN_WEIGHTS * (errors - shared)
        return teach(workspace, network, len(chunk), slopes)

    return descend(start, gradient, len(positions), passes, rate=pace, chunk=_CHUNK)
