"""The mode at `#/play-now`: the queue for a table with strangers."""

import os
from typing import cast

from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME, Route
from hearts.app.core.context import Context
from hearts.app.core.frame import Screen
from hearts.app.core.intents import Go, Press
from hearts.app.core.nodes import node
from hearts.app.friends import lobby
from hearts.app.friends.intents import TableIntent
from hearts.app.friends.relays import (
    CONNECTING,
    DOWN,
    UP,
    Channel,
    Listener,
    QuietClock,
    Relays,
    Wire,
)
from hearts.app.play.home import deal_own_game, own_game
from hearts.app.play.open_tables import table_route
from hearts.online import saves
from hearts.online.identity import Identity
from hearts.online.invitation import table_id
from hearts.online.matchmaking import MAX_ANNOUNCEMENT, FoundTable, Seeker, lobby_secret
from hearts.online.public_table import public_seat
from hearts.online.saves import SeatSave
from hearts.online.waiting import LEAST_PEOPLE
from hearts.storage.game import new_id
from hearts.words.friends import errors
from hearts.words.friends import queue as words
from hearts.words.friends import table as table_words

_MOST_A_SECOND = 150
_NOTICE = "play-now"
_NOTICE_SECONDS = 12


class PlayNow(Mode):
    name = "friends"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        self._relays = cast(Relays, context.device.service("online"))
        self._seeker: Seeker | None = None
        self._wire: Wire | None = None
        self._state = CONNECTING
        self._shown: Screen | None = lobby.opening()  # in place of the queue
        self._has_moved_on = False  # to the robots or to a table
        self._is_on_screen = True
        self._told: object = None

    def open(self) -> None:
        """Nothing connects without a press: an address or a reload only leads to the button."""
        visit = self._relays.visit
        is_pressed, visit.wants_queue = (
            self.context.navigation.was_chosen or visit.wants_queue,
            False,
        )
        self.scope.spawn(self._enter(is_pressed))

    def close(self) -> None:
        self._leave_queue()
        super().close()

    def set_watched(self, is_watched: bool) -> None:
        seeker, is_on_screen = self._seeker, self.context.navigation.mode is self
        was_on_screen, self._is_on_screen = self._is_on_screen, is_on_screen
        if seeker is None or is_on_screen == was_on_screen:
            return
        if not seeker.found:
            self._has_moved_on = not is_on_screen
            if is_on_screen:
                seeker.come_back()
            else:
                seeker.turn_away()
        elif is_on_screen:  # back from the table already
            self._leave_queue()
            self.open()

    def screen(self) -> Screen:
        seeker = self._seeker
        if self._shown or seeker is None:
            return self._shown or lobby.opening()
        count, seconds = seeker.waiting, seeker.seconds_left
        line = words.WAITING(count) if count > 1 else words.ONLY_YOU()
        if self._state != UP:
            line = table_words.NO_RELAY() if self._state == DOWN else words.CONNECTING()
        plan = words.THREE_BEGIN if count >= LEAST_PEOPLE else words.ROBOTS_BEGIN
        return lobby.busy(
            words.LOOKING(),
            line,
            node("p.small", plan(seconds) if seconds else None, data_waiting=count),
            widgets.primary(words.BEGIN_NOW(), autofocus=True),
            widgets.button(words.CANCEL(), TableIntent.LEAVE, "link-like"),
            node("p.small", self._brokers()),
        )

    def handle(self, intent: object) -> None:
        if intent is TableIntent.TRY_AGAIN:
            self.scope.spawn(self._enter(True))
        elif intent is Press.CONTINUE and self._seeker:
            self._seeker.begin_now()
        elif intent is Press.CONTINUE and self._shown == self._door():
            self.scope.spawn(self._enter(True))
        elif intent in (TableIntent.LEAVE, Press.CONTINUE):
            self._leave_queue()
            self.context.navigation.redirect(OWN_GAME)

    def _brokers(self) -> str:
        return words.SEEN_BY(relays=lobby.hosts(self.context.device.site.relays))

    def _door(self) -> Screen:
        return lobby.card(
            words.PLAY_NOW(),
            words.WHAT_IT_IS(),
            widgets.primary(words.FIND_PEOPLE(), aria_describedby="lobby-relays", autofocus=True),
            node("p.small", self._brokers(), id="lobby-relays"),
            widgets.button(words.CANCEL(), TableIntent.LEAVE, "link-like"),
        )

    async def _enter(self, is_pressed: bool) -> None:
        relays, name = self._relays, self.context.device.site.lobby
        self._shown = lobby.opening()
        if not (name and relays.is_secure):
            self._shown = lobby.problem(
                (errors.INSECURE if name else words.NO_LOBBY)(), can_retry=False
            )
        elif not await relays.load():
            self._shown = lobby.problem(errors.NOT_LOADED(), can_retry=True)
        elif not is_pressed:
            self._shown = self._door()
        else:
            self.context.scope.spawn(self._queue_up(lobby_secret(name)))

    async def _queue_up(self, secret: bytes) -> None:
        """Runs to its end even if the mode closes, so that no connection is left open."""
        relays, visit, post = self._relays, self._relays.visit, self.scope.post
        seeker = Seeker(
            Identity(relays.group, visit.new_root(), table_id(secret)),
            QuietClock(self.scope),
            os.urandom,
            lambda text: self._wire.send(text) if self._wire else None,
            lambda: post(self._changed),
            avoided=visit.avoided,
            party=visit.party,
        )
        listener = Listener(
            lambda text: post(lambda: seeker.receive(text), is_visible=False),
            lambda state: post(lambda: self._relays_changed(state)),
            lambda: None,
        )
        wire = await relays.connect(Channel(secret, MAX_ANNOUNCEMENT, _MOST_A_SECOND), listener)
        if self.scope.is_closed:
            wire.close()
            return
        self._seeker, self._wire, self._shown, visit.party = seeker, wire, None, ("", 0)
        self.stays_open, self._has_moved_on = True, False
        seeker.start()

    def _relays_changed(self, state: str) -> None:
        self._state = state
        if self._seeker and state == UP:
            self._seeker.announce()

    def _changed(self) -> None:
        seeker, context = self._seeker, self.context
        if seeker is None:
            return
        if seeker.is_done:
            self._leave_queue()
        elif seeker.found and not self._has_moved_on:
            self._has_moved_on = True
            self._go_to_table(seeker, seeker.found)
        elif seeker.is_busy and not self._has_moved_on:
            self._has_moved_on = True
            if own_game(context) is None:
                deal_own_game(context)
            context.navigation.redirect(OWN_GAME)
        if self._seeker:
            self._tell_from_afar(seeker)

    def _tell_from_afar(self, seeker: Seeker) -> None:
        notices = self.context.notices
        state = seeker.is_busy, seeker.is_busy and seeker.waiting >= LEAST_PEOPLE
        if state == self._told:
            return
        self._told = state
        if not seeker.is_busy:
            notices.withdraw(_NOTICE)
        elif seeker.waiting >= LEAST_PEOPLE:
            notices.show(_NOTICE, words.TABLE_READY(), (words.JOIN(), Go(self.route)))
        else:
            back = table_words.BACK_TO_IT(), Go(self.route)
            notices.show(_NOTICE, words.STILL_IN_QUEUE(), back, seconds=_NOTICE_SECONDS)

    def _go_to_table(self, seeker: Seeker, found: FoundTable) -> None:
        store, now = self.context.keeper.store, self.scope.now()
        key = saves.seat_key(found.invitation.table_id, new_id())
        member = public_seat(self._relays.group, seeker.me.root, found)
        save = SeatSave(key, found.invitation.fragment, member)
        save.is_public = True
        saves.forget_old_seats(store, now)
        save.write(store, now)
        self.context.navigation.redirect(table_route(save.invitation))

    def _leave_queue(self) -> None:
        if self._seeker and self._wire:
            self._seeker.stop()
            self._wire.close()
        self._seeker = self._wire = None
        self.stays_open, self._told = False, None
        self.context.notices.withdraw(_NOTICE)
