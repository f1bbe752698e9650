"""One hand played out from some position, which counts for nothing."""

from hearts.app.core.address import OWN_GAME, Route, route
from hearts.app.core.context import Context
from hearts.app.play.robot_game import RobotGame
from hearts.storage.game import SavedGame
from hearts.storage.saves import side_key
from hearts.table.scene import Framing
from hearts.table.table_view import TableView
from hearts.words import app as words


def set_up_practice(context: Context, game: SavedGame) -> Route:
    """Save a practice hand, dropping the finished ones, and return where to play it."""
    saves = context.keeper.saves
    for key, earlier in saves.all(side_key("practice")):
        if earlier.is_over:
            saves.remove(key)
    saves.put(side_key("practice", game.id), game)
    return route("practice", game.id)


class Practice(RobotGame):
    name = "practice"

    def save_key(self) -> str:
        return side_key("practice", self.route.argument())

    def begin(self, saved: SavedGame | None) -> None:
        if saved:
            self.resume(saved)
        else:
            self.context.notices.show("address", words.PRACTICE_IS_GONE(), seconds=8)
            self.context.navigation.redirect(OWN_GAME)

    def framing(self, seen: TableView, resting: bool) -> Framing:
        return Framing(
            label=words.PRACTICE(),
            back=words.LEAVE(),
            button=words.DONE(),
            last_hand=self.last_hand,
        )
