"""The public side of a hand: every card played, and what follows from that."""

from typing import NamedTuple

from hearts.game.cards import (
    HEARTS,
    POINT_CARDS,
    SUIT_CARDS,
    Card,
    Cards,
    Suit,
    mask_of,
    suit_of,
)
from hearts.game.rules import Rules, Seat

Play = tuple[Seat, Card]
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
    """Grown from `Board()` by `after`, which keeps the other fields true to `plays`."""

    plays: tuple[Play, ...] = ()
    gone: Cards = 0  # includes the trick in progress
    taken: tuple[Cards, ...] = (0, 0, 0, 0)  # by seat, finished tricks only
    turn: Seat | None = None  # None before the first card and after the last

    def after(self, seat: Seat, card: Card) -> "Board":
        """The board with one more card. Legality is the caller's business."""
        plays = (*self.plays, (seat, card))
        gone = self.gone | 1 << card
        if len(plays) % 4:
            return Board(plays, gone, self.taken, (seat + 1) % 4)
        winner = winning_play(plays[-4:])[0]
        taken = list(self.taken)
        taken[winner] |= trick_cards(plays[-4:])
        return Board(plays, gone, tuple(taken), winner if len(plays) < 52 else None)

    @property
    def trick(self) -> Trick:
        """The trick in progress: up to three cards."""
        return self.plays[len(self.plays) // 4 * 4 :]

    @property
    def tricks(self) -> list[Trick]:
        """The finished tricks."""
        return [self.plays[start : start + 4] for start in range(0, len(self.plays) - 3, 4)]

    @property
    def led_suit(self) -> Suit | None:
        trick = self.trick
        return suit_of(trick[0][1]) if trick else None

    @property
    def is_over(self) -> bool:
        return len(self.plays) == 52

    def hearts_broken(self, rules: Rules) -> bool:
        return bool(self.gone & (POINT_CARDS if rules.queen_breaks_hearts else SUIT_CARDS[HEARTS]))

    def voids(self) -> tuple[Cards, ...]:
        """By seat, all the cards of each suit that it has failed to follow."""
        voids = [0, 0, 0, 0]
        led = 0
        for index, (seat, card) in enumerate(self.plays):
            if index % 4 == 0:
                led = suit_of(card)
            elif suit_of(card) != led:
                voids[seat] |= SUIT_CARDS[led]
        return tuple(voids)
