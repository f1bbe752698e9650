"""The mode at `#/friends`, which opens a table, and at a table's link."""

from typing import cast

from hearts.app.core.address import OWN_GAME, Route, route
from hearts.app.core.context import Context
from hearts.app.core.frame import Screen
from hearts.app.core.intents import Press
from hearts.app.core.nodes import Node, node
from hearts.app.friends import controls, lobby, overlay, parts, watching
from hearts.app.friends.intents import GoOn, MoveOn, TableIntent
from hearts.app.friends.joining import Joining
from hearts.app.friends.news import News
from hearts.app.friends.relays import Picture, Relays
from hearts.app.friends.seat import OwnSeat
from hearts.app.friends.strangers import Strangers
from hearts.app.play.open_tables import table_route
from hearts.app.play.own_game import play_as_own_game
from hearts.app.play.table_mode import TableMode
from hearts.online.connection import SharedConnection
from hearts.online.invitation import Invitation
from hearts.online.room import ROBOT, Room
from hearts.online.table_state import REMOVED
from hearts.storage.game import SavedGame
from hearts.table.clock import Timer
from hearts.table.scene import TablePhase
from hearts.words import app as app_words
from hearts.words.friends import lobby as words
from hearts.words.friends import table as table_words

_HANDING_MS = 8000  # for the other device to hear that it has the seat


class Friends(TableMode):
    name = "friends"

    def __init__(self, context: Context, address: Route) -> None:
        super().__init__(context, address)
        self.seat: OwnSeat | None = None
        self.news: News | None = None
        self.relays = cast(Relays, context.device.service("online"))
        self._joining = Joining(self, lambda: self.scope.post(lambda: self._end("other-tab")))
        self._connection: SharedConnection | None = None
        self._strangers: Strangers | None = None  # at a table from the queue
        self._is_behind = False
        self._settings = context.settings
        self._moved = ""
        self._codes: dict[str, Node | None] = {}
        self._handing = Timer(self.scope)

    @property
    def game(self) -> SavedGame | None:
        return self.seat.member.record if self.seat else None

    def open(self) -> None:
        self._joining.open()

    def close(self) -> None:
        self._joining.close()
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
        if self.seat:
            self.seat.member.peer.wake()

    def settings_changed(self) -> None:
        super().settings_changed()
        before, now = self._settings, self.context.settings
        self._settings = now
        if self.seat and not self.seat.save.is_public and now.names[0] not in ("", before.names[0]):
            self.seat.member.rename(now.names[0])
        is_looking = self.seat and not self._is_behind and self.context.navigation.address.panel
        if is_looking and (now.rules, now.levels) != (before.rules, before.levels):
            self.context.notices.show_here("own-settings", table_words.OWN_SETTINGS())

    def screen(self) -> Screen:
        seat, news = self.seat, self.news
        if seat is None or news is None:
            return self._joining.screen()
        member = seat.member
        room, wants = member.room, member.peer.wants
        if wants.handed:
            return lobby.ending("moved")
        if self._strangers and (room is None or room.is_in_lobby):
            return lobby.sitting_down()
        if room is None or wants.ticket:
            return lobby.joining(seat)
        if room.seat is None and wants.wants_seat:
            has_room = not room.is_public and any(one.presence == ROBOT for one in room.chairs)
            return lobby.joining(seat) if has_room else lobby.ending("full", can_watch=True)
        if self._connection and (table := self.at_table()):
            return overlay.with_company(table, member, room, self._connection, news)
        if room.seat is None or not room.is_in_lobby:
            title = table_words.AT_THE_TABLE if member.peer.is_present else table_words.WATCHING
            return watching.screen(member, room, lobby.header(title(), news.has_unread))
        link = seat.link()
        invitation = (
            node("div.code", self.qr_code(link)),
            *parts.invitation(link, can_share=self.relays.can_share, is_hook=True),
            node("p.small", lobby.through(self.context.device.site.relays)),
        )
        top = lobby.header(words.TITLE(), news.has_unread)
        return lobby.seats(seat, room, top, invitation, self._moved)

    def qr_code(self, link: str) -> Node | None:
        """A link's QR code, or None until it has been made."""

        async def make() -> None:
            picture: Picture | None = await self.relays.qr_code(link)
            self._codes[link] = parts.qr_code(picture)

        if link not in self._codes:
            self._codes[link] = None
            self.scope.spawn(make())
        return self._codes[link]

    def handle(self, intent: object) -> None:
        seat = self.seat
        if intent is TableIntent.LEAVE:
            self.leave()
        elif seat is None:
            self._joining.handle(intent)
        elif room := seat.member.room:
            self._handle_seated(seat, room, intent)

    def leave(self, goal: Route = OWN_GAME) -> None:
        self._say_goodbye()
        if not self._is_behind:
            self.context.navigation.redirect(goal)

    def is_open_elsewhere(self, invitation: Invitation | None) -> bool:
        for other in self.context.navigation.open_modes:
            seat = other.seat if isinstance(other, Friends) else None
            if seat and (invitation or seat.invitation).table_id == seat.invitation.table_id:
                self.context.navigation.redirect(other.route)
                return True
        return False

    def take_seat(self, seat: OwnSeat) -> None:
        self.seat, self.news, self.stays_open = seat, News(self.context, self.scope, seat), True
        self._connection = SharedConnection(seat.member, self.scope, self.changed, seat.keep_chosen)
        self._connection.chosen = seat.save.chosen
        if (address := table_route(seat.save.invitation)) != self.route:
            self.context.navigation.rename(self, address)
        if seat.save.is_public:
            self._strangers = Strangers(seat, self.relays.visit, self.scope, self.changed)
        seat.write()
        seat.start()

    def changed(self) -> None:
        seat, connection, news = self.seat, self._connection, self.news
        if seat is None or connection is None or news is None or self._has_lost_seat(seat):
            return
        if self._strangers and self._strangers.is_for_the_queue():
            self.relays.visit.wants_queue = not self._is_behind
            self.leave(route("play-now"))
            return
        if self._is_behind:
            self.stand_up()
            connection.look_away()
        connection.catch_up()
        if self._is_behind:
            news.tell_from_afar(self.route)
        else:
            self._show_table(connection)
            news.tell(shows_plates=self.table is not None and not connection.is_at_result)

    def _has_lost_seat(self, seat: OwnSeat) -> bool:
        peer, ban = seat.member.peer, seat.member.ban
        if damage := seat.member.pump.damage:
            self._get_up()
            self._joining.set_aside(seat.save, damage)
        elif peer.moved_here:
            self._get_up()
            seat.save.member = peer.moved_here
            self._joining.sit_again(seat.save)
        elif ban:
            ending = "removed" if ban == REMOVED else "cheated"
            seat.member.leave()
            seat.give_up(ending)
            self._end(ending)
        elif peer.wants.handed and not self._handing.is_running:
            seat.give_up("moved")
            self.context.navigation.close_panel()
            self._handing.start(_HANDING_MS, lambda: self._end("moved"))
        return self.seat is None

    def _handle_seated(self, seat: OwnSeat, room: Room, intent: object) -> None:
        member, wants = seat.member, seat.member.peer.wants
        match intent:
            case Press.CONTINUE if wants.handed or (room.seat is None and wants.wants_seat):
                self.leave()
            case Press.CONTINUE if self._strangers and self._is_at_the_end(room):
                self._strangers.play_again()
                self.scope.post(self.changed)
            case Press.CONTINUE if self.table is None:
                member.go_on()
            case GoOn.ALONE:
                self._go_on_alone(seat)
            case TableIntent.SHARE:
                self.scope.spawn(self._share(seat.link()))
            case MoveOn(place) if place < len(room.chairs):
                self._moved = room.chairs[place].name
        if self.seat:
            controls.carry_out(self.context, seat, self.relays.visit, intent)
            super().handle(intent)

    def _is_at_the_end(self, room: Room) -> bool:
        if self.table:
            return self.table.phase is TablePhase.GAME_OVER
        return not (room.is_playing or room.is_in_lobby)

    def _go_on_alone(self, seat: OwnSeat) -> None:
        game = seat.member.own_game()
        self._say_goodbye()
        if game:
            play_as_own_game(self.context, game)
        else:
            self._joining.show_ending("over")

    def _show_table(self, connection: SharedConnection) -> None:
        if connection.shown is None:
            self.stand_up()
            return
        table = self.table or self.sit_down(connection)
        before = table.seen
        table.refresh()
        now = table.seen
        if before.position == now.position and now.view.legal and not before.view.legal:
            table.settings_changed()  # the turn has come, though no card has moved: plan for it

    def _say_goodbye(self) -> None:
        if seat := self.seat:
            seat.member.leave()
            seat.give_up(seat.save.ending)
        self._get_up()
        self._joining.close()

    def _end(self, reason: str) -> None:
        self._get_up()
        self._joining.show_ending(reason)
        if self._is_behind:
            title, line = words.ENDINGS[reason]
            text = words.ENDED_MEANWHILE(title=title(), line=line())
            self.context.notices.show("table-ended", text)
        else:
            self.context.navigation.close_panel()

    def _get_up(self) -> None:
        self.stand_up()
        self._handing.stop()
        if self.seat and self.news and self._connection:
            self.seat.stop()
            self.news.withdraw()
            self._connection.close()
        self.seat = self.news = self._connection = self._strangers = None
        self.stays_open = False

    async def _share(self, link: str) -> None:
        if not await self.relays.share(words.SHARE_TITLE(), link):
            is_copied = await self.context.device.copy(link)
            text = (app_words.COPIED if is_copied else app_words.NOT_COPIED)()
            self.context.notices.show("copy", text, seconds=4)
