"""One hand from the deal to the last trick, with every seat's cards."""

from typing import NamedTuple

from hearts.game.board import Board
from hearts.game.cards import DECK, CardId, Cards, as_set, holds
from hearts.game.deal import Deal, check_deal
from hearts.game.errors import IllegalError, MalformedError, quoted
from hearts.game.legality import legal_plays, refusal
from hearts.game.rules import PASS_SIZE, Rules, Seat


class Hand(NamedTuple):
    """Immutable: an action returns a new hand, so a refused one changes nothing."""

    rules: Rules
    direction: str
    deal: Deal
    passes: tuple[Cards, ...] = (0, 0, 0, 0)  # by giver; 0 until that seat has passed
    board: Board = Board()
    hand_index: int = 0  # in the game, from 0

    @classmethod
    def dealt(cls, deal: Deal, direction: str, rules: Rules, hand_index: int = 0) -> "Hand":
        check_deal(deal, rules)
        return cls(rules, direction, tuple(deal), rules.zeros, Board.empty(rules), hand_index)

    @property
    def is_passing(self) -> bool:
        return self.direction != "hold" and not all(self.passes)

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """Every seat yet to pass, or the one seat on turn, or nobody once the hand is over."""
        if self.board.plays:
            return () if self.board.turn is None else (self.board.turn,)
        seats = range(self.rules.seats)
        if self.is_passing:
            return tuple(seat for seat in seats if not self.passes[seat])
        if (opening := self.rules.opening_card) is not None:
            return tuple(seat for seat in seats if holds(self.held(seat), opening))
        return tuple(seat for seat in seats if seat == self.rules.opener(self.hand_index))

    def received(self, seat: Seat) -> Cards:
        """Nothing arrives until everyone has passed."""
        return 0 if self.is_passing else self.passes[self.rules.giver(seat, self.direction)]

    def held(self, seat: Seat) -> Cards:
        return (self.deal[seat] & ~self.passes[seat] | self.received(seat)) & ~self.board.gone

    def legal(self, seat: Seat) -> Cards:
        """The cards that `seat` may pass or play now."""
        if seat not in self.to_act:
            return 0
        held = self.held(seat)
        return held if self.is_passing else legal_plays(held, self.board, self.rules)

    def pass_cards(self, seat: Seat, cards: Cards) -> "Hand":
        cards = _checked_set(cards)
        if self.direction == "hold":
            raise IllegalError("no_pass")
        if not self.is_passing or seat not in self.to_act:
            raise IllegalError("already_passed")
        if cards.bit_count() != PASS_SIZE:
            raise IllegalError("pass_size", found=cards.bit_count())
        if strangers := cards & ~self.deal[seat]:
            raise IllegalError("not_held", card=strangers.bit_length() - 1)
        return self._replace(passes=(*self.passes[:seat], cards, *self.passes[seat + 1 :]))

    def play(self, seat: Seat, card: CardId) -> "Hand":
        if not 0 <= card < 52:
            raise MalformedError("not_a_card", found=quoted(card))
        if self.is_passing:
            raise IllegalError("still_passing")
        if self.board.is_over:
            raise IllegalError("hand_over")
        if seat not in self.to_act:
            raise IllegalError("not_your_turn")
        if error := refusal(card, self.held(seat), self.board, self.rules):
            raise error
        board = self.board.after(seat, card)
        return Hand(self.rules, self.direction, self.deal, self.passes, board, self.hand_index)

    def act(self, seat: Seat, cards: Cards) -> "Hand":
        """Pass three cards or play one, whichever the hand is waiting for."""
        if self.is_passing:
            return self.pass_cards(seat, cards)
        cards = _checked_set(cards)
        if cards.bit_count() != 1:
            raise IllegalError("play_size", found=cards.bit_count())
        return self.play(seat, cards.bit_length() - 1)


def _checked_set(cards: Cards) -> Cards:
    cards = as_set(cards)
    if cards & ~DECK:
        raise MalformedError("expected_cards", found=quoted(cards))
    return cards
