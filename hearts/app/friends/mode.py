"""The mode at `#/friends`, which opens a table, and at a table's link."""

from typing import cast

from hearts.app.core.address import OWN_GAME, Route
from hearts.app.core.context import Context
from hearts.app.core.frame import Screen
from hearts.app.core.intents import Edit, Press
from hearts.app.core.nodes import Node, node
from hearts.app.friends import controls, lobby, overlay, parts, watching
from hearts.app.friends.doorway import Doorway, remember_name
from hearts.app.friends.intents import Ask, Field, MoveOn
from hearts.app.friends.news import News
from hearts.app.friends.relays import Picture, Relays
from hearts.app.friends.seat import OwnSeat
from hearts.app.play.open_tables import table_route
from hearts.app.play.table_mode import TableMode
from hearts.online import messages
from hearts.online.connection import SharedConnection
from hearts.online.invitation import Invitation
from hearts.storage.game import SavedGame
from hearts.storage.settings import clean_name
from hearts.table.clock import Timer
from hearts.words import app as app_words
from hearts.words.friends import lobby as words
from hearts.words.friends import table as table_words

_HAND_OVER_MS = 6000  # after which the host goes, and the guests can go on without them
_FOR_GOOD = (messages.CLOSED, messages.MOVED, messages.REMOVED)


class Friends(TableMode):
    name = "friends"

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route)
        self.seat: OwnSeat | None = None
        self.news: News | None = None
        self.relays = cast(Relays, context.device.service("online"))
        self._doorway = Doorway(self, lambda: self.scope.post(self._lose_seat))
        self._connection: SharedConnection | None = None
        self._is_behind = False
        self._settings = context.settings
        self._moved = ""
        self._codes: dict[str, Node | None] = {}
        self._handing_over = Timer(self.scope)

    @property
    def game(self) -> SavedGame | None:
        return self.seat.side.record if self.seat else None

    def open(self) -> None:
        self._doorway.open()

    def close(self) -> None:
        self._doorway.close()
        self._get_up()
        super().close()

    def cost_of_leaving(self) -> str:
        return words.INTERRUPTS() if self.seat else ""

    def set_watched(self, is_watched: bool) -> None:
        super().set_watched(is_watched)
        if self._is_behind != (self.context.navigation.mode is not self):
            self._is_behind = not self._is_behind
            if self.news:
                self.news.withdraw()
            self.changed()
        self.bundle_arrived()  # a change of mode has called off any wait for Master

    def bundle_arrived(self) -> None:
        if self.seat and self.seat.host:
            self.seat.host.wake()

    def settings_changed(self) -> None:
        super().settings_changed()
        before, now = self._settings, self.context.settings
        self._settings = now
        if self.seat and now.names[0] not in ("", before.names[0]):
            self.seat.side.rename(now.names[0])
        is_looking = self.seat and not self._is_behind and self.context.navigation.address.panel
        if is_looking and (now.rules, now.levels) != (before.rules, before.levels):
            self.context.notices.show_here("own-settings", table_words.OWN_SETTINGS())

    def screen(self) -> Screen:
        seat, news = self.seat, self.news
        if seat is None or news is None:
            return self._doorway.screen()
        room, guest = seat.side.room, seat.guest
        if guest and guest.refusal == messages.FULL:
            return lobby.ending(messages.FULL, can_watch=guest.can_watch)
        if room is None:
            return lobby.joining(seat)
        if seat.host and room.heir is not None:
            heir = words.BECOMES_HOST(name=room.sitters[room.heir].name)
            is_own = room.heir == room.seat
            return lobby.busy(words.HANDING_OVER(), words.OTHER_HOSTS() if is_own else heir)
        if self._connection and (table := self.at_table()):
            return overlay.dressed(table, seat, self._connection, news)
        if guest and room.seat is None:
            top = lobby.header(table_words.WATCHING(), news.has_unread)
            return watching.screen(room, guest.spectacle, top)
        link = seat.link()
        invitation = (
            node("div.code", self.qr_code(link)),
            *parts.invitation(link, can_share=self.relays.can_share, is_hook=True),
            node("p.small", lobby.through(self.context.device.site.relays)),
        )
        top = lobby.header(words.TITLE(), news.has_unread)
        return lobby.seats(seat, room, top, invitation, self._moved)

    def qr_code(self, link: str) -> Node | None:
        """None until it has been made."""

        async def make() -> None:
            picture: Picture | None = await self.relays.qr_code(link)
            self._codes[link] = parts.qr_code(picture)

        if link not in self._codes:
            self._codes[link] = None
            self.scope.spawn(make())
        return self._codes[link]

    def handle(self, intent: object) -> None:
        seat = self.seat
        if intent is Ask.LEAVE:
            self.leave()
        elif seat is None:
            self._doorway.handle(intent)
        elif intent is Press.CONTINUE and self.table is None:
            if seat.side.refusal:
                self.leave()
            elif seat.host:
                seat.host.go_on()
        else:
            self._take_seated(seat, intent)

    def leave(self) -> None:
        if seat := self.seat:
            seat.side.leave()
            is_closed = seat.host is not None and seat.host.room.heir is None
            seat.give_up(messages.CLOSED if is_closed else None)
        self._get_up()
        self._doorway.close()
        if not self._is_behind:
            self.context.navigation.redirect(OWN_GAME)

    def is_open_elsewhere(self, invitation: Invitation | None) -> bool:
        for other in self.context.navigation.open_modes:
            seat = other.seat if isinstance(other, Friends) else None
            if seat and (invitation or seat.invitation).table_id == seat.invitation.table_id:
                self.context.navigation.redirect(other.route)
                return True
        return False

    def take_seat(self, seat: OwnSeat) -> None:
        self.seat, self.news, self.stays_open = seat, News(self.context, self.scope, seat), True
        self._connection = SharedConnection(
            lambda: seat.side, self.scope, self.changed, seat.keep_chosen
        )
        self._connection.chosen = seat.save.chosen
        seat.side.start()

    def changed(self) -> None:
        seat, connection, news = self.seat, self._connection, self.news
        if seat is None or connection is None or news is None:
            return
        if self._handing_over.is_running and seat.guest:
            self.leave()
            return
        if (route := table_route(seat.save.invitation)) != self.route:
            self.context.navigation.rename(self, route)
        if self._is_behind:
            self.stand_up()
            connection.look_away()
        connection.catch_up()
        refusal = seat.side.refusal
        if refusal not in (None, messages.FULL) and not (self.table and connection.is_at_ending):
            seat.give_up(refusal if refusal in _FOR_GOOD else None)
            self._end(str(refusal))
        elif self._is_behind:
            news.tell_from_afar(self.route)
        else:
            self._show_table(connection)
            news.tell(shows_plates=self.table is not None and not connection.is_at_result)

    def _take_seated(self, seat: OwnSeat, intent: object) -> None:
        room = seat.side.room
        match intent:
            case Edit(Field.NAME, str(text)) if name := clean_name(text, ""):
                remember_name(self.context, name)
                seat.side.rename(name)
            case Edit(Field.MUTE, bool(is_muted)):
                seat.save.is_muted = is_muted
                seat.write()
            case Ask.SHARE:
                self.scope.spawn(self._share(seat.link()))
            case Ask.WATCH if seat.guest:
                seat.guest.watch(True)
            case Ask.HAND_OVER if seat.host and seat.host.heirs:
                self.context.navigation.close_panel()
                self._handing_over.start(_HAND_OVER_MS, self.leave)
                seat.host.hand_over(seat.host.heirs[0])
            case MoveOn(place) if room and place < len(room.sitters):
                self._moved = room.sitters[place].name
        if seat.host:
            controls.as_host(self.context, seat.host, intent)
        elif seat.guest:
            controls.as_guest(self.context, seat.guest, intent)
        super().handle(intent)

    def _show_table(self, connection: SharedConnection) -> None:
        if connection.shown is None:
            self.stand_up()
            return
        table = self.table or self.sit_down(connection)
        before = table.seen
        table.refresh()
        now = table.seen
        if before.position == now.position and now.view.legal and not before.view.legal:
            table.settings_changed()  # the turn came with the host's confirmation: plan for it

    def _lose_seat(self) -> None:
        self._end("other-tab")

    def _end(self, reason: str) -> None:
        self._get_up()
        self._doorway.show_ending(reason)
        if self._is_behind:
            title, line = words.ENDINGS[reason]
            text = words.ENDED_MEANWHILE(title=title(), line=line())
            self.context.notices.show("table-ended", text)
        else:
            self.context.navigation.close_panel()

    def _get_up(self) -> None:
        self.stand_up()
        self._handing_over.stop()
        if self.seat and self.news and self._connection:
            self.seat.stop()
            self.news.withdraw()
            self._connection.close()
        self.seat = self.news = self._connection = None
        self.stays_open = False

    async def _share(self, link: str) -> None:
        if not await self.relays.share(words.SHARE_TITLE(), link):
            is_copied = await self.context.device.copy(link)
            text = (app_words.COPIED if is_copied else app_words.NOT_COPIED)()
            self.context.notices.show("copy", text, seconds=4)
