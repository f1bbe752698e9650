"""The one authority over a game. People and robots alike act through it."""

from collections.abc import Callable

from hearts.game.actions import Action
from hearts.game.deal import Deal
from hearts.game.match import Match
from hearts.game.rules import Seat
from hearts.storage.game import SavedGame
from hearts.table.clock import Clock


class Host:
    def __init__(self, game: SavedGame, clock: Clock, on_change: Callable[[], None]) -> None:
        self.game = game
        self._clock = clock
        self._on_change = on_change

    def act(self, seat: Seat, action: Action) -> None:
        """Pass or play. An illegal action raises, with the rule's reason, and changes nothing."""
        self.advance(self.game.match.act(seat, action))

    def deal(self, deal: Deal) -> None:
        self.advance(self.game.match.deal(deal))

    def advance(self, match: Match) -> None:
        self.update(self.game._replace(match=match, time=self._clock.now()))

    def update(self, game: SavedGame) -> None:
        self.game = game
        self._on_change()
