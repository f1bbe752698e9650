"""The ways to a seat: opening a table, following a link, and coming back."""

import os
from collections.abc import Callable
from typing import NamedTuple

from hearts.app.core.context import Context
from hearts.app.friends.relays import IF_FREE, TAKE, WAIT, Relays, Release
from hearts.game.errors import HeartsError
from hearts.online import arranging, saves
from hearts.online.identity import ROOT_BYTES, Identity
from hearts.online.invitation import SECRET_BYTES, VERSION, Invitation, table_id
from hearts.online.old_seats import OldSeat
from hearts.online.saves import SeatSave, new_save
from hearts.records import fields
from hearts.storage.game import new_id
from hearts.storage.store import set_aside
from hearts.words.friends import lobby as words


class Door(NamedTuple):
    """Just outside a table. Nothing has been sent yet."""

    invitation: Invitation
    save: SeatSave | None = None  # this browser's seat, which this tab now holds
    elsewhere: str | None = None  # the key of a seat that another tab holds


class Entrance:
    """Holds this tab's claim to at most one seat."""

    def __init__(self, context: Context, relays: Relays, on_lost: Callable[[], None]) -> None:
        self._context = context
        self._relays = relays
        self._on_lost = on_lost
        self._release: Release | None = None

    def let_go(self) -> None:
        if self._release:
            self._release()
        self._release = None

    async def open_table(self, name: str, old: OldSeat | None = None) -> SeatSave:
        """Open a new table, perhaps to go on with the game of an old seat."""
        settings, root, secret = (
            self._context.settings,
            os.urandom(ROOT_BYTES),
            os.urandom(SECRET_BYTES),
        )
        me = Identity(self._relays.group, root, table_id(secret))
        rules = old.game.match.rules if old else settings.rules
        table = arranging.first_table(me, name, rules, settings.levels)
        if old:
            table = arranging.with_seats_swapped(table, 0, old.game.seat)
            table = table._replace(carried=old.outcomes)
        member = new_save(root, name, arranging.signed_alone(me, "", table))
        return await self._new_seat(Invitation(secret, me.id), member)

    async def follow(self, invitation: Invitation) -> Door:
        """Look for a seat of this browser's, the tab's own first."""
        own, elsewhere = self._relays.own_seat, None
        keys = saves.seat_keys(self._context.keeper.store, invitation.table_id)
        for key in sorted(keys, key=lambda key: key != own):
            if not await self._claim(key, WAIT if key == own else IF_FREE):
                elsewhere = elsewhere or key
            elif save := self._read(key):
                # A link to a seat outranks one that this browser does not sit in.
                if not (invitation.ticket and (save.has_left or not save.is_seated)):
                    return Door(invitation, save)
                self._context.keeper.store.remove(key)
        self.let_go()
        if not elsewhere:
            _refuse_if_old(invitation)
        return Door(invitation, None, elsewhere)

    async def take_from_tab(self, key: str) -> SeatSave | None:
        return self._read(key) if await self._claim(key, TAKE) else None

    async def join(self, door: Door, name: str) -> SeatSave:
        if door.save is None:
            _refuse_if_old(door.invitation)
            member = new_save(os.urandom(ROOT_BYTES), name, None, door.invitation.ticket)
            return await self._new_seat(door.invitation, member)
        door.save.has_left = False
        wants = fields.mapping(door.save.member.get("wants"))
        wants |= {"name": name, "wants_seat": True}
        return door.save

    def set_aside(self, key: str, error: HeartsError) -> None:
        self.let_go()
        keeper = self._context.keeper
        if text := keeper.store.get(key):
            set_aside(keeper.store, key, text)
        keeper.tell_of_set_aside(words.SEAT_UNREADABLE(cause=error))

    async def _new_seat(self, invitation: Invitation, member: fields.Json) -> SeatSave:
        saves.forget_old_seats(self._context.keeper.store, self._context.scope.now())
        key = saves.seat_key(invitation.table_id, new_id())
        await self._claim(key, TAKE)
        return SeatSave(key, invitation._replace(ticket="").fragment, member)

    def _read(self, key: str) -> SeatSave | None:
        try:
            return SeatSave.read(self._context.keeper.store, key)
        except HeartsError as error:
            self.set_aside(key, error)
            return None

    async def _claim(self, key: str, manner: str) -> bool:
        self.let_go()
        self._release = await self._relays.claim(key, manner, self._on_lost)
        return self._release is not None


def _refuse_if_old(invitation: Invitation) -> None:
    """Its robots cannot always be checked, so nobody new may be led to an old table."""
    if invitation.version < VERSION:
        raise HeartsError("friends.errors.link_of_older_release")
