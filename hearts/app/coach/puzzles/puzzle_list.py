"""Puzzles by idea and difficulty, with the player's progress."""

from enum import Enum, auto

from hearts.app.coach.puzzles.puzzle_box import ANY, OWN, PuzzleBox
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Go, Press
from hearts.app.core.nodes import node
from hearts.coach.ideas import IDEAS
from hearts.coach.puzzles import GRADES
from hearts.words import app as app_words
from hearts.words import menu
from hearts.words.coach import idea_name
from hearts.words.coach import puzzles as words


class _Intent(Enum):
    GRADE = auto()


class PuzzleList(Panel):
    def open(self) -> None:
        self._box = PuzzleBox(self.context)
        self.scope.spawn(self._box.load())
        self.history_changed()

    def history_changed(self) -> None:
        self.scope.spawn(self._box.load_own(self.scope))

    @property
    def _grade(self) -> str:
        return self.route.argument() if self.route.argument() in GRADES else ANY

    def handle(self, intent: object) -> None:
        match intent:
            case Edit(_Intent.GRADE, str(grade)):
                self.context.navigation.rename(self, route("puzzles", grade))
            case Press.CONTINUE:
                self.context.navigation.go(route("puzzle", ANY, self._grade))

    def sheet(self) -> Sheet:
        box = self._box
        if not box.is_loaded:
            return Sheet(
                menu.PUZZLES(), [widgets.text(app_words.LOADING(), role="status")], "narrow"
            )
        progress, puzzles = box.progress, box.among(ANY)
        solved = [puzzle for puzzle in puzzles if progress.has_solved(puzzle)]
        figures = [
            (words.SOLVED(), words.SO_MANY_OF(count=len(solved), total=len(puzzles))),
            (words.FIRST_TRY(), sum(not progress.has_missed(puzzle) for puzzle in solved)),
        ]
        if (rating := box.rating) is not None:
            figures.append((words.PUZZLE_RATING(), rating))
        grades = [(ANY, words.YOUR_LEVEL()), *((grade, words.GRADES[grade]()) for grade in GRADES)]
        ideas = []
        for idea in (OWN, *IDEAS):
            if among := box.among(idea, self._grade):
                tally = words.SO_MANY_OF(
                    count=sum(map(progress.has_solved, among)), total=len(among)
                )
                name = words.OWN_MISTAKES() if idea == OWN else idea_name(idea)
                way = Go(route("puzzle", idea, self._grade))
                ideas.append(node("li", widgets.entry(name, "", tally, way)))
        content = [
            widgets.figures(figures, data_puzzles=len(puzzles)),
            widgets.labelled(
                "grade", words.DIFFICULTY(), widgets.select(grades, self._grade, _Intent.GRADE)
            ),
            widgets.primary(words.NEXT_PUZZLE(), autofocus=True),
            widgets.heading(words.BY_IDEA()),
            node("ul.games", *ideas),
        ]
        return Sheet(menu.PUZZLES(), content, "narrow")
