"""Moving through a hand other than card by card: back by undo, or ahead to a settled end."""

from hearts.game.board import Board
from hearts.game.cards import DECK, JACK_OF_DIAMONDS, POINT_CARDS, SUIT_CARDS
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rules import SEATS, Seat


def is_settled(hand: Hand) -> bool:
    """Whether, between tricks, no way of playing the rest could change any score."""
    board, leader = hand.board, hand.board.turn
    if leader is None or board.trick:
        return False
    counting = POINT_CARDS | hand.rules.jack_of_diamonds << JACK_OF_DIAMONDS
    sun_is_open = hand.rules.sun and board.gone in board.taken
    if not counting & ~board.gone and not sun_is_open:
        return True
    # Otherwise the leader must be unable to lose a trick. The last one is left to be seen.
    held = hand.held(leader)
    others = DECK & ~board.gone & ~held
    lowest_by_suit = ((held & suit & -(held & suit), suit) for suit in SUIT_CARDS if held & suit)
    return held.bit_count() > 1 and all(low > others & suit for low, suit in lowest_by_suit)


def played_out(match: Match) -> Match:
    """The hand finished with everyone's lowest legal card, so that its record is whole."""
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        legal = match.hand.legal(seat)
        match = match.act(seat, legal & -legal)
    return match


def rewound(match: Match, seat: Seat, *, skip_forced: bool, skip_settled: bool) -> Match | None:
    """The match at `seat`'s previous decision in this hand, if it has made one."""
    hand = match.hand
    decision = None
    if hand.passes[seat]:
        passes = tuple(0 if other == seat else hand.passes[other] for other in SEATS)
        decision = hand._replace(passes=passes, board=Board())
    state = hand._replace(board=Board())
    for player, card in hand.board.plays:
        if skip_settled and is_settled(state):
            break
        if player == seat and not (skip_forced and state.legal(seat).bit_count() == 1):
            decision = state
        state = state._replace(board=state.board.after(player, card))
    if decision is None:
        return None
    earlier = match.hands[:-1]
    return Match(match.rules, (*earlier, decision), match.sheet[: len(earlier)])
