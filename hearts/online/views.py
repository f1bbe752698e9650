"""A seat's view and a watcher's on the wire, and a guest's move until a view shows it."""

from typing import NamedTuple

from hearts.game.actions import Phase
from hearts.game.board import Board
from hearts.game.cards import Cards, code
from hearts.game.errors import MalformedError
from hearts.game.match import Match, Row
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores, winners
from hearts.game.view import SeatView
from hearts.online.room import Room, read_name
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.records.views import board_from_compact, view_from_compact, view_to_compact
from hearts.robots import LEVELS
from hearts.storage.game import Player
from hearts.table.table_view import TableView

_MAX_SCORE = 100_000


def view_to_json(seen: TableView) -> Json:
    around = {"game": seen.game_id, "hand": seen.hand_index, "players": seen.players}
    return {**around, "sheet": seen.sheet, "to_act": seen.to_act, **view_to_compact(seen.view)}


def view_from_json(data: object, room: Room) -> TableView:
    """Refuses a view that no hand could give, so that the table can always draw it."""
    data, rules = fields.mapping(data), room.rules
    index, sheet, to_act = _read_progress(data, rules)
    if room.seat is None or not room.deals or len(sheet) < index:
        raise MalformedError("friends.errors.impossible_view")
    totals = sheet[index - 1].totals if index else rules.zeros
    view = view_from_compact(data, rules, room.seat, index, totals, to_act)
    if len(sheet) != index + view.board.is_over:
        raise MalformedError("friends.errors.impossible_view")
    return TableView(
        view=view,
        game_id=field(data, "game", read_game_id),
        hand_index=index,
        to_act=to_act,
        players=field(data, "players", read_players, rules.seats),
        sheet=sheet,
        winners=winners(sheet[-1].totals, rules, len(sheet)) if view.board.is_over else None,
        away=room.away,
    )


class Spectacle(NamedTuple):
    """What a watcher is shown: the cards on the table, and the scores."""

    hand_index: int
    sheet: tuple[Row, ...]
    to_act: tuple[Seat, ...]
    is_passing: bool
    board: Board

    @classmethod
    def of(cls, match: Match) -> "Spectacle":
        hand = match.hand
        return cls(
            len(match.hands) - 1, match.sheet, hand.to_act, hand.phase is Phase.PASSING, hand.board
        )

    def to_json(self) -> Json:
        plays = self.board.plays
        return {
            "hand": self.hand_index,
            "sheet": self.sheet,
            "to_act": self.to_act,
            "passing": self.is_passing,
            "leader": plays[0][0] if plays else None,
            "plays": " ".join([code(card) for _, card in plays]),
        }

    @classmethod
    def from_json(cls, data: object, rules: Rules) -> "Spectacle":
        data = fields.mapping(data)
        is_passing = field(data, "passing", fields.flag)
        return cls(*_read_progress(data, rules), is_passing, board_from_compact(data, rules))


def read_game_id(data: object) -> str:
    return fields.hexadecimal(data, 16)


def read_players(data: object, seats: int) -> tuple[Player, ...]:
    def read(item: object) -> Player:
        name, level = fields.sequence(item, 2)
        return Player(read_name(name), None if level is None else fields.one_of(level, LEVELS))

    return fields.each(read, data, seats)


def _read_progress(data: Json, rules: Rules) -> tuple[int, tuple[Row, ...], tuple[Seat, ...]]:
    def seat(item: object) -> Seat:
        return fields.seat(item, rules.seats)

    def scores(item: object) -> Scores:
        return fields.each(lambda n: fields.number(n, -_MAX_SCORE, _MAX_SCORE), item, rules.seats)

    def row(item: object) -> Row:
        points, totals, shooter = fields.sequence(item, 3)
        return Row(scores(points), scores(totals), fields.optional(seat, shooter))

    return (
        field(data, "hand", fields.number),
        field(data, "sheet", fields.list_of(row)),
        field(data, "to_act", fields.list_of(seat)),
    )


def _step_of(view: SeatView) -> int:
    """0 for the pass, and then each play's number from 1."""
    return 0 if view.is_passing else len(view.board.plays) + 1


class Move(NamedTuple):
    """Numbered by its place in the game, so that a repeat or a late copy does nothing."""

    deal: int
    step: int
    cards: Cards

    @classmethod
    def made(cls, deal: int, view: SeatView, cards: Cards) -> "Move":
        return cls(deal, _step_of(view), cards)

    def answers(self, deal: int, view: SeatView) -> bool:
        return bool(view.legal) and (self.deal, self.step) == (deal, _step_of(view))

    def to_json(self) -> object:
        return [self.deal, self.step, fields.written(self.cards)]

    @classmethod
    def from_json(cls, data: object) -> "Move":
        deal, step, cards = fields.sequence(data, 3)
        return cls(fields.number(deal), fields.number(step, 0, 52), fields.cards(cards))


def foreseen(seen: TableView, cards: Cards) -> TableView:
    """The table as it will be once the host has this move, so that it shows without a wait."""
    view = seen.view._replace(legal=0)
    to_act = tuple(seat for seat in seen.to_act if seat != view.seat)
    if view.is_passing:
        view = view._replace(held=view.held & ~cards, passed=cards)
    elif len(view.board.plays) < view.rules.deck.bit_count() - 1:
        # The last card brings the scores, which are the host's to say.
        board = view.board.after(view.seat, cards.bit_length() - 1)
        view = view._replace(held=view.held & ~cards, board=board)
        to_act = () if board.turn is None else (board.turn,)
    return seen._replace(view=view, to_act=to_act)
