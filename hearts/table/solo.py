"""A game of one person against robots, all in this page."""

from collections.abc import Callable
from typing import Protocol

from hearts.game.actions import Action, Phase
from hearts.game.cards import Cards
from hearts.game.deal import Deal, random_deal, seeded_deal
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.storage.game import HINT, UNDO, SavedGame
from hearts.storage.settings import Preferences
from hearts.table.clock import PACES, Clock
from hearts.table.connection import Connection
from hearts.table.early_finish import is_settled, played_out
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
        """The primary button, once the game is over."""

    def framing(self, seen: TableView, resting: bool) -> Framing: ...


class Solo(Connection):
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
        self.host = Host(game, clock, owner.game_changed)
        self.robots = RobotDriver(
            self.host, clock, lambda: PACES[preferences.settings.pace].pause, can_think
        )

    def table_view(self) -> TableView:
        return table_view_of(self.host.game, self._seat)

    def framing(self, seen: TableView, resting: bool) -> Framing:
        return self._owner.framing(seen, resting)

    def act(self, action: Action) -> None:
        self._note(0, self.gathered)
        self.host.act(self._seat, action)

    def go_on(self) -> None:
        game = self.host.game
        if game.is_over:
            self._owner.after_the_end()
        else:
            self._note(0, 0)
            self.host.deal(deal_for(game.seed, len(game.match.hands), game.match.rules))

    def choose(self, cards: Cards) -> None:
        self._note(cards, self.gathered)
        self.host.update(self.host.game)

    def note_gathered(self, plays: int) -> None:
        self._note(self.chosen, plays)
        self.host.update(self.host.game)

    def hold(self, held: bool) -> None:
        self.robots.hold(held)

    def can_undo(self) -> bool:
        return self._previous_decision() is not None

    def undo(self) -> None:
        if match := self._previous_decision():
            passed = self.host.game.match.hand.passed(self._seat)
            self._note(
                passed if match.hand.phase is Phase.PASSING else 0, len(match.hand.board.plays)
            )
            self.host.game = _helped(self.host.game, match, UNDO)
            self.host.advance(match)

    def can_hint(self) -> bool:
        return self._owner.allows_help

    def note_hint(self) -> None:
        self.host.update(_helped(self.host.game, self.host.game.match, HINT))

    def can_finish(self) -> bool:
        return is_settled(self.host.game.match.hand)

    def finish(self) -> None:
        self._note(0, self.host.game.match.rules.deck.bit_count())
        self.host.advance(played_out(self.host.game.match))

    def _note(self, chosen: Cards, gathered: int) -> None:
        """The two things that a save holds beside the record."""
        self.chosen, self.gathered = chosen, gathered
        self.host.game = self.host.game._replace(chosen=chosen, gathered=gathered)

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


def _helped(game: SavedGame, at: Match, mark: str) -> SavedGame:
    decision = len(at.hands) - 1, -1 if at.hand.phase is Phase.PASSING else len(at.hand.board.plays)
    return game.marked(mark)._replace(helped=tuple(dict.fromkeys((*game.helped, decision))))
