"""What each of a seat's options leads to when four Masters finish the hand."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from hearts.coach.puzzles import from_seat_zero
from hearts.game.cards import CardId, Cards, cards_in, mask_of, rank_of
from hearts.game.view import SeatView
from hearts.robots.counting import count_cards
from hearts.robots.montecarlo.sampling import Sampler
from hearts.robots.neural.standard import PASS_OFFSETS, PASS_SIZE, SEATS
from hearts.training.positions import POSITION, Positions, play_out, redealt
from hearts.training.simulator import Floats, PackedNetwork, Setup, Workspace
from hearts.training.values import results


class Results(NamedTuple):
    """One option's results, with an entry for each deal. They are named as the coach's `Option`."""

    cost: Floats  # has meaning only beside another option's
    points: Floats
    queen: Floats
    moon: Floats
    rival_moon: Floats
    win: Floats
    loses_trick: Floats


class Playouts:
    def __init__(self, parameters: Floats) -> None:
        self._network = PackedNetwork(parameters)
        self._workspace = Workspace()

    def compare(
        self, view: SeatView, options: Iterable[Cards], deals: int, seed: int
    ) -> Iterator[Results]:
        """Every option meets the same deals, drawn evenly from all that fit the view."""
        view = from_seat_zero(view)
        positions = _positions(view, deals, seed)
        length = int(positions["length"][0])
        for option in options:
            *picks, card = cards_in(option)
            positions["moves"][:, length : length + len(picks)] = picks
            positions["length"] = length + len(picks)
            endings = play_out(self._workspace, self._network, positions, np.full(deals, card))
            loses_trick = (endings["trick_taker"] != 0).astype(np.float32)
            yield Results._make([*results(positions, endings).T, loses_trick])


def _positions(view: SeatView, deals: int, seed: int) -> Positions:
    """A play's deals are shuffled from one, in C. Before the pass there is little to fit."""
    sampler = Sampler(count_cards(view), 0, Random(seed))
    positions = np.zeros(deals if view.is_passing else 1, POSITION)
    dealt, moves = zip(*(_history(view, sampler.deal()) for _ in positions), strict=True)
    setup = Setup.of(view.rules, view.direction, view.totals)
    positions["setup"] = np.frombuffer(bytes(setup), POSITION["setup"])
    positions["setup"]["deal"] = np.array(dealt, np.uint64)
    positions["moves"][:, : len(moves[0])], positions["length"] = moves, len(moves[0])
    return positions if view.is_passing else redealt(positions, deals, seed)


def _history(view: SeatView, unplayed: Sequence[Cards]) -> tuple[list[Cards], list[CardId]]:
    """A deal, and the picks and plays that lead from it to `view` with these cards still held."""
    plays = view.board.plays
    after = [unplayed[seat] | mask_of(c for who, c in plays if who == seat) for seat in SEATS]
    moves = [card for _, card in plays]
    offset = PASS_OFFSETS[view.direction]
    if view.is_passing or not offset:
        return after, moves
    # Two of the passes are unknown. The receiver's highest cards stand in for them.
    passes = [
        mask_of(sorted(cards_in(after[(giver + offset) % 4]), key=rank_of)[-PASS_SIZE:])
        for giver in SEATS
    ]
    passes[0], passes[-offset % 4] = view.passed, view.received
    deal = [after[seat] & ~passes[(seat - offset) % 4] | passes[seat] for seat in SEATS]
    return deal, [card for cards in passes for card in cards_in(cards)] + moves
