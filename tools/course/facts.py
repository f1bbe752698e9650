"""What is plainly true of a position, so that a lesson's sentences can be matched to it."""

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import (
    POINT_CARDS,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_CARDS,
    cards_in,
    holds,
    rank_of,
    suit_of,
)
from hearts.game.scoring import points
from hearts.words.course import lessons as say

QUEEN = QUEEN_OF_SPADES
CATCHERS = 0b11 << QUEEN + 1  # the king and ace of spades
GUARDS = SUIT_CARDS[SPADES] & (1 << QUEEN) - 1


class Facts:
    """About a puzzle, whose seat is 0. `best` is its answer."""

    def __init__(self, puzzle):
        view, board = puzzle.view, puzzle.view.board
        self.puzzle, self.view, self.idea, self.best = puzzle, view, puzzle.idea, puzzle.answer
        self.held, self.choices = view.held, cards_in(puzzle.choices)
        self.out = view.rules.deck & ~board.gone & ~view.held
        self.leads = not board.trick
        self.follows = bool(board.trick and view.held & SUIT_CARDS[board.led_suit])
        self.discards = bool(board.trick) and not self.follows
        self.is_last = len(board.trick) == 3
        self.winner, self.top = winning_play(board.trick) if board.trick else (None, None)
        self.has_points = bool(trick_cards(board.trick) & POINT_CARDS)
        self.scorers = [seat for seat, pile in enumerate(board.taken) if pile & POINT_CARDS]
        self.queen_is_out, self.has_queen = holds(self.out, QUEEN), holds(view.held, QUEEN)
        self.guards = (view.held & GUARDS).bit_count()
        self.standings = [
            total + points(pile, view.rules)
            for total, pile in zip(view.totals, board.taken, strict=True)
        ]

    def those(self, test):
        return [card for card in self.choices if test(card)]

    def is_only(self, card):
        """Whether it is the answer, with no card that is just as good."""
        return self.puzzle.answers == 1 << card

    def beats(self, card):
        return self.follows and card > self.top

    def rivals(self, card):
        return cards_in(self.out & SUIT_CARDS[suit_of(card)])

    def must_win(self, card):
        return all(other < card for other in self.rivals(card))

    def must_lose(self, card):
        return bool(self.rivals(card)) and min(self.rivals(card)) > card

    def meets_void(self, card):
        return any(holds(void, card) for void in self.view.board.voids()[1:])

    def empties(self, card):
        """Whether parting with it leaves none of its suit."""
        return self.held & SUIT_CARDS[suit_of(card)] == 1 << card

    def of_rank(self, pick):
        rank = pick(map(rank_of, self.choices))
        return self.those(lambda card: rank_of(card) == rank)

    def holder_has_played(self):
        """Whether the seat that was passed to has played to this trick."""
        return self.view.rules.receiver(0, self.view.direction) in dict(self.view.board.trick)

    def fault(self, card):
        """Say what is plainly wrong with a card in the play, or None if nothing is plain."""
        may_catch = holds(CATCHERS, card) and self.queen_is_out and not self.is_last
        is_sure = self.is_last or self.must_win(card)  # to win, if it beats the table
        if self.best == QUEEN and not (self.leads or self.beats(QUEEN)):
            return say.KEEPS_QUEEN
        if card == QUEEN and (self.leads or self.beats(card)):
            return say.TAKES_QUEEN if is_sure else say.OWN_QUEEN
        if may_catch and (self.leads or self.beats(card)) and not holds(CATCHERS, self.best):
            return say.CATCHES_QUEEN
        if self.leads:
            return self._fault_of_lead(card)
        if self.beats(card) and not self.beats(self.best):
            if not is_sure:
                return say.MAY_WIN
            return say.TAKES_POINTS if self.has_points else say.MUST_LEAD
        return say.WASTES_LOW if self.follows and card < self.best else None

    def _fault_of_lead(self, card):
        if self.must_lose(card):
            return say.SPENDS_EXIT
        if holds(GUARDS, card) and self.held & CATCHERS and self.queen_is_out:
            return say.SPENDS_GUARD
        if self.must_win(card):
            return say.LEADS_WINNER
        return say.LEADS_TO_VOID if self.meets_void(card) else say.LEADS_HIGH
