"""Statistics by game and level, and the list of past games."""

from enum import Enum, auto
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.charts import line_chart
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Go
from hearts.app.core.nodes import Child, Node, node
from hearts.game.errors import HeartsError
from hearts.game.variants import VARIANTS
from hearts.storage.statistics import ALL, Figures, Statistics, Summary
from hearts.words import app as app_words
from hearts.words import history as words
from hearts.words import menu, tenths
from hearts.words.table.labels import LEVELS
from hearts.words.table.results import PLACES
from hearts.words.table.rules import VARIANT_TEXTS

_PAGE = 15
_GROUPS = {ALL: words.ALL, **LEVELS, "mixed": words.MIXED, "people": words.PEOPLE}


class _Intent(Enum):
    MORE = auto()
    VARIANT = auto()


class _Group(NamedTuple):
    level: str


class HistoryPanel(Panel):
    def open(self) -> None:
        self._statistics: Statistics | None = None
        self._games: list[Summary] = []
        self._shown = _PAGE
        self._variant, self._group, self._fault = "", ALL, ""
        self._read()

    def handle(self, intent: object) -> None:
        match intent:
            case _Intent.MORE:
                self._shown += _PAGE
                self._read()
            case _Group(level):
                self._group = level
            case Edit(_Intent.VARIANT, str(variant)):
                self._variant, self._group = variant, ALL

    def history_changed(self) -> None:
        self._read()

    def sheet(self) -> Sheet:
        files = widgets.buttons(widgets.go(menu.FILES(), "files"))
        if self._fault:
            content: list[Child] = [widgets.problem(words.UNAVAILABLE(cause=self._fault)), files]
        elif self._statistics is None:
            content = [widgets.text(app_words.LOADING(), role="status")]
        elif not self._games:
            content = [widgets.text(words.EMPTY()), files]
        else:
            has_more = len(self._games) > self._shown
            content = [
                self._figures_by_group(self._statistics),
                widgets.heading(words.PAST_GAMES()),
                node("ul.games", *map(self._row, self._games[: self._shown])),
                widgets.button(words.EARLIER(), _Intent.MORE, "plain") if has_more else None,
                files,
            ]
        return Sheet(menu.HISTORY(), content)

    def _read(self) -> None:
        async def read() -> None:
            history = self.context.keeper.history
            try:
                statistics = await history.statistics()
                self._games = await history.recent(0, self._shown + 1)
                self._statistics, self._fault = statistics, ""
            except HeartsError as error:
                self._fault = str(error)

        self.scope.spawn(read())

    def _figures_by_group(self, statistics: Statistics) -> Node | None:
        variants = [name for name in VARIANT_TEXTS if (name, ALL) in statistics]
        if not variants:
            return None
        latest = next(
            (game.variant for game in self._games if game.variant in variants), variants[0]
        )
        variant = self._variant if self._variant in variants else latest
        group = self._group if (variant, self._group) in statistics else ALL
        names = ((name, VARIANT_TEXTS[name].name()) for name in variants)
        choice = widgets.select(names, variant, _Intent.VARIANT)
        tabs = (
            widgets.button(label(), _Group(level), aria_pressed=widgets.flag(level == group))
            for level, label in _GROUPS.items()
            if (variant, level) in statistics
        )
        places = len(VARIANTS[variant].sides) if variant in VARIANTS else len(PLACES)
        return widgets.stack(
            widgets.labelled("variant", words.GAME(), choice) if variants != ["standard"] else None,
            widgets.buttons(*tabs, compact=True, role="group", aria_label=words.LEVEL()),
            *_figures(statistics[variant, group], places),
        )

    def _row(self, game: Summary) -> Node:
        date = self.context.device.date_of(game.time) if game.time else words.DATE_UNKNOWN()
        outcome = words.UNFINISHED()
        if game.place is not None:
            outcome = words.PLACE(place=PLACES[game.place]()) if game.place else words.A_WIN()
        variant = VARIANT_TEXTS.get(game.variant) if game.variant != "standard" else None
        marks = (words.MARKS[mark]() if mark in words.MARKS else mark for mark in game.marks)
        facts = [date, variant and variant.name(), _GROUPS[game.level](), *marks]
        detail = " · ".join(filter(None, facts))
        opening = Go(route("past", game.id.encode().hex()))
        return node(
            "li",
            widgets.entry(outcome, detail, words.POINTS(game.total), opening, data_game=game.id),
        )


def _figures(figures: Figures, places: int) -> list[Child]:
    shown = [
        (words.GAMES(), figures.games),
        (words.WON(), words.PERCENT(percent=round(100 * figures.places[0] / figures.games))),
        (words.POINTS_A_HAND(), tenths(figures.points / figures.hands)),
        (words.QUEENS(), figures.queens),
        (words.MOONS_SHOT(), figures.moons_shot),
        (words.MOONS_SUFFERED(), figures.moons_suffered),
        (words.STREAK(), figures.streak),
        (words.BEST_STREAK(), figures.best_streak),
        *((words.PLACE(place=PLACES[n]()), figures.places[n]) for n in range(places)),
    ]
    parts: list[Child] = [widgets.figures(shown)]
    if figures.helped:
        parts.append(widgets.note(words.MARKED(figures.helped_wins, games=figures.helped)))
    line = figures.points_per_hand
    if len(line) > 1:
        description = words.TREND(first=tenths(line[0]), last=tenths(line[-1]))
        parts.append(line_chart([("", line)], description, (0, 10)))
        parts.append(widgets.note(words.TREND_NOTE(figures.games_per_point)))
    return parts
