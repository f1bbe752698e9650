"""Finds plays in which the game's totals change the best card, for puzzles about the score."""

from collections.abc import Iterator
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from hearts.coach.values import LATE_POINT_WORTH, POINTS_PER_OUTPUT
from hearts.game.rules import STANDARD
from hearts.game.view import SeatView
from hearts.training.games import hands_of
from hearts.training.positions import Positions, branches, rate, view_at, wander
from hearts.training.setups import Games
from hearts.training.simulator import Floats, PackedNetwork, Workspace
from hearts.training.values import opinions_of

HANDS_PER_BATCH = 32  # the simulator's shard
_TRIES = 8  # sets of totals for each play
_LEAST_LEAD = 1.5  # in severity, both with the totals and without


class LatePositions:
    def __init__(self, master: Floats, coach: Floats) -> None:
        self._master, self._coach = PackedNetwork(master), PackedNetwork(coach)
        self._workspace, self._games = Workspace(), Games.of(hands_of(STANDARD))

    def search(self, seed: str) -> Iterator[SeatView]:
        """Play a batch of hands, and yield each one's play that some totals change most."""
        random = np.random.default_rng(crc32(seed.encode()))
        found = wander(self._workspace, self._games, self._master, int(random.integers(1 << 62)))
        plays = found[found["is_pass"] == 0]
        plays["setup"]["greed"] = plays["setup"]["totals"] = 0
        usual, clearest = self._severities(plays, is_late=False), plays.copy()
        leads, rows = np.zeros(len(plays)), np.arange(len(plays))
        for _ in range(_TRIES):
            plays["setup"]["totals"][:, : STANDARD.seats] = _late_totals(random, len(plays))
            late = self._severities(plays, is_late=True)
            best, second = np.sort(late)[:, :2].T
            lead = np.minimum(second - best, usual[rows, late.argmin(axis=1)] - usual.min(axis=1))
            clearest[lead > leads] = plays[lead > leads]
            leads = np.maximum(leads, lead)
        order = np.argsort(-leads)[: np.count_nonzero(leads >= _LEAST_LEAD)]
        _, firsts = np.unique(clearest["setup"]["deal"][order, 0], return_index=True)
        for index in order[firsts]:
            yield view_at(clearest[index], self._games)

    def _severities(self, positions: Positions, *, is_late: bool) -> Floats:
        """A row for each position, with an entry for each card of the pack."""
        opinions = opinions_of(self._master, positions, self._workspace)
        win_loss, points = rate(self._workspace, self._coach, positions, opinions)[:, :2].T
        severities = np.full((len(positions), 52), np.inf, np.float32)
        losses = win_loss + LATE_POINT_WORTH * points if is_late else points
        severities[branches(positions)] = POINTS_PER_OUTPUT * losses
        return severities


def _late_totals(random: np.random.Generator, count: int) -> NDArray[np.int64]:
    """Close games in which someone is near the target."""
    lowest = random.integers(55, 90, (count, 1))
    totals: NDArray[np.int64] = np.minimum(
        lowest + random.integers(18, size=(count, STANDARD.seats)), 99
    )
    last = random.integers(STANDARD.seats, size=count)
    totals[np.arange(count), last] = random.integers(84, STANDARD.target, count)
    return totals
