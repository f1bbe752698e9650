"""A game of one person against robots, all in this page."""

from collections.abc import Callable
from typing import Protocol

from hearts.game.actions import Action
from hearts.game.cards import Cards
from hearts.game.deal import Deal, random_deal, seeded_deal
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.storage.game import SavedGame
from hearts.storage.settings import Preferences
from hearts.table.clock import PACES, Clock
from hearts.table.connection import Connection
from hearts.table.early_finish import is_settled
from hearts.table.host import Host
from hearts.table.robot_driver import RobotDriver
from hearts.table.scene import Framing
from hearts.table.table_view import TableView, table_view_of
from hearts.table.undo import rewound


def deal_for(seed: str | None, hand_index: int, rules: Rules) -> Deal:
    return random_deal(rules) if seed is None else seeded_deal(seed, hand_index, rules)


class Owner(Protocol):
    """The mode whose game this is."""

    allows_help: bool

    def game_changed(self) -> None: ...

    def after_the_end(self) -> None:
        """Act on the primary button, once the game is over."""

    def framing(self, seen: TableView, resting: bool) -> Framing: ...


class Solo(Connection):
    """Connects the player's table to a host and robots of its own."""

    def __init__(
        self,
        game: SavedGame,
        owner: Owner,
        preferences: Preferences,
        clock: Clock,
        can_think: Callable[[str], bool],
    ) -> None:
        self._owner = owner
        self._preferences = preferences
        self._seat = game.seat
        self.chosen, self.gathered = game.chosen, game.gathered
        self.host = Host(game, clock, self._changed)
        self.robots = RobotDriver(
            self.host, clock, lambda: PACES[preferences.settings.pace].pause, can_think
        )

    def table_view(self) -> TableView:
        return table_view_of(self.host.game, self._seat)

    def framing(self, seen: TableView, resting: bool) -> Framing:
        return self._owner.framing(seen, resting)

    def act(self, action: Action) -> None:
        self.host.act(self._seat, action)

    def go_on(self) -> None:
        game = self.host.game
        if game.is_over:
            self._owner.after_the_end()
        else:
            self.host.deal(deal_for(game.seed, len(game.match.hands), game.match.rules))

    def choose(self, cards: Cards) -> None:
        self.host.note_chosen(cards)

    def note_gathered(self, plays: int) -> None:
        self.host.note_gathered(plays)

    def hold(self, held: bool) -> None:
        self.robots.hold(held)

    def can_undo(self) -> bool:
        return self._previous_decision() is not None

    def undo(self) -> None:
        if match := self._previous_decision():
            self.host.take_back(match)

    def can_hint(self) -> bool:
        return self._owner.allows_help

    def note_hint(self) -> None:
        self.host.note_hint()

    def can_finish(self) -> bool:
        return is_settled(self.host.game.match.hand, self._seat)

    def finish(self) -> None:
        self.host.finish_hand()

    def _changed(self) -> None:
        self.chosen, self.gathered = self.host.game.chosen, self.host.game.gathered
        self._owner.game_changed()

    def _previous_decision(self) -> Match | None:
        game, settings = self.host.game, self._preferences.settings
        # The player's own finished game is already in the history.
        if (game.is_over and not game.last_hand) or not self._owner.allows_help:
            return None
        return rewound(
            game.match,
            self._seat,
            skip_forced=settings.auto_play,
            skip_settled=settings.auto_finish,
        )
