"""A table as someone without cards sees it: the cards that have been played, and the scores."""

from hearts.app.core import widgets
from hearts.app.core.frame import OnPage
from hearts.app.core.nodes import Node, node
from hearts.app.friends.intents import TableIntent
from hearts.game.board import Board, winning_play
from hearts.game.rules import Seat
from hearts.game.scoring import points, winners
from hearts.online.member import Member
from hearts.online.room import ROBOT, Room
from hearts.words import signed
from hearts.words.cards import listed
from hearts.words.friends import lobby
from hearts.words.friends import table as words
from hearts.words.table import labels


def screen(member: Member, room: Room, top: Node) -> OnPage:
    is_between = not (room.is_playing and member.peer.is_called)
    board = Board.empty(room.rules) if is_between or not room.hand else room.hand.board
    content = node(
        "div.watching",
        top,
        node("p.state", _state(room, is_between), role="status"),
        None if room.is_in_lobby else _table(room, board, is_between),
        _last_trick(room, board),
        _offer(member, room, is_between),
    )
    if member.peer.is_present and is_between:
        return OnPage("hand-over" if room.is_playing else "game-over", content)
    return OnPage("lobby" if room.is_in_lobby else "waiting", content)


def _offer(member: Member, room: Room, is_between: bool) -> Node | None:
    peer = member.peer
    if peer.is_present:
        label = labels.NEXT_HAND if room.is_playing else labels.PLAY_AGAIN
        return widgets.primary(label()) if is_between else None
    if room.seat is None:
        has_room = not room.is_public and any(one.presence == ROBOT for one in room.chairs)
        return (
            widgets.button(words.TAKE_A_SEAT(), TableIntent.SIT_DOWN, "primary")
            if has_room
            else None
        )
    if not peer.wants.wants_seat:
        return widgets.button(words.TAKE_SEAT_BACK(), TableIntent.SIT_DOWN, "primary")
    person = peer.chain.table.person(peer.me.id)
    is_barred = person and person.barred == peer.chain.table.serial
    return node("p.small", (words.BACK_NEXT_HAND if is_barred else words.TAKING_SEAT_BACK)())


def _state(room: Room, is_between: bool) -> str:
    sheet, hand = room.sheet, room.hand
    if room.is_in_lobby:
        return lobby.WAITING_FOR_START(name=room.chairs[room.arranger].name)
    if not room.is_playing and sheet and (won := winners(sheet[-1].totals, room.rules, len(sheet))):
        return words.WON(len(won), names=listed([room.chairs[seat].name for seat in won]))
    if is_between or (hand and hand.board.is_over):
        return words.HAND_OVER(number=len(sheet) + (not is_between))
    if room.waited_for:
        return words.WAITING_FOR(names=listed([room.chairs[s].name for s in room.waited_for]))
    if hand is None:
        return words.SHUFFLING()
    if hand.to_pass:
        return words.PASSING(number=len(sheet) + 1)
    if not hand.to_act:
        return lobby.ONE_MOMENT()
    return words.TO_PLAY(number=len(sheet) + 1, name=room.chairs[hand.to_act[0]].name)


def _table(room: Room, board: Board, is_between: bool) -> Node:
    sheet, rules, played = room.sheet, room.rules, dict(board.trick)
    to_act = room.hand.to_act if room.hand and not is_between else ()

    def row(seat: Seat) -> Node:
        score = sheet[-1].scores[seat] if sheet and is_between else points(board.taken[seat], rules)
        card = widgets.mini(played[seat]) if seat in played else None
        cells = [card], [signed(score)], [signed(sheet[-1].totals[seat] if sheet else 0)]
        line = widgets.row(node("bdi", room.chairs[seat].name), cells)
        return line._replace(attributes={"data_on_turn": seat in to_act})

    return widgets.grid([head() for head in words.COLUMNS], map(row, range(rules.seats)))


def _last_trick(room: Room, board: Board) -> Node | None:
    if not board.tricks_played:
        return None
    trick = board.tricks[board.tricks_played - 1]
    caption = words.LAST_TRICK(name=room.chairs[winning_play(trick)[0]].name)
    return node("div.last", node("p.caption", caption), widgets.minis(card for _, card in trick))
