"""The ways to a seat: opening a table, following a link, and coming back."""

import os
from collections.abc import Callable
from typing import NamedTuple

from hearts.app.core.context import Context
from hearts.app.friends.relays import IF_FREE, TAKE, WAIT, Relays, Release
from hearts.game.errors import HeartsError
from hearts.online import roles, saves
from hearts.online.invitation import SECRET_BYTES, Invitation
from hearts.online.saves import SeatSave
from hearts.online.seating import FOUNDER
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

    async def open_table(self, name: str) -> SeatSave:
        settings = self._context.settings
        saves.forget_old_seats(self._context.keeper.store, self._context.scope.now())
        keys = await self._relays.new_keys()
        invitation = Invitation(os.urandom(SECRET_BYTES), saves.public_key(keys)[1:33])
        key = saves.seat_key(invitation.table_id, FOUNDER)
        await self._claim(key, TAKE)
        side = roles.new_table(name, settings.rules, settings.levels)
        return SeatSave(key, invitation.fragment, keys, side, is_founder=True)

    async def follow(self, invitation: Invitation) -> Door:
        """Looks for a seat of this browser's: the tab's own first, then the founder's."""
        own, elsewhere = self._relays.own_seat, None
        keys = saves.seat_keys(self._context.keeper.store, invitation.table_id)
        for key in sorted(keys, key=lambda key: (key != own, not key.endswith(FOUNDER))):
            if not await self._claim(key, WAIT if key == own else IF_FREE):
                elsewhere = elsewhere or key
            elif save := self._read(key):
                # A link to a seat outranks one that this browser no longer sits in.
                if not (invitation.ticket and save.has_left):
                    return Door(invitation, save)
                self._context.keeper.store.remove(key)
        self.let_go()
        return Door(invitation, None, elsewhere)

    async def take_from_tab(self, key: str) -> SeatSave | None:
        return self._read(key) if await self._claim(key, TAKE) else None

    async def join(self, door: Door, name: str) -> SeatSave:
        invitation, save = door.invitation, door.save
        if save is None:
            key = saves.seat_key(invitation.table_id, new_id())
            await self._claim(key, TAKE)
            side = roles.new_guest(name, os.urandom(32), invitation.host, invitation.ticket)
            public = invitation._replace(ticket=None).fragment
            save = SeatSave(key, public, await self._relays.new_keys(), side, is_founder=False)
        save.has_left, save.side["name"] = False, name
        return save

    def set_aside(self, key: str, error: HeartsError) -> None:
        self.let_go()
        keeper = self._context.keeper
        if text := keeper.store.get(key):
            set_aside(keeper.store, key, text)
        keeper.tell_of_set_aside(words.SEAT_UNREADABLE(cause=error))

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
