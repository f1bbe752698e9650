"""What a shared table adds to the table itself: a button, bubbles, and a line on the result."""

from hearts.app.core.frame import AtTable
from hearts.app.core.nodes import Node, node
from hearts.app.friends import parts, verdicts
from hearts.app.friends.news import News
from hearts.online.connection import SharedConnection
from hearts.online.member import Member
from hearts.online.room import Room
from hearts.table.scene import Plate, TablePhase
from hearts.words.cards import listed
from hearts.words.friends import table as words

_SHORT_NAME = 9  # characters that fit under a plate's own name


def with_company(
    table: AtTable, member: Member, room: Room, connection: SharedConnection, news: News
) -> AtTable:
    scene, seen = table.scene, table.seen
    if scene.result and connection.is_awaiting_deal:
        scene = scene._replace(phase=TablePhase.WAITING, button="")
    elif not (seen.to_act or seen.view.board.is_over or scene.prompt):
        absent = listed([room.chairs[seat].name for seat in room.waited_for])
        scene = scene._replace(
            prompt=words.WAITING_FOR(names=absent) if absent else words.SENDING()
        )
    plates = tuple(_plate(plate, room, news) for plate in scene.plates)
    slots: dict[str, Node] = {"table-tools": parts.people_button(news.has_unread)}
    if scene.result:
        status = node("span.news", connection.news or None, role="status")
        lines = node("p", verdicts.badge(member, seen), status)
        slots["result-extra"] = node(
            "div.shared-strip", lines, parts.people_button(news.has_unread)
        )
    return table._replace(scene=scene._replace(plates=plates), slots=slots)


def _plate(plate: Plate, room: Room, news: News) -> Plate:
    plate = plate._replace(says=news.bubbles.get(plate.seat, plate.says))
    runner = room.chairs[plate.seat].runner if plate.seat < len(room.chairs) else None
    if runner is None:
        return plate
    about = parts.run_by(room, runner)
    name = room.chairs[runner].name
    name = name if len(name) <= _SHORT_NAME else f"{name[: _SHORT_NAME - 1]}…"
    detail = words.VIA_YOU() if runner == room.seat else words.VIA(name=name)
    description = words.PLAYED_BY_ROBOT(description=plate.description, runner=about)
    return plate._replace(detail=detail, description=description)
