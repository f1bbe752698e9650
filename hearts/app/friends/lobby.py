"""The screens around a game: the door, the wait, the seats, and being turned away."""

from collections.abc import Sequence

from hearts.app.core import widgets
from hearts.app.core.address import route
from hearts.app.core.frame import OnPage
from hearts.app.core.intents import Go
from hearts.app.core.nodes import Child, Node, node
from hearts.app.friends import parts
from hearts.app.friends.entrance import Door
from hearts.app.friends.intents import GoOn, Level, MoveOn, Remove, TableIntent
from hearts.app.friends.relays import DOWN, UP
from hearts.app.friends.seat import OwnSeat
from hearts.game.cards import parse_card
from hearts.game.rules import Seat
from hearts.online.room import ROBOT, Room
from hearts.robots import LEVELS
from hearts.storage.game import SavedGame
from hearts.table import house_rules
from hearts.words import signed
from hearts.words.app import LEAVE
from hearts.words.cards import listed
from hearts.words.friends import lobby as words
from hearts.words.friends import queue
from hearts.words.friends import table as table_words
from hearts.words.friends.table import REMOVE
from hearts.words.table import labels

_EMBLEM = tuple(map(parse_card, ("2C", "QS", "AH")))


def hosts(relays: Sequence[str]) -> str:
    return listed(list(dict.fromkeys(url.split("/")[2].partition(":")[0] for url in relays)))


def through(relays: Sequence[str]) -> str:
    return words.THROUGH(relays=hosts(relays))


def opening() -> OnPage:
    """This and `problem` are shown before the lobby's style sheet has come."""
    line = widgets.text(words.ONE_MOMENT(), role="status")
    return OnPage(
        "loading", node("div.card-page.paper", line, node("progress", aria_hidden="true"))
    )


def problem(text: str, *, can_retry: bool) -> OnPage:
    retry = widgets.button(words.TRY_AGAIN(), TableIntent.TRY_AGAIN, "plain") if can_retry else None
    content = node("h1", words.NO_TABLE()), widgets.problem(text), retry
    return OnPage(
        "lobby", node("div.card-page.paper", *content, widgets.primary(words.PLAY_ROBOTS()))
    )


def door(at: Door, name: str, relays: Sequence[str]) -> OnPage:
    title, line, join = words.INVITED, words.A_SEAT_FOR_YOU, words.JOIN
    if at.invitation.ticket:
        title, line, join = words.MOVING_HERE, words.OTHER_DEVICE_LEAVES, words.TAKE_MY_SEAT
    elif at.save:
        title, line = words.WELCOME_BACK, words.YOU_LEFT
    field = parts.name_field(name, data_live=True, data_enter=True)
    take_over = widgets.button(words.USE_THAT_SEAT(), TableIntent.TAKE_OVER_TAB, "link-like")
    return card(
        title(),
        line(),
        None
        if at.invitation.ticket or (at.save and at.save.is_public)
        else node("label.labelled", node("span.caption", words.YOUR_NAME()), field),
        widgets.primary(join(), aria_describedby="lobby-relays", autofocus=True),
        node("p.small", words.SEATED_ELSEWHERE(), " ", take_over) if at.elsewhere else None,
        node("p.small", through(relays), id="lobby-relays"),
        widgets.button(words.NOT_NOW(), TableIntent.LEAVE, "link-like"),
    )


def joining(seat: OwnSeat) -> OnPage:
    line = words.LOOKING
    if seat.is_overdue:
        is_moving = seat.member.room and seat.member.peer.wants.ticket
        line = words.NO_SEAT_TO_MOVE if is_moving else table_words.NO_ANSWER
    cancel = widgets.button(words.CANCEL(), TableIntent.LEAVE, "link-like")
    return busy(words.JOINING(), (table_words.NO_RELAY if seat.relays == DOWN else line)(), cancel)


def old_game(game: SavedGame) -> OnPage:
    """The choices for a game from a table of an earlier release."""
    rows = (
        widgets.row(node("bdi", player.name), [[signed(total)]])
        for player, total in zip(game.players, game.match.totals, strict=True)
    )
    heads = table_words.COLUMNS[0](), table_words.COLUMNS[-1]()
    return card(
        words.OLD_GAME(),
        words.OLD_GAME_KEPT(len(game.match.sheet)),
        widgets.grid(heads, rows),
        widgets.primary(words.AT_A_NEW_TABLE(), autofocus=True),
        widgets.button(table_words.GO_ON(), GoOn.ALONE, "link-like"),
    )


def sitting_down() -> OnPage:
    return busy(
        queue.FOUND(),
        queue.SITTING_DOWN(),
        widgets.button(words.CANCEL(), TableIntent.LEAVE, "link-like"),
    )


def busy(title: str, line: str, *rest: Child) -> OnPage:
    return card(title, line, node("div.pulse", node("i"), node("i"), node("i")), *rest)


def ending(reason: str, *, can_watch: bool = False) -> OnPage:
    title, line = words.ENDINGS[reason]
    watch = widgets.button(words.WATCH(), TableIntent.WATCH, "link-like") if can_watch else None
    return card(title(), line(), widgets.primary(words.PLAY_ROBOTS(), autofocus=True), watch)


def header(title: str, has_unread: bool) -> Node:
    return node(
        "header",
        parts.tool(widgets.icon("menu"), words.MENU(), Go(route("menu")), data_action="menu"),
        node("h1", title),
        parts.people_button(has_unread),
        parts.tool(widgets.icon("close"), LEAVE(), Go(route("leave")), words.LEAVE_THE_TABLE()),
    )


def seats(seat: OwnSeat, room: Room, top: Node, invitation: Sequence[Child], moved: str) -> OnPage:
    """`moved` names whom the arranger has just moved, and whose button keeps the focus."""
    can_arrange = seat.member.is_arranger
    rules = node(
        "button.rules",
        node("b", house_rules.game_name(room.rules)),
        node("span", house_rules.summary(room.rules)),
        node("u", (words.CHANGE if can_arrange and not room.carried else words.SEE)()),
        intent=Go(route("table-rules")),
        title=words.HOUSE_RULES(),
    )
    rows = (_row(room, place, can_arrange, moved) for place in range(room.rules.seats))
    start = widgets.primary(words.START(), autofocus=True) if can_arrange else None
    content = node(
        "div.room",
        top,
        node("div.invite", node("h2.caption", words.INVITE_WITH_LINK()), *invitation),
        node("div.seating", node("h2.caption", words.SEATS()), node("ul.chairs", *rows)),
        node("div.go", rules, start, node("p.small", _status(room, seat.relays), role="status")),
        data_seats=room.rules.seats,
    )
    return OnPage("lobby", content)


def card(title: str, line: str, *rest: Child) -> OnPage:
    emblem = node("div.emblem", *map(widgets.mini, _EMBLEM), aria_hidden="true")
    heading = node("div.heading", emblem, node("h1", title), node("p", line), role="status")
    return OnPage("lobby", node("div.door", heading, node("div.asks", *rest)))


def _row(room: Room, seat: Seat, can_arrange: bool, moved: str) -> Node:
    one = room.chairs[seat]
    if seat == room.seat:
        field = parts.name_field(one.name, aria_label=words.YOUR_NAME())
        return parts.chair(room, seat, field, is_named=False)
    if one.presence == ROBOT:
        level = one.level
        choices = ((key, labels.LEVELS[key]()) for key in LEVELS)
        select = widgets.select(
            choices, level, Level(seat), aria_label=words.LEVEL_OF(name=one.name)
        )
        return parts.chair(
            room, seat, select if can_arrange else node("span.level", labels.LEVELS[level]())
        )
    if not can_arrange:
        return parts.chair(room, seat)
    move, remove = words.MOVE_TO_NEXT_SEAT(name=one.name), words.REMOVE_NAME(name=one.name)
    return parts.chair(
        room,
        seat,
        parts.tool(
            parts.glyph("move"), words.MOVE(), MoveOn(seat), move, autofocus=one.name == moved
        ),
        parts.tool(widgets.icon("close"), REMOVE(), Remove(one.person), remove),
    )


def _status(room: Room, relays: str) -> str:
    if relays != UP:
        return words.CONNECTING()
    if room.seat != room.arranger:
        return words.WAITING_FOR_START(name=room.chairs[room.arranger].name)
    if away := [room.chairs[seat].name for seat in room.away]:
        return words.START_WITHOUT(len(away), names=listed(away))
    if room.carried:
        return words.GOES_ON_FROM(number=len(room.carried) + 1)
    has_robots = any(one.presence == ROBOT for one in room.chairs)
    return words.ROBOTS_FILL() if has_robots else words.EVERYONE_IS_HERE()
