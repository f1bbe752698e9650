"""One game of the history: its score sheet, and the ways on from there."""

from enum import Enum, auto

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Go
from hearts.app.core.nodes import Child
from hearts.app.panels.links import analysis_route
from hearts.app.panels.scores import score_sheet
from hearts.app.panels.transfer import export_game
from hearts.app.play.own_game import play_as_own_game
from hearts.game.errors import HeartsError
from hearts.storage.game import OWN_DEAL, SavedGame
from hearts.storage.saves import is_against_robots
from hearts.table.table_view import table_view_of
from hearts.words import app as app_words
from hearts.words import history as words


class _Intent(Enum):
    EXPORT = auto()
    CONTINUE = auto()


class PastGame(Panel):
    """Its address has the game's id in hexadecimal, since an imported id may be any text."""

    def open(self) -> None:
        self._game: SavedGame | None = None
        self._content: list[Child] = [widgets.text(app_words.LOADING(), role="status")]
        self.scope.spawn(self._read())

    def sheet(self) -> Sheet:
        return Sheet(words.PAST_GAME(), self._content)

    def handle(self, intent: object) -> None:
        if self._game and intent is _Intent.EXPORT:
            export_game(self.context, self._game)
        elif self._game and intent is _Intent.CONTINUE:
            # A record from elsewhere shows its first hand's cards, as a deal of one's own does.
            is_known = not is_against_robots(self._game) and not self._game.match.sheet
            play_as_own_game(self.context, self._game.marked(OWN_DEAL) if is_known else self._game)

    async def _read(self) -> None:
        back = widgets.go(words.ALL_GAMES(), "history")
        try:
            game_id = bytes.fromhex(self.route.argument()).decode()
        except ValueError:
            game_id = ""
        try:
            game = self._game = await self.context.keeper.history.game(game_id)
        except HeartsError as error:
            self._content = [widgets.problem(words.NOT_OPENED(cause=error)), widgets.buttons(back)]
            return
        # Robots' cards stay secret in a hand that can still be played on.
        shown = game.scored_hands() if is_against_robots(game) else game
        review = Go(analysis_route(shown, 0)) if shown.match.hands else None
        self._content = [
            widgets.buttons(
                review and widgets.button(words.REVIEW(), review, "primary", data_action="review"),
                None if game.is_over else widgets.button(words.CONTINUE(), _Intent.CONTINUE),
            ),
            *score_sheet(table_view_of(game, game.seat)),
            widgets.buttons(back, widgets.button(words.EXPORT(), _Intent.EXPORT)),
        ]
