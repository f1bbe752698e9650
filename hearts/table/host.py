"""The one authority over a game. People and robots alike change it only through these methods."""

from collections.abc import Callable

from hearts.game.actions import Action, Phase
from hearts.game.cards import Cards
from hearts.game.deal import Deal
from hearts.game.match import Match
from hearts.game.rules import Seat
from hearts.storage.game import HINT, UNDO, Player, SavedGame
from hearts.table.clock import Clock
from hearts.table.early_finish import played_out


class Host:
    """Holds a game, and calls `on_change` after each change to it."""

    def __init__(self, game: SavedGame, clock: Clock, on_change: Callable[[], None]) -> None:
        self._game = game
        self._clock = clock
        self._on_change = on_change

    @property
    def game(self) -> SavedGame:
        return self._game

    def act(self, seat: Seat, action: Action) -> None:
        """Pass or play. An illegal action raises, with the rule's reason, and changes nothing."""
        game = self.game._replace(chosen=0) if seat == self.game.seat else self.game
        self._move(game, game.match.act(seat, action))

    def deal(self, deal: Deal) -> None:
        """Start the next hand."""
        game = self.game._replace(chosen=0, gathered=0, skipped_from=0)
        self._move(game, game.match.deal(deal))

    def finish_hand(self) -> None:
        """Skip to the end of a hand whose scores can no longer change."""
        match, played = played_out(self.game.match), len(self.game.match.hand.board.plays)
        game = self.game._replace(gathered=len(match.hand.board.plays), skipped_from=played)
        self._move(game, match)

    def take_back(self, earlier: Match) -> None:
        """Go back to an earlier point of this hand. A pass that is taken back stays chosen."""
        hand, passed = earlier.hand, self.game.match.hand.passed(self.game.seat)
        game = _helped(self.game, earlier, UNDO)._replace(
            chosen=passed if hand.phase is Phase.PASSING else 0,
            gathered=len(hand.board.plays),
            skipped_from=0,
        )
        self._move(game, earlier)

    def note_hint(self) -> None:
        self._change(_helped(self.game, self.game.match, HINT))

    def note_chosen(self, cards: Cards) -> None:
        """Keep the player's half-chosen pass."""
        self._change(self.game._replace(chosen=cards))

    def note_gathered(self, plays: int) -> None:
        """Keep how many cards were down when the player last let a waiting trick go."""
        self._change(self.game._replace(gathered=plays))

    def seat_players(self, players: tuple[Player, ...]) -> None:
        """Change the seats' names or levels."""
        if players != self.game.players:
            self._change(self.game._replace(players=players))

    def _move(self, game: SavedGame, match: Match) -> None:
        self._change(game._replace(match=match, time=self._clock.now()))

    def _change(self, game: SavedGame) -> None:
        self._game = game
        self._on_change()


def _helped(game: SavedGame, at: Match, mark: str) -> SavedGame:
    """Return `game` with the decision at `at` noted as made with help."""
    decision = len(at.hands) - 1, -1 if at.hand.phase is Phase.PASSING else len(at.hand.board.plays)
    return game.marked(mark)._replace(helped=tuple(dict.fromkeys((*game.helped, decision))))
