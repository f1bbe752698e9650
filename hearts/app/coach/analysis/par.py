"""How Master played a daily deal: worked out, then opened in the analysis."""

from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import route
from hearts.app.core.frame import OnPage
from hearts.app.core.nodes import node
from hearts.app.panels.links import analysis_route
from hearts.app.play import daily_results
from hearts.app.play.new_games import against, players_for
from hearts.coach.daily import HANDS, LEVEL, RULES, masters_game
from hearts.storage.game import Player, SavedGame
from hearts.words import daily as words
from hearts.words.table.labels import LEVELS


class Par(Mode):
    name = "analysis"

    def open(self) -> None:
        if self.route.argument() in daily_results.recorded_days(self.context):
            self.scope.spawn(self._play())
        else:  # it would give the cards away
            self.context.navigation.redirect(route(""))
            self.context.navigation.go(route("daily"))

    def screen(self) -> OnPage:
        return OnPage("loading", node("div.card-page.paper", widgets.text(words.FINDING_PAR())))

    async def _play(self) -> None:
        match = await self.scope.sliced(masters_game(self.route.argument()))
        others = players_for(against(LEVEL, RULES, self.context.settings), RULES)[1:]
        game = SavedGame("par", match, (Player(LEVELS[LEVEL](), LEVEL), *others), last_hand=HANDS)
        self.context.navigation.redirect(analysis_route(game, 0))
