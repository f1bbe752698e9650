"""The ideas that turn on the game's totals: whom to aim at, and whether the game should end."""

from collections.abc import Iterator

from hearts.coach.ideas import Fact
from hearts.coach.ideas.candidate import Candidate
from hearts.game.rules import Seat
from hearts.game.scoring import penalty, points, pooled
from hearts.game.view import SeatView


class LiveTotals:
    """The totals with this hand's points so far, from one seat."""

    def __init__(self, view: SeatView) -> None:
        rules, pools = view.rules, pooled(view.taken, view.rules)
        self.totals = [
            total + points(pool, rules) for total, pool in zip(view.totals, pools, strict=True)
        ]
        opponents = [seat for seat in range(rules.seats) if seat not in rules.side(view.seat)]
        self.rival = min(opponents, key=self.totals.__getitem__)  # the best placed of them
        self.lead = self.totals[self.rival] - self.totals[view.seat]
        last = max(opponents, key=self.totals.__getitem__)
        to_come = penalty(rules.deck & ~sum(view.taken), rules)
        is_near = not rules.hands and rules.target - to_come <= self.totals[last] < rules.target
        goes_on = max(self.totals) < rules.target
        # The opponent whom this hand can still take to the target, if nobody is there yet.
        self.near_the_end: Seat | None = last if is_near and goes_on else None


def deciding(best: Candidate, other: Candidate) -> Iterator[Fact]:
    """What this very trick would do to the game."""
    view, now = best.view, LiveTotals(best.view)
    target = view.rules.target
    if now.near_the_end is None:
        return

    def total_after(one: Candidate) -> int:
        """What the trick's winner so far would be on, if that ends the game; or else 0."""
        total = now.totals[one.winner] + one.points
        ends = total > target or (total == target and not view.rules.exact_target_halves)
        is_theirs = one.winner in one.takers and one.winner not in view.rules.side(view.seat)
        return total if ends and is_theirs else 0

    if now.lead < 0 and total_after(other) and not total_after(best):
        yield Fact("would_end", seat=other.winner, n=total_after(other), of=target)
    if now.lead > 0 and total_after(best) and not total_after(other):
        yield Fact("finish", seat=best.winner, n=total_after(best), of=target)


def aiming(best: Candidate, other: Candidate) -> Iterator[Fact]:
    """For a choice that is better for the game, though hardly better in points."""
    view, now = best.view, LiveTotals(best.view)
    rivals = view.rules.side(now.rival)
    if best.winner in rivals and best.points > max(other.points * (other.winner in rivals), 0):
        yield Fact("hit_leader", seat=best.winner, n=now.totals[now.rival])
    takes_more = best.may_win and (best.height > other.height or not other.may_win)
    holds_back = other.value > max(best.value, 0) and other.winner != view.seat
    last = now.near_the_end
    # A seat that is nearer the target than anyone has no points to spare for others.
    is_nearest = last is not None and now.totals[last] > now.totals[view.seat]
    spares = takes_more or (holds_back and last in other.takers)
    if last is not None and is_nearest and now.lead < 0 and spares:
        yield Fact("near_end", seat=last, n=now.totals[last], of=view.rules.target)
    if holds_back and other.winner not in rivals:
        yield Fact("wait_for_leader", seat=now.rival, n=now.totals[now.rival])
    if now.lead > 0 and other.may_win and best.height < other.height:
        yield Fact("stay_ahead", seat=now.rival, n=now.lead)
