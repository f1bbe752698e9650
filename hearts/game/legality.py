"""Which cards may be played, and why the others may not."""

from hearts.game.board import Board
from hearts.game.cards import (
    DECK,
    HEARTS,
    POINT_CARDS,
    SUIT_CARDS,
    SUIT_NAMES,
    TWO_OF_CLUBS,
    Card,
    Cards,
    holds,
    spoken,
)
from hearts.game.rules import Rules

_FOLLOW_SUIT = tuple(f"Follow suit: you still have {name}" for name in SUIT_NAMES)


def _restriction(held: Cards, board: Board, rules: Rules) -> tuple[Cards, str]:
    """The one rule that applies now: the cards that it allows, and its wording."""
    if not board.plays:
        return 1 << TWO_OF_CLUBS, "The two of clubs leads the first trick"
    led = board.led_suit
    if led is None:
        if not board.hearts_broken(rules):
            return DECK ^ SUIT_CARDS[HEARTS], "Hearts are not broken yet: lead another suit"
    elif held & SUIT_CARDS[led]:
        return SUIT_CARDS[led], _FOLLOW_SUIT[led]
    elif len(board.plays) < 4 and not rules.first_trick_points:
        return DECK ^ POINT_CARDS, "No hearts or queen of spades on the first trick"
    return DECK, ""


def legal_plays(held: Cards, board: Board, rules: Rules) -> Cards:
    """The cards that the seat on turn may play from `held`."""
    return held & _restriction(held, board, rules)[0] or held


def refusal(card: Card, held: Cards, board: Board, rules: Rules) -> str | None:
    """Why the seat on turn may not play `card`, or None if it may."""
    if not holds(held, card):
        return f"You do not hold the {spoken(card)}"
    if holds(legal_plays(held, board, rules), card):
        return None
    return _restriction(held, board, rules)[1]
