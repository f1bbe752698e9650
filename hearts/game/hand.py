"""One hand from the deal to the last trick, with all four seats' cards."""

from typing import NamedTuple

from hearts.game.board import Board
from hearts.game.cards import TWO_OF_CLUBS, Card, Cards, holds, spoken
from hearts.game.deal import Deal, check_deal
from hearts.game.errors import IllegalError
from hearts.game.legality import legal_plays, refusal
from hearts.game.rules import PASS_OFFSETS, PASS_SIZE, SEATS, Rules, Seat


class Hand(NamedTuple):
    """Immutable: an action returns a new hand, so a refused one changes nothing."""

    rules: Rules
    direction: str
    deal: Deal
    passes: tuple[Cards, ...] = (0, 0, 0, 0)  # by giver; 0 until that seat has passed
    board: Board = Board()

    @classmethod
    def dealt(cls, deal: Deal, direction: str, rules: Rules) -> "Hand":
        check_deal(deal)
        return cls(rules, direction, tuple(deal))

    @property
    def is_passing(self) -> bool:
        return self.direction != "hold" and not all(self.passes)

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """Every seat yet to pass, or the one seat on turn, or nobody once the hand is over."""
        if self.board.plays:
            return () if self.board.turn is None else (self.board.turn,)
        if self.is_passing:
            return tuple(seat for seat in SEATS if not self.passes[seat])
        return tuple(seat for seat in SEATS if holds(self.held(seat), TWO_OF_CLUBS))

    def received(self, seat: Seat) -> Cards:
        """Nothing arrives until everyone has passed."""
        return 0 if self.is_passing else self.passes[(seat - PASS_OFFSETS[self.direction]) % 4]

    def held(self, seat: Seat) -> Cards:
        return (self.deal[seat] & ~self.passes[seat] | self.received(seat)) & ~self.board.gone

    def legal(self, seat: Seat) -> Cards:
        """The cards that `seat` may pass or play now."""
        if seat not in self.to_act:
            return 0
        held = self.held(seat)
        return held if self.is_passing else legal_plays(held, self.board, self.rules)

    def pass_cards(self, seat: Seat, cards: Cards) -> "Hand":
        if self.direction == "hold":
            raise IllegalError("No cards are passed on this hand")
        if not self.is_passing or seat not in self.to_act:
            raise IllegalError("You have already passed")
        if cards.bit_count() != PASS_SIZE:
            raise IllegalError(f"Pass three cards, not {cards.bit_count()}")
        if strangers := cards & ~self.deal[seat]:
            raise IllegalError(f"You do not hold the {spoken(strangers.bit_length() - 1)}")
        return self._replace(passes=(*self.passes[:seat], cards, *self.passes[seat + 1 :]))

    def play(self, seat: Seat, card: Card) -> "Hand":
        if self.is_passing:
            raise IllegalError("Play starts when everyone has passed")
        if self.board.is_over:
            raise IllegalError("The hand is over")
        if seat not in self.to_act:
            raise IllegalError("It is not your turn")
        if reason := refusal(card, self.held(seat), self.board, self.rules):
            raise IllegalError(reason)
        return Hand(
            self.rules, self.direction, self.deal, self.passes, self.board.after(seat, card)
        )

    def act(self, seat: Seat, cards: Cards) -> "Hand":
        """Pass three cards or play one, whichever the hand is waiting for."""
        if self.is_passing:
            return self.pass_cards(seat, cards)
        if cards.bit_count() != 1:
            raise IllegalError(f"Play one card, not {cards.bit_count()}")
        return self.play(seat, cards.bit_length() - 1)
