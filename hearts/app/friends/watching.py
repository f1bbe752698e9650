"""A table as a watcher sees it: the cards that have been played, and the scores."""

from hearts.app.core import widgets
from hearts.app.core.frame import OnPage
from hearts.app.core.nodes import Node, node
from hearts.app.friends.intents import Ask
from hearts.game.board import winning_play
from hearts.game.rules import Seat
from hearts.game.scoring import bonus, penalty, winners
from hearts.online.room import ROBOT, Room
from hearts.online.views import Spectacle
from hearts.words import signed
from hearts.words.cards import listed
from hearts.words.friends import lobby
from hearts.words.friends import table as words


def screen(room: Room, spectacle: Spectacle | None, top: Node) -> OnPage:
    has_room = any(one.presence == ROBOT for one in room.sitters)
    content = node(
        "div.spectacle",
        top,
        node("p.state", _state(room, spectacle), role="status"),
        spectacle and _table(room, spectacle),
        spectacle and _last_trick(room, spectacle),
        widgets.button(words.TAKE_A_SEAT(), Ask.SIT_DOWN, "primary") if has_room else None,
    )
    return OnPage("waiting" if spectacle else "lobby", content)


def _state(room: Room, spectacle: Spectacle | None) -> str:
    if spectacle is None:
        return lobby.WAITING_FOR_START(name=room.sitters[room.host].name)
    number, sheet = spectacle.hand_index + 1, spectacle.sheet
    if sheet and (won := winners(sheet[-1].totals, room.rules, len(sheet))):
        return words.WON(len(won), names=listed([room.sitters[seat].name for seat in won]))
    if not spectacle.to_act:
        return words.HAND_OVER(number=number)
    if spectacle.is_passing:
        return words.PASSING(number=number)
    return words.TO_PLAY(number=number, name=room.sitters[spectacle.to_act[0]].name)


def _table(room: Room, spectacle: Spectacle) -> Node:
    board, sheet, rules = spectacle.board, spectacle.sheet, room.rules
    played = dict(board.trick)

    def row(seat: Seat) -> Node:
        points = penalty(board.taken[seat], rules) + bonus(board.taken[seat], rules)
        points = sheet[-1].scores[seat] if sheet and board.is_over else points
        card = widgets.mini(played[seat]) if seat in played else None
        cells = [card], [signed(points)], [signed(sheet[-1].totals[seat] if sheet else 0)]
        line = widgets.row(node("bdi", room.sitters[seat].name), cells)
        return line._replace(attributes={"data_on_turn": seat in spectacle.to_act})

    return widgets.grid([head() for head in words.COLUMNS], map(row, range(rules.seats)))


def _last_trick(room: Room, spectacle: Spectacle) -> Node | None:
    board = spectacle.board
    if not board.tricks_played:
        return None
    trick = board.tricks[board.tricks_played - 1]
    caption = words.LAST_TRICK(name=room.sitters[winning_play(trick)[0]].name)
    return node("div.last", node("p.caption", caption), widgets.minis(card for _, card in trick))
