"""A hand followed from one seat, for a player who never holds the whole deal."""

from typing import NamedTuple

from hearts.game.actions import Action, PassCards, Phase, PlayCard
from hearts.game.board import Board
from hearts.game.cards import CardId, Cards, holds
from hearts.game.errors import IllegalError
from hearts.game.legality import check_action, check_turn, legal_plays
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores
from hearts.game.view import SeatView


class PublicHand(NamedTuple):
    """What everyone at the table knows of a hand. It checks all that needs no hidden card."""

    rules: Rules
    hand_index: int
    to_pass: tuple[Seat, ...]
    opener: Seat | None  # None until the holder of the lowest club is known
    board: Board

    @classmethod
    def dealt(cls, rules: Rules, hand_index: int) -> "PublicHand":
        to_pass = () if rules.direction(hand_index) == "hold" else tuple(range(rules.seats))
        return cls(rules, hand_index, to_pass, rules.opener(hand_index), Board.empty(rules))

    @property
    def direction(self) -> str:
        return self.rules.direction(self.hand_index)

    @property
    def phase(self) -> Phase:
        if self.to_pass:
            return Phase.PASSING
        return Phase.OVER if self.board.is_over else Phase.PLAYING

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """As `Hand.to_act`, but nobody while the opener is unknown."""
        turn = self.board.turn if self.board.plays else self.opener
        return self.to_pass or (() if turn is None else (turn,))

    def after_pass(self, seat: Seat) -> "PublicHand":
        check_turn(PassCards(0), self.phase, self.direction, is_asked=seat in self.to_pass)
        return self._replace(to_pass=tuple(other for other in self.to_pass if other != seat))

    def opened_by(self, seat: Seat) -> "PublicHand":
        """Note which seat holds the lowest club, once the pass is over."""
        if self.to_pass or self.opener not in (None, seat):
            raise IllegalError("still_passing" if self.to_pass else "not_your_turn")
        return self._replace(opener=seat)

    def after_play(self, seat: Seat, card: CardId) -> "PublicHand":
        """Add a card, unless it is out of turn, or what all have seen proves it impossible."""
        play = PlayCard(card)
        check_turn(play, self.phase, self.direction, is_asked=seat in self.to_act)
        possible = self.rules.deck & ~self.board.gone & ~self.board.voids()[seat]
        if not self.board.plays and self.rules.opening_lead == "lowest_club":
            possible &= self.rules.opening_cards
        check_action(play, possible & 1 << card % 52, self.board, self.rules)
        return self._replace(board=self.board.after(seat, card))


class SeatHand(NamedTuple):
    """One seat's own cards. With the `PublicHand`, they give the same view as a whole `Hand`."""

    seat: Seat
    dealt: Cards
    passed: Cards = 0
    received: Cards = 0
    kitty: Cards = 0  # once this seat has won it

    def held(self, public: PublicHand) -> Cards:
        return (self.dealt & ~self.passed | self.received) & ~public.board.gone

    def check(self, action: Action, public: PublicHand) -> None:
        """Raise unless this seat may do this now."""
        check_turn(action, public.phase, public.direction, is_asked=self.seat in public.to_act)
        check_action(action, self.held(public), public.board, public.rules)

    def contradicts(self, seat: Seat, card: CardId, public: PublicHand) -> bool:
        """Whether this seat knows that `seat` cannot hold a card that it plays."""
        if seat == self.seat:
            return not holds(self.held(public), card)
        is_receiver = seat == public.rules.receiver(self.seat, public.direction)
        return holds(self.held(public) | self.kitty | (0 if is_receiver else self.passed), card)

    def view(self, public: PublicHand, totals: Scores) -> SeatView:
        rules, board, held = public.rules, public.board, self.held(public)
        legal = 0
        if self.seat in public.to_act:
            legal = held if public.to_pass else legal_plays(held, board, rules)
        return SeatView(
            seat=self.seat,
            rules=rules,
            direction=public.direction,
            totals=totals,
            held=held,
            passed=self.passed,
            received=self.received,
            board=board,
            legal=legal,
            hand_index=public.hand_index,
            kitty=rules.deck ^ board.gone if board.is_over else self.kitty,
        )
