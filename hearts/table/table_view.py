"""What one seat may know of the whole table."""

from typing import NamedTuple

from hearts.game.board import Trick
from hearts.game.match import Row
from hearts.game.rules import Seat
from hearts.game.scoring import Scores
from hearts.game.view import SeatView
from hearts.storage.game import Player, SavedGame
from hearts.table.names import shown_names
from hearts.words import Plural
from hearts.words.table import About, labels


class TableView(NamedTuple):
    """A hand's `SeatView`, with the public facts around it. The presenter gets nothing else."""

    view: SeatView
    game_id: str
    hand_index: int
    to_act: tuple[Seat, ...]
    players: tuple[Player, ...]
    sheet: tuple[Row, ...]
    winners: tuple[Seat, ...] | None
    away: tuple[Seat, ...] = ()  # people whose connection is down
    start: Scores = ()  # the totals before the first hand; empty if they are all 0
    skipped_from: int = 0  # the cards played when this hand was finished early; else 0

    @property
    def position(self) -> object:
        """Changes whenever this seat has something new to look at."""
        view = self.view
        return self.game_id, self.hand_index, view.passed, view.received, view.board.plays

    @property
    def seats(self) -> list[Seat]:
        """Clockwise, from this one."""
        count = len(self.players)
        return [(self.view.seat + offset) % count for offset in range(count)]

    @property
    def receiver(self) -> Seat:
        return self.view.rules.receiver(self.view.seat, self.view.direction)

    @property
    def giver(self) -> Seat:
        return self.view.rules.giver(self.view.seat, self.view.direction)

    @property
    def last_trick(self) -> Trick:
        """The last finished trick; empty before the first."""
        board = self.view.board
        end = board.tricks_played * board.seats
        return board.plays[max(0, end - board.seats) : end]

    @property
    def names(self) -> list[str]:
        """By seat."""
        return shown_names(self.players)

    def name(self, seat: Seat) -> str:
        """Return a seat's name, or "You" for this one."""
        return labels.YOU() if seat == self.view.seat else self.names[seat]

    def about(self, seat: Seat, fact: About, /, number: int = 0, **facts: object) -> str:
        """Say `fact` about a seat, as "you" if it is this one."""
        message = fact.you if seat == self.view.seat else fact.other
        facts["name"] = self.names[seat]
        return message(number, **facts) if isinstance(message, Plural) else message(**facts)


def table_view_of(game: SavedGame, seat: Seat) -> TableView:
    match = game.match
    return TableView(
        view=match.view(seat),
        game_id=game.id,
        hand_index=len(match.hands) - 1,
        to_act=match.hand.to_act,
        players=game.players,
        sheet=match.sheet,
        winners=match.winners,
        start=match.start,
        skipped_from=game.skipped_from,
    )
