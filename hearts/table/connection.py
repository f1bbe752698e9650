"""What a table asks of whoever owns its game."""

from hearts.game.actions import Action
from hearts.game.cards import Cards
from hearts.table.scene import Framing
from hearts.table.table_view import TableView


class Connection:
    """A table's way to its host, which may be in this page or another.

    After any change, the connection's owner calls `Table.refresh`. The defaults suit a table shared
    with other people: no undo, no hints, no finishing early.
    """

    chosen: Cards = 0  # a half-chosen pass
    gathered = 0  # how many of the hand's cards were down when Continue was last pressed

    def table_view(self) -> TableView:
        raise NotImplementedError

    def act(self, action: Action) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        """Ask for the next hand, or after the last one for a new game."""
        raise NotImplementedError

    def choose(self, cards: Cards) -> None:
        self.chosen = cards

    def note_gathered(self, plays: int) -> None:
        """Keep this with the game, and a reload will not show that trick again."""
        self.gathered = plays

    def framing(self, seen: TableView, resting: bool) -> Framing:
        """Return what the mode says about its table. `resting` means that a trick lies there."""
        return Framing()

    def hold(self, held: bool) -> None:
        """Make the robots wait while the person is being shown something, or let them go on."""

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        raise NotImplementedError

    def can_hint(self) -> bool:
        return False

    def note_hint(self) -> None:
        raise NotImplementedError

    def can_finish(self) -> bool:
        return False

    def finish(self) -> None:
        raise NotImplementedError
