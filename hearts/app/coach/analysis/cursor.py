"""Where an analysis stands: a hand, a step, and perhaps a line that was not played."""

from hearts.app.coach.analysis.stops import Stop, stops_of
from hearts.app.core.address import Route
from hearts.app.panels.links import packed, read_link
from hearts.game.match import Match
from hearts.table.table_view import TableView, table_view_of


class Cursor:
    """All of it is in the address, so a reload, Back or a copied address never loses the place."""

    def __init__(self, route: Route) -> None:
        self._game_route = route
        self.game = read_link(route.argument(3), route.argument(2))[1]
        self.line: Match | None = None
        self.branch = 0  # the step at which the line leaves the game
        self._stops: dict[int, list[Stop]] = {}
        self.go_to(route.number(0) - 1, route.number(1))
        if route.argument(5):
            line = read_link(route.argument(5))[1].match
            if len(line.hands) == self.hand + 1 and line.rules == self.game.match.rules:
                self.follow(line)
                self.branch, self.step = route.number(4), min(route.number(1), len(self.stops) - 1)

    @property
    def route(self) -> Route:
        place = (str(self.hand + 1), str(self.step), *self._game_route.arguments[2:4])
        return self._game_route._replace(arguments=place + (self._packed_line if self.line else ()))

    @property
    def stops(self) -> list[Stop]:
        return self._line_stops if self.line else self.stops_in_game(self.hand)

    @property
    def stop(self) -> Stop:
        return self.stops[self.step]

    @property
    def seen(self) -> TableView:
        return table_view_of(self.game._replace(match=self.stop.match), self.game.seat)

    @property
    def _packed_line(self) -> tuple[str, ...]:
        return str(self.branch), self._line_text

    def stops_in_game(self, hand: int) -> list[Stop]:
        if hand not in self._stops:
            self._stops[hand] = stops_of(self.game.match, hand, self.game.seat)
        return self._stops[hand]

    def go_to(self, hand: int, step: int) -> None:
        """In the game as it was played."""
        self.line = None
        self.hand = max(0, min(hand, len(self.game.match.hands) - 1))
        self.step = max(0, min(step, len(self.stops) - 1))

    def can_move(self, steps: int) -> bool:
        hands = range(len(self.game.match.hands))
        return 0 <= self.step + steps < len(self.stops) or (
            not self.line and self.hand + steps in hands
        )

    def move(self, steps: int) -> None:
        """One step either way, on into the next hand or back into the last."""
        if 0 <= self.step + steps < len(self.stops):
            self.step += steps
        elif self.can_move(steps):
            self.go_to(self.hand + steps, 0 if steps > 0 else 999)

    def follow(self, line: Match) -> None:
        """Turn to a line that goes on from the present step."""
        self.branch = min(self.branch, self.step) if self.line else self.step
        self.line = line
        self._line_stops = stops_of(line, self.hand, self.game.seat)
        self._line_text = packed(self.game._replace(match=line), "position", self.hand)
