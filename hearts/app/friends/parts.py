"""What the lobby and the panels both show: glyphs, people, and the ways to pass a link on."""

from hearts.app.core import widgets
from hearts.app.core.address import route
from hearts.app.core.intents import Copy, Go
from hearts.app.core.nodes import Child, Node, Value, node
from hearts.app.friends.intents import Field, TableIntent
from hearts.app.friends.relays import Picture
from hearts.game.rules import Seat
from hearts.online.room import ROBOT, Room
from hearts.storage.settings import MAX_NAME
from hearts.words.friends import lobby as words
from hearts.words.friends import table as table_words

_GLYPHS = {
    "chat": "M6 4h12q3 0 3 3v7q0 3-3 3h-7l-5 4v-4q-3 0-3-3V7q0-3 3-3zM8 9h8M8 12.5h5",
    "avoid": "M12 3a9 9 0 100 18 9 9 0 000-18zM5.6 5.6l12.8 12.8",
    "mute": "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
    "robot": "M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3zM12 8V4M9 13v2M15 13v2",
    "copy": "M9 9h11v11H9zM4 15V4h11",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v7a1 1 0 001 1h12a1 1 0 001-1v-7",
    "code": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M18 20h2v-2",
    "move": "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
    "fair": "M12 3l8 3v6c0 4-3 8-8 9-5-1-8-5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
    "partly": "M12 3l8 3v6c0 4-3 8-8 9-5-1-8-5-8-9V6zM9 12h6",
    "failed": "M12 3l10 17H2zM12 10v4M12 17v.1",
}
_QUIET_MARGIN = 4


def glyph(name: str) -> Node:
    path = node("path", d=_GLYPHS[name])
    return node("svg.glyph", path, viewBox="0 0 24 24", aria_hidden="true")


def tool(picture: Node, caption: str, intent: object, label: str = "", **more: Value) -> Node:
    """Make an icon with a word under it. A screen reader hears `label`, if that says more."""
    attributes = more | {"aria_label": label or None}
    return node("button.tool", picture, node("span", caption), intent=intent, **attributes)


def people_button(has_unread: bool) -> Node:
    return tool(glyph("chat"), table_words.CHAT(), Go(route("people")), data_unread=has_unread)


def name_field(name: str, **attributes: Value) -> Node:
    attributes |= {"maxlength": MAX_NAME, "autocomplete": "nickname"}
    return node("input", intent=Field.NAME, value=name, **attributes)


def chair(room: Room, seat: Seat, *controls: Child, is_named: bool = True) -> Node:
    one = room.chairs[seat]
    picture = glyph("robot") if one.presence == ROBOT else one.name[0].upper()
    name = node("b.name", one.name) if is_named else None
    return node(
        "li",
        node("span.avatar", picture, aria_hidden="true"),
        node("span.about", name, node("small", description(room, seat))),
        *controls,
        data_presence=one.presence,
        data_chair=seat,
    )


def description(room: Room, seat: Seat) -> str:
    """Where a seat is from this person's own, and who is in it."""
    runner = room.chairs[seat].runner
    labels = [
        place(room, seat),
        words.HAS_POINTS(room.carried[-1].totals[seat]) if room.carried else None,
        (presence := words.PRESENCES.get(room.chairs[seat].presence)) and presence(),
        None if runner is None else run_by(room, runner),
    ]
    return " · ".join(filter(None, labels))


def run_by(room: Room, runner: Seat) -> str:
    name = room.chairs[runner].name
    return table_words.RUN_BY_YOU() if runner == room.seat else table_words.RUN_BY(name=name)


def place(room: Room, seat: Seat) -> str:
    if room.seat is None:
        return ""
    count = room.rules.seats
    offset = (seat - room.seat) % count
    if 2 * offset == count:
        return words.YOUR_PARTNER() if room.rules.teams else words.OPPOSITE()
    if 2 * offset < count:
        return (words.YOU, words.ON_YOUR_LEFT, words.SECOND_ON_YOUR_LEFT)[offset]()
    return words.ON_YOUR_RIGHT() if offset == count - 1 else words.SECOND_ON_YOUR_RIGHT()


def invitation(link: str, *, can_share: bool, is_hook: bool) -> list[Node]:
    """The link and its buttons. Only the lobby's field carries the public hook."""
    field = node(
        "input.link",
        value=link,
        readonly=True,
        data_invite=is_hook,
        aria_label=words.INVITATION_LINK(),
    )
    ways = node(
        "div.ways",
        node("button", glyph("copy"), words.COPY(), intent=Copy(link)),
        node("button", glyph("share"), words.SHARE(), intent=TableIntent.SHARE)
        if can_share
        else None,
        node("button.to-code", glyph("code"), words.QR_CODE(), intent=Go(route("table-code"))),
    )
    return [field, ways]


def qr_code(picture: Picture | None) -> Node:
    if picture is None:
        return widgets.text(words.NO_QR_CODE())
    side = picture.size + 2 * _QUIET_MARGIN
    box = f"-{_QUIET_MARGIN} -{_QUIET_MARGIN} {side} {side}"
    path = node("path", d=picture.path)
    return node("svg.qr", path, viewBox=box, role="img", aria_label=words.QR_OF_LINK())
