"""Which cards may be passed or played, and why the others may not."""

from hearts.game.actions import Action, PassCards, Phase
from hearts.game.board import Board
from hearts.game.cards import CLUBS, DECK, HEARTS, POINT_CARDS, SUIT_CARDS, CardId, Cards, holds
from hearts.game.errors import IllegalError, MalformedError, quoted
from hearts.game.rules import Rules


def _restriction(held: Cards, board: Board, rules: Rules) -> tuple[Cards, str]:
    """The one rule that applies now: the cards that it allows, and its code."""
    if not board.plays and rules.opening_lead == "lowest_club":
        clubs = held & SUIT_CARDS[CLUBS]  # the seat on turn has the lowest that anyone holds
        return clubs & -clubs, "opening_card"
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
        return IllegalError(rule, card=allowed.bit_length() - 1)
    return IllegalError(rule, suit=board.led_suit) if rule == "follow_suit" else IllegalError(rule)


def check_turn(action: Action, phase: Phase, direction: str, *, is_asked: bool) -> None:
    """Raise unless the hand is waiting for this kind of action from this seat."""
    if isinstance(action, PassCards):
        if direction == "hold":
            raise IllegalError("no_pass")
        if phase is not Phase.PASSING or not is_asked:
            raise IllegalError("already_passed")
    elif phase is not Phase.PLAYING:
        raise IllegalError("still_passing" if phase is Phase.PASSING else "hand_over")
    elif not is_asked:
        raise IllegalError("not_your_turn")


def check_action(action: Action, held: Cards, board: Board, rules: Rules) -> None:
    """Raise unless a seat whose turn it is may do this with the cards in `held`."""
    if isinstance(action, PassCards):
        if action.cards & ~DECK:
            raise MalformedError("expected_cards", found=quoted(action.cards))
        if action.cards.bit_count() != rules.pass_size:
            raise IllegalError("pass_size", n=rules.pass_size, found=action.cards.bit_count())
        if strangers := action.cards & ~held:
            raise IllegalError("not_held", card=strangers.bit_length() - 1)
    elif not 0 <= action.card < 52:
        raise MalformedError("not_a_card", found=quoted(action.card))
    elif error := refusal(action.card, held, board, rules):
        raise error
