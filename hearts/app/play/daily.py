"""The daily deal of one date: today's, or one that was begun on its day."""

from hearts.app.core.address import OWN_GAME, route
from hearts.app.play import daily_results
from hearts.app.play.new_games import against, new_game
from hearts.app.play.robot_game import RobotGame
from hearts.coach.daily import HANDS, LEVEL, RULES, seed_for
from hearts.storage.game import DAILY, SavedGame
from hearts.storage.saves import side_key
from hearts.table.scene import Framing
from hearts.table.table_view import TableView
from hearts.words import app as words


class Daily(RobotGame):
    name = "daily"
    allows_help = False

    def save_key(self) -> str:
        return side_key("daily", self.route.argument())

    def begin(self, saved: SavedGame | None) -> None:
        context, date = self.context, self.route.argument()
        if saved:
            self.resume(saved)
        elif date == context.device.today() and date not in daily_results.recorded_days(context):
            daily_results.forget_recorded_games(context)
            settings = against(LEVEL, RULES, context.settings)
            game = new_game(settings, seed_for(date), self.scope.now())
            self.start(game._replace(marks=(DAILY,), last_hand=HANDS))
        else:
            context.navigation.redirect(OWN_GAME)
            context.navigation.go(route("daily"))

    def framing(self, seen: TableView, resting: bool) -> Framing:
        is_today = self.route.argument() == self.context.device.today()
        label = words.DAILY_DEAL if is_today else words.SIDE_GAMES["daily"]
        return Framing(
            label=label(date=words.date(self.route.argument())),
            back=words.LEAVE(),
            button=words.AGAINST_PAR(),
            last_hand=HANDS,
        )

    def record_result(self, game: SavedGame) -> None:
        self.context.scope.spawn(daily_results.add_pars(self.context))

    def after_the_end(self) -> None:
        self.context.navigation.go(route("daily", self.route.argument()))
