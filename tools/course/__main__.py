"""Writes the course's studies: `python -m tools.course [LESSON...]`.

A lesson keeps the positions that still fit. Others come from the puzzles, fewest cards first.
Master's playouts must confirm each answer twice, by more than the course's test asks.
"""

import json
import sys
from itertools import chain, count

from hearts.app.course.syllabus import FOLDER, LESSONS, read_lesson
from hearts.coach.imagined import likely_matches
from hearts.coach.puzzles import FILE, Puzzle
from hearts.coach.review import advise, verdict_of
from hearts.game.cards import cards_in, mask_of
from hearts.records.record import Record, seat_names
from hearts.records.study import THE_PASS, Chapter, Study, StudyStep
from hearts.robots import finished
from hearts.table.names import UNNAMED
from hearts.training.playouts import Playouts
from hearts.training.run import Run
from hearts.words.course import lessons as say
from tests.studies.margins import margin
from tests.support import CHECKPOINT
from tools.course.facts import Facts
from tools.course.fresh import MADE_UP, fresh_positions
from tools.course.hands import hand_for
from tools.course.passes import PassExercise
from tools.course.plan import EXERCISES, HAS_PLAYED, TO_PLAY

_NEW_MARGIN, _KEPT_MARGIN = 1.2, 1.05  # as multiples of what the test asks
_PASSED = {"left": say.PASSED_LEFT, "across": say.PASSED_ACROSS, "right": say.PASSED_RIGHT}
_NAMES = (UNNAMED, *seat_names(4)[1:])


def step_for(exercise, facts):
    """Ask the exercise of a position; or return None, if some wrong card would have no reply."""
    right = exercise.answers(facts) if exercise.answers else cards_in(facts.puzzle.answers)
    replies = {}
    for card in facts.those(lambda card: card not in right):
        replies.setdefault(exercise.reply(facts, card), []).append(card)
    if None in replies or not (right and replies):
        return None
    plain = say.WHICH_LEAD if facts.leads else say.WHICH_PLAY
    if exercise in (HAS_PLAYED, TO_PLAY):
        plain = _PASSED[facts.view.direction]
    return StudyStep(
        at=len(facts.view.board.plays),
        question=(exercise.question or plain).text,
        answers=tuple(1 << card for card in right),
        note=exercise.note.text,
        replies=tuple((mask_of(cards), reply.text) for reply, cards in replies.items()),
    )


def coach_agrees(view, step):
    """Whether the coach objects to every wrong card, and so has a reason to give."""
    wrong = (one for one in finished(advise(view)).options if one.cards not in step.answers)
    return view.is_passing or all(verdict_of(one.severity) != "good" for one in wrong)


def asked_in(study):
    """Each question's game and step."""
    return [(one.record.match, one.steps[-1]) for one in study.chapters[:-1]]


def as_puzzle(match, step):
    view = match.view(0)._replace(totals=match.rules.zeros)
    answer = max(step.answers).bit_length() - 1
    return Puzzle(view, 0, answer, finished(advise(view)).idea, "easy")


class CourseWriter:
    def __init__(self):
        lines = (line for file in (FILE, MADE_UP) for line in file.read_text("utf-8").splitlines())
        puzzles = (one for one in map(Puzzle.from_line, lines) if one.is_posed and not one.picked)
        plain = (one for one in puzzles if not (one.view.rules.to_json() or any(one.view.totals)))
        self._pool = sorted(
            map(Facts, plain), key=lambda f: (max(f.held.bit_count(), 4), f.puzzle.rating)
        )
        self._playouts = Playouts(Run.load(CHECKPOINT).average)
        self._deals = count()  # shared, so that no deal serves twice
        self._used = set()  # the learner's cards in each position

    def lesson(self, name):
        before = read_lesson(name)
        elsewhere = LESSONS.keys() - {name}
        self._used = {m.hand.held(0) for one in elsewhere for m, _ in asked_in(read_lesson(one))}
        first, *others = (self._chapter(name, one, asked_in(before)) for one in EXERCISES[name])
        kept = before.chapters[-1]
        match = hand_for(name, [] if kept.unknown else [kept.record.match])
        start = StudyStep(THE_PASS if match.view(0).is_passing else 0, note=say.NOW_A_HAND.text)
        idea = StudyStep(first.steps[0].at, note=say.IDEAS[name].text)
        hand = Chapter("", 0, Record(match, _NAMES), (start,))
        chapters = first._replace(steps=(idea, *first.steps)), *others, hand
        return Study(say.TITLES[name].text, chapters)

    def _chapter(self, name, exercise, kept):
        find = self._passes if isinstance(exercise, PassExercise) else self._plays
        for match, step in find(name, exercise, kept):
            view = match.view(0)
            is_new = all(view.held != one.hand.held(0) for one, _ in kept)
            if not LESSONS[name].is_strategy or self._is_clear(view, step, is_new=is_new):
                self._used.add(view.held)
                unknown = sum(map(match.hand.held, (1, 2, 3))) & ~view.passed
                return Chapter("", 0, Record(match, _NAMES), (step,), unknown)
        raise LookupError(f"no position for: {exercise.note.text}")

    def _is_clear(self, view, step, *, is_new):
        if is_new and not coach_agrees(view, step):
            return False
        # The second sample shows whether the first was luck.
        margins = (margin(self._playouts, view, step, deals=700, seed=n) for n in (1, 2))
        return all(found >= (_NEW_MARGIN if is_new else _KEPT_MARGIN) for found in margins)

    def _passes(self, name, exercise, kept):
        alike = ((m, s.answers[0]) for m, s in kept if s.note == exercise.note.text)
        same = ((match, exercise.step(match.hand.held(0), cards)) for match, cards in alike)
        positions = chain(same, exercise.positions(self._playouts, next(self._deals)))
        return ((match, step) for match, step in positions if match.hand.held(0) not in self._used)

    def _plays(self, name, exercise, kept):
        own = (Facts(as_puzzle(match, step)) for match, step in kept if step.at != THE_PASS)
        for facts in chain(own, self._pool, fresh_positions(exercise, self._deals)):
            if facts.held in self._used or not exercise.fits(facts):
                continue
            step, view = step_for(exercise, facts), facts.view
            if step and (LESSONS[name].is_strategy or 1 << facts.best in step.answers):
                view = view._replace(totals=exercise.totals(facts)) if exercise.totals else view
                yield finished(likely_matches(view))[0], step


def main(names):
    writer = CourseWriter()
    for name in names or LESSONS:
        try:
            text = json.dumps(writer.lesson(name).to_json(), ensure_ascii=False)
        except LookupError as error:
            print(f"{name} is left as it was: {error}", flush=True)
        else:
            (FOLDER / f"{name}.json").write_text(text + "\n", encoding="utf-8")
            print(f"{name} is written", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
