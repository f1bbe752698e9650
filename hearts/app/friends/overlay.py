"""What a shared table adds to the table itself: a button, bubbles, and a line on the result."""

from hearts.app.core.address import route
from hearts.app.core.frame import AtTable
from hearts.app.core.intents import Go
from hearts.app.core.nodes import Node, node
from hearts.app.friends import parts
from hearts.app.friends.news import News
from hearts.app.friends.seat import OwnSeat
from hearts.online.connection import SharedConnection, deal_key
from hearts.table.table_view import TableView
from hearts.words.friends import checks
from hearts.words.friends import table as words


def dressed(table: AtTable, seat: OwnSeat, connection: SharedConnection, news: News) -> AtTable:
    scene = connection.dressed(table.scene)
    plates = tuple(p._replace(says=news.bubbles.get(p.seat, p.says)) for p in scene.plates)
    caption = node("span", words.CHAT())
    tool = node(
        "button.tool",
        parts.glyph("chat"),
        caption,
        intent=Go(route("people")),
        data_unread=news.has_unread,
    )
    slots = {"table-tools": tool}
    if scene.result:
        status = node("span.news", connection.news or None, role="status")
        lines = node("p", _check(seat, table.seen), status)
        slots["result-extra"] = node(
            "div.shared-strip", lines, parts.people_button(news.has_unread)
        )
    return table._replace(scene=scene._replace(plates=plates), slots=slots)


def _check(seat: OwnSeat, seen: TableView) -> Node:
    key = deal_key(seen)
    verdict = next((v for v in seat.side.verdicts if (v.game, v.hand_index) == key), None)
    if verdict is None:
        return node("span.check", (checks.GUESTS_CHECK if seat.host else checks.CHECKING)())
    outcome = verdict.outcome
    return node("span.check", parts.glyph(outcome), checks.OUTCOMES[outcome](), data_check=outcome)
