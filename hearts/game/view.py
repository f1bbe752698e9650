"""What one seat may know of a hand."""

from typing import NamedTuple

from hearts.game.actions import Phase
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
    passed: Cards  # none before this seat's pass, and on a hold
    received: Cards  # none until everyone has passed, and on a hold
    board: Board
    legal: Cards  # the whole hand when asked to pass; none when not asked anything
    hand_index: int = 0  # in the game, from 0
    kitty: Cards = 0  # shown to the winner of the first trick, and to all once the hand is over

    @property
    def phase(self) -> Phase:
        if self.is_passing:
            return Phase.PASSING
        return Phase.OVER if self.board.is_over else Phase.PLAYING

    @property
    def is_passing(self) -> bool:
        return self.direction != "hold" and not self.received

    @property
    def taken(self) -> tuple[Cards, ...]:
        """By seat, the cards that it is known to have taken: its tricks, and a kitty once seen."""
        if not self.kitty:
            return self.board.taken
        winner = self.board.first_winner
        return tuple(c | self.kitty * (s == winner) for s, c in enumerate(self.board.taken))


def view_of(hand: Hand, seat: Seat, totals: Scores | None = None) -> SeatView:
    rules, board = hand.rules, hand.board
    sees_kitty = rules.kitty and (board.first_winner == seat or board.is_over)
    return SeatView(
        seat=seat,
        rules=rules,
        direction=hand.direction,
        totals=rules.zeros if totals is None else totals,
        held=hand.held(seat),
        passed=hand.passed(seat),
        received=hand.received(seat),
        board=board,
        legal=hand.legal(seat),
        hand_index=hand.hand_index,
        kitty=hand.kitty if sees_kitty else 0,
    )
