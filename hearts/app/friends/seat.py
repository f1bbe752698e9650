"""A seat in use: joins a `Member` to the relays and to its save."""

import os
from collections.abc import Callable

from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.app.friends.relays import CONNECTING, UP, Channel, Listener, QuietClock, Relays, Wire
from hearts.game.cards import Cards
from hearts.online.courier import MAX_MESSAGE
from hearts.online.invitation import Invitation
from hearts.online.member import Member
from hearts.online.saves import SeatSave, as_stored
from hearts.online.services import Services
from hearts.records.fields import Json
from hearts.table.clock import PACES

_ENVELOPE = 100  # bytes more than the text
_MOST_A_SECOND = 200
_ANSWER_MS = 10_000


class OwnSeat:
    def __init__(
        self, context: Context, relays: Relays, save: SeatSave, changed: Callable[[], None]
    ) -> None:
        """Raises `HeartsError` if the save is damaged."""
        self.save = save
        self.invitation = Invitation.from_fragment(save.invitation)
        self.relays = CONNECTING
        self.is_overdue = False  # the table should have answered by now
        self._context = context
        self._changed = changed
        self._scope = Scope(context.queue)
        self._wire: Wire | None = None
        self._is_sending = False
        self._is_given_up = False
        services = Services(
            group=relays.group,
            clock=QuietClock(self._scope),
            random_bytes=os.urandom,
            release=context.device.site.release,
            send=self._send,
            save=self._keep,
            archive=context.keeper.archive,
            changed=self._member_changed,
            pace=lambda: PACES[context.settings.pace],
            finishes_early=lambda: context.settings.auto_finish,
            can_think=context.bundles.can_think,
        )
        self.member = Member(self.invitation, as_stored(save.member), services)

    def link(self, ticket: str = "") -> str:
        """The table's address, without the query: its options are this visitor's own."""
        return self._context.device.site.address + self.invitation._replace(ticket=ticket).fragment

    async def connect(self, relays: Relays) -> None:
        post, pump = self._scope.post, self.member.pump
        listener = Listener(
            lambda text: post(lambda: pump.receive(text), is_visible=False),
            lambda state: post(lambda: self._relays_changed(state)),
            lambda: post(self._changed),
        )
        channel = Channel(self.invitation.secret, MAX_MESSAGE + _ENVELOPE, _MOST_A_SECOND)
        self._wire = await relays.connect(channel, listener)
        relays.own_seat = self.save.key

    def start(self) -> None:
        def give_up_waiting() -> None:
            self.is_overdue = True
            self._changed()

        self._scope.after(_ANSWER_MS, give_up_waiting)
        self.member.connected(self.relays == UP)
        self.member.pump.start()

    def keep_chosen(self, cards: Cards) -> None:
        self.save.chosen = cards
        self.write()

    def write(self) -> None:
        self.save.write(self._context.keeper.store, self._scope.now())

    def give_up(self, ending: str | None) -> None:
        """Mark the seat as left. With an ending, its link will only tell of that from now on."""
        self.save.has_left, self.save.ending, self._is_given_up = True, ending, True
        if ending:
            self.save.member = {}
        self.write()

    def stop(self) -> None:
        self.member.stop()
        self._scope.close()
        if self._wire:
            self._wire.close()
        self._wire = None

    def _send(self, text: str) -> None:
        if self._wire:
            self._is_sending = True
            self._wire.send(text)

    def _member_changed(self) -> None:
        room, save = self.member.room, self.save
        facts = (room.seat is not None, room.is_playing, room.company) if room else None
        if facts and facts != (save.is_seated, save.is_playing, save.company):
            save.is_seated, save.is_playing, save.company = facts
            self.member.peer.save_soon()
        # Sealing takes a moment. Drawing first would keep the others waiting for the card.
        is_sending, self._is_sending = self._is_sending, False
        if is_sending and self._wire and save.is_playing:
            self._wire.flush()
        else:
            self._scope.post(self._changed)

    def _keep(self, saved: Json) -> None:
        if not self._is_given_up:
            self.save.member = saved
            self.write()

    def _relays_changed(self, state: str) -> None:
        self.relays = state
        self.member.connected(state == UP)
        self._changed()
