"""The list of unfinished games, and the one way to lose one: by name."""

from enum import Enum, auto

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import OWN_GAME, route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Press
from hearts.app.core.nodes import Node, node
from hearts.app.play import unfinished
from hearts.storage.saves import Save
from hearts.words import menu as words


class _Intent(Enum):
    DISCARD = auto()


class Unfinished(Panel):
    def sheet(self) -> Sheet:
        items = [self._item(item) for item in unfinished.listing(self.context)]
        content = node("ul.games", *items) if items else widgets.text(words.NONE_UNFINISHED())
        return Sheet(words.UNFINISHED(), [content])

    def _item(self, item: unfinished.UnfinishedGame) -> Node:
        state = item.state
        if item.time:
            state = words.STATE_AND_DATE(state=state, date=self.context.device.date_of(item.time))
        label = words.DISCARD_NAMED(name=item.name)
        return node(
            "li",
            widgets.entry(item.name, state, None, item.resume),
            item.discard
            and widgets.button(words.DISCARD(), item.discard, "plain", aria_label=label),
        )


class Discard(Panel):
    """Its address names the game. With `new` after that, the choice of a new one follows."""

    def sheet(self) -> Sheet:
        saved = self._saved()
        if saved is None:
            return Sheet(words.DISCARD_QUESTION(), [widgets.text(words.ALREADY_GONE())], "narrow")
        name, state = unfinished.name_of(saved.game), unfinished.state_of(saved.game)
        content = [
            widgets.text(node("b", name), node("br"), state),
            widgets.note(words.DISCARD_DETAIL()),
            widgets.buttons(
                widgets.button(words.KEEP_PLAYING(), Press.BACK, autofocus=True),
                widgets.button(words.DISCARD_IT(), _Intent.DISCARD, "primary"),
            ),
        ]
        return Sheet(words.DISCARD_QUESTION(), content, "narrow")

    def handle(self, intent: object) -> None:
        saved, navigation = self._saved(), self.context.navigation
        if intent is not _Intent.DISCARD or saved is None:
            return
        shown = navigation.mode.game
        self.context.keeper.saves.remove(saved.key)
        if self.route.argument(1) == "new" or (shown and shown.id == saved.game.id):
            navigation.close_panel()
            navigation.redirect(OWN_GAME)
        else:
            navigation.go(route("unfinished"))

    def _saved(self) -> Save | None:
        games = self.context.keeper.saves.unfinished()
        return next((saved for saved in games if saved.tag == self.route.argument()), None)
