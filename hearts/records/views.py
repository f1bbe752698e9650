"""A `SeatView` as the engine protocol's request. Reading refuses one whose cards do not add up."""

from hearts.game.board import Board
from hearts.game.cards import code, codes, holds, parse_card, parse_cards
from hearts.game.errors import IllegalError, MalformedError, quoted, within
from hearts.game.rules import DIRECTIONS, Rules, Seat
from hearts.game.view import SeatView
from hearts.records import fields
from hearts.records.fields import MAX_SCORE, Json, field


def view_to_request(view: SeatView) -> Json:
    rules = view.rules
    request: Json = {
        "ask": "pass" if view.is_passing else "play",
        "seat": view.seat,
        "direction": view.direction,
        "hand": codes(view.held),
        "passed": codes(view.passed),
        "received": codes(view.received),
        "plays": [[seat, code(card)] for seat, card in view.board.plays],
        "legal": codes(view.legal),
        "scores": list(view.totals),
        "target": rules.target,
    }
    if others := {key: value for key, value in rules.to_json().items() if key != "target"}:
        request["rules"] = others
    if rules.hand_limit or rules.opening_lead == "rotating":
        request["hand_number"] = view.hand_index + 1
    if view.kitty:
        request["kitty"] = codes(view.kitty)
    return request


def view_from_request(data: object) -> SeatView:
    request = fields.mapping(data)
    fields.check_spelling(request, ("rules", "hand_number", "kitty"))
    ask = field(request, "ask", fields.one_of, ("pass", "play"))
    rules = _request_rules(request)
    scores = fields.list_of(fields.score, rules.seats)
    view = SeatView(
        seat=field(request, "seat", fields.seat, rules.seats),
        rules=rules,
        direction=field(request, "direction", fields.one_of, DIRECTIONS),
        totals=field(request, "scores", scores),
        held=field(request, "hand", parse_cards),
        passed=field(request, "passed", parse_cards),
        received=field(request, "received", parse_cards),
        board=field(request, "plays", _request_board, rules),
        legal=field(request, "legal", parse_cards),
        hand_index=field(request, "hand_number", fields.number, 1, MAX_SCORE, default=1) - 1,
        kitty=field(request, "kitty", parse_cards, default=0),
    )
    if view.direction not in (rules.direction(0), *rules.directions):
        raise IllegalError(
            "view_direction", direction=view.direction, passing=quoted(rules.passing, 80)
        )
    if ask == "pass" and view.direction == "hold":
        raise IllegalError("view_hold")
    _check_cards(view, is_passing=ask == "pass")
    _check_kitty(view)
    return view


def _request_rules(request: Json) -> Rules:
    target = Rules.from_json({"target": field(request, "target", lambda value: value)}).target
    given = field(request, "rules", fields.mapping, default=Json())
    rules = Rules.from_json({"target": target} | given)
    if rules.target != target:
        raise IllegalError("view_target", target=target, found=rules.target)
    return rules


def _request_board(plays: object, rules: Rules) -> Board:
    board = Board.empty(rules)
    for play in fields.sequence(plays):
        if not isinstance(play, list) or len(play) != 2:
            raise MalformedError("view_play", found=quoted(play))
        with within("in_key", key="seat"):
            seat = fields.seat(play[0], rules.seats)
        board = _extended(board, seat, play[1], rules)
    return board


def _extended(board: Board, seat: Seat, text: object, rules: Rules) -> Board:
    card = parse_card(text)
    if not holds(rules.deck, card):
        raise IllegalError("card_removed", card=card)
    if holds(board.gone, card):
        raise IllegalError("view_played_twice", card=card)
    if board.turn not in (None, seat):
        raise IllegalError("view_out_of_turn", seat=seat, card=card, turn=board.turn)
    return board.after(seat, card)


def _check_kitty(view: SeatView) -> None:
    wanted = view.rules.kitty_size if view.board.first_winner == view.seat else 0
    if view.kitty.bit_count() != wanted:
        raise IllegalError("view_count", key="kitty", n=wanted, found=view.kitty.bit_count())
    if elsewhere := view.kitty & (view.held | view.passed | view.board.gone | ~view.rules.deck):
        raise IllegalError("view_kitty", cards=fields.written(elsewhere))


def _check_cards(view: SeatView, is_passing: bool) -> None:
    if is_passing and (view.received or view.board.plays or view.passed):
        raise IllegalError("view_before_pass")
    if removed := (view.held | view.passed | view.received) & ~view.rules.deck:
        raise IllegalError("card_removed", card=removed.bit_length() - 1)
    if twice := view.held & view.board.gone:
        raise IllegalError("view_holds_played", cards=fields.written(twice))
    exchanged = 0 if is_passing or view.direction == "hold" else view.rules.pass_size
    played = sum(seat == view.seat for seat, _ in view.board.plays)
    for key, cards, wanted in (
        ("passed", view.passed, exchanged),
        ("received", view.received, exchanged),
        ("hand", view.held, view.rules.hand_size - played),
    ):
        if cards.bit_count() != wanted:
            raise IllegalError("view_count", key=key, n=wanted, found=cards.bit_count())
