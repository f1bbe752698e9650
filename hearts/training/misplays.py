"""Finds positions in which Master's card is clearly worse than another."""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from zlib import crc32

import numpy as np

from hearts.game.cards import Cards
from hearts.game.view import SeatView
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.second_look import risk_taken
from hearts.training.playouts import Playouts
from hearts.training.positions import (
    view_at,
    wander,
)
from hearts.training.simulator import Floats, PackedNetwork, Workspace

# "own moon" is a dead suit or its own queen while it could still shoot.
KINDS = ("dead suit", "own queen", "moon stop", "game end", "own moon", "other")
CLEARLY = 2.0  # points, as the coach counts a cost
# Deals, and the standard errors added to each gap. Only the last trial's figure is reported, so the
# luck that carries a position through the cheap ones cannot flatter it.
TRIALS = ((12, 0.7), (64, 0.5), (384, -2.0))
PLAYS_PER_OTHER = 100  # plays of no named kind are many, so only a share of them is tried
_MINING = 3  # a stream of deals that training never uses
_MOON_SHIFT = 0.1


class Misplay(NamedTuple):
    kind: str
    view: SeatView
    played: Cards
    better: Cards
    cost: float


def mine(
    parameters: Floats, choose: Callable[[SeatView], Cards], seed: int, shard: int
) -> Iterator[Misplay]:
    """In one shard of hands with slips and odd totals. `parameters` play those, and the trials."""
    (deals,) = np.random.SeedSequence((_MINING, seed, shard)).generate_state(1, np.uint64)
    positions = wander(Workspace(), PackedNetwork(parameters), int(deals))
    playouts = Playouts(parameters)
    for index, position in enumerate(positions[positions["is_pass"] == 0]):
        is_sampled = index % PLAYS_PER_OTHER == 0
        if not (position["kinds"] or is_sampled) or position["setup"]["greed"].any():
            continue
        view = view_at(position)
        played = choose(view)
        kind = _kind(view, played)
        if kind != "other" or is_sampled:
            misplay = tried(playouts, view, played, kind)
            if misplay and (misplay.kind != "other" or is_sampled):
                yield misplay


def _kind(view: SeatView, played: Cards) -> str:
    outlook = Outlook(view)
    risk = risk_taken(outlook, played.bit_length() - 1)
    if risk in ("dead suit", "own queen") and set(outlook.scorers) <= {view.seat}:
        return "own moon"
    return risk or "other"


def tried(playouts: Playouts, view: SeatView, played: Cards, kind: str) -> Misplay | None:
    rivals = [1 << card for card in Outlook(view).candidates() if 1 << card != played]
    for deals, errors in TRIALS:
        seed = crc32(f"{view.held} {view.board.gone} {deals}".encode())
        ours, *theirs = playouts.compare(view, [played, *rivals], deals, seed)
        gaps = {rival: ours.cost - each.cost for rival, each in zip(rivals, theirs, strict=True)}
        found = dict(zip(rivals, theirs, strict=True))
        rivals = [r for r, g in gaps.items() if g.mean() + errors * g.std() / deals**0.5 >= CLEARLY]
        if not rivals:
            return None
    better = max(rivals, key=lambda rival: gaps[rival].mean())
    if kind == "moon stop" and (ours.rival_moon - found[better].rival_moon).mean() < _MOON_SHIFT:
        kind = "other"
    return Misplay(kind, view, played, better, float(gaps[better].mean()))
