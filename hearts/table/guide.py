"""The guided first hand: each rule, explained at the moment that it matters."""

from hearts.game.board import trick_cards
from hearts.game.cards import HEARTS, QUEEN_OF_SPADES, SUIT_CARDS, SUIT_NAMES, holds
from hearts.game.scoring import penalty
from hearts.table.seat_view import SeatView

SEED = "guide-1784"  # a deal with high cards to pass and a short suit to run out of


def tip(seen: SeatView, resting: bool) -> str:
    view = seen.view
    board = view.board
    if view.is_passing:
        return (
            "The lowest score wins. Each heart you take costs 1 and the queen of spades costs 13. "
            "First, pass three cards: high ones are the dangerous ones."
        )
    if resting:
        cards = trick_cards(board.plays[-4:])
        if holds(cards, QUEEN_OF_SPADES):
            return "The queen of spades costs whoever takes her 13 points: half of the hand's 26."
        if penalty(cards):
            return (
                "Each heart costs its taker 1 point. Take every heart and the queen, though, "
                "and you shoot the moon: everyone else gets 26."
            )
        return "The highest card of the suit led takes the trick, and leads next. Aces are high."
    if board.is_over:
        return ""
    if not board.plays:
        return "Your three new cards are marked. Whoever holds the two of clubs leads it."
    return _on_turn(seen) if view.legal else "Play goes clockwise, one card each: that is a trick."


def _on_turn(seen: SeatView) -> str:
    view = seen.view
    led = view.board.led_suit
    if led is None:
        if view.board.hearts_broken(view.rules):
            return "Hearts are broken, so you may lead any card. A low one rarely wins the trick."
        if not view.held & ~SUIT_CARDS[HEARTS]:
            return "You hold only hearts, so you may lead one although they are not broken."
        return "You lead. Hearts may not be led until one has been played: that “breaks” them."
    suit = SUIT_NAMES[led]
    if view.held & SUIT_CARDS[led]:
        return f"You must follow suit: play one of your {suit}. A lower card cannot take the trick."
    if len(view.board.plays) < 4:
        return "With no clubs you may discard, but not a heart or the queen on the first trick."
    return f"You have no {suit}, so any card will do, and it cannot win. Shed a dangerous one."
