"""A whole game: hands, the score sheet and the end."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.game.actions import Action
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

    @classmethod
    def scored(cls, taken: Sequence[Cards], before: Scores, rules: Rules, hand_index: int) -> "Row":
        """Score a finished hand from the cards that each seat took."""
        scores = hand_scores(taken, before, rules, hand_index)
        return cls(scores, next_totals(before, scores, rules), shooter(taken, rules))


class Match(NamedTuple):
    """A whole game, immutable like `Hand`. Start from `Match(rules)` and `deal` the first hand."""

    rules: Rules = Rules()
    hands: tuple[Hand, ...] = ()
    sheet: tuple[Row, ...] = ()
    start: Scores = ()  # the totals before the first hand; empty if they are all 0

    @classmethod
    def from_totals(cls, rules: Rules, totals: Scores) -> "Match":
        """Start a game in which the seats already have these scores."""
        if rules.teams and totals[:2] != totals[2:]:
            raise IllegalError("totals_of_partners")
        if winners(totals, rules) is not None:
            raise IllegalError("totals_end_the_game")
        return cls(rules, start=tuple(totals) if any(totals) else ())

    @property
    def hand(self) -> Hand:
        """The hand in progress, or the last one finished."""
        return self.hands[-1]

    @property
    def totals(self) -> Scores:
        return self.totals_before(len(self.sheet))

    @property
    def winners(self) -> tuple[Seat, ...] | None:
        if len(self.hands) > len(self.sheet):
            return None
        return winners(self.totals, self.rules, len(self.sheet))

    @property
    def needs_deal(self) -> bool:
        return len(self.hands) == len(self.sheet) and self.winners is None

    def totals_before(self, hand_index: int) -> Scores:
        return self.sheet[hand_index - 1].totals if hand_index else self.start or self.rules.zeros

    def view(self, seat: Seat) -> SeatView:
        return view_of(self.hand, seat, self.totals_before(len(self.hands) - 1))

    def deal(self, deal: Deal, *, past_the_longest: bool = False) -> "Match":
        """Start the next hand.

        A stored game may be longer than `Rules.longest_game`, and is read with `past_the_longest`.
        """
        index = len(self.hands)
        if index > len(self.sheet):
            raise IllegalError("hand_not_over")
        if winners(self.totals, self.rules, index, endless=past_the_longest):
            raise IllegalError("game_over")
        hand = Hand.dealt(deal, self.rules.direction(index), self.rules, index)
        return self._replace(hands=(*self.hands, hand))

    def act(self, seat: Seat, action: Action) -> "Match":
        """Return the game after a pass or a play. The last card of a hand scores it."""
        if not self.hands:
            raise IllegalError("not_dealt")
        hand = self.hand.act(seat, action)
        sheet = self.sheet
        if hand.board.is_over:
            sheet = (*sheet, Row.scored(hand.board.taken, self.totals, self.rules, len(sheet)))
        return Match(self.rules, (*self.hands[:-1], hand), sheet, self.start)
