"""A seat's decisions in a hand, each judged on that seat's View alone."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from hearts.coach.estimates import against_the_table, estimate, points_in_a_hand
from hearts.coach.opinion import with_masters_opinion
from hearts.coach.reasons import reason
from hearts.game.board import Board
from hearts.game.cards import Cards
from hearts.game.match import Match
from hearts.game.rules import Seat
from hearts.game.view import View, view_of
from hearts.robots import think

# The least cost, in expected points, that earns each verdict. Anything closer is a good play.
VERDICTS = (("blunder", 6.0), ("mistake", 3.0), ("inaccuracy", 1.2), ("good", 0.0))


class Decision(NamedTuple):
    view: View
    options: dict[Cards, float]  # expected points, the best first
    favourite: Cards  # Master's choice, which also weighs the game's score
    played: Cards

    @property
    def trick(self) -> int:
        """From 1; a pass is trick 0."""
        return 0 if self.view.is_passing else len(self.view.board.plays) // 4 + 1

    @property
    def best(self) -> Cards:
        return self.favourite if self.cost else self.played

    @property
    def cost(self) -> float:
        return round(self.options[self.played] - self.options[self.favourite], 1)

    @property
    def verdict(self) -> str:
        return next(name for name, least in VERDICTS if self.cost >= least)

    def reason(self, names: Sequence[str]) -> str:
        return reason(self.view, self.best, names).text


class HandReview(NamedTuple):
    decisions: list[Decision]
    average: float  # what an average deal costs
    outcome: float | None  # what this one did; None while the hand is unfinished

    @property
    def deal_worth(self) -> float:
        """The expected points of the cards as dealt, with the best play."""
        if not self.decisions:
            return self.outcome or 0.0
        return min(self.decisions[0].options.values())

    @property
    def given_up(self) -> float:
        return sum(decision.cost for decision in self.costly)

    @property
    def costly(self) -> list[Decision]:
        """The decisions that were not good, the worst first."""
        return sorted((d for d in self.decisions if d.verdict != "good"), key=lambda d: -d.cost)


def choices(match: Match, hand_index: int, seat: Seat) -> Iterator[tuple[View, Cards]]:
    """Each time that `seat` had a choice: what it saw, and what it did."""
    hand, totals = match.hands[hand_index], match.totals_before(hand_index)
    if hand.passes[seat]:
        before = hand._replace(passes=(0, 0, 0, 0), board=Board())
        yield view_of(before, seat, totals), hand.passes[seat]
    state = hand._replace(board=Board())
    for player, card in hand.board.plays:
        if player == seat and state.legal(seat).bit_count() > 1:
            yield view_of(state, seat, totals), 1 << card
        state = state._replace(board=state.board.after(player, card))


def judge(view: View, played: Cards) -> Generator[None, None, Decision]:
    favourite = yield from think("master", view)
    values = yield from estimate(view, (favourite, played))
    options = yield from with_masters_opinion(view, values, favourite)
    ranked = sorted(options, key=lambda cards: (options[cards], cards != favourite))
    return Decision(view, {cards: options[cards] for cards in ranked}, favourite, played)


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
    return HandReview(decisions, points_in_a_hand(match.rules) / 4, outcome)
