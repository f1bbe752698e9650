"""A whole game: hands, the score sheet and the end."""

from typing import NamedTuple

from hearts.game.cards import Cards
from hearts.game.deal import Deal
from hearts.game.errors import IllegalError
from hearts.game.hand import Hand
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores, hand_scores, next_totals, shooter, winners
from hearts.game.view import SeatView, view_of


class Row(NamedTuple):
    """A finished hand's line on the score sheet."""

    scores: Scores
    totals: Scores  # after the hand and any halving
    shooter: Seat | None  # of partners, the lower seat


class Match(NamedTuple):
    """Immutable, like `Hand`. Start from `Match(rules)` and `deal` the first hand."""

    rules: Rules = Rules()
    hands: tuple[Hand, ...] = ()
    sheet: tuple[Row, ...] = ()

    @property
    def hand(self) -> Hand:
        """The hand in progress, or the last one finished."""
        return self.hands[-1]

    @property
    def totals(self) -> Scores:
        return self.totals_before(len(self.sheet))

    @property
    def winners(self) -> tuple[Seat, ...] | None:
        return winners(self.totals, self.rules, len(self.sheet))

    @property
    def needs_deal(self) -> bool:
        return len(self.hands) == len(self.sheet) and self.winners is None

    def totals_before(self, hand_index: int) -> Scores:
        return self.sheet[hand_index - 1].totals if hand_index else self.rules.zeros

    def view(self, seat: Seat) -> SeatView:
        return view_of(self.hand, seat, self.totals_before(len(self.hands) - 1))

    def deal(self, deal: Deal) -> "Match":
        if not self.needs_deal:
            raise IllegalError("game_over" if self.winners else "hand_not_over")
        index = len(self.hands)
        hand = Hand.dealt(deal, self.rules.direction(index), self.rules, index)
        return self._replace(hands=(*self.hands, hand))

    def act(self, seat: Seat, cards: Cards) -> "Match":
        """Pass three cards or play one; the last card of a hand scores it."""
        if not self.hands:
            raise IllegalError("not_dealt")
        hand = self.hand.act(seat, cards)
        sheet = self.sheet
        if hand.board.is_over:
            taken = hand.board.taken
            scores = hand_scores(taken, self.totals, self.rules, len(sheet))
            totals = next_totals(self.totals, scores, self.rules)
            sheet = (*sheet, Row(scores, totals, shooter(taken, self.rules)))
        return Match(self.rules, (*self.hands[:-1], hand), sheet)
