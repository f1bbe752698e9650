"""A View as numbers. Seats count clockwise from the observer; docs/library.md gives the layout."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hearts.game.cards import Cards
from hearts.game.rules import DIRECTIONS, Rules
from hearts.game.view import SeatView

Observation = dict[str, NDArray[Any]]

_OWN_PLANES = 3  # held, passed, received
_SEAT_PLANES = 4  # on the trick, played, taken, void in
_MOST_TARGETS = 4.0  # totals are shown as a share of the target, clipped to this


def space_for(rules: Rules) -> spaces.Dict:
    cards = 52 * (_OWN_PLANES + _SEAT_PLANES * rules.seats)
    low = np.zeros(cards + len(DIRECTIONS) + 1 + rules.seats, np.float32)
    high = low + 1
    low[-rules.seats :], high[-rules.seats :] = -_MOST_TARGETS, _MOST_TARGETS
    mask = spaces.Box(0, 1, (52,), np.int8)
    return spaces.Dict({"observation": spaces.Box(low, high), "action_mask": mask})


def encode(view: SeatView, chosen: Cards) -> Observation:
    """Turn a view into numbers. `chosen` is the part of a pass that has been picked so far."""
    board, seats = view.board, view.rules.seats
    down, played, voids = [0] * seats, [0] * seats, board.voids()
    for seat, card in board.plays:
        played[seat] |= 1 << card
    for seat, card in board.trick:
        down[seat] = 1 << card
    taken = view.taken
    order = [*range(view.seat, seats), *range(view.seat)]
    masks = [view.legal & ~chosen, view.held & ~chosen, view.passed | chosen, view.received]
    for seat in order:
        masks += down[seat], played[seat], taken[seat], voids[seat]
    as_bytes = np.array(masks, "<u8").view(np.uint8).reshape(-1, 8)
    planes = np.unpackbits(as_bytes, axis=1, count=52, bitorder="little")
    facts: list[float] = [view.direction == name for name in DIRECTIONS]
    facts.append(view.is_passing)
    for seat in order:
        facts.append(max(-_MOST_TARGETS, min(_MOST_TARGETS, view.totals[seat] / view.rules.target)))
    numbers = np.concatenate((planes[1:].ravel(), facts), dtype=np.float32)
    return {"observation": numbers, "action_mask": planes[0].astype(np.int8)}
