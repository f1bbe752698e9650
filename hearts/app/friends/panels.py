"""A shared table's panels. They draw, and the mode carries out most of what they ask for."""

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Go, Press
from hearts.app.core.nodes import Child, Node, node
from hearts.app.friends import parts
from hearts.app.friends.intents import Ask, Cover, Field, React, Recall, Remove
from hearts.app.friends.mode import Friends
from hearts.app.friends.seat import OwnSeat, company
from hearts.app.panels.rules_form import RulesForm
from hearts.game.errors import HeartsError
from hearts.game.rules import Seat
from hearts.online.audit import Verdict
from hearts.online.chat import MAX_LINE
from hearts.online.room import COVERED, ROBOT, TURN_CLOCKS, Room
from hearts.table import house_rules
from hearts.words.friends import checks, lobby
from hearts.words.friends import table as words


class _TablePanel(Panel):
    """Its address may be opened before there is a seat, as by a reload, or with none."""

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        raise NotImplementedError

    @property
    def seat(self) -> OwnSeat | None:
        mode = self.context.navigation.mode
        return mode.seat if isinstance(mode, Friends) else None

    def sheet(self) -> Sheet:
        mode, seat = self.context.navigation.mode, self.seat
        if isinstance(mode, Friends) and seat and (room := seat.side.room):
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
                is_said = self.seat.side.say(self._draft)
                self._draft, self._problem = (
                    ("", "") if is_said else (self._draft, words.TOO_FAST())
                )

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        if mode.news:
            mode.news.has_unread = False
        is_seated, count = room.seat is not None, room.rules.seats
        order = [((room.seat or 0) + offset) % count for offset in range(count)]
        can_rearrange = seat.host and seat.side.seen and not seat.side.is_playing
        game = seen.game_id if (seen := seat.side.seen) else ""
        verdicts = [_verdict(one) for one in seat.side.verdicts if one.game in (game, "")]
        content = [
            _reactions() if is_seated else None,
            self._chat(seat, is_seated) if room.is_lasting else None,
            widgets.labelled("mute", words.MUTE(), widgets.switch(seat.save.is_muted, Field.MUTE)),
            widgets.heading(words.PLAYERS()),
            node("ul.chairs", *(_person(room, place, seat.host is not None) for place in order)),
            widgets.note(words.WATCHERS(room.watchers)) if room.watchers else None,
            _turn_clock(room, seat.host is not None),
            widgets.button(words.CHANGE_SEATS(), Ask.REARRANGE, "plain") if can_rearrange else None,
            widgets.go(words.MOVE_SEAT(), "move-seat", style="plain")
            if is_seated and room.is_lasting
            else None,
            widgets.heading(lobby.INVITATION()),
            *parts.invitation(seat.link(), can_share=mode.relays.can_share, is_hook=False),
            widgets.heading(checks.FAIR_PLAY()),
            widgets.note(checks.TRUST()),
            node("ul.verdicts", *verdicts) if verdicts else None,
        ]
        return Sheet(words.AT_THE_TABLE(), content, "narrow")

    def _chat(self, seat: OwnSeat, can_speak: bool) -> Node:
        lines = () if seat.save.is_muted else seat.side.lines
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
    """The host may change them in the lobby; otherwise they are there to read."""

    def open(self) -> None:
        self._form = RulesForm()

    def handle(self, intent: object) -> None:
        if self.seat and (host := self.seat.host):
            rules = self._form.handle(intent, host.room.rules)
            try:
                if rules:
                    host.set_rules(rules)
            except HeartsError as error:
                self.context.notices.show("seats", str(error), seconds=8)

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        if seat.host and seat.host.dealer.is_in_lobby:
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
        return Sheet(lobby.SCAN_TO_JOIN(), [mode.qr_code(seat.link()), note], "narrow")


class MoveSeat(_TablePanel):
    _ticket: str | None = None

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        if self._ticket is None:
            self.scope.post(self._offer)
            return Sheet(words.MOVE_TITLE(), [], "narrow")
        link = seat.link(self._ticket)
        content: list[Child] = [
            widgets.text(words.MOVE_HOW()),
            widgets.note(words.MOVE_AS_HOST()) if seat.host else None,
            mode.qr_code(link),
            widgets.copyable(words.MOVE_LINK(), link, words.COPY_LINK()),
        ]
        return Sheet(words.MOVE_TITLE(), content, "narrow")

    def _offer(self) -> None:
        if self.seat:
            self._ticket = self.seat.side.offer_seat()


class Leave(_TablePanel):
    def open(self) -> None:
        seat = self.seat
        if seat and not (seat.side.is_playing or (seat.host and company(seat.side.room))):
            self.scope.post(lambda: self.context.navigation.mode.handle(Ask.LEAVE))

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        title, lines = lobby.LEAVE_TITLE(), [lobby.ROBOT_WILL_PLAY()]
        choices = [(lobby.LEAVE(), Ask.LEAVE)]
        if seat.host and (heirs := seat.host.heirs):
            name = room.sitters[heirs[0]].name
            lines = [
                lobby.HEIR_HOSTS(name=name),
                *[lobby.HAND_DEALT_AGAIN()] * seat.side.is_playing,
            ]
            choices = [
                (lobby.CLOSE_FOR_EVERYONE(), Ask.LEAVE),
                (lobby.HAND_OVER(name=name), Ask.HAND_OVER),
            ]
        elif seat.host:
            title, lines = lobby.CLOSE_TITLE(), [lobby.ENDS_FOR_EVERYONE()]
            choices = [(lobby.CLOSE_IT(), Ask.LEAVE)]
        stay = widgets.button(lobby.STAY(), Press.BACK, "primary", autofocus=True)
        buttons = widgets.buttons(*(widgets.button(*choice) for choice in choices), stay)
        return Sheet(title, [*map(widgets.text, lines), buttons], "narrow")


class RemoveGuest(_TablePanel):
    _name = ""

    def content(self, mode: Friends, seat: OwnSeat, room: Room) -> Sheet:
        name = self._name = (
            self._name or room.sitters[self.route.number(0) % len(room.sitters)].name
        )
        keep = widgets.button(words.KEEP(), Press.BACK, "primary", autofocus=True)
        buttons = widgets.buttons(widgets.button(words.REMOVE(), Remove(name)), keep)
        text = widgets.text(words.REMOVE_MEANS(name=name))
        return Sheet(words.REMOVE_TITLE(name=name), [text, buttons], "narrow")


def _reactions() -> Node:
    buttons = (
        node("button", node("span", face, aria_hidden="true"), text(), intent=React(key))
        for key, (face, text) in words.REACTIONS.items()
    )
    return node("div.reactions", *buttons, role="group", aria_label=words.SAY_SOMETHING())


def _person(room: Room, seat: Seat, is_host: bool) -> Node:
    one = room.sitters[seat]
    if seat == room.seat:
        field = parts.name_field(one.name, aria_label=lobby.YOUR_NAME())
        return parts.chair(room, seat, field, is_named=False)
    if not is_host or one.presence == ROBOT:
        return parts.chair(room, seat)
    stand_in = None
    if seat in room.benched:
        label = words.GIVE_BACK_TO(name=one.name)
        stand_in = parts.icon_button(widgets.icon("undo"), label, Recall(seat))
    elif one.presence != COVERED:
        label = words.LET_A_ROBOT_PLAY_FOR(name=one.name)
        stand_in = parts.icon_button(parts.glyph("robot"), label, Cover(seat))
    remove = Go(route("remove-guest", seat))
    label = lobby.REMOVE_NAME(name=one.name)
    return parts.chair(
        room, seat, stand_in, parts.icon_button(widgets.icon("close"), label, remove)
    )


def _turn_clock(room: Room, is_host: bool) -> Node | None:
    if not is_host:
        return widgets.note(words.CLOCK_IS(room.turn_clock)) if room.turn_clock else None
    choices = ((str(n), words.SECONDS(n) if n else words.NO_CLOCK()) for n in TURN_CLOCKS)
    select = widgets.select(choices, str(room.turn_clock), Field.TURN_CLOCK)
    return widgets.labelled("turn-clock", words.TURN_CLOCK(), select, words.CLOCK_MEANS())


def _verdict(verdict: Verdict) -> Node:
    text = checks.OF_HAND(number=verdict.hand_index + 1, reason=verdict.reason)
    line = node("span", text if verdict.game else verdict.reason)
    return node("li", parts.glyph(verdict.outcome), line, data_check=verdict.outcome)
