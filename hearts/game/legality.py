"""Which cards may be played, and why the others may not."""

from hearts.game.board import Board
from hearts.game.cards import DECK, HEARTS, POINT_CARDS, SUIT_CARDS, CardId, Cards, holds
from hearts.game.errors import IllegalError
from hearts.game.rules import Rules


def _restriction(held: Cards, board: Board, rules: Rules) -> tuple[Cards, str]:
    """The one rule that applies now: the cards that it allows, and its code."""
    if not board.plays and rules.opening_card is not None:
        return 1 << rules.opening_card, "opening_card"
    led = board.led_suit
    if led is None:
        if not board.hearts_broken(rules):
            return DECK ^ SUIT_CARDS[HEARTS], "hearts_not_broken"
    elif held & SUIT_CARDS[led]:
        return SUIT_CARDS[led], "follow_suit"
    elif len(board.plays) < rules.seats and not rules.first_trick_points:
        usual = rules.penalty_cards == POINT_CARDS
        return DECK ^ rules.penalty_cards, "first_trick_hearts" if usual else "first_trick_points"
    return DECK, ""


def legal_plays(held: Cards, board: Board, rules: Rules) -> Cards:
    """The cards that the seat on turn may play from `held`."""
    return held & _restriction(held, board, rules)[0] or held


def refusal(card: CardId, held: Cards, board: Board, rules: Rules) -> IllegalError | None:
    """Why the seat on turn may not play `card`, or None if it may."""
    if not holds(held, card):
        return IllegalError("not_held", card=card)
    allowed, rule = _restriction(held, board, rules)
    if holds(held & allowed or held, card):
        return None
    if rule == "opening_card":
        return IllegalError(rule, card=rules.opening_card)
    return IllegalError(rule, suit=board.led_suit) if rule == "follow_suit" else IllegalError(rule)
