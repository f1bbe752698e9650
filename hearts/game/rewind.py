"""Going back in a game: for undo, replay and review."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.game.actions import Action, PlayCard
from hearts.game.board import Board
from hearts.game.match import Match
from hearts.game.rules import Seat


class Step(NamedTuple):
    """One seat's pass or play. Before a pass, the other seats' passes stand."""

    before: Match
    seat: Seat
    action: Action

    @property
    def is_forced(self) -> bool:
        return self.before.hand.legal(self.seat).bit_count() == 1


def rewound(match: Match, hand_index: int, plays: int | None) -> Match:
    """The match as it stood after that many cards of a hand, or with None, before its pass."""
    hand = match.hands[hand_index]
    board = Board.empty(match.rules)
    for seat, card in hand.board.plays[: plays or 0]:
        board = board.after(seat, card)
    passes = (None,) * match.rules.seats if plays is None else hand.passes
    hand = hand._replace(passes=passes, board=board)
    sheet = match.sheet[: hand_index + board.is_over]
    return match._replace(hands=(*match.hands[:hand_index], hand), sheet=sheet)


def steps(match: Match, hand_index: int) -> Iterator[Step]:
    """Everything done in a hand: the passes by seat, then the plays in order."""
    state = rewound(match, hand_index, 0)
    start = state.hand
    for seat, made in enumerate(start.passes):
        if made:
            before = state._replace(hands=(*state.hands[:-1], start.without_pass(seat)))
            yield Step(before, seat, made)
    for seat, card in match.hands[hand_index].board.plays:
        yield Step(state, seat, PlayCard(card))
        state = state.act(seat, PlayCard(card))
