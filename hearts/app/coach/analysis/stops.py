"""A hand as the still positions that an analysis steps through, seen from one seat."""

from typing import NamedTuple

from hearts.game.actions import Phase
from hearts.game.cards import Cards
from hearts.game.match import Match
from hearts.game.rewind import rewound, steps
from hearts.game.rules import Seat
from hearts.game.view import SeatView


class Stop(NamedTuple):
    match: Match
    view: SeatView
    resting: bool = False  # on a finished trick
    played: Cards = 0  # what the seat did next, if it is on turn and the game went on

    @property
    def is_turn(self) -> bool:
        return bool(self.view.legal) and not self.resting

    @property
    def is_choice(self) -> bool:
        return self.is_turn and self.view.legal.bit_count() > 1

    @property
    def trick(self) -> int:
        """From 1; the pass is 0."""
        return 0 if self.view.is_passing else self.view.board.tricks_played + (not self.resting)


def stops_of(match: Match, hand_index: int, seat: Seat) -> list[Stop]:
    done = list(steps(match, hand_index))
    moments = [
        (step.before, step.action.cards * (step.seat == seat))
        for step in done
        if step.seat == seat or step.before.hand.phase is not Phase.PASSING
    ]
    end = rewound(match, hand_index, len(match.hands[hand_index].board.plays))
    stops = []
    for state, played in [*moments, (end, 0)]:
        view = state.view(seat)
        has_ended_trick = bool(view.board.plays) and not view.board.trick
        if has_ended_trick:
            stops.append(Stop(state, view, resting=True))
        if view.legal or not has_ended_trick:
            stops.append(Stop(state, view, played=played))
    return stops
