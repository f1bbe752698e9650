"""A seat in use: joins the host's or a guest's side to the relays and to its save."""

import os
from collections.abc import Callable

from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.app.friends.relays import CONNECTING, Listener, Relays, Wire
from hearts.game.cards import Cards
from hearts.game.errors import MalformedError
from hearts.online import roles
from hearts.online.guest_side import GuestSide
from hearts.online.host_side import HostSide
from hearts.online.invitation import Invitation
from hearts.online.room import ROBOT, Room
from hearts.online.saves import SeatSave
from hearts.online.side import Services
from hearts.records.fields import Json
from hearts.table.clock import PACES


class OwnSeat:
    def __init__(self, context: Context, save: SeatSave, changed: Callable[[], None]) -> None:
        """Raises `HeartsError` if the save is damaged."""
        self.save = save
        self.invitation = Invitation.from_fragment(save.invitation)
        self.relays = CONNECTING
        self.stays_awake = True
        self._context = context
        self._changed = changed
        self._scope = Scope(context.queue)
        self._wire: Wire | None = None
        self._is_sending = False
        self._services = Services(
            own=save.own,
            clock=self._scope,
            release=context.device.site.release,
            random_bytes=os.urandom,
            send=self._send,
            save=self._keep,
            archive=context.keeper.archive,
            changed=self._side_changed,
            become=self._become,
            pause=lambda: PACES[context.settings.pace].pause,
            can_think=context.bundles.can_think,
        )
        self.side = self._side_for(save.side)

    @property
    def host(self) -> HostSide | None:
        return self.side if isinstance(self.side, HostSide) else None

    @property
    def guest(self) -> GuestSide | None:
        return self.side if isinstance(self.side, GuestSide) else None

    def link(self, ticket: str | None = None) -> str:
        """Without the query: its options are this visitor's own."""
        return self._context.device.site.address + self.invitation._replace(ticket=ticket).fragment

    async def connect(self, relays: Relays) -> None:
        post = self._scope.post
        listener = Listener(
            lambda sender, text: post(lambda: self.side.receive(sender, text)),
            lambda state, is_fresh: post(lambda: self._relays_changed(state, is_fresh)),
            lambda stays_awake: post(lambda: self._screen_changed(stays_awake)),
            lambda: post(self._changed),
        )
        self._wire = await relays.connect(self.invitation, self.save, listener)
        if self._wire is None:
            raise MalformedError("friends.errors.damaged_keys")
        relays.own_seat = self.save.key

    def keep_chosen(self, cards: Cards) -> None:
        self.save.chosen = cards
        self.write()

    def write(self) -> None:
        self.save.write(self._context.keeper.store, self._scope.now())

    def give_up(self, ending: str | None) -> None:
        """With an ending, the link will only tell of it. Without, it offers the seat again."""
        self.save.has_left, self.save.ending = True, ending
        if ending:
            self.save.side = {"table": None} if self.host else {}  # only the role is worth keeping
        self.write()

    def stop(self) -> None:
        self.side.stop()
        self._scope.close()
        if self._wire:
            self._wire.close()
        self._wire = None

    def _side_for(self, saved: Json) -> HostSide | GuestSide:
        return (HostSide if roles.is_hosting(saved) else GuestSide)(saved, self._services)

    def _send(self, receiver: str, text: str) -> None:
        if self._wire:
            self._is_sending = True
            self._wire.send(receiver, text)

    def _side_changed(self) -> None:
        # Sealing takes a moment. Drawing first would keep the others waiting for the card.
        is_sending, self._is_sending = self._is_sending, False
        if is_sending and self._wire and self.save.is_playing:
            self._wire.flush()
        else:
            self._changed()

    def _become(self, saved: Json) -> None:
        lines, self.side = self.side.lines, self._side_for(saved)
        self.side.lines = lines
        self.side.start()

    def _keep(self, saved: Json) -> None:
        side, save = self.side, self.save
        self.invitation = self.invitation._replace(host=side.claim.host)
        save.side, save.invitation = saved, self.invitation.fragment
        room = side.room
        save.is_seated = room is not None and room.seat is not None
        save.is_playing, save.company = side.is_playing, company(room)
        self.write()

    def _relays_changed(self, state: str, is_fresh: bool) -> None:
        self.relays = state
        if is_fresh:
            self.side.reconnected()
        self._changed()

    def _screen_changed(self, stays_awake: bool) -> None:
        self.stays_awake = stays_awake
        self._changed()


def company(room: Room | None) -> tuple[str, ...]:
    """The other people's names."""
    sitters = enumerate(room.sitters if room else ())
    return tuple(
        one.name for seat, one in sitters if one.presence != ROBOT and room and seat != room.seat
    )
