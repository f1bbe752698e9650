"""One page's part in the protocol: it hears lines, keeps the log, takes its steps and votes.

All of that happens in one piece of sliced work, so nothing is ever half done twice. Whatever the
page signs is saved before it is sent.
"""

import contextlib
from collections import deque
from collections.abc import Callable

from hearts.game.errors import HeartsError
from hearts.online import arranging, seat_move
from hearts.online.author import Author
from hearts.online.chain import Agreement, has_left
from hearts.online.chat import Chat
from hearts.online.company import TICK_MS, Company
from hearts.online.courier import MAX_MESSAGE, Courier
from hearts.online.group import Work
from hearts.online.hand_log import HandLog
from hearts.online.identity import ROOT_BYTES, Identity, Signed
from hearts.online.intentions import Intentions
from hearts.online.invitation import Invitation
from hearts.online.playing import Playing
from hearts.online.referee import Referee
from hearts.online.services import Services
from hearts.online.shared_log import SharedLog
from hearts.online.status import PageStatus, Wishes
from hearts.online.table_state import TableState
from hearts.online.voting import Voting
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.table.clock import Timer
from hearts.table.slices import run_in_slices

_MOST_WAITING = 2000  # lines


class Peer:
    def __init__(self, invitation: Invitation, saved: Json, services: Services) -> None:
        """Raises `HeartsError` if the save is damaged."""
        root = bytes.fromhex(field(saved, "root", fields.hexadecimal, 2 * ROOT_BYTES))
        self.me = me = Identity(services.group, root, invitation.table_id)
        self.wants = field(saved, "wants", Intentions.from_json)
        self.log = SharedLog(me, invitation.opener, services.random_bytes)
        self.chain = self.log.chain
        self.company = Company(me.id, self.chain)
        self.voting = Voting(me, self.log, self.company)
        self.courier = Courier(me, self.log, self.company, services)
        self.referee = Referee(me.id, self.chain, services, self.wake)
        self.playing = Playing(services, self.wake)
        self.author = Author(me, self.log, self.playing, self._publish)
        self.chat = Chat(me, services.clock)
        self.is_connected = True
        self.is_ready = False  # the save has been read
        self.damage: HeartsError | None = None  # why it could not be
        self.moved_here: Json | None = None  # a seat from another device: start afresh with it
        self.arrangements: deque[Callable[[TableState], TableState]] = deque()
        self.on_change: Callable[[], None] = services.changed
        self._services = services
        self._saved = saved
        self._inbox: deque[str] = deque(maxlen=_MOST_WAITING)
        self._working, self._ticking = Timer(services.clock), Timer(services.clock)
        self._is_working = self._is_stopped = self._must_save = self._is_unsaved = False
        self._is_woken = False
        self._ticked_at = services.clock.now()
        self._wishes: Wishes | None = None

    @property
    def is_present(self) -> bool:
        """Whether this person has a seat, and plays it."""
        person = self.chain.table.person(self.me.id) if self.chain.head else None
        if person is None or person.absence or person.box != self.me.box_text:
            return False
        return self.me.id not in self.company.farewells and not self.wants.handed

    @property
    def is_called(self) -> bool:
        """Whether anyone has asked for the hand in play. Until then the last result is shown."""
        table, outcomes = self.chain.table, self.chain.outcomes
        game, index = self.wants.called
        has_result = self.chain.has_played and outcomes[-1].fault is None
        return not has_result or (game == table.game and index >= table.hand_index)

    def start(self) -> None:
        self._ticking.start(TICK_MS, self._on_timer)
        self.wake()

    def stop(self) -> None:
        self._is_stopped = True
        for part in (self._working, self._ticking, self.playing, self.referee):
            part.stop()

    def receive(self, text: str) -> None:
        """Never raises, whatever the text."""
        if len(text) <= MAX_MESSAGE:
            self._inbox.extend(text.split("\n", _MOST_WAITING)[:_MOST_WAITING])
            self.wake()

    def wake(self) -> None:
        """Look again at what there is to do."""
        self._is_woken = True
        if not (self._is_working or self._is_stopped):
            self._is_working = True
            run_in_slices(self._work(), self._working, lambda _: None)

    def save_soon(self) -> None:
        self._must_save = True
        self.wake()

    def to_json(self) -> Json:
        return {"root": self.me.root.hex(), "log": self.log.to_json(), **self._promises()}

    def flush(self, *, must_save: bool = False) -> None:
        if must_save or self._must_save:
            self._must_save = self._is_unsaved = False
            self._services.save(self.to_json())
        self.courier.flush()

    def _publish(self, line: str) -> None:
        self.courier.post([line])
        self.flush(must_save=True)

    def _promises(self) -> Json:
        return {
            "wants": self.wants.to_json(),
            "count": self.courier.count,
            "ballot": self.voting.ballot.to_json(),
            "referee": self.referee.to_json(),
        }

    def _on_timer(self) -> None:
        self._ticking.start(TICK_MS, self._on_timer)
        self.wake()

    def _work(self) -> Work[None]:
        if not self.is_ready:
            try:
                yield from self._restore()
            except HeartsError as error:
                self.damage = error
                self.stop()
                self.on_change()
                return
        is_busy = False
        while (self._is_woken or is_busy) and not self._is_stopped:
            has_news, self._is_woken = self._is_woken, False
            # A hidden tab's timers may fire only once a minute, so messages drive the ticks too.
            if not 0 <= self._services.clock.now() - self._ticked_at < TICK_MS:
                self._tick()
            while self._inbox:
                with contextlib.suppress(HeartsError):
                    yield from self._hear(self._inbox.popleft())
                yield
            is_mute = bool(self.wants.handed or self.moved_here)
            is_busy = not is_mute and (yield from self._advance())
            self.flush()
            if has_news or is_busy:
                self.on_change()
        self._is_working = False

    def _restore(self) -> Work[None]:
        saved = self._saved
        yield from self.log.restore(field(saved, "log", fields.mapping))
        self.courier.count = field(saved, "count", fields.number, default=0)
        if referee := field(saved, "referee", fields.mapping, default=None):
            self.referee.restore(referee)
        self.voting.ballot.restore(field(saved, "ballot", fields.mapping, default=Json()))
        if self.wants.farewell:
            self.company.hear_farewell(Signed.read(self.wants.farewell))
        self.is_ready = self._must_save = True
        self.courier.ask_around()
        self.courier.has_caught_up = not (self.log.hands and len(self.chain.table.present) > 1)

    def _tick(self) -> None:
        self._ticked_at = self._services.clock.now()
        self._must_save |= self._is_unsaved
        if self.wants.handed or not self.is_connected:
            return
        current = self.log.current
        steps = list(current.awaited) if current and current.is_current and self.is_called else []
        self.company.tick(steps, is_voting=self.voting.is_under_way)
        self.courier.tick()
        self.courier.post(self.chat.repeat())
        if self.chain.head:
            self.courier.post(line.text for line in self.company.farewells.values())
        if self.voting.is_under_way:
            self.voting.ballot.ticks += 1
            self.courier.is_status_due = True
            self.courier.post(self.voting.ballot.lines)
        if self.wants.ticket and self.chain.head:
            request = seat_move.seat_request(self.me, self.wants.ticket, self.log.digest)
            self.courier.post([request.text])

    def _hear(self, text: str) -> Work[None]:
        if text.startswith("["):
            yield from self._agree(Agreement.read(text))
            return
        line = Signed.read(text)
        if line.kind == "entry":
            self._is_unsaved |= self.log.add_entry(line)
        elif line.kind == "status":
            self._hear_status(line)
        elif not self.chain.head:
            return
        elif line.kind in ("motion", "vote"):
            self.voting.hear(line)
        elif line.kind == "chat":
            self.chat.hear(self.chain.table, line)
        elif line.kind == "farewell" and line.is_genuine(self.me.group, self.me.topic):
            self.company.hear_farewell(line)
        elif line.kind in ("move", "moved"):
            self._hear_of_move(line)

    def _hear_status(self, line: Signed) -> None:
        company = self.company
        if self.wants.handed or line.author == self.me.id or not company.is_news(line):
            return
        if line.is_genuine(self.me.group, self.me.topic):
            status = PageStatus.of(line, self.chain, self.me.group)
            is_newcomer = line.author not in company.statuses or company.is_away(line.author)
            company.hear(status)
            self.courier.hear(status, is_newcomer=is_newcomer)
            if self.chain.head and status.author in self.chain.table.present:
                self.call(*status.called)

    def call(self, game: str, index: int) -> None:
        """Note that somebody has asked for this hand, for the next, or for a rematch."""
        table, current = self.chain.table, self.log.current
        moves = current and current.hand.moves
        is_over = current is None or bool(moves and moves.has_ended)
        is_new = self.wants.called[0] != game or self.wants.called[1] < index
        if game == table.game and is_new and index <= table.hand_index + is_over:
            self.wants.called = game, index
            self.courier.is_status_due = self._is_unsaved = True

    def _hear_of_move(self, line: Signed) -> None:
        if line.kind == "move":
            seat_move.hand_over(self.me, self.wants, line, self.log.digest, self._promises)
            self.courier.post([self.wants.handed] * bool(self.wants.handed))
            self._must_save |= bool(self.wants.handed)
        elif seat := seat_move.moved_seat(self.me, self.wants.ticket, line, self.chain.table):
            self.moved_here = seat | {"log": self.log.to_json()}

    def _agree(self, agreement: Agreement) -> Work[bool]:
        before = self.chain.table if self.chain.head else None
        if not (yield from self.log.add_agreement(agreement)):
            return False
        leavers = [line.author for line in agreement.farewells if before and has_left(before, line)]
        self.wants.follow(self.me.id, before, self.chain.table, leavers)
        if before and before.turn_clock != self.chain.table.turn_clock:
            self.company.restart_waits()
            self.playing.restart_clock()
        self.voting.start_afresh()
        self.company.read_again(self.me.group)
        self.courier.is_status_due = self._must_save = True
        return True

    def _advance(self) -> Work[bool]:
        """Do the most pressing thing. False if there was nothing."""
        log, voting = self.log, self.voting
        current, was_busy = log.current, False
        for hand in filter(None, (current, log.previous)):
            while (yield from hand.advance()):
                was_busy = True
                yield
            was_busy |= yield from self._look_at(hand)
        self.courier.note_digest()
        agreement = (voting.carried() or self._arranged()) if self.chain.head else None
        if agreement and (yield from self._agree(agreement)):
            if len(agreement.votes) == 1:  # otherwise the others have heard the same votes
                self.courier.post([agreement.text])
            return True
        self._tell_status()
        if self.is_present and (voting.join() or voting.vote()):
            self.courier.is_status_due = self._must_save = True
            self._tell_status()
            self.courier.post(voting.ballot.lines)
            return True
        if current and (yield from self._take_step(current)):
            return True
        if was_busy:
            return True  # show that before turning to the next deal
        is_dealt = current is None or (current.hand.moves and not self._is_giving(current))
        for hand in log.hands.values() if is_dealt else ():
            if hand is not current:
                was_busy = yield from hand.advance()
                was_busy |= yield from self._look_at(hand)
                return was_busy or (yield from self._take_step(hand))
        return False

    def _is_giving(self, log: HandLog) -> bool:
        moves = log.hand.moves
        is_starting = moves is not None and not (moves.passes or moves.public.board.plays)
        return is_starting and any(step.name in ("shares", "keys") for step in log.awaited)

    def _look_at(self, log: HandLog) -> Work[bool]:
        has_opened = log.is_current and (yield from log.keyring.catch_up())
        has_judged = yield from self.referee.judge(log)
        self._is_unsaved |= has_judged
        return has_opened or has_judged

    def _take_step(self, log: HandLog) -> Work[bool]:
        if not (self.is_present and log.is_current) or self.wants.boycott == log.plan.id:
            return False
        may_write = self.courier.has_caught_up and not self.voting.is_under_way
        return (
            yield from self.author.take_step(log, is_called=self.is_called, may_write=may_write)
        )

    def _arranged(self) -> Agreement | None:
        """The next change to a lobby, if this page arranges it."""
        table = self.chain.table
        if table.game or table.arranger != self.me.id or not self.is_present:
            self.arrangements.clear()
            return None
        changed = arranging.with_arrivals(self.chain, self.company)
        while changed == table and self.arrangements:
            with contextlib.suppress(HeartsError):
                changed = self.arrangements.popleft()(table)
        return (
            None
            if changed == table
            else arranging.signed_alone(self.me, self.chain.head, changed, table.carried)
        )

    def _tell_status(self) -> None:
        wishes = self._current_wishes()
        if wishes != self._wishes or self.courier.is_status_due:
            if unsaved := [key for key in wishes.charges if key not in self.wants.charged]:
                self.wants.charged += unsaved
                self._must_save = True
            self._wishes = wishes
            self.courier.post_status(wishes, self.wants.called, self.voting.ballot)

    def _current_wishes(self) -> Wishes:
        if not self.is_present:
            is_counted = self.chain.head and self.me.id in self.chain.table.present
            return self.wants.from_outside("" if is_counted else self.me.box_text)
        current, charges = self.log.current, self.company.charges() | self.referee.charges
        outcome = self.referee.outcome(current) if current else None
        return self.wants.at(self.chain.table, charges, outcome)
