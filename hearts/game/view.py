"""What one seat may know of a hand."""

from typing import NamedTuple

from hearts.game.board import Board
from hearts.game.cards import Cards
from hearts.game.hand import Hand
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores


class SeatView(NamedTuple):
    """All that a robot decides from: the content of an engine protocol request."""

    seat: Seat
    rules: Rules
    direction: str
    totals: Scores  # before this hand
    held: Cards
    passed: Cards  # 0 before this seat's pass, and on a hold
    received: Cards  # 0 until everyone has passed, and on a hold
    board: Board
    legal: Cards  # the whole hand when asked to pass; 0 when not asked anything
    hand_index: int = 0  # in the game, from 0

    @property
    def is_passing(self) -> bool:
        return self.direction != "hold" and not self.received


def view_of(hand: Hand, seat: Seat, totals: Scores | None = None) -> SeatView:
    return SeatView(
        seat=seat,
        rules=hand.rules,
        direction=hand.direction,
        totals=hand.rules.zeros if totals is None else totals,
        held=hand.held(seat),
        passed=hand.passes[seat],
        received=hand.received(seat),
        board=hand.board,
        legal=hand.legal(seat),
        hand_index=hand.hand_index,
    )
