"""Finishing a hand whose scores can no longer change."""

from hearts.game.actions import action_for
from hearts.game.board import Board
from hearts.game.cards import SUIT_CARDS, Cards
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import pooled


def is_anything_at_stake(board: Board, rules: Rules, kitty: Cards) -> bool:
    """Say whether, between tricks, a card that counts is still out or a sun is still possible."""
    sun_is_open = rules.sun and rules.has_moon and board.gone in pooled(board.taken, rules)
    return sun_is_open or bool((rules.penalty_cards | rules.bonus_cards) & ~board.gone & ~kitty)


def is_settled(hand: Hand, seat: Seat) -> bool:
    """Say whether, between tricks, no way of playing the rest could change any score.

    A kitty that `seat` has not seen counts as still out, or playing on would tell what it lacks.
    """
    board, leader = hand.board, hand.board.turn
    if leader is None or board.trick:
        return False
    kitty = hand.kitty if board.first_winner == seat else 0
    if not is_anything_at_stake(board, hand.rules, kitty):
        return True
    # Otherwise the leader must be unable to lose a trick. The last one is left to be seen.
    held = hand.held(leader)
    others = hand.rules.deck & ~board.gone & ~held & ~kitty
    lowest_by_suit = ((held & suit & -(held & suit), suit) for suit in SUIT_CARDS if held & suit)
    return held.bit_count() > 1 and all(low > others & suit for low, suit in lowest_by_suit)


def played_out(match: Match) -> Match:
    """Finish the hand with everyone's lowest legal card, so that its record is whole."""
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        legal = match.hand.legal(seat)
        match = match.act(seat, action_for(match.hand.phase, legal & -legal))
    return match
