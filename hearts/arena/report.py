"""A match's statistics, as JSON and as text."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from hearts.arena.duplicate import Contest, Outcome
from hearts.game.errors import HeartsError

_WORST_SHOWN = 5
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}


class Estimate(NamedTuple):
    value: float
    error: float | None  # one standard error; None after a single round

    def text(self, style: str, error_style: str) -> str:
        error = "" if self.error is None else f" ± {self.error:{error_style}}"
        return f"{self.value:{style}}{error}"


def estimate(sums: Sequence[float], sizes: Sequence[int]) -> Estimate:
    """The mean per item, from independent rounds that each sum up several related items."""
    rounds, items = len(sums), sum(sizes)
    mean = fsum(sums) / items
    if rounds < 2:
        return Estimate(mean, None)
    squares = fsum((total - mean * size) ** 2 for total, size in zip(sums, sizes, strict=True))
    return Estimate(mean, sqrt(squares * rounds / (rounds - 1)) / items)


class Report(NamedTuple):
    contest: Contest
    rounds: int  # not counting dropped ones
    hands: int
    points: tuple[float, ...]  # by side, per seat and hand
    sources: tuple[dict[str, float], ...]  # the same points: by card, `hearts` and `moons`
    moons: tuple[int, ...]
    margin: Estimate
    win_rate: Estimate
    worst: tuple[int, ...]  # the numbers of the rounds that the first side lost by most

    @classmethod
    def of(cls, contest: Contest, outcomes: Sequence[Outcome | None]) -> "Report":
        """Sum up the rounds, with `fsum`, so that the order of finishing changes nothing."""
        kept = [outcome for outcome in outcomes if outcome is not None]
        if not kept:
            first, second = contest.names
            raise HeartsError(
                "all_stalled", f"every {contest.unit} of {first} against {second} stalled"
            )
        hands = [outcome.hands for outcome in kept]
        names = sorted({name for outcome in kept for side in outcome.sources for name in side})
        lost = sorted((o.points[1] - o.points[0], o.number) for o in kept)
        return cls(
            contest,
            len(kept),
            sum(hands),
            tuple(fsum(outcome.points[side] for outcome in kept) / sum(hands) for side in (0, 1)),
            tuple(
                {n: fsum(o.sources[side].get(n, 0) for o in kept) / sum(hands) for n in names}
                for side in (0, 1)
            ),
            tuple(sum(outcome.moons[side] for outcome in kept) for side in (0, 1)),
            estimate([outcome.points[1] - outcome.points[0] for outcome in kept], hands),
            estimate([outcome.win_share for outcome in kept], [1] * len(kept)),
            tuple(number for margin, number in lost[:_WORST_SHOWN] if margin < 0),
        )

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {
            "players": list(self.contest.names),
            f"{self.contest.unit}s": self.rounds,
            "dropped": self.contest.rounds - self.rounds,
            "hands": self.hands,
            "points": [_rounded(points) for points in self.points],
            "moons": list(self.moons),
            "margin": _rounded(self.margin.value),
            "standard_error": _rounded(self.margin.error),
            "sources": [{k: _rounded(v) for k, v in side.items()} for side in self.sources],
            "worst": list(self.worst),
        }
        if self.contest.whole_games:
            data["win_rate"] = _rounded(self.win_rate.value)
            data["win_rate_standard_error"] = _rounded(self.win_rate.error)
        return data

    def text(self) -> str:
        contest = self.contest
        first, second = contest.names
        sides = f"alone against {_NUMBERS[contest.rules.seats - 1]}" if contest.lone else "against"
        dropped = contest.rounds - self.rounds
        lines = [
            f"{first} {sides} {second}: {self.rounds} {contest.unit}{'s' * (self.rounds != 1)}, "
            f"{self.hands} hands" + (f", {dropped} dropped for stalling" if dropped else ""),
            f"margin  {self.margin.text('+.2f', '.2f')} points per hand",
            f"points  {self.points[0]:.2f} against {self.points[1]:.2f}",
            f"moons   {self.moons[0]} against {self.moons[1]}",
        ]
        if contest.whole_games:
            even = f"{1 / contest.rules.seats if contest.lone else 0.5:.0%}"
            lines.append(f"wins    {self.win_rate.text('.1%', '.1%')} ({even} is even)")
        ours, theirs = self.sources
        lines.append("points per hand, by where they came from")
        lines += [f"  {name:<6} {ours[name]:5.2f} against {theirs[name]:5.2f}" for name in ours]
        if self.worst:
            lines.append(f"worst {contest.unit}s for {first}: {', '.join(map(str, self.worst))}")
        return "\n".join(lines)


def _rounded(value: float | None) -> float | None:
    # Adding zero turns -0.0 into 0.0.
    return None if value is None else round(value, 4) + 0.0
