"""A seat's decisions in a hand, each judged on that seat's view alone."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from hearts.coach.reasons import Comparison, compare, tempting
from hearts.coach.values import (
    CLEAR,
    Option,
    against_the_table,
    average_points,
    may_end_the_game,
    weigh,
)
from hearts.game.cards import Cards
from hearts.game.errors import IllegalError
from hearts.game.match import Match
from hearts.game.rewind import steps
from hearts.game.rules import Seat
from hearts.game.view import SeatView

# The least severity that earns each verdict. Anything closer is a good play.
VERDICTS = (("blunder", 6.0), ("mistake", 3.0), ("inaccuracy", CLEAR), ("good", 0.0))


def verdict_of(severity: float) -> str:
    """Name a severity, rounded to a tenth as a cost is shown."""
    return next(name for name, least in VERDICTS if round(severity, 1) >= least)


class Decision(NamedTuple):
    view: SeatView
    options: tuple[Option, ...]  # the best first
    played: Cards  # 0 in a hint

    @property
    def trick(self) -> int:
        """From 1; a pass is trick 0."""
        return 0 if self.view.is_passing else self.view.board.tricks_played + 1

    @property
    def moment(self) -> int:
        """The number of cards played before it, or −1 for the pass."""
        return -1 if self.view.is_passing else len(self.view.board.plays)

    def option(self, cards: Cards) -> Option | None:
        """None for a pass that was not weighed."""
        return next((option for option in self.options if option.cards == cards), None)

    @property
    def cost(self) -> float:
        return (self.option(self.played) or self.options[0]).cost

    @property
    def win_cost(self) -> float:
        return (self.option(self.played) or self.options[0]).win_cost

    @property
    def severity(self) -> float:
        return (self.option(self.played) or self.options[0]).severity

    @property
    def best(self) -> Cards:
        """What was played, if nothing was better."""
        return self.played if self.played and not self.severity else self.options[0].cards

    @property
    def verdict(self) -> str:
        return verdict_of(self.severity)

    @property
    def comparison(self) -> Comparison:
        return compare(self.view, self.options, self.played)

    @property
    def idea(self) -> str | None:
        """The plan behind `best`, as a key of `IDEAS`; None where none fits."""
        return self.comparison.idea

    @property
    def topic(self) -> str:
        """The kind of decision, by what was at stake: pass, queen, lead, moon or other."""
        if self.view.is_passing:
            return "pass"
        by_stake = {"queen": "queen", "moon": "moon", "rival_moon": "moon"}
        return by_stake.get(self.comparison.stake, "other" if self.view.board.trick else "lead")


class HandReview(NamedTuple):
    decisions: list[Decision]
    average: float  # what an average deal costs
    outcome: float | None  # what this one did; None while the hand is unfinished

    @property
    def deal_worth(self) -> float:
        """The expected points of the cards as dealt, with the best play."""
        return self.decisions[0].options[0].points if self.decisions else self.outcome or 0.0

    @property
    def given_up(self) -> float:
        """The expected points lost to all of the seat's choices, small ones included."""
        return round(sum(decision.cost for decision in self.decisions), 2)

    @property
    def chance_given_up(self) -> float | None:
        """The chance of winning that they lost; None unless this hand could end the game."""
        if not (self.decisions and may_end_the_game(self.decisions[0].view)):
            return None
        return min(sum(decision.win_cost for decision in self.decisions), 1.0)

    @property
    def luck(self) -> float | None:
        """The points that the deal, the lie of the cards and the others' play saved the seat."""
        return None if self.outcome is None else self.average + self.given_up - self.outcome

    @property
    def costly(self) -> list[Decision]:
        """The decisions that were not good, the worst first."""
        return sorted((d for d in self.decisions if d.verdict != "good"), key=lambda d: -d.severity)


def choices(match: Match, hand_index: int, seat: Seat) -> Iterator[tuple[SeatView, Cards]]:
    """Each time that `seat` had a choice: what it saw, and what it did."""
    for step in steps(match, hand_index):
        if step.seat == seat and not step.is_forced:
            yield step.before.view(seat), step.action.cards


def advise(view: SeatView) -> Generator[None, None, Decision]:
    """A hint: the options before a choice is made."""
    return judge(view, 0)


def judge(view: SeatView, played: Cards) -> Generator[None, None, Decision]:
    if not view.legal:
        raise IllegalError("nothing_to_decide")
    size = view.rules.pass_size if view.is_passing else 1
    if played & ~view.legal or played.bit_count() not in (0, size):
        raise IllegalError("coach.errors.choice")
    lure = tempting(view)[0] if view.is_passing else 0
    options = yield from weigh(view, played or lure)
    if played == options[0].cards and lure and all(one.cards != lure for one in options):
        options = yield from weigh(view, lure)  # so that it is explained as the hint is
    return Decision(view, options, played)


def review_hand(match: Match, hand_index: int, seat: Seat) -> Generator[float, None, HandReview]:
    """Yields the share done, between short slices of work."""
    pending = list(choices(match, hand_index, seat))
    decisions = []
    for done, (view, played) in enumerate(pending):
        judging = judge(view, played)
        try:
            while True:
                next(judging)
                yield done / len(pending)
        except StopIteration as judged:
            decisions.append(judged.value)
    outcome = None
    if hand_index < len(match.sheet):
        outcome = against_the_table(match.sheet[hand_index].scores, seat, match.rules)
    return HandReview(decisions, average_points(match.rules), outcome)
