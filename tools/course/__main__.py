"""Writes the course's studies: `python -m tools.course [LESSON...]`.

Positions come from the puzzles, fewest cards first. Master's playouts must confirm each answer
twice, by a little more than the course's test asks.
"""

import json
import sys
from itertools import chain, count
from pathlib import Path

from hearts.app.course.syllabus import FOLDER, LESSONS, read_lesson
from hearts.coach.imagined import likely_matches
from hearts.coach.puzzles import FILE, Puzzle
from hearts.coach.review import advise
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
from tools.course.fresh import fresh_positions
from tools.course.plan import EXERCISES, HAS_PLAYED, PASSES, TO_PLAY

_MADE_UP = Path(__file__).with_name("made_up.jsonl")  # of a kind that robots seldom reach
_SAFETY = 1.1
_CAUGHT = 3.5  # a severity at which the coach stops a player
_DEALS = count()  # shared, so that no deal serves twice
_PASSED = {"left": say.PASSED_LEFT, "across": say.PASSED_ACROSS, "right": say.PASSED_RIGHT}


def step_for(exercise, facts):
    """Ask the exercise of a position; or return None, if some wrong card would have no reply."""
    view, picked = facts.view, facts.puzzle.picked
    right = exercise.answers(facts) if exercise.answers else cards_in(facts.puzzle.answers)
    replies = {}
    for card in facts.those(lambda card: card not in right):
        replies.setdefault(exercise.reply(facts, card), []).append(card)
    if None in replies or not (right and replies):
        return None
    plain = say.WHICH_THIRD if facts.passes else say.WHICH_LEAD if facts.leads else say.WHICH_PLAY
    if exercise in (HAS_PLAYED, TO_PLAY):
        plain = _PASSED[view.direction]
    return StudyStep(
        at=THE_PASS if facts.passes else len(view.board.plays),
        question=(exercise.question or plain).text,
        answers=tuple(picked | 1 << card for card in right),
        note=exercise.note.text,
        replies=tuple((mask_of(cards), reply.text) for reply, cards in replies.items()),
        picked=picked,
    )


def chapter_for(exercise, pool, playouts, *, is_strategy, is_coached=False):
    """Take the first position of `pool` that fits out of it, and make it a chapter."""
    is_pass = exercise in PASSES
    for facts in chain(pool, fresh_positions(exercise, _DEALS, is_pass=is_pass)):
        if not exercise.fits(facts) or not (step := step_for(exercise, facts)):
            continue
        view = facts.view
        if exercise.totals:
            view = view._replace(totals=exercise.totals(facts))
        if is_strategy and is_coached and finished(advise(view)).options[-1].severity < _CAUGHT:
            continue
        # The second sample shows whether the first was luck.
        margins = (margin(playouts, view, step, deals=700, seed=seed) for seed in (1, 2))
        if is_strategy and any(found < _SAFETY for found in margins):
            continue
        if is_strategy or facts.puzzle.picked | 1 << facts.best in step.answers:
            pool[:] = [other for other in pool if other is not facts]
            (match,) = finished(likely_matches(view))
            unknown = sum(map(match.hand.held, (1, 2, 3))) & ~view.passed
            return Chapter("", 0, Record(match, (UNNAMED, *seat_names(4)[1:])), (step,), unknown)
    raise LookupError(f"no position for: {exercise.note.text}")


def lesson(name, pool, playouts):
    is_strategy = LESSONS[name].is_strategy
    *exercises, last = EXERCISES[name]
    first, *others = (chapter_for(e, pool, playouts, is_strategy=is_strategy) for e in exercises)
    hand = chapter_for(last, pool[::-1], playouts, is_strategy=is_strategy, is_coached=True)
    idea = StudyStep(first.steps[0].at, note=say.IDEAS[name].text)
    hand = hand._replace(steps=(StudyStep(hand.steps[0].at, note=say.NOW_A_HAND.text),))
    return Study(say.TITLES[name].text, (first._replace(steps=(idea, *first.steps)), *others, hand))


def main(names):
    lines = (line for file in (FILE, _MADE_UP) for line in file.read_text("utf-8").splitlines())
    puzzles = map(Puzzle.from_line, lines)
    plain = (one for one in puzzles if one.is_posed and not one.view.rules.to_json())
    pool = [Facts(one) for one in plain if not any(one.view.totals)]
    kept = (read_lesson(name) for name in LESSONS if names and name not in names)
    used = {one.record.match.hand.held(0) for study in kept for one in study.chapters}
    pool = [facts for facts in pool if facts.held not in used]
    pool.sort(key=lambda facts: (max(facts.held.bit_count(), 4), facts.puzzle.rating))
    playouts = Playouts(Run.load(CHECKPOINT).average)
    for name in names or LESSONS:
        try:
            text = json.dumps(lesson(name, pool, playouts).to_json(), ensure_ascii=False)
        except LookupError as error:
            print(f"{name} is left as it was: {error}", flush=True)
        else:
            (FOLDER / f"{name}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
