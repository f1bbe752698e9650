"""The player's costliest habits, each with its trend, its worst examples and a way to practise."""

from collections.abc import Iterator

from hearts.app.coach.analysis.stops import stops_of
from hearts.app.coach.lessons import lesson_button
from hearts.app.coach.progress.ratings import Example, Ratings
from hearts.app.coach.puzzles.puzzle_box import ANY, OWN
from hearts.app.core import widgets
from hearts.app.core.address import Route
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.links import analysis_route
from hearts.coach.habits import Habit, costliest_habits
from hearts.coach.rating import HANDS
from hearts.storage.game import SavedGame
from hearts.words import menu, tenths
from hearts.words.coach import idea_name, study
from hearts.words.coach import progress as words

_EXAMPLES = 2


def habits(ratings: Ratings) -> Iterator[Child]:
    hands = [hand for rated in ratings.done for hand in rated.lost][-HANDS:]
    if found := costliest_habits(hands):
        yield widgets.heading(words.HABITS())
        yield node("ol.habits", *(_habit(habit, ratings) for habit in found))
    if any(rated.mistakes for rated in ratings.done):
        yield widgets.go(words.RETRY_MISTAKES(), "puzzle", OWN, ANY, style="plain")


def example_route(game: SavedGame, example: Example) -> Route:
    """The address of the analysis, at the example's decision."""
    moments = [
        (-1 if stop.view.is_passing else len(stop.view.board.plays)) if stop.is_turn else None
        for stop in stops_of(game.match, example.hand, game.seat)
    ]
    return analysis_route(game, example.hand, moments.index(example.moment))


def _habit(habit: Habit, ratings: Ratings) -> Node:
    about = [words.A_HAND(points=tenths(max(habit.cost, 0.1)))]
    if habit.trend:
        trend = words.TRENDS[habit.trend]
        about.append(trend(earlier=tenths(habit.earlier), lately=tenths(habit.lately)))
    examples = (
        widgets.entry(
            (study.MOMENT if one.trick else study.MOMENT_OF_PASS)(
                hand=one.hand + 1, trick=one.trick
            ),
            words.EXAMPLE(),
            f"+{tenths(one.cost)}",
            one,
        )
        for one in ratings.examples(habit.idea, _EXAMPLES)
    )
    return node(
        "li",
        node("h4", idea_name(habit.idea)),
        widgets.note(" ".join(about)),
        node("ul.games", *(node("li", example) for example in examples)),
        widgets.buttons(
            lesson_button(habit.idea), widgets.go(menu.PUZZLES(), "puzzle", habit.idea, ANY)
        ),
        data_habit=habit.idea,
    )
