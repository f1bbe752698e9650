"""An answer played out to the end of the hand, card by card."""

from collections.abc import Generator

from hearts.app.coach.analysis.stops import Stop, stops_of
from hearts.app.studies.verdict import StudyVerdict
from hearts.coach.imagined import demonstrate, finished_by_masters
from hearts.game.actions import action_for
from hearts.game.match import Match
from hearts.records.study import Chapter
from hearts.table.table_view import TableView
from hearts.words import signed
from hearts.words.coach import table as coach_words
from hearts.words.coach.reasons import sides_names
from hearts.words.studies import reader as words


def played_out(
    chapter: Chapter, at: int, verdict: StudyVerdict
) -> Generator[None, None, list[Stop]]:
    """Have Masters finish the hand, and return its positions from the answer on.

    Where the other hands are all unknown, a wrong answer gets a deal on which it does cost.
    """
    start, seat = chapter.position(at), chapter.seat
    view, hand = start.view(seat), start.hand
    hidden = sum(hand.held(other) for other in range(view.rules.seats) if other != seat)
    if not (verdict.is_right or hidden & ~chapter.unknown & ~view.passed):
        _, line = yield from demonstrate(view, verdict.answer, verdict.cards)
    else:
        answered = start.act(seat, action_for(view.phase, verdict.cards))
        line = yield from finished_by_masters(answered)
    return [
        stop
        for stop in stops_of(line, 0, seat)
        if not stop.view.is_passing and len(stop.view.board.plays) > at
        if stop.resting or stop.view.board.trick or not stop.view.board.plays
    ]


def outcome(end: Match, seen: TableView) -> str:
    """Say how a hand that was played out ended for the seat."""
    seat, row = seen.view.seat, end.sheet[0]
    told = [words.YOU_SCORE(n=signed(row.scores[seat]))]
    if row.shooter in end.rules.side(seat):
        told.append(coach_words.YOUR_MOON())
    elif row.shooter is not None:
        told.append(coach_words.THEIR_MOON(name=sides_names(seen.view, seen.names)[row.shooter]))
    if end.winners is not None:
        told.append(coach_words.GAME_WON() if seat in end.winners else coach_words.GAME_LOST())
    return " ".join(told)
