"""Taking back a decision."""

from hearts.game.match import Match
from hearts.game.rewind import steps
from hearts.game.rules import Seat
from hearts.table.early_finish import is_settled


def rewound(match: Match, seat: Seat, *, skip_forced: bool, skip_settled: bool) -> Match | None:
    """Return the match at `seat`'s previous decision in this hand, if it has made one."""
    decision = None
    for step in steps(match, len(match.hands) - 1):
        if skip_settled and is_settled(step.before.hand, seat):
            break
        if step.seat == seat and not (skip_forced and step.is_forced):
            decision = step.before
    return decision
