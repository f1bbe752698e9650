"""A View digested for Master: what each seat's play has shown, and which cards are worth a look."""

from hearts.game.cards import (
    DECK,
    JACK_OF_DIAMONDS,
    POINT_CARDS,
    QUEEN_OF_SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    cards_in,
    holds,
)
from hearts.game.rules import Seat
from hearts.game.scoring import points
from hearts.game.view import SeatView
from hearts.robots.neural.standard import PASS_OFFSETS, SEATS

# By card, the lower and the higher cards of its suit.
BELOW = tuple((1 << card) - 1 & SUIT_CARDS[card // 13] for card in range(52))
ABOVE = tuple(-(2 << card) & SUIT_CARDS[card // 13] for card in range(52))


class Trail:
    """What one seat's play has shown to everyone."""

    def __init__(self) -> None:
        self.played: Cards = 0
        self.skipped: Cards = 0  # it ducked, and these would have been higher losers
        self.unducked: Cards = 0  # it overtook, and these would have ducked
        self.topped: Cards = 0  # it was free to shed any card of the suit, and these are higher
        self.tricks = 0
        self.first_discard = -1  # a suit
        self.queen_spared = False  # it had a chance to be rid of the queen, and did not take it
        self.hearts_spared = 0  # discards without points
        self.bold_plays = 0  # high leads, and overtaking with points on the table
        # By suit.
        self.voids = [False] * 4
        self.leads = [0] * 4
        self.discards = [0] * 4
        self.last: list[CardId] = [0] * 4


class Outlook:
    """`picked` is the part of the pass chosen so far: a pass is three decisions in a row."""

    def __init__(self, view: SeatView, picked: Cards = 0) -> None:
        self.view = view
        self.trails = [Trail() for _ in SEATS]
        self.played: Cards = 0
        self.trick: Cards = 0
        self.winner: Seat = 0  # these two mean something only while there is a trick
        self.winning_card: CardId = 0
        for index, (seat, card) in enumerate(view.board.plays):
            self._note(self.trails[seat], index, card)
            self._advance(seat, index, card)

        self.hand = view.held & ~picked
        self.passed = view.passed | picked
        self.unseen = DECK & ~self.hand & ~self.played
        self.known = self.passed & ~self.played  # in the receiver's hand
        self.receiver = (view.seat + PASS_OFFSETS[view.direction]) % 4
        self.specials = 1 << QUEEN_OF_SPADES | view.rules.jack_of_diamonds << JACK_OF_DIAMONDS
        self.live_specials = self.specials & ~self.played
        taken = view.board.taken
        self.scorers = [seat for seat in SEATS if taken[seat] & POINT_CARDS]
        self.sole_scorer = self.scorers[0] if len(self.scorers) == 1 else None
        self.standing = [view.totals[seat] + points(taken[seat], view.rules) for seat in SEATS]
        self.clockwise = [(view.seat + step) % 4 for step in SEATS]

    def candidates(self) -> list[CardId]:
        """The legal cards, with only the highest of each run of interchangeable ones."""
        if self.view.is_passing:
            return cards_in(self.hand)
        live = DECK & ~self.played | (1 << self.winning_card if self.trick else 0)
        plain = self.view.legal & ~self.specials

        def has_twin(card: CardId) -> bool:
            higher = live & ABOVE[card]
            return holds(plain, card) and bool(higher & -higher & plain)

        return [card for card in cards_in(self.view.legal) if not has_twin(card)]

    def _note(self, trail: Trail, index: int, card: CardId) -> None:
        suit, best = card // 13, self.winning_card
        queen_out = not holds(self.played | 1 << card, QUEEN_OF_SPADES)
        if not self.trick:
            trail.leads[suit] += index > 0
            higher, lower = ABOVE[card] & ~self.played, BELOW[card] & ~self.played
            trail.bold_plays += higher.bit_count() < lower.bit_count()
        elif suit != best // 13:
            trail.voids[best // 13] = True
            trail.discards[suit] += 1
            trail.topped |= ABOVE[card]
            if trail.first_discard < 0:
                trail.first_discard = suit
            if index >= 4:
                trail.queen_spared |= queen_out
                trail.hearts_spared += not holds(POINT_CARDS, card)
        else:
            if card < best:
                trail.skipped |= ABOVE[card] & BELOW[best]
            elif index >= 4:
                trail.unducked |= BELOW[best]
            if index < 4 or (card > best and index % 4 == 3):
                trail.topped |= ABOVE[card]
            trail.queen_spared |= queen_out and best > QUEEN_OF_SPADES
            trail.bold_plays += card > best and bool(self.trick & POINT_CARDS)
        trail.last[suit] = card
        trail.played |= 1 << card

    def _advance(self, seat: Seat, index: int, card: CardId) -> None:
        if not self.trick or holds(ABOVE[self.winning_card], card):
            self.winner, self.winning_card = seat, card
        self.played |= 1 << card
        self.trick |= 1 << card
        if index % 4 == 3:
            self.trails[self.winner].tricks += 1
            self.trick = 0
