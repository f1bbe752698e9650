"""Single decisions in bulk, as arrays: find them, rate their cards, and play those out."""

from ctypes import c_uint64

import numpy as np
from numpy.typing import NDArray

from hearts.game.actions import PassCards
from hearts.game.cards import mask_of
from hearts.game.hand import Hand
from hearts.game.view import SeatView, view_of
from hearts.robots.neural.standard import PASS_OFFSETS, PASS_SIZE, SEATS
from hearts.training.simulator import (
    Floats,
    PackedNetwork,
    Setup,
    Workspace,
    address,
    library,
    parameter_count,
)

# The situations in which Master has misplayed, as bits of a position's `kinds`.
DEAD_SUIT, OWN_QUEEN, MOON_STOP, GAME_END = 1, 2, 4, 8
OUTPUTS = 32  # for each card; the policy uses only the first
POSITION = np.dtype(
    [
        ("setup", np.dtype(Setup)),
        ("candidates", np.uint64),
        ("moves", np.uint8, 64),  # picks to pass, then plays
        *((name, np.uint8) for name in ("length", "seat", "kinds", "favourite", "is_pass")),
    ],
    align=True,
)
# Seats count from the one that decided.
ENDING = np.dtype(
    [
        ("totals", np.int16, 4),
        ("scores", np.int8, 4),
        *((name, np.int8) for name in ("shooter", "queen_taker", "game_over", "trick_taker")),
    ]
)
Positions = NDArray[np.void]
Endings = NDArray[np.void]
Indices = NDArray[np.intp]
_NO_OPINIONS = np.zeros((1, 0), np.int16)


def wander(
    workspace: Workspace, network: PackedNetwork, seed: int, odd_percent: int = 0
) -> Positions:
    """Every decision in a shard of training hands, in which some seats slip as people do.

    `odd_percent` of the hands have a long suit, and some of those lopsided totals.
    """
    found = np.zeros(library().most_positions(), POSITION)
    count = library().wander_shard(
        workspace.address, network.address, c_uint64(seed), odd_percent, address(found)
    )
    return found[:count]


def redealt(positions: Positions, deals: int, seed: int) -> Positions:
    """Each play that many times, on deals drawn evenly from those that fit what its seat sees."""
    copies = np.repeat(positions, deals)
    library().redeal_positions(len(copies), address(copies), c_uint64(seed))
    return copies


def view_at(position: np.void) -> SeatView:
    """A play, as the deciding seat sees it."""
    setup = Setup.from_buffer_copy(position["setup"].tobytes())
    direction = next(name for name, offset in PASS_OFFSETS.items() if offset == setup.pass_offset)
    hand = Hand.dealt(tuple(setup.deal), direction, setup.rules)
    moves = position["moves"][: position["length"]].tolist()
    if setup.pass_offset:
        passes = (PassCards(mask_of(moves[seat * PASS_SIZE :][:PASS_SIZE])) for seat in SEATS)
        hand, moves = hand._replace(passes=tuple(passes)), moves[len(SEATS) * PASS_SIZE :]
    board, leader = hand.board, hand.to_act[0]
    for card in moves:
        board = board.after(leader if board.turn is None else board.turn, card)
    return view_of(hand._replace(board=board), int(position["seat"]), tuple(setup.totals))


def branches(positions: Positions) -> tuple[Indices, Indices]:
    """For every candidate in turn, the index of its position, and its card."""
    masks = np.ascontiguousarray(positions["candidates"], "<u8").view(np.uint8).reshape(-1, 8)
    owners, cards = np.nonzero(np.unpackbits(masks, axis=1, bitorder="little"))
    return owners, cards


def play_out(
    workspace: Workspace, network: PackedNetwork, positions: Positions, cards: Indices
) -> Endings:
    """How each position ends after its card."""
    positions, played = np.ascontiguousarray(positions, POSITION), cards.astype(np.uint8)
    endings = np.zeros(len(cards), ENDING)
    library().play_out_positions(
        workspace.address,
        network.address,
        len(cards),
        address(positions),
        address(played),
        address(endings),
    )
    return endings


def rate(
    workspace: Workspace,
    network: PackedNetwork,
    positions: Positions,
    opinions: NDArray[np.int16] = _NO_OPINIONS,
) -> Floats:
    """A row of outputs for each of `branches(positions)`, and of `opinions` if there are any."""
    if len(positions) > library().most_positions():
        raise ValueError(f"at most {library().most_positions()} positions can be rated at once")
    positions = np.ascontiguousarray(positions, POSITION)
    outputs = np.zeros((int(np.bitwise_count(positions["candidates"]).sum()), OUTPUTS), np.float32)
    library().rate_positions(
        workspace.address,
        network.address,
        len(positions),
        address(positions),
        opinions.shape[1],
        address(opinions),
        address(outputs),
    )
    return outputs


def teach(workspace: Workspace, network: PackedNetwork, count: int, slopes: Floats) -> Floats:
    """The gradient of a loss with these slopes at the outputs of the `count` just rated."""
    gradient = np.zeros(parameter_count(), np.float32)
    library().teach_positions(
        workspace.address, network.address, count, address(slopes), address(gradient)
    )
    return gradient
