"""The address of the guided hand: one that was saved can be finished, or else the course opens."""

from hearts.app.core.address import route
from hearts.app.play.practice import Practice
from hearts.storage.game import SavedGame
from hearts.storage.saves import side_key
from hearts.table.scene import Framing
from hearts.table.table_view import TableView
from hearts.words import app as words


class Guide(Practice):
    name = "guide"

    def save_key(self) -> str:
        return side_key("guide")

    def begin(self, saved: SavedGame | None) -> None:
        if saved and not saved.is_over:
            self.resume(saved)
        else:
            self.after_the_end()

    def framing(self, seen: TableView, resting: bool) -> Framing:
        label = words.SIDE_GAMES["guide"]()
        return super().framing(seen, resting)._replace(label=label, waits=True)

    def after_the_end(self) -> None:
        self.context.navigation.redirect(route("lesson"))
