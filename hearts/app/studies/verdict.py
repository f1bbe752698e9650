"""What an answer to a study's question is told: by the author, and by the coach."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from hearts.coach.reasons import between
from hearts.coach.review import Decision, judge
from hearts.game.cards import Cards
from hearts.game.view import SeatView
from hearts.records.study import StudyStep
from hearts.words.coach.reasons import advice, labels, reason
from hearts.words.studies import reader as words


class StudyVerdict(NamedTuple):
    cards: Cards
    is_right: bool
    headline: str
    note: str  # the author's
    reason: str  # the coach's
    answer: Cards  # a right one
    decision: Decision


def verdict_on(
    view: SeatView, step: StudyStep, cards: Cards, names: Sequence[str]
) -> Generator[None, None, StudyVerdict]:
    """Judge `cards` from the seat's view alone. With no cards, give the answer away."""
    is_given_away = not cards
    cards = cards or next(iter(step.answers), 0)
    decision = yield from judge(view, cards)
    cards = cards or decision.best
    is_good = decision.verdict == "good"
    is_right = cards in step.answers if step.answers else is_good
    answer = cards if is_right else next(iter(step.answers), decision.best)
    told = reason(decision, names)
    if view.legal.bit_count() > 1 and step.answers:
        if is_right and not is_good:
            told = f"{words.COACH_DIFFERS(cards=labels(decision.best))} {told}"
        elif is_good and not is_right:
            told = words.NOT_THE_AUTHORS()
        elif not is_right and (meant := decision.option(answer)) and not meant.severity:
            worse = decision.option(cards) or meant
            told = advice(view, between(view, meant, worse), names).text
    headline = words.THE_ANSWER if is_given_away else words.RIGHT if is_right else words.WRONG
    note = step.note if is_right else step.reply_to(cards) or step.note
    return StudyVerdict(
        cards,
        is_right,
        headline(cards=labels(cards & ~step.picked or cards)),
        note,
        told,
        answer,
        decision,
    )
