"""Single decisions in bulk, as arrays: find them, rate their cards, and play those out."""

from collections.abc import Sequence
from ctypes import byref, c_uint64

import numpy as np
from numpy.typing import NDArray

from hearts.game.actions import PassCards
from hearts.game.cards import CardId, mask_of
from hearts.game.hand import Hand
from hearts.game.rules import Seat
from hearts.game.view import SeatView, view_of
from hearts.robots.neural.beliefs import Beliefs
from hearts.robots.neural.pack import SLOT_COUNT
from hearts.training.setups import Games, Setup
from hearts.training.simulator import (
    Floats,
    PackedNetwork,
    Workspace,
    address,
    library,
    parameter_count,
)

OUTPUTS = 32  # for each card; the policy uses only the first
POSITION = np.dtype(
    [
        ("setup", np.dtype(Setup)),
        ("candidates", np.uint64),
        ("moves", np.uint8, 4 * SLOT_COUNT + 52),  # picks to pass, then plays
        *((name, np.uint8) for name in ("length", "seat", "favourite", "is_pass")),
    ],
    align=True,
)
_RESULTS = ("severity", "points", "queen", "moon", "rival_moon", "win", "loses_trick")
ENDING = np.dtype([(name, np.float32) for name in _RESULTS])  # for the side that decided
Positions = NDArray[np.void]
Endings = NDArray[np.void]
Indices = NDArray[np.intp]
_NO_OPINIONS = np.zeros((1, 0), np.int16)


def wander(
    workspace: Workspace, games: Games, network: PackedNetwork, seed: int, odd_percent: int = 0
) -> Positions:
    """Every decision in a shard of training hands, in which some seats slip as people do.

    `odd_percent` of the hands have a long suit, and some of those lopsided totals.
    """
    found = np.zeros(library().most_positions(), POSITION)
    count = library().wander_shard(
        workspace.address,
        byref(games),
        network.address,
        c_uint64(seed),
        odd_percent,
        address(found),
    )
    return found[:count]


def position_of(setup: Setup, moves: Sequence[CardId], seat: Seat) -> Positions:
    """Make an array of one position: where these picks and plays lead."""
    position = np.zeros(1, POSITION)
    position["setup"] = np.frombuffer(bytes(setup), POSITION["setup"])
    position["moves"][0, : len(moves)] = moves
    position["length"], position["seat"] = len(moves), seat
    return position


def redealt(position: Positions, beliefs: Beliefs, deals: int, seed: int) -> Positions:
    """Copy one play that many times, on deals drawn from its seat's beliefs."""
    copies, chances = np.repeat(position, deals), np.zeros((52, SLOT_COUNT + 1), np.float32)
    for card, row in beliefs.items():
        chances[card, : len(row)] = row
    library().redeal_positions(len(copies), address(copies), address(chances), c_uint64(seed))
    return copies


def hand_at(position: np.void, games: Games) -> Hand:
    """Rebuild the engine's hand at a play that `wander` found in these games."""
    rules, index = games.hands[position["setup"]["game"]]
    deal = tuple(position["setup"]["deal"][: rules.seats].tolist())
    hand = Hand.dealt(deal, rules.direction(index), rules, index)
    moves = position["moves"][: position["length"]].tolist()
    for seat in hand.to_act if hand.direction != "hold" else ():
        hand = hand.act(seat, PassCards(mask_of(moves[: rules.pass_size])))
        del moves[: rules.pass_size]
    board, leader = hand.board, hand.to_act[0]
    for card in moves:
        board = board.after(leader if board.turn is None else board.turn, card)
    return hand._replace(board=board)


def view_at(position: np.void, games: Games) -> SeatView:
    """A play, as the deciding seat sees it."""
    hand = hand_at(position, games)
    totals = tuple(position["setup"]["totals"][: hand.rules.seats].tolist())
    return view_of(hand, int(position["seat"]), totals)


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


def play_until_turn(workspace: Workspace, network: PackedNetwork, positions: Positions) -> None:
    """Add the network's moves to each position, until its `seat` must act or the hand is over."""
    library().play_positions_until_turn(
        workspace.address, network.address, len(positions), address(positions)
    )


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


def teach_beliefs(workspace: Workspace, network: PackedNetwork, positions: Positions) -> Floats:
    """The gradient of the log loss of who holds each card that the positions' seats cannot see."""
    positions = np.ascontiguousarray(positions, POSITION)
    gradient = np.zeros(parameter_count(), np.float32)
    library().teach_beliefs(
        workspace.address, network.address, len(positions), address(positions), address(gradient)
    )
    return gradient
