"""A person's own cards and the public facts, as the table draws them. No robot's cards get here."""

import contextlib

from hearts.game.board import Board
from hearts.game.errors import HeartsError
from hearts.game.match import Row
from hearts.game.rules import Seat
from hearts.game.scoring import winners
from hearts.game.view import SeatView
from hearts.online.entries import LogStep
from hearts.online.hand_log import HandLog
from hearts.online.peer import Peer
from hearts.online.results import match_from, totals_of
from hearts.online.room import Room
from hearts.records.record import replay_hand
from hearts.storage.game import Player
from hearts.table.table_view import TableView


def own_turn(peer: Peer) -> tuple[HandLog, LogStep] | None:
    """The pass or play that this person is asked for, if they have yet to choose it."""
    log = peer.log.current
    if not (log and log.is_current and peer.is_present and peer.is_called) or log.hand.faults:
        return None
    for step in log.awaited:
        is_own = step.person == peer.me.id and not log.hand.table.robot_level(step.seat)
        if is_own and step.name in ("pass", "play") and not peer.playing.has_chosen(log, step):
            return None if log.has_step(step) else (log, step)
    return None


def table_view(peer: Peer, room: Room, before: TableView | None) -> TableView | None:
    """What to show now. While the log catches up, or the next hand is dealt, `before` stays."""
    table, outcomes, seat = peer.chain.table, peer.chain.outcomes, room.seat
    if seat is None or room.is_in_lobby or not peer.is_present:
        return None
    name = f"{table.game}-{table.serial - table.hand_index}"  # a hand dealt again gets a new one
    players = tuple(Player(c.name, table.robot_level(s)) for s, c in enumerate(room.chairs))
    view = _in_play(peer, seat) if peer.is_called else None
    if view is None and before and before.view.board.is_over:
        is_forfeited = before.game_id == name and outcomes and outcomes[-1].fault
        is_latest = before.game_id == name and before.hand_index + 1 >= len(outcomes)
        if not is_forfeited and (is_latest or not outcomes):
            return before._replace(players=players, away=room.away)
    if view is None and before and (before.game_id, before.hand_index) == (name, len(outcomes)):
        return before._replace(view=before.view._replace(legal=0), away=room.away)
    if view is None and not (table.hand and peer.is_called):
        view = _finished(peer, seat)
    if view is None:
        return None
    sheet, won = room.sheet[: view.hand_index], None
    if view.board.is_over:
        sheet = (*sheet, Row.scored(view.board.taken, view.totals, table.rules, view.hand_index))
        won = winners(sheet[-1].totals, table.rules, len(sheet))
    to_act = _to_act(peer, seat, view) if room.hand and not view.board.is_over else ()
    log = peer.log.current if peer.is_called and table.hand else peer.log.previous
    skipped = log.hand.moves.settled_at if log and log.hand.moves else None
    seen = TableView(view, name, view.hand_index, to_act, players, sheet, won, room.away)
    return seen._replace(skipped_from=skipped or 0) if view.board.is_over else seen


def _in_play(peer: Peer, seat: Seat) -> SeatView | None:
    log = peer.log.current
    if log is None or not log.is_current or log.hand.moves is None:
        return None
    own, public = log.keyring.seat_hand(seat), log.hand.moves.public
    if own is None or log.keyring.is_wrong(own):
        return None
    if (settled_at := log.hand.moves.settled_at) is not None and not public.board.is_over:
        board = Board.empty(public.rules)  # the last tricks play themselves, and are not shown
        for play in public.board.plays[:settled_at]:
            board = board.after(*play)
        public = public._replace(board=board)
    view = own.view(public, totals_of(peer.chain.outcomes, public.rules))
    is_asked = own_turn(peer) is not None and log.hand.moves.settled_at is None
    return view if is_asked else view._replace(legal=0)


def _to_act(peer: Peer, seat: Seat, view: SeatView) -> tuple[Seat, ...]:
    """The seats that have a choice to make. None has while keys or claims are on their way."""
    log = peer.log.current
    if log is None or (log.hand.moves and log.hand.moves.settled_at is not None):
        return ()
    turns = [step.seat for step in log.awaited if step.name in ("pass", "play")]
    return tuple(one for one in turns if one != seat or view.legal)


def _finished(peer: Peer, seat: Seat) -> SeatView | None:
    outcomes, rules = peer.chain.outcomes, peer.chain.table.rules
    if outcomes and outcomes[-1].hand:
        with contextlib.suppress(HeartsError):
            view = replay_hand(match_from(outcomes[:-1], rules), outcomes[-1].hand).view(seat)
            if view.board.is_over:
                return view._replace(rules=rules, hand_index=len(outcomes) - 1)
    return None
