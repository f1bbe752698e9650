"""Everything between an address and a seat: what is shown there, and what its buttons do."""

import os
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from hearts.app.core.address import Route
from hearts.app.core.context import Context
from hearts.app.core.frame import Screen
from hearts.app.core.intents import Edit, Press
from hearts.app.friends import lobby
from hearts.app.friends.entrance import Door, Entrance
from hearts.app.friends.intents import Ask, Field
from hearts.app.friends.relays import Relays
from hearts.app.friends.seat import OwnSeat
from hearts.game.errors import HeartsError
from hearts.online import messages, roles
from hearts.online.invitation import PREFIX, Invitation
from hearts.online.saves import SeatSave
from hearts.storage.settings import clean_name
from hearts.words.friends import errors
from hearts.words.friends import lobby as words


class Inside(Protocol):
    """The mode that the doorway leads into."""

    context: Context
    route: Route
    relays: Relays

    def is_open_elsewhere(self, invitation: Invitation | None) -> bool:
        """If another mode has this table, or with None any table, turn to that one."""

    def take_seat(self, seat: OwnSeat) -> None: ...

    def changed(self) -> None: ...

    def leave(self) -> None: ...


class Doorway:
    def __init__(self, inside: Inside, on_seat_lost: Callable[[], None]) -> None:
        self._inside = inside
        self._context = context = inside.context
        self._entrance = Entrance(context, inside.relays, on_seat_lost)
        self._shown: Screen | Door = lobby.opening()
        self._is_busy = self._is_closed = False
        suggested = words.SUGGESTED_NAMES[os.urandom(1)[0] % len(words.SUGGESTED_NAMES)]()
        self._name = self._typed = context.settings.names[0] or suggested

    def open(self) -> None:
        self._shown = lobby.opening()
        self._begin(self._enter())

    def close(self) -> None:
        self._is_closed = True
        self._entrance.let_go()

    def show_ending(self, reason: str) -> None:
        self._entrance.let_go()
        self._shown = lobby.ending(reason, can_watch=False)

    def screen(self) -> Screen:
        if isinstance(self._shown, Door):
            return lobby.door(self._shown, self._typed, self._context.device.site.relays)
        return self._shown

    def handle(self, intent: object) -> None:
        door = self._shown if isinstance(self._shown, Door) else None
        match intent:
            case Ask.TRY_AGAIN:
                self.open()
            case Edit(Field.NAME, str(text)):
                self._typed = text
            case Ask.TAKE_OVER_TAB if door:
                self._begin(self._take_from_tab(door))
            case Press.CONTINUE if door:
                self._begin(self._join(door))
            case Press.CONTINUE if not self._is_busy:
                self._inside.leave()

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs one way in at a time, and shows why it failed if it does."""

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
        return Invitation.from_fragment(PREFIX + self._inside.route.argument())

    async def _enter(self) -> None:
        inside = self._inside
        invitation = self._invitation() if inside.route.name.endswith("=") else None
        if not inside.relays.is_secure:
            raise HeartsError("friends.errors.insecure")
        if inside.is_open_elsewhere(invitation):
            return
        if not await inside.relays.load():
            self._shown = lobby.problem(errors.NOT_LOADED(), can_retry=True)
        elif invitation is None:
            await self._sit(await self._entrance.open_table(self._name))
        else:
            await self._arrive(await self._entrance.follow(invitation))

    async def _arrive(self, door: Door) -> None:
        save = door.save
        if save and save.ending:
            is_own_doing = save.ending == messages.CLOSED and roles.is_hosting(save.side)
            self.show_ending("closed-here" if is_own_doing else save.ending)
        elif save is None or save.has_left:
            self._shown = door
        else:
            await self._sit(save)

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
            seat = OwnSeat(self._context, save, self._inside.changed)
            await seat.connect(self._inside.relays)
        except HeartsError as error:
            self._entrance.set_aside(save.key, error)
            self._shown = Door(self._invitation())
            return
        if self._is_closed:
            seat.stop()
        else:
            self._inside.take_seat(seat)


def remember_name(context: Context, name: str) -> None:
    context.change_settings({"names": [name, *context.settings.names[1:]]})
