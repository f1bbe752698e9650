"""Whether the player is getting better: a rating, habits, and achievements."""

from collections.abc import Iterator

from hearts.app.coach.progress.habits import example_route, habits
from hearts.app.coach.progress.ratings import Example, Ratings
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.charts import line_chart
from hearts.app.core.frame import Sheet
from hearts.app.core.nodes import Child, Node, node
from hearts.app.play import daily_results
from hearts.coach import rating
from hearts.coach.daily import streak
from hearts.game.errors import HeartsError
from hearts.storage.statistics import ALL, Statistics
from hearts.words import history as history_words
from hearts.words import menu
from hearts.words.coach import progress as words
from hearts.words.table.labels import LEVELS

_WEEK, _PUZZLES = 7, 50


class ProgressPanel(Panel):
    def open(self) -> None:
        self._ratings = Ratings(self.context)
        self._statistics: Statistics | None = None
        self._fault = ""
        self.scope.spawn(self._read())

    def handle(self, intent: object) -> None:
        if isinstance(intent, Example):
            self.scope.spawn(self._open_example(intent))

    def history_changed(self) -> None:
        self.context.navigation.reopen(self)

    def sheet(self) -> Sheet:
        left = self._ratings.left
        content = [
            widgets.problem(self._fault),
            widgets.stack(*self._rating()),
            widgets.note(words.RATING_GAMES(left), role="status") if left else None,
            widgets.stack(*habits(self._ratings)),
            widgets.heading(words.ACHIEVEMENTS()),
            node("ul.feats", *self._achievements()),
        ]
        return Sheet(menu.PROGRESS(), content)

    async def _read(self) -> None:
        try:
            self._statistics = await self.context.keeper.history.statistics()
            await self._ratings.catch_up(self.scope)
        except HeartsError as error:
            self._fault = history_words.UNAVAILABLE(cause=error)

    async def _open_example(self, example: Example) -> None:
        try:
            game = await self.context.keeper.history.game(example.game_id)
        except HeartsError as error:
            self._fault = history_words.UNAVAILABLE(cause=error)
        else:
            self.context.navigation.go(example_route(game, example))

    def _rating(self) -> Iterator[Child]:
        hands: list[float] = []
        line = []
        for rated in self._ratings.done:
            hands += rated.given_up
            if rated.given_up and (then := rating.rating(hands)):
                line.append(then.value)
        now = rating.rating(hands)
        if now is None:
            is_known = self._statistics is not None and not self._ratings.left
            yield widgets.text(words.NO_RATING()) if is_known else None
            return
        yield node(
            "p.headline",
            words.RATING(value=round(now.value), error=round(now.error)),
            data_rating=round(now.value),
        )
        yield widgets.note(words.ABOUT_RATING(now.hands))
        landmarks = ((LEVELS[name](), round(n)) for name, n in rating.LANDMARKS.items())
        yield widgets.figures(landmarks, data_landmarks=True)
        if len(line) > 1:
            span = min(rating.LANDMARKS.values()), max(rating.LANDMARKS.values())
            description = words.RATING_TREND(first=round(line[0]), last=round(line[-1]))
            yield line_chart([(words.AFTER_EACH_GAME(), line)], description, span)

    def _achievements(self) -> Iterator[Node]:
        groups = (self._statistics or {}).items()
        days = daily_results.recorded_days(self.context)
        marks = self.context.keeper.results["puzzles"].values()

        def unaided_wins(level: str) -> int:
            return sum(f.places[0] - f.helped_wins for (_, group), f in groups if group == level)

        earned = {
            "moon": any(figures.moons_shot for (_, group), figures in groups if group == ALL),
            "hard": unaided_wins("hard") > 0,
            "master": unaided_wins("master") > 0,
            "par": any(day.over_par < 0 for day in days.values()),
            "week": any(streak(days, date) >= _WEEK for date in days),
            "puzzles": sum(mark.startswith("solved:") for mark in marks) >= _PUZZLES,
        }
        for name, is_earned in earned.items():
            state = words.EARNED() if is_earned else words.NOT_YET()
            mark = node("span", "★" if is_earned else "☆", role="img", aria_label=state)
            yield node("li", mark, words.FEATS[name](), data_earned=is_earned)
