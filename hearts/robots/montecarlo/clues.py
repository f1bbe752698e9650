"""Reading the opponents: what their choices suggest, short of proof."""

from collections.abc import Iterator

from hearts.game.board import Trick, trick_cards, winning_play
from hearts.game.cards import (
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_CARDS,
    TEN,
    CardId,
    Cards,
    cards_in,
    rank_of,
    suit_of,
)
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import penalty
from hearts.game.view import SeatView
from hearts.robots.roles import in_scale, roles_of, scoring_sides

_QUEEN = 1 << QUEEN_OF_SPADES
_ABOVE_QUEEN = 3 << QUEEN_OF_SPADES + 1
_LOW_CARDS = sum(0b1111111 << 13 * suit for suit in range(4))  # up to the eight
_STRONGEST_DOUBT = 4

# Cards that a seat probably lacks, and how many times to halve the odds that it holds each.
_Clue = tuple[Cards, int]


def suspected_shooter(view: SeatView) -> Seat | None:
    """An opponent who has every point so far, and has since led as though it wanted more."""
    board, rules = view.board, view.rules
    sides = scoring_sides(view)
    if len(sides) != 1 or view.seat in sides[0] or not rules.has_moon:
        return None
    pile = 0
    for trick in filter(None, (*board.tricks, board.trick)):
        leader, card = trick[0]
        rich = penalty(pile, rules) > in_scale(15, rules)
        bold = rank_of(card) >= TEN or (suit_of(card) == HEARTS and rich)
        if pile and leader in sides[0] and bold:
            return leader
        pile |= trick_cards(trick) & rules.penalty_cards
    return None


def doubts(view: SeatView) -> list[list[int]]:
    """By seat and card, how many times to halve the odds that the seat holds the card."""
    table = [[0] * 52 for _ in range(view.rules.seats + 1)]  # the last row is a kitty's
    for seat, (cards, strength) in _clues(view):
        row = table[seat]
        for card in cards_in(cards & ~view.board.gone & ~view.held):
            row[card] = min(row[card] + strength, _STRONGEST_DOUBT)
    return table


def _clues(view: SeatView) -> Iterator[tuple[Seat, _Clue]]:
    plays, suspect = view.board.plays, suspected_shooter(view)
    rules, seats = view.rules, view.rules.seats
    giver = rules.giver(view.seat, view.direction)
    if giver != suspect:
        for card in cards_in(view.received & ~SUIT_CARDS[SPADES]):
            yield giver, (_above(card) & ~_LOW_CARDS, 1)
    queen_out = bool(roles_of(rules).queen)
    for index, (seat, card) in enumerate(plays):
        # A shooter's choices mean the opposite of everyone else's.
        if index and seat not in (view.seat, suspect):
            trick = plays[index - index % seats : index]
            # What a seat keeps off its partner's trick, it may well hold.
            if not trick or winning_play(trick)[0] != rules.partner(seat):
                for clue in _read(card, trick, index < seats, queen_out, rules):
                    yield seat, clue
        queen_out = queen_out and card != QUEEN_OF_SPADES
    if suspect is not None:
        yield suspect, (_LOW_CARDS, 1)


def _read(
    card: CardId, trick: Trick, first_trick: bool, queen_out: bool, rules: Rules
) -> Iterator[_Clue]:
    if not trick:
        if queen_out and suit_of(card) == SPADES and card < QUEEN_OF_SPADES:
            yield _QUEEN, 3
            yield _ABOVE_QUEEN, 1
        elif suit_of(card) == HEARTS or not queen_out:
            yield _below(card), 1
        return
    top = winning_play(trick)[1]
    if suit_of(card) != suit_of(top):
        yield _above(card), 2
        if queen_out and card != QUEEN_OF_SPADES:
            yield _ABOVE_QUEEN, 2
            if not first_trick:
                yield _QUEEN, 4
    elif card < top:
        if card != QUEEN_OF_SPADES:
            yield _above(card) & _below(top), 3
            yield roles_of(rules).heavy_cards & _below(top), 4
    else:
        if trick_cards(trick) & rules.penalty_cards:
            yield _below(top), 2
        if len(trick) == rules.seats - 1 or first_trick:
            yield _above(card) & ~_QUEEN, 2
        elif queen_out and card >= QUEEN_OF_SPADES:
            yield _below(QUEEN_OF_SPADES), 2 if card == QUEEN_OF_SPADES else 1


def _above(card: CardId) -> Cards:
    return SUIT_CARDS[suit_of(card)] & -(2 << card)


def _below(card: CardId) -> Cards:
    return SUIT_CARDS[suit_of(card)] & (1 << card) - 1
