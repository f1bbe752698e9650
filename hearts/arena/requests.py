"""An engine protocol request as a View, with every claim checked against the rules."""

from hearts.game.board import Board
from hearts.game.cards import Cards, cards_in, code, codes, holds, mask_of
from hearts.game.errors import IllegalError
from hearts.game.legality import legal_plays, refusal
from hearts.game.rules import Seat
from hearts.game.scoring import winners
from hearts.game.view import SeatView
from hearts.records import fields
from hearts.records.fields import written
from hearts.records.views import view_from_request
from hearts.robots.counting import count_cards


def view_from(request: object) -> SeatView:
    """Read a request as a view, and refuse one that no legal hand could have led to."""
    view = view_from_request(request)
    rules = view.rules
    if rules.teams and view.totals[:2] != view.totals[2:]:
        raise IllegalError(
            "scores_of_partners", "scores must be the same for partners: each shows the team's"
        )
    if winners(view.totals, rules, view.hand_index) is not None:
        raise IllegalError("game_over", "with these scores the game is already over")
    if not view.is_passing:
        _check_opening(view, numbered=fields.mapping(request).get("hand_number") is not None)
        _check_play(view)
    elif view.legal != view.held:
        raise IllegalError("legal_differs", "legal must be the whole hand for a pass")
    return view


def _played_by(seat: Seat, board: Board) -> Cards:
    return mask_of(card for player, card in board.plays if player == seat)


def _check_opening(view: SeatView, numbered: bool) -> None:
    plays, possible = view.board.plays, view.rules.opening_cards
    opening = " or ".join(codes(possible))
    if view.rules.opening_lead == "rotating":
        opener = view.rules.opener(view.hand_index)
        if numbered and opener != (plays[0][0] if plays else view.seat):
            raise IllegalError("other_opener", f"seat {opener} opens hand {view.hand_index + 1}")
    elif not plays and not view.held & possible:
        raise IllegalError(
            "opening_card", f"{opening} leads the first trick, and hand does not hold it"
        )
    elif plays and not holds(possible, plays[0][1]):
        raise IllegalError(
            "opening_card", f"plays: {opening} leads the first trick, not {code(plays[0][1])}"
        )


def _check_play(view: SeatView) -> None:
    board = view.board
    if board.is_over:
        raise IllegalError(
            "hand_over", f"the hand is over: all {len(board.plays)} cards are in plays"
        )
    if board.turn not in (None, view.seat):
        raise IllegalError(
            "not_your_turn", f"it is seat {board.turn}'s turn, not seat {view.seat}'s"
        )
    _check_exchange(view)
    _check_history(view)
    legal = legal_plays(view.held, board, view.rules)
    if view.legal != legal:
        raise IllegalError(
            "legal_differs", f"legal must be the cards that the rules allow: {written(legal)}"
        )
    if not count_cards(view).is_consistent:
        raise IllegalError(
            "no_deal_fits", "no deal fits these plays: the unseen cards cannot all have a holder"
        )


def _check_exchange(view: SeatView) -> None:
    own = view.held | _played_by(view.seat, view.board)
    if kept := view.passed & own:
        raise IllegalError(
            "passed_card_kept",
            f"seat {view.seat} passed {written(kept)}, so cannot hold or play it",
        )
    if lost := view.received & ~own:
        raise IllegalError(
            "received_card_lost",
            f"seat {view.seat} received {written(lost)}, so must hold or play it",
        )
    receiver = view.rules.receiver(view.seat, view.direction)
    for card in cards_in(view.passed & view.board.gone & ~_played_by(receiver, view.board)):
        raise IllegalError(
            "passed_card_strays",
            f"{code(card)} was passed to seat {receiver}, but another plays it",
        )


def _check_history(view: SeatView) -> None:
    """Replay the hand, giving each seat every card that it is known to have held."""
    rules = view.rules
    known = [_played_by(seat, view.board) for seat in range(rules.seats)]
    known[view.seat] |= view.held
    known[rules.receiver(view.seat, view.direction)] |= view.passed
    board = Board.empty(rules)
    for seat, card in view.board.plays:
        if reason := refusal(card, known[seat] & ~board.gone, board, rules):
            trick = board.tricks_played + 1
            raise IllegalError(
                "illegal_play", f"plays: seat {seat}'s {code(card)} in trick {trick}: {reason}"
            )
        board = board.after(seat, card)
