"""A shared table's panels. They draw, and the mode carries out most of what they ask for."""

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Go, Press
from hearts.app.core.nodes import Child, Node, node
from hearts.app.friends import news, parts, verdicts
from hearts.app.friends.intents import Avoid, Field, GoOn, Mute, React, Remove, Spare, TableIntent
from hearts.app.friends.mode import Friends
from hearts.app.friends.relays import Visit
from hearts.app.friends.seat import OwnSeat
from hearts.app.panels.rules_form import RulesForm
from hearts.game.errors import HeartsError
from hearts.game.rules import Seat
from hearts.online import arranging
from hearts.online.chat import MAX_LINE
from hearts.online.room import HERE, Chair, Room
from hearts.online.table_state import TURN_CLOCKS
from hearts.table import house_rules
from hearts.words.friends import checks, lobby, queue
from hearts.words.friends import table as words


class _TablePanel(Panel):
    """A panel about the table. It may be opened before there is a seat, as by a reload."""

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        raise NotImplementedError

    @property
    def seat(self) -> OwnSeat | None:
        mode = self.context.navigation.mode
        return mode.seat if isinstance(mode, Friends) else None

    def sheet(self) -> Sheet:
        mode, seat = self.context.navigation.mode, self.seat
        if isinstance(mode, Friends) and seat and (room := seat.member.room):
            return self.content(mode, seat, room)
        return Sheet(lobby.TITLE(), [widgets.text(words.NOT_AT_A_TABLE())], "narrow")


class People(_TablePanel):
    _draft = _problem = ""
    _tries = 0  # each gives the field the focus again

    def handle(self, intent: object) -> None:
        match intent:
            case Edit(Field.LINE, str(text)):
                self._draft = text
            case Press.CONTINUE if self.seat and self._draft.strip():
                self._tries += 1
                is_said = self.seat.member.say(self._draft)
                self._draft, self._problem = (
                    ("", "") if is_said else (self._draft, words.TOO_FAST())
                )

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        if mode.news:
            mode.news.has_unread = False
        member, count = seat.member, room.rules.seats
        is_seated, is_private = room.seat is not None, not room.is_public
        order = [((room.seat or 0) + offset) % count for offset in range(count)]
        can_arrange = member.is_arranger and is_private
        is_between_games = not (room.is_in_lobby or room.is_playing)
        invitation = (
            widgets.heading(lobby.INVITATION()),
            *parts.invitation(seat.link(), can_share=mode.relays.can_share, is_hook=False),
        )
        content = [
            _reactions() if is_seated else None,
            self._chat(seat, is_seated) if is_private else None,
            widgets.labelled("mute", words.MUTE(), widgets.switch(seat.save.is_muted, Field.MUTE)),
            widgets.heading(words.PLAYERS()),
            node("ul.chairs", *(_person(seat, room, place, mode.relays.visit) for place in order)),
            widgets.note(words.WATCHERS(room.watchers)) if room.watchers else None,
            _turn_clock(room, can_arrange),
            widgets.button(words.CHANGE_SEATS(), TableIntent.REARRANGE, "plain")
            if can_arrange and is_between_games
            else None,
            widgets.go(words.MOVE_SEAT(), "move-seat", style="plain")
            if is_seated and is_private
            else None,
            *(invitation if is_private else ()),
            widgets.heading(checks.FAIR_PLAY()),
            widgets.note(checks.TRUST()),
            verdicts.listing(member),
        ]
        return Sheet(words.CHAT(), content, "narrow")

    def _chat(self, seat: OwnSeat, can_speak: bool) -> Node:
        typed = (line for line in seat.member.peer.chat.lines if line.text)
        lines = [line for line in typed if not news.is_muted(seat, line)]
        said = (
            node("li", node("b", one.name, dir="auto"), " ", node("bdi", one.text)) for one in lines
        )
        field = node(
            "input",
            intent=Field.LINE,
            value=self._draft,
            maxlength=MAX_LINE,
            aria_label=words.YOUR_MESSAGE(),
            placeholder=words.YOUR_MESSAGE(),
            autocomplete="off",
            enterkeyhint="send",
            data_live=True,
            data_enter=True,
            autofocus=self._tries or None,
        )
        return node(
            "div.chat",
            node("ul", *said, aria_label=words.CHAT()) if lines else None,
            node("div.compose", field, widgets.primary(words.SEND())) if can_speak else None,
            widgets.problem(self._problem),
        )


class TableRules(_TablePanel):
    """The arranger may change them in the lobby; otherwise they are there to read."""

    def open(self) -> None:
        self._form = RulesForm()

    def close(self) -> None:
        self._form.refused.tell_on_closing(self.context.notices)
        super().close()

    def handle(self, intent: object) -> None:
        member = self.seat.member if self.seat else None
        if member and member.room and (rules := self._form.handle(intent, member.room.rules)):
            try:
                member.arrange(lambda table: arranging.with_rules(table, rules))
            except HeartsError as error:
                self.context.notices.show("seats", str(error), seconds=8)

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        if seat.member.is_arranger and room.is_in_lobby and not room.carried:
            fields = [
                self._form.games(room.rules),
                _turn_clock(room, True),
                *self._form.house_rules(room.rules),
            ]
            return Sheet(lobby.HOUSE_RULES(), fields)
        lines = map(widgets.text, house_rules.in_force(room.rules))
        return Sheet(lobby.HOUSE_RULES(), [*lines, _turn_clock(room, False)], "narrow")


class TableCode(_TablePanel):
    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        note = node("p.note.centred", lobby.POINT_A_CAMERA())
        return Sheet(lobby.QR_CODE(), [mode.qr_code(seat.link()), note], "narrow")


class MoveSeat(_TablePanel):
    _ticket: str | None = None

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        if self._ticket is None:
            self.scope.post(self._offer)
            return Sheet(words.MOVE_TITLE(), [], "narrow")
        link = seat.link(self._ticket)
        content: list[Child] = [
            widgets.text(words.MOVE_HOW()),
            mode.qr_code(link),
            widgets.copyable(words.MOVE_LINK(), link, words.COPY_LINK()),
        ]
        return Sheet(words.MOVE_TITLE(), content, "narrow")

    def _offer(self) -> None:
        if self.seat:
            self._ticket = self.seat.member.offer_seat()


class Leave(_TablePanel):
    def open(self) -> None:
        room = self.seat.member.room if self.seat else None
        if self.seat and not (room and room.is_playing and room.seat is not None):
            self.scope.post(lambda: self.context.navigation.mode.handle(TableIntent.LEAVE))

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        others = sum(one.presence == HERE for s, one in enumerate(room.chairs) if s != room.seat)
        line = lobby.ROBOT_WILL_PLAY if others else lobby.NOBODY_ELSE_HERE
        stay = widgets.button(lobby.STAY(), Press.BACK, "primary", autofocus=True)
        buttons = widgets.buttons(
            widgets.button(lobby.LEAVE(), TableIntent.LEAVE),
            None if others else widgets.button(words.GO_ON(), GoOn.ALONE),
            stay,
        )
        return Sheet(lobby.LEAVE_TITLE(), [widgets.text(line()), buttons], "narrow")


class RemoveGuest(_TablePanel):
    _chair: Chair | None = None  # someone else may take the seat while this is open

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        one = self._chair = self._chair or room.chairs[self.route.number(0) % len(room.chairs)]
        keep = widgets.button(words.KEEP(), Press.BACK, "primary", autofocus=True)
        buttons = widgets.buttons(widgets.button(words.REMOVE(), Remove(one.person)), keep)
        means = words.REMOVE_MEANS if room.is_in_lobby else words.REMOVE_BY_VOTE
        text = widgets.text(means(name=one.name))
        return Sheet(words.REMOVE_TITLE(name=one.name), [text, buttons], "narrow")


def _reactions() -> Node:
    buttons = (
        node("button", node("span", face, aria_hidden="true"), text(), intent=React(key))
        for key, (face, text) in words.REACTIONS.items()
    )
    return node("div.reactions", *buttons, role="group", aria_label=words.SAY_SOMETHING())


def _person(own: OwnSeat, room: Room, seat: Seat, visit: Visit) -> Node:
    one = room.chairs[seat]
    if seat == room.seat and not room.is_public:
        field = parts.name_field(one.name, aria_label=lobby.YOUR_NAME())
        return parts.chair(room, seat, field, is_named=False)
    if seat == room.seat or not one.person:
        return parts.chair(room, seat)
    is_muted = widgets.flag(one.person in own.save.muted)
    label = words.MUTE_NAME(name=one.name)
    mute = parts.tool(
        parts.glyph("mute"), words.MUTE_ONE(), Mute(one.person), label, aria_pressed=is_muted
    )
    if room.is_public:
        label, is_avoided = (
            queue.AVOID_NAME(name=one.name),
            widgets.flag(one.person in visit.avoided),
        )
        avoid = parts.tool(
            parts.glyph("avoid"), queue.AVOID(), Avoid(one.person), label, aria_pressed=is_avoided
        )
        return parts.chair(room, seat, mute, avoid)
    if room.seat in one.removers:
        label = words.KEEP_NAME(name=one.name)
        keep = parts.tool(widgets.icon("undo"), words.KEEP(), Spare(one.person), label)
        return parts.chair(room, seat, mute, keep)
    label, go = lobby.REMOVE_NAME(name=one.name), Go(route("remove-guest", seat))
    remove = parts.tool(widgets.icon("close"), words.REMOVE(), go, label)
    return parts.chair(room, seat, mute, remove if own.member.can_remove(one.person) else None)


def _turn_clock(room: Room, can_change: bool) -> Node | None:
    if not can_change:
        return widgets.note(words.CLOCK_IS(room.turn_clock)) if room.turn_clock else None
    choices = ((str(n), words.SECONDS(n) if n else words.NO_CLOCK()) for n in TURN_CLOCKS)
    select = widgets.select(choices, str(room.turn_clock), Field.TURN_CLOCK)
    return widgets.labelled("turn-clock", words.TURN_CLOCK(), select, words.CLOCK_MEANS())
