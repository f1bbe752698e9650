"""The guided hand, played beside whatever else is in progress."""

from hearts.app.core.address import HOME
from hearts.app.play.new_games import against, new_game
from hearts.app.play.robot_game import RobotGame
from hearts.game.deal import seeded_deal
from hearts.game.rules import STANDARD
from hearts.storage.game import GUIDED, SavedGame
from hearts.storage.saves import side_key
from hearts.table import guide
from hearts.table.scene import Framing
from hearts.table.table_view import TableView


class Guide(RobotGame):
    name = "guide"

    def save_key(self) -> str:
        return side_key("guide")

    def begin(self, saved: SavedGame | None) -> None:
        if saved and not (saved.is_over and self.context.navigation.was_chosen):
            self.resume(saved)
        else:
            settings = against("easy", STANDARD, self.context.settings)
            game = new_game(settings, None, self.scope.now(), seeded_deal(guide.SEED, 0))
            self.start(game._replace(marks=(GUIDED,), last_hand=1))

    def framing(self, seen: TableView, resting: bool) -> Framing:
        return guide.framing(seen, resting)

    def after_the_end(self) -> None:
        self.context.navigation.redirect(HOME)
