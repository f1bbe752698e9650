"""Finds positions in which a robot's card is clearly worse than another."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

import numpy as np

from hearts.coach.values import equivalents
from hearts.game.cards import Cards
from hearts.game.view import SeatView
from hearts.training.playouts import Playouts
from hearts.training.positions import view_at, wander
from hearts.training.setups import Games
from hearts.training.simulator import Floats, PackedNetwork, Workspace

CLEARLY = 2.0  # as the coach counts severity
# Deals, and the standard errors added to each gap. Only the last trial's figure is reported, so the
# luck that carries a position through the cheap ones cannot flatter it.
TRIALS = ((12, 0.7), (64, 0.5), (384, -2.0))
_MINING = 3  # a stream of deals that training never uses
_ODD_PERCENT = 30


class Misplay(NamedTuple):
    view: SeatView
    played: Cards
    better: Cards
    severity: float


def plays_to_try(parameters: Floats, games: Games, seed: int, shard: int) -> Iterator[SeatView]:
    """Yield each choice of card in a shard of hands with slips, long suits and odd totals."""
    (deals,) = np.random.SeedSequence((_MINING, seed, shard)).generate_state(1, np.uint64)
    positions = wander(Workspace(), games, PackedNetwork(parameters), int(deals), _ODD_PERCENT)
    for position in positions[positions["is_pass"] == 0]:
        yield view_at(position, games)


def tried(playouts: Playouts, view: SeatView, played: Cards) -> Misplay | None:
    """Play the cards out on more and more deals, and return the misplay if `played` is one."""
    same_as = equivalents(view)
    rivals = [1 << top for top in sorted({*same_as.values()} - {same_as[played.bit_length() - 1]})]
    for deals, errors in TRIALS:
        seed = crc32(f"{view.held} {view.board.gone} {deals}".encode())
        ours, *theirs = playouts.compare(view, [played, *rivals], deals, seed)
        gaps = {r: ours.severity - each.severity for r, each in zip(rivals, theirs, strict=True)}
        rivals = [r for r, g in gaps.items() if g.mean() + errors * g.std() / deals**0.5 >= CLEARLY]
        if not rivals:
            return None
    better = max(rivals, key=lambda rival: gaps[rival].mean())
    return Misplay(view, played, better, float(gaps[better].mean()))
