"""All that one page holds at a table: its keys, its copy of the log, and what it has promised.

Whatever the page signs is saved before it is sent. A `Pump` keeps it going.
"""

from collections.abc import Callable

from hearts.online.author import Author
from hearts.online.chain import Agreement, has_left
from hearts.online.chat import Chat
from hearts.online.company import Company
from hearts.online.courier import Courier
from hearts.online.group import Work
from hearts.online.identity import ROOT_BYTES, Identity, Signed
from hearts.online.intentions import Intentions
from hearts.online.invitation import VERSION, Invitation
from hearts.online.playing import Playing
from hearts.online.referee import Referee
from hearts.online.services import Services
from hearts.online.shared_log import SharedLog
from hearts.online.voting import Voting
from hearts.records import fields
from hearts.records.fields import Json, field


class Peer:
    def __init__(
        self, invitation: Invitation, saved: Json, services: Services, wake: Callable[[], None]
    ) -> None:
        """Raises `HeartsError` if the save is damaged."""
        root = bytes.fromhex(field(saved, "root", fields.hexadecimal, 2 * ROOT_BYTES))
        self.me = me = Identity(services.group, root, invitation.table_id)
        self.wants = field(saved, "wants", Intentions.from_json)
        self.wake = wake  # look again at what there is to do
        self.log = SharedLog(me, invitation.opener, services.random_bytes)
        self.chain = self.log.chain
        self.company = Company(me.id, self.chain)
        self.voting = Voting(me, self.log, self.company)
        self.courier = Courier(me, self.log, self.company, services)
        self.referee = Referee(
            me.id, self.company, self.chain, services, wake, is_old=invitation.version < VERSION
        )
        self.playing = Playing(services, wake)
        self.author = Author(me, self.log, self.playing, self._publish)
        self.chat = Chat(me, services.clock)
        self.is_connected = True
        self.is_ready = False  # the save has been read
        self.moved_here: Json | None = None  # a seat from another device: start afresh with it
        self.must_save = False  # before anything more is sent
        self.is_unsaved = False  # in a way that can wait for the next tick
        self._saved = saved
        self._save = services.save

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

    def call(self, game: str, index: int) -> None:
        """Note that somebody has asked for this hand, for the next, or for a rematch."""
        table, current = self.chain.table, self.log.current
        moves = current and current.hand.moves
        is_over = current is None or bool(moves and moves.has_ended)
        is_new = self.wants.called[0] != game or self.wants.called[1] < index
        if game == table.game and is_new and index <= table.hand_index + is_over:
            self.wants.called = game, index
            # Saved at once, or a reload would go back to the last result.
            self.courier.is_status_due = self.must_save = True

    def agree(self, agreement: Agreement) -> Work[bool]:
        """Go on under the next agreement. False if it is not good."""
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
        self.courier.is_status_due = self.must_save = True
        return True

    def save_soon(self) -> None:
        self.must_save = True
        self.wake()

    def flush(self, *, must_save: bool = False) -> None:
        if must_save or self.must_save:
            self.must_save = self.is_unsaved = False
            self._save({"root": self.me.root.hex(), "log": self.log.to_json(), **self.promises()})
        self.courier.flush()

    def promises(self) -> Json:
        """What is stored beside the keys and the log, and goes with a seat to another device."""
        return {
            "wants": self.wants.to_json(),
            "count": self.courier.count,
            "ballot": self.voting.ballot.to_json(),
            "referee": self.referee.to_json(),
        }

    def restore(self) -> Work[None]:
        """Read the rest of the save. Raises `HeartsError` if it is damaged."""
        saved = self._saved
        yield from self.log.restore(field(saved, "log", fields.mapping))
        self.courier.count = field(saved, "count", fields.number, default=0)
        if referee := field(saved, "referee", fields.mapping, default=None):
            self.referee.restore(referee)
        self.voting.ballot.restore(field(saved, "ballot", fields.mapping, default=Json()))
        if self.wants.farewell:
            self.company.hear_farewell(Signed.read(self.wants.farewell))
        self.is_ready = self.must_save = True
        self.courier.ask_around()
        self.courier.has_caught_up = not (self.log.hands and len(self.chain.table.present) > 1)

    def _publish(self, line: str) -> None:
        self.courier.post([line])
        self.flush(must_save=True)
