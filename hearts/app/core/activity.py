"""The two kinds of thing that an address opens: a mode fills the screen, and a panel covers it."""

from typing import TYPE_CHECKING

from hearts.app.core.address import Route
from hearts.app.core.events import Scope
from hearts.app.core.frame import Screen, Sheet
from hearts.storage.game import SavedGame

if TYPE_CHECKING:
    from hearts.app.core.context import Context


class Activity:
    def __init__(self, context: "Context", route: Route) -> None:
        self.context = context
        self.route = route
        self.scope = Scope(context.queue)

    def open(self) -> None:
        """Get ready. This is called once, before anything is drawn."""

    def handle(self, intent: object) -> None:
        """Act on an intent, or ignore it. An open panel is offered each one, and then the mode."""

    def settings_changed(self) -> None:
        pass

    def history_changed(self) -> None:
        pass

    def close(self) -> None:
        self.scope.close()


class Mode(Activity):
    """One thing that a player does at the table. It owns its game, and saves as things happen."""

    name = "game"  # the page's `data-mode`
    # While true, the mode runs on when the player looks at another, and its route returns to it.
    stays_open = False

    @property
    def game(self) -> SavedGame | None:
        """As much of the game as the player may review and export, if any."""
        return None

    @property
    def last_hand(self) -> int:
        """The hand, from 1, that ends the game on show whatever its rules say; else 0."""
        return self.game.last_hand if self.game else 0

    def screen(self) -> Screen:
        raise NotImplementedError

    def cost_of_leaving(self) -> str:
        """Say what closing the page now would lose or interrupt, or return "" if nothing."""
        return ""

    def set_watched(self, is_watched: bool) -> None:
        """Note whether the mode is in sight: not behind a panel or another mode."""

    def bundle_arrived(self) -> None:
        pass


class Panel(Activity):
    def sheet(self) -> Sheet:
        raise NotImplementedError
