"""A lesson, the coached hand that ends it, and the list of them all."""

from itertools import groupby

from hearts.app.coach.analysis.stops import Stop
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import HOME, route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Go, Press
from hearts.app.core.nodes import Child, Node, node
from hearts.app.course.syllabus import LESSONS, read_lesson
from hearts.app.play import course_progress
from hearts.app.play.course_progress import ORDER
from hearts.app.play.new_games import against, practice_game
from hearts.app.play.practice import Practice
from hearts.app.studies.reader import Reader
from hearts.app.studies.verdict import StudyVerdict
from hearts.coach.review import verdict_of
from hearts.records.study import Study
from hearts.storage.game import SavedGame
from hearts.storage.saves import side_key
from hearts.table.scene import Framing
from hearts.table.table_view import TableView
from hearts.words import app as app_words
from hearts.words import menu
from hearts.words.course import labels as words
from hearts.words.course.lessons import TITLES

OPPONENTS = "normal"  # the lessons' hands are chosen for how these robots play them


class Lesson(Reader):
    """With no name in its address, it is the learner's next one."""

    plays_out_mistakes = True
    offers_play_on = False

    def open(self) -> None:
        name = self.route.argument() or course_progress.next_lesson(self.context)
        if name not in LESSONS:
            self.context.navigation.redirect(HOME)
            self.context.navigation.go(route("learn"))
            return
        self.context.navigation.rename(self, route("lesson", name))
        self.counts_cards = LESSONS[name].is_strategy
        super().open()

    def find(self) -> Study:
        return read_lesson(self.route.argument())

    def quotes_coach(self, verdict: StudyVerdict) -> bool:
        """A lesson's answers rest on playouts, which outweigh the coach where the two differ."""
        step, decision = self.turn.step, verdict.decision
        good = [one.cards for one in decision.options if verdict_of(one.severity) == "good"]
        offered = [cards for cards in good if not step.picked & ~cards]
        agrees = {*offered} <= {*step.answers} and verdict.is_right == (decision.verdict == "good")
        if verdict.is_right and step.picked:  # it would weigh giving up the card that was chosen
            return False
        return agrees and LESSONS[self.route.argument()].is_strategy

    def worth_showing(self, line: list[Stop]) -> list[Stop]:
        """A question on the rules is settled by its own trick, whatever the hand then scores."""
        if LESSONS[self.route.argument()].is_strategy:
            return line
        return line[: [stop.resting for stop in line].index(True) + 1]

    def way_to_contents(self) -> Node:
        return widgets.go(menu.LESSONS(), "learn")

    def last_button(self) -> str:
        return words.PLAY_THE_HAND()

    def finish(self) -> None:
        name, saves = self.route.argument(), self.context.keeper.saves
        course_progress.finish_lesson(self.context, name)
        earlier = saves.get(key := side_key("practice", f"lesson-{name}"))
        if earlier and earlier.is_over:
            saves.remove(key)
        self.context.navigation.redirect(route("lesson-hand", name))


class LessonHand(Practice):
    """A lesson's last chapter, played out with "Coach me" on."""

    name = "study"
    is_coached = True

    def save_key(self) -> str:
        return side_key("practice", f"lesson-{self.route.argument()}")

    def begin(self, saved: SavedGame | None) -> None:
        name = self.route.argument()
        if saved or name not in LESSONS:
            super().begin(saved)
            return
        match = read_lesson(name).chapters[-1].record.match
        settings = against(OPPONENTS, match.rules, self.context.settings)
        self.start(
            practice_game(match, 0, settings, self.scope.now())._replace(id=f"lesson-{name}")
        )

    def framing(self, seen: TableView, resting: bool) -> Framing:
        title = TITLES.get(self.route.argument(), menu.LESSON)
        return super().framing(seen, resting)._replace(label=title())

    def after_the_end(self) -> None:
        self.context.navigation.go(route("learn", self.route.argument()))


class LessonList(Panel):
    """With a lesson in its address, it follows that lesson's end."""

    def sheet(self) -> Sheet:
        finished, ended = course_progress.finished_lessons(self.context), self.route.argument()
        following = course_progress.next_lesson(self.context, ended)
        about = words.FINISHED(title=TITLES[ended]()) if ended in finished else words.ABOUT()
        idea = LESSONS[ended].puzzles if ended in finished else "" if following else "any"
        content: list[Child] = [
            widgets.text(about if following else words.ALL_FINISHED()),
            widgets.primary(words.NEXT(title=TITLES[following]())) if following else None,
            widgets.go(words.PUZZLES(), "puzzle", idea, "any", style="plain") if idea else None,
        ]
        for part, names in groupby(ORDER, lambda name: LESSONS[name].part):
            rows = (node("li", _entry(name, name in finished)) for name in names)
            content += [widgets.heading(words.PARTS[part]()), node("ul.games", *rows)]
        return Sheet(menu.LESSONS(), content)

    def handle(self, intent: object) -> None:
        following = course_progress.next_lesson(self.context, self.route.argument())
        if intent is Press.CONTINUE and following:
            self.context.navigation.go(route("lesson", following))


def _entry(name: str, is_finished: bool) -> Node:
    number = app_words.LESSON_NUMBER(number=ORDER.index(name) + 1)
    tally = app_words.DONE() if is_finished else None
    return widgets.entry(TITLES[name](), number, tally, Go(route("lesson", name)), data_lesson=name)
