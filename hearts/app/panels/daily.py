"""The daily deal: a day's result or today's invitation, the streak and the calendar."""

from enum import Enum, auto
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Go, Press
from hearts.app.core.nodes import Child, Node, node
from hearts.app.play import daily_results
from hearts.coach.daily import Day, days_in_month, is_date
from hearts.storage.saves import side_key
from hearts.words import app as app_words
from hearts.words import daily as words
from hearts.words import signed


class _Intent(Enum):
    TRY_AGAIN = auto()


class _Turn(NamedTuple):
    months: int


class DailyPanel(Panel):
    def open(self) -> None:
        date = self.route.argument()
        year, month, _ = map(
            int, (date if is_date(date) else self.context.device.today()).split("-")
        )
        self._month = year * 12 + month - 1
        self._add_pars()

    def handle(self, intent: object) -> None:
        match intent:
            case Press.CONTINUE:
                self.context.navigation.go(route("day", self.context.device.today()))
            case _Intent.TRY_AGAIN:
                self._add_pars()
            case _Turn(months):
                self._month += months

    def sheet(self) -> Sheet:
        days, waiting = (
            daily_results.recorded_days(self.context),
            daily_results.awaiting_par(self.context),
        )
        today, streak = self.context.device.today(), daily_results.streak(self.context)
        date = self.route.argument() if self.route.argument() in (*days, *waiting) else today
        outcome: list[Child] = []
        if date in days:
            text = words.share_text(days[date], date, streak)
            title = None if date == today else widgets.heading(app_words.date(date))
            outcome = [
                title,
                *_result(days[date]),
                widgets.copyable(words.RESULT(), text, words.COPY()),
            ]
            outcome.append(widgets.go(words.MASTERS_LINE(), "par", date, style="plain"))
        elif date in waiting and self._has_failed:
            retry = widgets.button(app_words.TRY_AGAIN(), _Intent.TRY_AGAIN, "plain")
            outcome = [widgets.problem(words.NO_PAR_YET()), retry]
        elif date in waiting:
            outcome = [
                widgets.text(words.FINDING_PAR(), role="status"),
                node("progress", aria_hidden="true"),
            ]
        if today not in (*days, *waiting):
            is_begun = self.context.keeper.saves.get(side_key("daily", today)) is not None
            label = words.CARRY_ON() if is_begun else words.PLAY()
            outcome += [widgets.text(words.INVITATION()), widgets.primary(label, autofocus=True)]
        content = [
            widgets.stack(*outcome),
            node("h3", words.STREAK(streak), data_streak=streak),
            _month(days, self._month // 12, self._month % 12 + 1),
            widgets.buttons(
                widgets.button(words.EARLIER(), _Turn(-1), data_repeats=True),
                widgets.button(words.LATER(), _Turn(1), data_repeats=True),
            ),
        ]
        return Sheet(app_words.DAILY_DEAL(), content)

    def _add_pars(self) -> None:
        async def add() -> None:
            self._has_failed = not await daily_results.add_pars(self.context)

        self._has_failed = False
        self.context.scope.spawn(add())


def _result(day: Day) -> list[Node]:
    def row(label: str, scores: list[int]) -> Node:
        return widgets.row(label, ([signed(score)] for score in (*scores, sum(scores))))

    heads = [words.HAND(), *(str(n) for n in range(1, len(day.par) + 1)), words.TOTAL()]
    rows = row(app_words.YOU(), day.scores), row(words.PAR(), day.par)
    return [node("p.headline", words.verdict(day)), widgets.grid(heads, rows)]


def _month(days: dict[str, Day], year: int, month: int) -> Node:
    cells = [node("td")] * _first_weekday(year, month)
    for number in range(1, days_in_month(year, month) + 1):
        date = f"{year:04}-{month:02}-{number:02}"
        day = days.get(date)
        result = day and node(
            "small", signed(day.over_par, "+") if day.over_par else words.AT_PAR()
        )
        content: list[Child] = (
            [widgets.button(str(number), Go(route("daily", date))), result]
            if day
            else [str(number)]
        )
        cells.append(node("td", *content, data_played=day is not None))
    return node(
        "table.sheet.calendar",
        node("caption", words.MONTHS[month - 1](year=year)),
        node("thead", node("tr", *(node("th", name(), scope="col") for name in words.WEEKDAYS))),
        node(
            "tbody", *(node("tr", *cells[start : start + 7]) for start in range(0, len(cells), 7))
        ),
    )


def _first_weekday(year: int, month: int) -> int:
    """From Monday, which the year 1 began on."""
    past = year - 1
    leap_days = past // 4 - past // 100 + past // 400
    return (past + leap_days + sum(days_in_month(year, m) for m in range(1, month))) % 7
