"""In each named game, each level must beat the one below by 4% of the points in a hand.

    python -m tools.benchmarks.variants [VARIANT ...]

Hard's matches take most of the time: nearly a CPU-second a deal.
"""

import sys

from hearts.arena.duplicate import Contest
from hearts.arena.report import Report
from hearts.arena.workers import play_rounds
from hearts.game.variants import VARIANTS

SEED, LEAST_SHARE = "ladder-1", 0.04


def deals_for(level, rules):
    """Margins are smallest at a crowded table, so they get more deals."""
    return {5: 120, 6: 300}.get(rules.seats, 40) * (1 if level == "hard" else 10)


def main(names):
    print("| Game | Needed | Normal over Easy | Hard over Normal |\n| --- | --- | --- | --- |")
    short = 0
    for name in names:
        rules, cells = VARIANTS[name], []
        needed = LEAST_SHARE * rules.moon_points
        for levels in (("normal", "easy"), ("hard", "normal")):
            contest = Contest(levels, deals_for(levels[0], rules), SEED, rules)
            margin = Report.of(contest, list(play_rounds(contest, jobs=1))).margin
            cells.append(margin.text("+.2f", ".2f"))
            short += margin.value < needed
        print(f"| `{name}` | {needed:.2f} | {' | '.join(cells)} |", flush=True)
    return short


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or VARIANTS))
