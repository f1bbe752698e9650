"""A view digested for Master: what each seat's play has shown, and which cards are worth a look."""

from hearts.game.cards import CardId, Cards, cards_in, holds
from hearts.game.rules import Seat
from hearts.game.scoring import points, pooled
from hearts.game.view import SeatView
from hearts.robots.neural.pack import ABOVE, BELOW, pack_of, seats_by_slot

NO_TARGET = 1_000_000  # in a game of so many hands, no total ends it
MOST_HANDS_LEFT = 16


class Trail:
    """What one seat's play has shown to everyone."""

    def __init__(self) -> None:
        self.played: Cards = 0
        self.skipped: Cards = 0  # it ducked, and these would have been higher losers
        self.unducked: Cards = 0  # it overtook, and these would have ducked
        self.topped: Cards = 0  # it was free to shed any card of the suit, and these are higher
        self.tricks = 0
        self.first_discard = -1  # a suit
        self.heavy_spared = False  # it could have shed a heavy card if it had one, and did not
        self.points_spared = 0  # discards without points
        self.bold_plays = 0  # high leads, and overtaking with points on the table
        # By suit.
        self.voids = [False] * 4
        self.leads = [0] * 4
        self.discards = [0] * 4
        self.last: list[CardId] = [0] * 4


class Outlook:
    """The facts that the features are made from.

    A pass is decided a card at a time, and `picked` is the part chosen so far.
    """

    def __init__(self, view: SeatView, picked: Cards = 0) -> None:
        rules, seats = view.rules, view.rules.seats
        self.view, self.pack = view, pack_of(rules)
        self.trails = [Trail() for _ in range(seats)]
        self.unplayed: Cards = rules.deck
        self.trick: Cards = 0
        self.winner: Seat = 0  # these two mean something only while there is a trick
        self.winning_card: CardId = 0
        for index, (seat, card) in enumerate(view.board.plays):
            self._note(self.trails[seat], index, card)
            self._advance(seat, index, card)

        self.hand = view.held & ~picked
        self.passed = view.passed | picked
        self.live = self.unplayed & ~view.kitty
        self.unseen = self.live & ~self.hand
        self.known = self.passed & self.live  # in the receiver's hand
        self.receiver = rules.receiver(view.seat, view.direction)
        self.side = rules.side(view.seat)
        self.taken = pooled(view.taken, rules)
        self.scorers = [s for s in rules.sides if self.taken[s[0]] & rules.penalty_cards]
        self.sole_scorers = self.scorers[0] if len(self.scorers) == 1 and rules.has_moon else ()
        self.standing = [view.totals[s] + points(self.taken[s], rules) for s in range(seats)]
        self.clockwise = [(view.seat + step) % seats for step in range(seats)]
        self.slots = seats_by_slot(view.seat, seats)
        self.target = NO_TARGET if rules.hands else min(rules.target, NO_TARGET)
        self.hands_left = max(1, min(rules.longest_game - view.hand_index, MOST_HANDS_LEFT))

    def candidates(self) -> list[CardId]:
        """The legal cards, with only the highest of each run of interchangeable ones."""
        if self.view.is_passing:
            return cards_in(self.hand)
        legal, rules = self.view.legal, self.view.rules
        live = self.live | (1 << self.winning_card if self.trick else 0)

        def has_twin(card: CardId) -> bool:
            higher = live & ABOVE[card]
            twin = (higher & -higher & legal).bit_length() - 1
            return (
                twin >= 0
                and rules.card_values[twin] == rules.card_values[card]
                and holds(rules.breakers, twin) == holds(rules.breakers, card)
            )

        return [card for card in cards_in(legal) if not has_twin(card)]

    def lead_of(self, seat: Seat, standing: list[int]) -> int:
        """How many points `seat` is ahead of the best other side."""
        side = self.view.rules.side(seat)
        return min(total for s, total in enumerate(standing) if s not in side) - standing[seat]

    def _note(self, trail: Trail, index: int, card: CardId) -> None:
        suit, best, seats = card // 13, self.winning_card, len(self.trails)
        heavy_out = self.pack.heavy & self.unplayed & ~(1 << card)
        penalties = self.view.rules.penalty_cards
        if not self.trick:
            trail.leads[suit] += index > 0
            higher, lower = ABOVE[card] & self.unplayed, BELOW[card] & self.unplayed
            trail.bold_plays += higher.bit_count() < lower.bit_count()
        elif suit != best // 13:
            trail.voids[best // 13] = True
            trail.discards[suit] += 1
            trail.topped |= ABOVE[card]
            if trail.first_discard < 0:
                trail.first_discard = suit
            if index >= seats:
                trail.heavy_spared |= bool(heavy_out) and not holds(self.pack.heavy, card)
                trail.points_spared += not holds(penalties, card)
        else:
            if card < best:
                trail.skipped |= ABOVE[card] & BELOW[best]
            elif index >= seats:
                trail.unducked |= BELOW[best]
            if index < seats or (card > best and index % seats == seats - 1):
                trail.topped |= ABOVE[card]
            trail.heavy_spared |= bool(heavy_out & BELOW[best]) and not holds(self.pack.heavy, card)
            trail.bold_plays += card > best and bool(self.trick & penalties)
        trail.last[suit] = card
        trail.played |= 1 << card

    def _advance(self, seat: Seat, index: int, card: CardId) -> None:
        if not self.trick or holds(ABOVE[self.winning_card], card):
            self.winner, self.winning_card = seat, card
        self.unplayed ^= 1 << card
        self.trick |= 1 << card
        if (index + 1) % len(self.trails) == 0:
            self.trails[self.winner].tricks += 1
            self.trick = 0
