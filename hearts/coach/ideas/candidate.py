"""What a seat can know about one card that it might play."""

from hearts.coach.certainties import possible_cards, seats_behind, takers
from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import SUIT_CARDS, CardId, Cards, cards_in, holds, suit_of
from hearts.game.rules import Seat
from hearts.game.scoring import penalty, points
from hearts.game.view import SeatView
from hearts.robots.neural.pack import ABOVE, BELOW, pack_of


def still_out(view: SeatView) -> Cards:
    """The cards that the seat has yet to see played: the others' hands, and an unseen kitty."""
    return view.rules.deck & ~(view.board.gone | view.held | view.kitty)


def costliest(view: SeatView, cards: Cards) -> CardId | None:
    """The dearest of the heavy cards among `cards`: Q♠, in the standard game."""
    pack = pack_of(view.rules)
    return pack.costliest(cards & pack.heavy) if cards & pack.heavy else None


def most_dangerous(view: SeatView, cards: Cards) -> CardId | None:
    """Which of `cards` the seat would most like to be rid of, if any is a worry."""
    out, rules = still_out(view), view.rules
    if (heavy := costliest(view, cards)) is not None:
        return heavy

    def danger(card: CardId) -> float:
        rivals = out & SUIT_CARDS[suit_of(card)]
        if not rivals or out & BELOW[card] & rules.bonus_cards or holds(rules.bonus_cards, card):
            return 0
        share = (rivals & BELOW[card]).bit_count() / rivals.bit_count()
        catches = costliest(view, rivals & BELOW[card]) is not None
        return share * (1 + catches + 0.3 * holds(rules.penalty_cards, card))

    card = max(reversed(cards_in(cards)), key=danger, default=None)
    return card if card is not None and danger(card) >= 0.5 else None


class Candidate:
    def __init__(self, view: SeatView, card: CardId) -> None:
        rules, board = view.rules, view.board
        self.view, self.card, self.suit = view, card, suit_of(card)
        self.value = rules.card_values[card]
        self.is_heavy = holds(pack_of(rules).heavy, card)
        self.kept = view.held & ~(1 << card)
        self.length = (view.held & SUIT_CARDS[self.suit]).bit_count()
        self.guards = (self.kept & BELOW[card]).bit_count()

        self.rivals = still_out(view) & SUIT_CARDS[self.suit]
        self.of = self.rivals.bit_count()
        self.higher = (self.rivals & ABOVE[card]).bit_count()
        self.lower = self.of - self.higher
        self.height = self.lower / self.of if self.of else 1.0  # the share of rivals that it beats
        self.catches = costliest(view, self.rivals & BELOW[card])

        self.trick = trick_cards(board.trick) | 1 << card
        self.points, self.penalty = points(self.trick, rules), penalty(self.trick, rules)
        self.winner, top = winning_play((*board.trick, (view.seat, card)))
        self.is_discard = suit_of(top) != self.suit
        self.behind = seats_behind(view)
        self.takers = takers(view, card)
        if not board.trick and not self.lower and self.of > rules.kitty_size:
            self.takers.discard(view.seat)  # a kitty cannot hide them all
        self.may_win = view.seat in self.takers
        self.wins = self.takers == {view.seat}
        self.goes_to_opponent = self.takers.isdisjoint(rules.side(view.seat))

    def may_follow_with(self, cards: Cards) -> bool:
        """Whether someone still to play may hold one of `cards`."""
        return any(possible_cards(self.view)[seat] & cards for seat in self.behind)

    def void_behind(self, cards: Cards) -> Seat | None:
        """An opponent still to play who has none of this suit, and may hold one of `cards`."""
        view, possible = self.view, possible_cards(self.view)
        for seat in self.behind:
            is_void = not possible[seat] & SUIT_CARDS[self.suit]
            if is_void and possible[seat] & cards and seat not in view.rules.side(view.seat):
                return seat
        return None

    @property
    def all_may_follow(self) -> bool:
        return all(possible_cards(self.view)[seat] & self.rivals for seat in self.behind)

    @property
    def suit_lives_on(self) -> bool:
        """Whether some of the suit will still be out after this trick."""
        return self.of > (0 if self.is_discard else len(self.behind))
