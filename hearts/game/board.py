"""The public side of a hand: every card played, and what follows from that."""

from typing import NamedTuple

from hearts.game.cards import SUIT_CARDS, CardId, Cards, Suit, mask_of, suit_of
from hearts.game.rules import Rules, Seat

Play = tuple[Seat, CardId]
Trick = tuple[Play, ...]


def winning_play(trick: Trick) -> Play:
    """The highest card of the led suit so far, with its seat."""
    best = trick[0]
    for play in trick[1:]:
        if play[1] > best[1] and suit_of(play[1]) == suit_of(best[1]):
            best = play
    return best


def trick_cards(trick: Trick) -> Cards:
    return mask_of(card for _, card in trick)


class Board(NamedTuple):
    """The cards played in a hand. Start from `Board.empty(rules)`, and add each with `after`."""

    plays: tuple[Play, ...]
    gone: Cards  # includes the trick in progress
    taken: tuple[Cards, ...]  # by seat: finished tricks, and once the hand is over, the kitty
    turn: Seat | None  # None before the first card and after the last
    deck: Cards

    @classmethod
    def empty(cls, rules: Rules) -> "Board":
        return cls((), 0, rules.zeros, None, rules.deck)

    def after(self, seat: Seat, card: CardId) -> "Board":
        """The board with one more card. Legality is the caller's business."""
        plays = (*self.plays, (seat, card))
        gone = self.gone | 1 << card
        seats, deck = len(self.taken), self.deck
        if len(plays) % seats:
            return Board(plays, gone, self.taken, (seat + 1) % seats, deck)
        trick = plays[-seats:]
        winner = winning_play(trick)[0]
        taken = list(self.taken)
        taken[winner] |= trick_cards(trick)
        if (deck ^ gone).bit_count() >= seats:
            return Board(plays, gone, tuple(taken), winner, deck)
        taken[winning_play(plays[:seats])[0]] |= deck ^ gone  # what was never played is the kitty
        return Board(plays, gone, tuple(taken), None, deck)

    @property
    def seats(self) -> int:
        return len(self.taken)

    @property
    def tricks_played(self) -> int:
        return len(self.plays) // len(self.taken)

    @property
    def trick(self) -> Trick:
        """The trick in progress, which never holds a card of every seat."""
        return self.plays[len(self.plays) - len(self.plays) % len(self.taken) :]

    @property
    def tricks(self) -> list[Trick]:
        """The finished tricks."""
        seats = self.seats
        return [self.plays[n * seats : (n + 1) * seats] for n in range(self.tricks_played)]

    @property
    def led_suit(self) -> Suit | None:
        down = len(self.plays) % len(self.taken)
        return suit_of(self.plays[-down][1]) if down else None

    @property
    def is_over(self) -> bool:
        return self.turn is None and bool(self.plays)

    @property
    def first_winner(self) -> Seat | None:
        """Who won the first trick, and with it any kitty."""
        seats = self.seats
        return winning_play(self.plays[:seats])[0] if len(self.plays) >= seats else None

    def hearts_broken(self, rules: Rules) -> bool:
        """Whether hearts may be led: from the start, where they need no breaking."""
        return rules.lead_hearts_freely or bool(self.gone & rules.breakers)

    def voids(self) -> tuple[Cards, ...]:
        """By seat, all the cards of each suit that it has failed to follow."""
        seats = self.seats
        voids = [0] * seats
        led = 0
        for index, (seat, card) in enumerate(self.plays):
            if index % seats == 0:
                led = suit_of(card)
            elif suit_of(card) != led:
                voids[seat] |= SUIT_CARDS[led]
        return tuple(voids)
