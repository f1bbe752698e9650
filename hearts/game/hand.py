"""One hand from the deal to the last trick, with every seat's cards."""

from typing import NamedTuple

from hearts.game.actions import Action, PassCards, Phase
from hearts.game.board import Board
from hearts.game.cards import CLUBS, SUIT_CARDS, Cards
from hearts.game.deal import Deal, check_deal
from hearts.game.legality import check_action, check_turn, legal_plays
from hearts.game.rules import Rules, Seat


class Hand(NamedTuple):
    """One deal in play. An action returns a new hand, so a refused one changes nothing."""

    rules: Rules
    direction: str
    deal: Deal
    passes: tuple[PassCards | None, ...]  # by giver; None until that seat passes, and on a hold
    board: Board
    hand_index: int  # in the game, from 0

    @classmethod
    def dealt(cls, deal: Deal, direction: str, rules: Rules, hand_index: int = 0) -> "Hand":
        check_deal(deal, rules)
        no_passes = (None,) * rules.seats
        return cls(rules, direction, tuple(deal), no_passes, Board.empty(rules), hand_index)

    @property
    def phase(self) -> Phase:
        if self.direction != "hold" and not all(self.passes):
            return Phase.PASSING
        return Phase.OVER if self.board.is_over else Phase.PLAYING

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """Every seat yet to pass, or the one seat on turn, or nobody once the hand is over."""
        if self.board.plays:
            return () if self.board.turn is None else (self.board.turn,)
        seats = range(self.rules.seats)
        if self.phase is Phase.PASSING:
            return tuple(seat for seat in seats if self.passes[seat] is None)
        if (opener := self.rules.opener(self.hand_index)) is not None:
            return (opener,)
        clubs = SUIT_CARDS[CLUBS] & sum(self.deal)
        return tuple(seat for seat in seats if self.held(seat) & clubs & -clubs)

    @property
    def kitty(self) -> Cards:
        """The cards in play that were dealt to nobody."""
        return self.rules.deck ^ sum(self.deal)

    def passed(self, seat: Seat) -> Cards:
        """The cards that `seat` has given away so far."""
        made = self.passes[seat]
        return made.cards if made else 0

    def received(self, seat: Seat) -> Cards:
        """The cards passed to `seat`. Nothing arrives until everyone has passed."""
        return self.passed(self.rules.giver(seat, self.direction)) if all(self.passes) else 0

    def held(self, seat: Seat) -> Cards:
        return (self.deal[seat] & ~self.passed(seat) | self.received(seat)) & ~self.board.gone

    def legal(self, seat: Seat) -> Cards:
        """The cards that `seat` may pass or play now."""
        if seat not in self.to_act:
            return 0
        held = self.held(seat)
        return held if self.phase is Phase.PASSING else legal_plays(held, self.board, self.rules)

    def act(self, seat: Seat, action: Action) -> "Hand":
        """Return the hand after a seat's pass or play, or raise the rule that forbids it."""
        check_turn(action, self.phase, self.direction, is_asked=seat in self.to_act)
        check_action(action, self.held(seat), self.board, self.rules)
        if isinstance(action, PassCards):
            return self._replace(passes=(*self.passes[:seat], action, *self.passes[seat + 1 :]))
        board = self.board.after(seat, action.card)
        return Hand(self.rules, self.direction, self.deal, self.passes, board, self.hand_index)

    def without_pass(self, seat: Seat) -> "Hand":
        """Return the hand as it stood before `seat` passed. The other seats' passes stand."""
        passes = (*self.passes[:seat], None, *self.passes[seat + 1 :])
        return self._replace(passes=passes, board=Board.empty(self.rules))
