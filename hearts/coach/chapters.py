"""Chapters of studies, cut out of whole games."""

from collections.abc import Sequence

from hearts.coach.imagined import rules_from_here
from hearts.game.match import Match
from hearts.game.rewind import rewound, steps
from hearts.game.rules import Seat
from hearts.records.record import Record
from hearts.records.study import MAX_NOTE, Chapter, StudyStep


def chapter_of(match: Match, seat: Seat, names: Sequence[str], step: StudyStep) -> Chapter:
    """Make the last hand of `match` a chapter, with the pass and the totals that it had."""
    index = len(match.hands) - 1
    start = rewound(match, index, 0)
    view = start.view(start.hand.to_act[0])
    alone = Match(rules_from_here(view), start=view.totals if any(view.totals) else ())
    alone = alone.deal(match.hand.deal)
    for done in steps(match, index):
        alone = alone.act(done.seat, done.action)
    chapter = Chapter("", seat, Record(alone, tuple(names)), (step,))
    if chapter.can_ask(step.at):
        return chapter
    # Nobody can answer here, so the question heads the note, or comes before it if that is full.
    joined = f"{step.question}\n{step.note}".strip()
    notes = [joined] if len(joined) <= MAX_NOTE else [step.question, step.note]
    return chapter._replace(steps=tuple(StudyStep(step.at, note=note) for note in notes))
