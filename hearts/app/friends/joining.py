"""Everything between an address and a seat: what is shown there, and what its buttons do."""

import os
from collections.abc import Callable, Coroutine
from random import Random
from typing import Any, Protocol

from hearts.app.core.address import Route
from hearts.app.core.context import Context
from hearts.app.core.frame import Screen
from hearts.app.core.intents import Edit, Press
from hearts.app.friends import lobby
from hearts.app.friends.entrance import Door, Entrance
from hearts.app.friends.intents import Field, GoOn, TableIntent
from hearts.app.friends.relays import Relays
from hearts.app.friends.seat import OwnSeat
from hearts.app.play.own_game import play_as_own_game
from hearts.game.errors import HeartsError
from hearts.online.invitation import PREFIX, Invitation
from hearts.online.old_seats import OldSeat, old_seat
from hearts.online.own_copy import with_new_hand
from hearts.online.saves import SeatSave
from hearts.storage.settings import clean_name
from hearts.words.friends import errors
from hearts.words.friends import lobby as words


class TableScreen(Protocol):
    """The mode that joining leads into."""

    context: Context
    route: Route
    relays: Relays

    def is_open_elsewhere(self, invitation: Invitation | None) -> bool:
        """If another mode has this table, or with None any table, turn to that one."""

    def take_seat(self, seat: OwnSeat) -> None: ...

    def changed(self) -> None: ...

    def leave(self) -> None: ...


class Joining:
    def __init__(self, mode: TableScreen, on_seat_lost: Callable[[], None]) -> None:
        self._mode = mode
        self._context = context = mode.context
        self._entrance = Entrance(context, mode.relays, on_seat_lost)
        self._shown: Screen | Door | OldSeat = lobby.opening()
        self._is_busy = self._is_closed = False
        suggested = words.ANIMALS[os.urandom(1)[0] % len(words.ANIMALS)]()
        self._name = self._typed = context.settings.names[0] or suggested

    def open(self) -> None:
        self._shown = lobby.opening()
        self._begin(self._enter())

    def close(self) -> None:
        self._is_closed = True
        self._entrance.let_go()

    def show_ending(self, reason: str) -> None:
        self._entrance.let_go()
        self._shown = lobby.ending(reason)

    def set_aside(self, save: SeatSave, error: HeartsError) -> None:
        """Keep a seat that cannot be read, and offer to join afresh."""
        self._entrance.set_aside(save.key, error)
        self._shown = Door(self._invitation())

    def sit_again(self, save: SeatSave) -> None:
        self._shown = lobby.opening()
        self._begin(self._sit(save))

    def screen(self) -> Screen:
        if isinstance(self._shown, Door):
            return lobby.door(self._shown, self._typed, self._context.device.site.relays)
        return lobby.old_game(self._shown.game) if isinstance(self._shown, OldSeat) else self._shown

    def handle(self, intent: object) -> None:
        door = self._shown if isinstance(self._shown, Door) else None
        old = self._shown if isinstance(self._shown, OldSeat) else None
        match intent:
            case Press.CONTINUE if old:
                self._begin(self._carry_on(old))
            case GoOn.ALONE if old:
                match = with_new_hand(old.game.match, Random(os.urandom(16)))
                play_as_own_game(self._context, old.game._replace(match=match))
                self._context.keeper.store.remove(old.key)
            case TableIntent.TRY_AGAIN:
                self.open()
            case Edit(Field.NAME, str(text)):
                self._typed = text
            case TableIntent.TAKE_OVER_TAB if door:
                self._begin(self._take_from_tab(door))
            case Press.CONTINUE if door:
                self._begin(self._join(door))
            case Press.CONTINUE if not self._is_busy:
                self._mode.leave()

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        """Run one way in at a time, and show why it failed if it does."""

        async def run() -> None:
            try:
                await work
            except HeartsError as error:
                self._shown = lobby.problem(str(error), can_retry=False)
            finally:
                self._is_busy = False
                if self._is_closed:
                    self._entrance.let_go()

        if self._is_busy:
            work.close()
        else:
            self._is_busy = True
            self._context.scope.spawn(run())  # to its end, so that it lets go of what it took

    def _invitation(self) -> Invitation:
        return Invitation.from_fragment(PREFIX + self._mode.route.argument())

    async def _enter(self) -> None:
        mode = self._mode
        fragment = PREFIX + mode.route.argument()
        if old := old_seat(self._context.keeper.store, fragment):
            is_loaded = await mode.relays.load()
            self._shown = old if is_loaded else lobby.problem(errors.NOT_LOADED(), can_retry=True)
            return
        invitation = self._invitation() if mode.route.name.endswith("=") else None
        if not mode.relays.is_secure:
            raise HeartsError("friends.errors.insecure")
        if mode.is_open_elsewhere(invitation):
            return
        if not await mode.relays.load():
            self._shown = lobby.problem(errors.NOT_LOADED(), can_retry=True)
        elif invitation is None:
            await self._sit(await self._entrance.open_table(self._name))
        else:
            await self._arrive(await self._entrance.follow(invitation))

    async def _arrive(self, door: Door) -> None:
        save = door.save
        if save and save.ending:
            self.show_ending(save.ending)
        elif save is None or save.has_left:
            self._shown = door
        else:
            await self._sit(save)

    async def _carry_on(self, old: OldSeat) -> None:
        await self._sit(await self._entrance.open_table(old.game.players[old.game.seat].name, old))
        if not self._is_closed:
            self._context.keeper.archive(old.game)  # in case the new table never starts
            self._context.keeper.store.remove(old.key)

    async def _take_from_tab(self, door: Door) -> None:
        save = await self._entrance.take_from_tab(door.elsewhere or "")
        await self._arrive(Door(door.invitation, save))

    async def _join(self, door: Door) -> None:
        name = clean_name(self._typed, self._name)
        if name != self._name:
            remember_name(self._context, name)
        await self._sit(await self._entrance.join(door, name))

    async def _sit(self, save: SeatSave) -> None:
        try:
            seat = OwnSeat(self._context, self._mode.relays, save, self._mode.changed)
            await seat.connect(self._mode.relays)
        except HeartsError as error:
            self.set_aside(save, error)
            return
        if self._is_closed:
            seat.stop()
        else:
            self._mode.take_seat(seat)


def remember_name(context: Context, name: str) -> None:
    context.change_settings({"names": [name, *context.settings.names[1:]]})
