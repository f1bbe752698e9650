"""The check after a hand: with every key published, each page replays it by the rules."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from hearts.game.actions import Action, PassCards, PlayCard
from hearts.game.cards import SUIT_CARDS, CardId, holds
from hearts.game.errors import HeartsError
from hearts.game.hand import Hand
from hearts.game.match import Row
from hearts.game.scoring import Scores
from hearts.game.view import SeatView, view_of
from hearts.online import results
from hearts.online.deck import pass_lock
from hearts.online.editions import RobotEdition
from hearts.online.group import Group, Work
from hearts.online.keyring import open_lock
from hearts.online.moves import ALARM, YES, Mover, Moves
from hearts.online.results import Fault, HandOutcome
from hearts.online.shared_hand import SharedHand
from hearts.records.record import hand_to_json
from hearts.robots import think
from hearts.table.early_finish import is_anything_at_stake


class RobotMove(NamedTuple):
    mover: Mover
    robot: RobotEdition
    view: SeatView
    action: Action
    fault: Fault  # if the robot would have chosen otherwise


class CheatError(Exception):
    """Ends a replay at the first move that breaks a rule."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def checked(
    group: Group, hand: SharedHand, totals: Scores
) -> Work[tuple[HandOutcome, list[RobotMove]]]:
    """Replay a revealed hand. Returns how it ended, and the robots' moves for `first_steered`."""
    robot_moves: list[RobotMove] = []
    try:
        whole = yield from _replayed(group, hand, robot_moves)
    except CheatError as cheat:
        return HandOutcome.forfeit(cheat.fault, hand.rules), []
    row = Row.scored(whole.board.taken, totals, hand.rules, whole.hand_index)
    return HandOutcome(results.CHECKED, row.scores, row.shooter, hand_to_json(whole)), robot_moves


def first_steered(moves: list[RobotMove], seed: int) -> Generator[None, None, Fault | None]:
    """Have each robot choose again. The same level, view and seed always give the same action."""
    for move in moves:
        if (yield from think(move.robot.level, move.view, seed)) != move.action:
            return move.fault
        yield
    return None


def is_settled_for(view: SeatView) -> bool:
    """Whether a seat on lead can see that no way of playing the rest could change any score."""
    board, held = view.board, view.held
    if board.turn != view.seat or board.trick or held.bit_count() < 2:
        return False
    others = view.rules.deck & ~board.gone & ~held & ~view.kitty
    lowest = ((held & suit & -(held & suit), suit) for suit in SUIT_CARDS if held & suit)
    cannot_lose = all(card > others & suit for card, suit in lowest)
    return cannot_lose or not is_anything_at_stake(board, view.rules, view.kitty)


def _replayed(group: Group, shared: SharedHand, robot_moves: list[RobotMove]) -> Work[Hand]:
    rules, moves, keys = shared.rules, shared.moves, shared.custody.published
    assert moves is not None
    deal = []
    for seat in range(rules.seats):
        deal.append((yield from open_lock(group, shared, seat, keys)) or 0)
    hand = Hand.dealt(tuple(deal), moves.public.direction, rules, moves.public.hand_index)

    def act(seat: int, action: Action, mover: Mover, card: CardId | None, code: str) -> Hand:
        try:
            after = hand.act(seat, action)
        except HeartsError:
            raise CheatError(shared.fault(mover.person, code, card)) from None
        if mover.robot:
            fault = shared.fault(mover.person, results.STEERED, card)
            view = view_of(hand, seat, shared.table.totals)
            robot_moves.append(RobotMove(mover, mover.robot, view, action, fault))
        return after

    for seat, made in sorted(moves.passes.items()):
        cards = (yield from open_lock(group, shared, pass_lock(rules, seat), keys)) or 0
        strangers = cards & ~hand.held(seat) & rules.deck
        card = strangers.bit_length() - 1 if strangers and not cards & ~rules.deck else None
        hand = act(seat, PassCards(cards), made.mover, card, results.BAD_PASS)
    _check_claims(hand, moves, shared.fault)
    for number, (seat, card) in enumerate(moves.public.board.plays):
        mover = moves.movers[number]
        if number == moves.settled_at and not is_settled_for(view_of(hand, seat)):
            raise CheatError(shared.fault(mover.person, results.NOT_SETTLED, card))
        if moves.settled_at is not None and number >= moves.settled_at:
            mover = mover._replace(robot=None)  # nothing is left to choose
        hand = act(seat, PlayCard(card), mover, card, _offence(hand, seat, card))
        yield
    if halt := moves.halt:
        code = results.FALSE_ALARM
        if halt.card is not None:
            code = _offence(hand, hand.to_act[0], halt.card)
        raise CheatError(shared.fault(halt.person, code, halt.card))
    return hand


def _offence(hand: Hand, seat: int, card: CardId) -> str:
    return results.REVOKE if holds(hand.held(seat), card) else results.NOT_HELD


def _check_claims(hand: Hand, moves: Moves, fault: Callable[[str, str, CardId], Fault]) -> None:
    if hand.rules.opening_lead != "lowest_club":
        return
    clubs = [card for card in range(13) if holds(hand.rules.opening_cards, card)]
    for card, claims in zip(clubs, moves.claims, strict=False):
        for seat, claim in sorted(claims.items()):
            if claim.answer != ALARM and (claim.answer == YES) != holds(hand.held(seat), card):
                raise CheatError(fault(claim.person, results.OPENING, card))
