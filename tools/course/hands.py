"""The hand that ends each lesson: a whole deal in which the learner will need its idea."""

from itertools import chain
from random import Random
from typing import NamedTuple

from hearts.app.course.modes import OPPONENTS
from hearts.coach.review import advise
from hearts.game.actions import action_for
from hearts.game.match import Match
from hearts.game.rules import STANDARD
from hearts.robots import choose, finished
from tests.studies.needs import is_needed
from tools.course.passes import CATCHERS, GUARDS, HIGH_SPADES, QUEEN
from tools.course.shapes import deal_around, drawn, span

_DEALS = 1500
_LEARNERS = 10  # who must all meet the idea, each choosing in their own way
_PASS_LEFT, _HOLD = 1, 4  # a hand's place in the cycle of passes


class HandOrder(NamedTuple):
    """Where the idea is not about the pass there is none, or it could undo the deal."""

    own: list  # the shape of the learner's cards
    others: tuple = ()  # and of some of West's, North's and East's
    starts_at: int = _HOLD
    totals: tuple = ()


_SIDE_SUITS = span("2-A", "CDH")
_PLAIN = HandOrder([(GUARDS, 3), (_SIDE_SUITS, 10)])
_WITH_QUEEN = HandOrder(
    [(QUEEN, 1), (GUARDS, 3), (span("2-A", "D"), 1), (span("2-A", "C"), 4), (span("2-J", "H"), 4)]
)
HANDS = {
    "tricks": _PLAIN,
    "points": _WITH_QUEEN,
    "duck": _PLAIN,
    "shed": _PLAIN,
    "exit": HandOrder(
        [(span("A", "C"), 1), (span("2-3", "CD"), 2), (span("9-K", "CD"), 5), (span("2-A", "H"), 5)]
    ),
    "pass": HandOrder([(HIGH_SPADES, 2), (GUARDS, 1), (_SIDE_SUITS, 10)], starts_at=_PASS_LEFT),
    "void": HandOrder(
        [(GUARDS, 4), (span("9-A", "D"), 3), (span("2-9", "CH"), 6)], starts_at=_PASS_LEFT
    ),
    "flush": HandOrder([(GUARDS, 4), (span("A", "C"), 1), (_SIDE_SUITS, 8)]),
    "queen": _WITH_QUEEN,
    "count": HandOrder(
        [(span("A", "C"), 1), (span("7-K", "C"), 5), (span("2-9", "D"), 3), (span("2-J", "H"), 4)],
        others=([(QUEEN, 1), (span("2-A", "DHS"), 12)],),
    ),
    "passed": HandOrder(
        [(QUEEN, 1), (GUARDS, 2), (span("2-T", "CD") | span("2-A", "H"), 10)],
        others=([], [(GUARDS, 4), (span("J-A", "C"), 4)], [(CATCHERS, 2), (GUARDS, 1)]),
        starts_at=_PASS_LEFT,
    ),
    "stop": HandOrder(
        [(span("A", "H"), 1), (span("2-5", "H"), 2), (span("2-9", "CDS"), 10)],
        others=([(span("Q-K", "H"), 2), (HIGH_SPADES, 3), (span("J-A", "CD"), 8)],),
    ),
    "moon": HandOrder([(span("T-A", "H"), 4), (span("T-A", "CDS"), 8), (span("2-9", "CD"), 1)]),
    "leader": _WITH_QUEEN._replace(totals=(72, 64, 80, 84)),
    "last": _WITH_QUEEN._replace(totals=(64, 55, 72, 90)),
}


def hand_for(name, kept):
    """`kept` is the lesson's present hand, which stays if it still serves."""
    order, rng = HANDS[name], Random(name)

    def deals():
        for _ in range(_DEALS):
            hands = []
            for shape in (order.own, *order.others):
                hands.append(drawn(shape, rng, sum(hands)))
            deal = deal_around(hands, rng)
            yield Match(STANDARD._replace(starts_at=order.starts_at), start=order.totals).deal(deal)

    for match in chain(kept, deals()):
        needs = (is_needed(name, match, seed) for seed in range(_LEARNERS))
        if all(needs) and _shooter(match) == (0 if name == "moon" else None):
            return match
    raise LookupError("no deal needs its idea")


def _shooter(match):
    """Who shoots the moon, if anyone, when the learner always does as the coach says."""
    while match.hand.to_act:
        view = match.view(seat := match.hand.to_act[0])
        best = None if seat else action_for(view.phase, finished(advise(view)).best)
        match = match.act(seat, best or choose(OPPONENTS, view))
    return match.sheet[0].shooter
