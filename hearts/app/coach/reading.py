"""Reading the cards: the nodes that show it, and its panel over a game or the analysis."""

from collections.abc import Iterator

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import AtTable, Sheet
from hearts.app.core.nodes import Child, node
from hearts.app.play.table_mode import TableMode
from hearts.coach.reading import Reading, read_cards
from hearts.table.table import Table
from hearts.table.table_view import TableView
from hearts.words import app as app_words
from hearts.words.coach import reading as words
from hearts.words.coach.reasons import others_names, sides_names


def reading_nodes(reading: Reading, seen: TableView) -> Iterator[Child]:
    names, sides = others_names(seen.names), sides_names(seen.view, seen.names)
    if not any(reading):
        yield widgets.note(words.NOTHING_YET())
    for warning in reading.warnings:
        yield widgets.text(node("b", words.sentence(warning, sides)), data_warning=warning.kind)
    rows = (node("li", widgets.mini(one.card), words.holders(one, names)) for one in reading.cards)
    yield node("ul.whereabouts", *rows) if reading.cards else None
    for facts in filter(None, (reading.evidence, reading.suits)):
        yield widgets.text(" ".join(words.sentence(fact, names) for fact in facts))


class ReadingPanel(Panel):
    """Over a game in play this is a hint, and counts as one."""

    def open(self) -> None:
        self._content: list[Child] = [widgets.text(app_words.THINKING(), role="status")]
        mode = self.context.navigation.mode
        screen, table = mode.screen(), mode.table if isinstance(mode, TableMode) else None
        if isinstance(screen, AtTable) and (table.can_hint if table else screen.scene.is_still):
            self.scope.spawn(self._read(screen.seen, table))
        else:
            self._content = [widgets.text(words.NOT_NOW())]

    def sheet(self) -> Sheet:
        return Sheet(words.READ_THE_CARDS(), self._content, "narrow")

    async def _read(self, seen: TableView, table: Table | None) -> None:
        reading = await self.scope.sliced(read_cards(seen.view))
        if table and any(reading):
            table.note_help()
        self._content = [*reading_nodes(reading, seen), widgets.note(words.ABOUT())]
