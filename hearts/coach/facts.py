"""Plain facts about a card or a pass, as data. Each is something that the seat can know.

hearts.words.coach.facts has a sentence for each kind, which says what the kind claims.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.coach.certainties import possible_cards, seats_behind, takers
from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import (
    DECK,
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    POINT_CARDS,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_CARDS,
    CardId,
    Cards,
    cards_in,
    holds,
    rank_of,
    suit_of,
)
from hearts.game.rules import Seat
from hearts.game.scoring import points
from hearts.game.view import SeatView
from hearts.robots.neural.pack import ABOVE, BELOW

_QUEEN = 1 << QUEEN_OF_SPADES
_LOW_SPADES, _HIGH_SPADES = BELOW[QUEEN_OF_SPADES], ABOVE[QUEEN_OF_SPADES]
_ENOUGH_GUARDS = 3


class Fact(NamedTuple):
    kind: str
    card: CardId  # the card that it is about
    n: int = 0
    of: int = 0  # what `n` is out of
    seat: Seat | None = None
    other: CardId | None = None


def facts_about(view: SeatView, cards: Cards) -> list[Fact]:
    """Everything that the coach can say of passing or playing `cards`."""
    if view.is_passing:
        return list(_about_a_pass(view, cards))
    play = _Play(view, cards.bit_length() - 1)
    return [*play.trick(), *play.lead(), *play.what_is_left(), *play.moons(), *play.game()]


def _about_a_pass(view: SeatView, cards: Cards) -> Iterator[Fact]:
    kept = view.held & ~cards
    guards = (kept & _LOW_SPADES).bit_count()
    for card in reversed(cards_in(view.held & (_QUEEN | _HIGH_SPADES))):
        if guards < _ENOUGH_GUARDS and (card == QUEEN_OF_SPADES or not kept & _QUEEN):
            verb = "passes" if holds(cards, card) else "keeps"
            yield Fact(f"{verb}_{'queen' if card == QUEEN_OF_SPADES else 'catcher'}", card, guards)
    for card in sorted(cards_in(view.held), key=rank_of, reverse=True):
        suit, lower = SUIT_CARDS[suit_of(card)], (kept & BELOW[card]).bit_count()
        if not holds(cards, card):
            if rank_of(card) >= JACK:
                yield Fact("keeps_winner", card)
                if lower < 2 and suit_of(card) != SPADES:
                    yield Fact("keeps_high", card, lower)
            continue
        if not kept & suit:
            yield Fact("passes_suit", card)
        if holds(_LOW_SPADES, card):
            if guards < _ENOUGH_GUARDS:
                yield Fact("passes_guard", card, guards)
        elif rank_of(card) < 5 and not lower and kept & suit:
            yield Fact("passes_low", card)
        if card == JACK_OF_DIAMONDS and view.rules.jack_of_diamonds:
            yield Fact("passes_jack", card)


class _Play:
    def __init__(self, view: SeatView, card: CardId) -> None:
        board = view.board
        self._view, self._card = view, card
        self._out = DECK & ~board.gone & ~view.held
        self._kept = view.held & ~(1 << card)
        self._higher = (self._out & ABOVE[card]).bit_count()
        self._lower = (self._out & BELOW[card]).bit_count()
        self._trick = trick_cards(board.trick) | 1 << card
        self._points = points(self._trick, view.rules)
        self._winner, self._top = winning_play((*board.trick, (view.seat, card)))
        self._behind = seats_behind(view)
        self._takers = takers(view, card)
        self._may_win = view.seat in self._takers
        self._wins = self._takers == {view.seat}

    def _fact(self, kind: str, n: int = 0, of: int = 0, seat: Seat | None = None) -> Fact:
        return Fact(kind, self._card, n, of, seat)

    def trick(self) -> Iterator[Fact]:
        """Who takes this trick, and what may fall on it."""
        card, n = self._card, self._points
        if self._trick & self._view.rules.bonus_cards:
            if self._wins or not self._may_win:
                yield self._fact("takes_jack" if self._wins else "leaves_jack")
        elif self._may_win and not self._view.board.trick:
            pass  # a lead's own points are no news
        elif self._wins and n:
            yield self._fact("wins_points" if self._behind else "takes_points", n)
        elif n:
            yield self._fact("risks_points" if self._may_win else "leaves_points", n)
        elif self._wins and not self._behind:
            yield self._fact("wins_clean")
        if card == QUEEN_OF_SPADES and (self._wins or not self._may_win):
            yield self._fact("wins_own_queen" if self._wins else "drops_queen")
        if self._wins and self._view.board.trick and self._kept:
            yield self._fact("takes_lead")
        if card < self._top and suit_of(card) == suit_of(self._top):
            yield Fact("ducks", card, other=self._top)
        if self._may_win and self._view.board.tricks_played:
            yield from self._dangers()

    def _dangers(self) -> Iterator[Fact]:
        card, possible = self._card, possible_cards(self._view)
        for seat in self._behind:
            if not possible[seat] & SUIT_CARDS[suit_of(card)]:
                if possible[seat] & _QUEEN:
                    yield self._fact("void_with_queen", seat=seat)
                elif possible[seat] & SUIT_CARDS[HEARTS]:
                    yield self._fact("void_with_hearts", seat=seat)
        if any(possible[seat] & _QUEEN for seat in self._behind):
            if holds(_HIGH_SPADES, card):
                yield self._fact("over_queen")
            elif suit_of(card) != SPADES and self._lower > self._higher:
                yield self._fact("open_to_queen")

    def lead(self) -> Iterator[Fact]:
        if self._view.board.trick:
            return
        card, out = self._card, self._higher + self._lower
        if not out:
            yield self._fact("dead_suit")
        elif not self._lower:
            yield self._fact("sure_exit")
        elif not self._higher:
            yield self._fact("top_lead")
        elif card == QUEEN_OF_SPADES:
            yield self._fact("queen_lead", self._higher, out)
        elif self._higher >= self._lower:
            yield self._fact("low_lead", self._higher, out)
        else:
            yield self._fact("high_lead", self._lower, out)
        if holds(_LOW_SPADES, card) and self._out & _QUEEN and not self._kept & _HIGH_SPADES:
            yield self._fact("flushes")

    def what_is_left(self) -> Iterator[Fact]:
        """What the card does for later tricks, if the others are sure to have its suit then."""
        card, suit, out = self._card, suit_of(self._card), self._higher + self._lower
        if (
            holds(_HIGH_SPADES, card)
            and self._out & _QUEEN
            and not (self._may_win and self._behind)
        ):
            yield self._fact("sheds_catcher")
        if self._kept.bit_count() < 2 or out <= len(self._behind) * (suit == suit_of(self._top)):
            return
        if not self._kept & SUIT_CARDS[suit]:
            yield self._fact("void_for_queen" if self._kept & _QUEEN else "makes_void")
        if holds(_LOW_SPADES, card) and self._kept & _QUEEN:
            yield self._fact("spends_guard", (self._kept & _LOW_SPADES).bit_count())
        if self._lower:
            yield self._fact("sheds_high", self._lower, out)
        elif self._view.board.trick:
            yield self._fact("spends_exit")

    def moons(self) -> Iterator[Fact]:
        view, card = self._view, self._card
        has_points = bool(self._trick & POINT_CARDS)
        scorers = [seat for seat in range(view.rules.seats) if view.board.taken[seat] & POINT_CARDS]
        if scorers in ([], [view.seat]):
            if self._wins:
                yield self._fact("moon_wins")
            elif has_points:
                yield self._fact("moon_contests" if self._may_win else "moon_ends")
            elif self._higher:
                yield self._fact("moon_sheds_loser")
            if not self._may_win and self._lower and not self._higher:
                yield self._fact("wastes_winner")
        elif len(scorers) == 1:
            threat = scorers[0]
            if has_points and threat not in self._takers:
                yield self._fact("stops_moon", seat=threat)
            elif has_points:
                yield self._fact(
                    "feeds_moon" if self._winner == threat else "tries_stop", seat=threat
                )
            if not self._may_win and not self._kept & ABOVE[card] and self._lower:
                yield self._fact("spends_stopper", seat=threat)
            yield self._fact("moon_threat", seat=threat)

    def game(self) -> Iterator[Fact]:
        view, seat = self._view, self._winner
        before = view.totals[seat] + points(view.board.taken[seat], view.rules)
        if seat != view.seat and before < view.rules.target <= before + self._points:
            yield self._fact("reaches_target", before + self._points, view.rules.target, seat)
