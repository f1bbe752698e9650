"""What each of a seat's options leads to when Masters finish the hand."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from hearts.game.cards import CardId, Cards, cards_in, mask_of, rank_of
from hearts.game.view import SeatView
from hearts.robots import finished
from hearts.robots.counting import count_cards
from hearts.robots.montecarlo.sampling import Sampler
from hearts.robots.neural.beliefs import beliefs
from hearts.training.positions import Positions, play_out, position_of, redealt
from hearts.training.setups import Setup
from hearts.training.simulator import Floats, PackedNetwork, Workspace


class Results(NamedTuple):
    """One option's results, with an entry for each deal. They are named as the coach's `Option`."""

    severity: Floats  # has meaning only beside another option's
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
        """Play each option out on the same deals, drawn from the seat's beliefs."""
        positions = _passes(view, deals, seed) if view.is_passing else _plays(view, deals, seed)
        length = int(positions["length"][0])
        for option in options:
            *picks, card = cards_in(option)
            positions["moves"][:, length : length + len(picks)] = picks
            positions["length"] = length + len(picks)
            endings = play_out(self._workspace, self._network, positions, np.full(deals, card))
            yield Results._make(endings[name] for name in Results._fields)


def _passes(view: SeatView, deals: int, seed: int) -> Positions:
    """Deals before the pass, with the table turned so that the seat is the first to pick."""
    rules, seat = view.rules, view.seat
    sampler = Sampler(count_cards(view), seat, Random(seed))
    totals = view.totals[seat:] + view.totals[:seat]
    setup = Setup.of(rules, view.hand_index, totals, direction=view.direction)
    if setup.opener >= 0:
        setup.opener = (setup.opener - seat) % rules.seats
    positions = np.repeat(position_of(setup, [], 0), deals)
    hands = np.array([sampler.deal()[: rules.seats] for _ in range(deals)], np.uint64)
    positions["setup"]["deal"][:, : rules.seats] = np.roll(hands, -seat, axis=1)
    return positions


def _plays(view: SeatView, deals: int, seed: int) -> Positions:
    rules, plays = view.rules, view.board.plays
    deal, moves = _history(view, Sampler(count_cards(view), view.seat, Random(seed)).deal())
    setup = Setup.of(rules, view.hand_index, view.totals, tuple(deal), view.direction)
    if setup.opener >= 0:
        setup.opener = plays[0][0] if plays else view.seat
    return redealt(position_of(setup, moves, view.seat), finished(beliefs(view)), deals, seed)


def _history(view: SeatView, unplayed: Sequence[Cards]) -> tuple[list[Cards], list[CardId]]:
    """A deal, and the picks and plays that lead from it to `view` with these cards still held."""
    rules, direction, plays = view.rules, view.direction, view.board.plays
    seats = range(rules.seats)
    after = [unplayed[seat] | mask_of(c for who, c in plays if who == seat) for seat in seats]
    moves = [card for _, card in plays]
    if direction == "hold":
        return after, moves
    # The other passes are unknown. The receiver's highest cards stand in for them.
    received = (sorted(cards_in(after[rules.receiver(s, direction)]), key=rank_of) for s in seats)
    passes = [mask_of(cards[-rules.pass_size :]) for cards in received]
    passes[view.seat], passes[rules.giver(view.seat, direction)] = view.passed, view.received
    deal = [after[s] & ~passes[rules.giver(s, direction)] | passes[s] for s in seats]
    return deal, [card for cards in passes for card in cards_in(cards)] + moves
