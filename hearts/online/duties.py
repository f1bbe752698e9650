"""What a page does of its own accord: follows the log, votes, takes its steps, repeats itself."""

import contextlib
from collections import deque
from collections.abc import Callable

from hearts.game.errors import HeartsError
from hearts.online import arranging, seat_move
from hearts.online.chain import Agreement
from hearts.online.group import Work
from hearts.online.hand_log import HandLog
from hearts.online.peer import Peer
from hearts.online.status import Wishes
from hearts.online.table_state import TableState


class Duties:
    def __init__(self, peer: Peer) -> None:
        self.arrangements: deque[Callable[[TableState], TableState]] = deque()  # for the lobby
        self._peer = peer
        self._wishes: Wishes | None = None  # as last told

    def tick(self) -> None:
        """Count the time that others take, and repeat whatever may have been lost."""
        peer = self._peer
        courier, voting, current = peer.courier, peer.voting, peer.log.current
        peer.must_save |= peer.is_unsaved
        if peer.wants.handed or not peer.is_connected:
            return
        steps = list(current.awaited) if current and current.is_current and peer.is_called else []
        # In a hand that this page boycotts, others have the same reason to keep their keys.
        is_boycotted = current is not None and peer.wants.boycott == current.plan.id
        peer.company.tick(
            steps, None if is_boycotted else peer.log.digest, is_voting=voting.is_under_way
        )
        courier.tick()
        courier.post(peer.chat.repeat())
        if peer.chain.head:
            courier.post(line.text for line in peer.company.farewells.values())
        if voting.is_under_way:
            voting.ballot.ticks += 1
            courier.is_status_due = True
            courier.post(voting.ballot.lines)
        if peer.wants.ticket and peer.chain.head:
            courier.post([seat_move.seat_request(peer.me, peer.wants.ticket, peer.log.digest).text])

    def do_next(self) -> Work[bool]:
        """Do the most pressing thing. False if there was nothing."""
        peer = self._peer
        log, voting, courier = peer.log, peer.voting, peer.courier
        current, was_busy = log.current, False
        for hand in filter(None, (current, log.previous)):
            while (yield from hand.advance()):
                was_busy = True
                yield
            was_busy |= yield from self._look_at(hand)
        courier.note_digest()
        agreement = (voting.carried() or self._arranged()) if peer.chain.head else None
        if agreement and (yield from peer.agree(agreement)):
            if len(agreement.votes) == 1:  # otherwise the others have heard the same votes
                courier.post([agreement.text])
            return True
        self._tell_status()
        if peer.is_present and (voting.join() or voting.vote()):
            courier.is_status_due = peer.must_save = True
            self._tell_status()
            courier.post(voting.ballot.lines)
            return True
        if current and (yield from self._take_step(current)):
            return True
        if was_busy:
            return True  # show that before turning to the next deal
        is_dealt = current is None or (current.hand.moves and not _is_giving(current))
        for hand in log.hands.values() if is_dealt else ():
            if hand is not current:
                was_busy = yield from hand.advance()
                was_busy |= yield from self._look_at(hand)
                return was_busy or (yield from self._take_step(hand))
        return False

    def _look_at(self, log: HandLog) -> Work[bool]:
        has_opened = log.is_current and (yield from log.keyring.catch_up())
        has_judged = yield from self._peer.referee.judge(log)
        self._peer.is_unsaved |= has_judged
        return has_opened or has_judged

    def _take_step(self, log: HandLog) -> Work[bool]:
        peer = self._peer
        if not (peer.is_present and log.is_current) or peer.wants.boycott == log.plan.id:
            return False
        may_write = peer.courier.has_caught_up and not peer.voting.is_under_way
        return (
            yield from peer.author.take_step(log, is_called=peer.is_called, may_write=may_write)
        )

    def _arranged(self) -> Agreement | None:
        """The next change to a lobby, if this page arranges it."""
        peer = self._peer
        table = peer.chain.table
        if table.game or table.arranger != peer.me.id or not peer.is_present:
            self.arrangements.clear()
            return None
        changed = arranging.with_arrivals(peer.chain, peer.company)
        while changed == table and self.arrangements:
            with contextlib.suppress(HeartsError):
                changed = self.arrangements.popleft()(table)
        if changed == table:
            return None
        return arranging.signed_alone(peer.me, peer.chain.head, changed, table.carried)

    def _tell_status(self) -> None:
        peer, wishes = self._peer, self._current_wishes()
        if wishes != self._wishes or peer.courier.is_status_due:
            if unsaved := [key for key in wishes.charges if key not in peer.wants.charged]:
                peer.wants.charged += unsaved
                peer.must_save = True
            self._wishes = wishes
            peer.courier.post_status(wishes, peer.wants.called, peer.voting.ballot)

    def _current_wishes(self) -> Wishes:
        peer = self._peer
        if not peer.is_present:
            is_counted = peer.chain.head and peer.me.id in peer.chain.table.present
            return peer.wants.from_outside("" if is_counted else peer.me.box_text)
        current, charges = peer.log.current, peer.company.charges() | peer.referee.charges
        outcome = peer.referee.outcome(current) if current else None
        return peer.wants.at(peer.chain.table, charges, outcome)


def _is_giving(log: HandLog) -> bool:
    """Whether the keys to a new hand are still on their way."""
    moves = log.hand.moves
    is_starting = moves is not None and not (moves.passes or moves.public.board.plays)
    return is_starting and any(step.name in ("shares", "keys") for step in log.awaited)
