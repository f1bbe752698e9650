"""A View as an engine protocol request, and back again with every claim checked."""

from typing import Any

from hearts.game.board import Board, Play
from hearts.game.cards import (
    TWO_OF_CLUBS,
    Cards,
    cards_in,
    code,
    codes,
    holds,
    mask_of,
    parse_card,
    parse_cards,
)
from hearts.game.errors import IllegalError, MalformedError, quoted
from hearts.game.legality import legal_plays, refusal
from hearts.game.rules import PASS_OFFSETS, PASS_SIZE, SEATS, Rules, Seat
from hearts.game.scoring import Scores, winners
from hearts.game.view import View
from hearts.robots.counting import count_cards

MAX_SCORE = 10_000
_REQUIRED = (
    *("ask", "seat", "direction", "hand", "passed", "received"),
    *("plays", "legal", "scores", "target"),
)


def request_of(view: View) -> dict[str, object]:
    request: dict[str, object] = {
        "ask": "pass" if view.is_passing else "play",
        "seat": view.seat,
        "direction": view.direction,
        "hand": codes(view.held),
        "passed": codes(view.passed),
        "received": codes(view.received),
        "plays": [[seat, code(card)] for seat, card in view.board.plays],
        "legal": codes(view.legal),
        "scores": list(view.totals),
        "target": view.rules.target,
    }
    house_rules = {key: value for key, value in view.rules.to_json().items() if key != "target"}
    if house_rules:
        request["rules"] = house_rules
    return request


def view_from(request: object) -> View:
    """Refuses any request that no legal hand could have led to."""
    if not isinstance(request, dict):
        raise MalformedError(f"a request is a JSON object, not {quoted(request)}")
    if missing := [key for key in _REQUIRED if key not in request]:
        raise MalformedError(f"the request lacks {', '.join(missing)}")
    ask = _one_of(request, "ask", ("pass", "play"))
    rules = _rules(request)
    view = View(
        seat=_seat(request["seat"], "seat"),
        rules=rules,
        direction=_one_of(request, "direction", tuple(PASS_OFFSETS)),
        totals=_scores(request["scores"]),
        held=_cards(request, "hand"),
        passed=_cards(request, "passed"),
        received=_cards(request, "received"),
        board=_board(request["plays"]),
        legal=_cards(request, "legal"),
    )
    if view.direction not in map(rules.direction, range(4)):
        raise IllegalError(f"direction {view.direction} never comes with passing {rules.passing}")
    if winners(view.totals, rules) is not None:
        raise IllegalError(f"with these scores the game to {rules.target} is already over")
    if ask == "pass":
        _check_pass(view)
    else:
        _check_play(view)
    return view


def _one_of(request: dict[str, Any], key: str, words: tuple[str, ...]) -> str:
    if request[key] not in words:
        raise MalformedError(f"{key} must be one of {', '.join(words)}, not {quoted(request[key])}")
    return str(request[key])


def _seat(value: object, name: str) -> Seat:
    if type(value) is not int or value not in SEATS:
        raise MalformedError(f"{name} must be 0, 1, 2 or 3, not {quoted(value)}")
    return value


def _cards(request: dict[str, Any], key: str) -> Cards:
    try:
        return parse_cards(request[key])
    except MalformedError as error:
        raise MalformedError(f"{key}: {error}") from None


def _rules(request: dict[str, Any]) -> Rules:
    target = Rules.from_json({"target": request["target"]}).target
    given = request.get("rules")
    if given is None:
        return Rules(target=target)
    rules = Rules.from_json(given)
    if "target" in given and rules.target != target:
        raise IllegalError(f"target is {target}, but rules gives {rules.target}")
    return rules._replace(target=target)


def _scores(value: object) -> Scores:
    if not (
        isinstance(value, list)
        and len(value) == 4
        and all(type(score) is int and abs(score) <= MAX_SCORE for score in value)
    ):
        raise MalformedError(
            f"scores must be four whole numbers within ±{MAX_SCORE}, not {quoted(value)}"
        )
    return tuple(value)


def _play(value: object) -> Play:
    if not isinstance(value, list) or len(value) != 2:
        raise MalformedError(f"plays: each is [seat, card], not {quoted(value)}")
    try:
        return _seat(value[0], "a seat"), parse_card(value[1])
    except MalformedError as error:
        raise MalformedError(f"plays: {error}") from None


def _board(plays: object) -> Board:
    if not isinstance(plays, list):
        raise MalformedError(f"plays must be a list, not {quoted(plays)}")
    board = Board()
    for seat, card in map(_play, plays):
        if holds(board.gone, card):
            raise IllegalError(f"plays: {code(card)} is played twice")
        if board.turn not in (None, seat):
            raise IllegalError(f"plays: seat {seat} plays {code(card)} on seat {board.turn}'s turn")
        board = board.after(seat, card)
    return board


def _played_by(seat: Seat, board: Board) -> Cards:
    return mask_of(card for player, card in board.plays if player == seat)


def _listed(cards: Cards) -> str:
    return " ".join(codes(cards))


def _check_pass(view: View) -> None:
    if view.direction == "hold":
        raise IllegalError("no cards are passed when direction is hold")
    if view.passed or view.received or view.board.plays:
        raise IllegalError("passed, received and plays must be empty before the pass")
    if view.held.bit_count() != 13:
        raise IllegalError(f"hand must have 13 cards before the pass, not {view.held.bit_count()}")
    if view.legal != view.held:
        raise IllegalError("legal must be the whole hand for a pass")


def _check_play(view: View) -> None:
    board = view.board
    if board.is_over:
        raise IllegalError("the hand is over: all 52 cards are in plays")
    if board.turn not in (None, view.seat):
        raise IllegalError(f"it is seat {board.turn}'s turn, not seat {view.seat}'s")
    if twice := view.held & board.gone:
        raise IllegalError(f"hand holds {_listed(twice)}, already played")
    size = 13 - len(board.plays) // 4
    if view.held.bit_count() != size:
        raise IllegalError(f"hand must have {size} cards by now, not {view.held.bit_count()}")
    if not board.plays and not holds(view.held, TWO_OF_CLUBS):
        raise IllegalError("2C leads the first trick, and hand does not hold it")
    _check_exchange(view)
    _check_history(view)
    legal = legal_plays(view.held, board, view.rules)
    if view.legal != legal:
        raise IllegalError(f"legal must be the cards that the rules allow: {_listed(legal)}")
    if not count_cards(view).is_consistent:
        raise IllegalError("no deal fits these plays: the unseen cards cannot all have a holder")


def _check_exchange(view: View) -> None:
    size = 0 if view.direction == "hold" else PASS_SIZE
    for key, cards in (("passed", view.passed), ("received", view.received)):
        if cards.bit_count() != size:
            raise IllegalError(
                f"{key} must have {size} cards when direction is {view.direction}, "
                f"not {cards.bit_count()}"
            )
    own = view.held | _played_by(view.seat, view.board)
    if kept := view.passed & own:
        raise IllegalError(f"seat {view.seat} passed {_listed(kept)}, so cannot hold or play it")
    if lost := view.received & ~own:
        raise IllegalError(f"seat {view.seat} received {_listed(lost)}, so must hold or play it")
    receiver = (view.seat + PASS_OFFSETS[view.direction]) % 4
    for card in cards_in(view.passed & view.board.gone & ~_played_by(receiver, view.board)):
        raise IllegalError(f"{code(card)} was passed to seat {receiver}, but another plays it")


def _check_history(view: View) -> None:
    """Replay the hand, giving each seat every card that it is known to have held."""
    known = [_played_by(seat, view.board) for seat in SEATS]
    known[view.seat] |= view.held
    known[(view.seat + PASS_OFFSETS[view.direction]) % 4] |= view.passed
    board = Board()
    for seat, card in view.board.plays:
        if not board.plays and card != TWO_OF_CLUBS:
            raise IllegalError(f"plays: 2C leads the first trick, not {code(card)}")
        if reason := refusal(card, known[seat] & ~board.gone, board, view.rules):
            trick = len(board.plays) // 4 + 1
            raise IllegalError(f"plays: seat {seat}'s {code(card)} in trick {trick}: {reason}")
        board = board.after(seat, card)
