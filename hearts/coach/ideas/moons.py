"""The ideas of shooting the moon and of stopping one."""

from collections.abc import Iterator

from hearts.coach.ideas import Fact
from hearts.coach.ideas.candidate import Candidate
from hearts.game.cards import rank_of
from hearts.game.rules import Seat
from hearts.game.scoring import penalty
from hearts.game.view import SeatView
from hearts.robots.roles import scoring_sides

_STOPPING_HEIGHT = 0.7  # before anyone threatens, only a card near the top is worth saving


def _may_have_scored(view: SeatView) -> list[tuple[Seat, ...]]:
    """The sides that have taken a point, and any that has taken an unseen kitty."""
    sides, first = scoring_sides(view), view.board.first_winner
    if view.rules.kitty_size and not view.kitty and first is not None:
        return list({*sides, view.rules.side(first)})
    return sides


def sole_scorer(view: SeatView) -> Seat | None:
    """The opponent who has every point so far; of partners, the one with more."""
    sides = _may_have_scored(view)
    if (
        len(sides) != 1
        or not scoring_sides(view)
        or view.seat in sides[0]
        or not view.rules.has_moon
    ):
        return None
    return max(sides[0], key=lambda seat: penalty(view.taken[seat], view.rules))


def shooting(best: Candidate, other: Candidate) -> Iterator[Fact]:
    view = best.view
    if not view.rules.has_moon or any(view.seat not in side for side in _may_have_scored(view)):
        return
    if other.penalty and other.goes_to_opponent and not (best.penalty and best.goes_to_opponent):
        yield Fact("moon_points")
    if best.wins and not other.wins:
        yield Fact("moon_win")
    if not best.penalty and best.higher and best.height < other.height:
        yield Fact("moon_loser")
    yield Fact("moon_open")


def stopping(best: Candidate, other: Candidate) -> Iterator[Fact]:
    view = best.view
    is_higher = (other.height, rank_of(other.card)) > (best.height, rank_of(best.card))
    is_higher |= other.height >= 0.5 and other.length < best.length
    spends_stopper = is_higher and other.lower > 0 and not (other.wins and other.penalty)
    threat = sole_scorer(view)
    if threat is None:
        if view.rules.has_moon and not _may_have_scored(view):
            if best.penalty and best.wins and not (other.penalty and other.wins):
                yield Fact("early_split")
            if spends_stopper and other.height >= _STOPPING_HEIGHT:
                yield Fact("early_stopper")
        return
    shooters = set(view.rules.side(threat))

    def splits(one: Candidate) -> bool:
        return bool(one.penalty) and one.takers.isdisjoint(shooters)

    def may_split(one: Candidate) -> bool:
        return bool(one.penalty) and one.winner not in shooters

    if splits(best) and not splits(other):
        yield Fact("split", seat=threat)
    is_bolder = best.may_win and best.height > other.height
    if may_split(best) and not best.takers <= shooters and (is_bolder or not may_split(other)):
        yield Fact("try_split", seat=threat)
    if spends_stopper:
        yield Fact("stopper", seat=threat)
    if best.may_win and not other.may_win and view.board.trick:
        yield Fact("seize_lead", seat=threat)
    yield Fact("moon_threat", seat=threat)
