"""Checks the coach's ideas and its puzzles.

python -m tools.benchmarks.ideas truth [HANDS]          every fact, against the real cards
python -m tools.benchmarks.ideas rates [HANDS]          how often an idea is named
python -m tools.benchmarks.ideas puzzles [DEALS [STEP]] every STEPth puzzle, played out afresh
"""

import sys
from collections import Counter
from random import Random
from statistics import median

from hearts.coach.puzzles import FILE, Puzzle
from hearts.coach.review import judge
from hearts.coach.values import CLEAR
from hearts.robots import finished
from tests.coach.checker import checked_facts
from tests.coach.positions import turns
from tests.support import CHECKPOINT


def truth(hands=5000):
    rng, checked, false = Random(0), Counter(), Counter()
    for number in range(hands):
        for match, seat, _ in turns(number, rng):
            for fact, is_true in checked_facts(match, seat, rng):
                checked[fact.kind] += 1
                false[fact.kind] += not is_true
    print(f"{checked.total():,} facts of {len(checked)} kinds in {hands:,} hands")
    print(f"false: {dict(+false) or 'none'}")


def rates(hands=300):
    """Judge a club player, who passes, and a random one, who makes mistakes."""
    rng, named = Random(1), {}
    for number in range(hands):
        for match, seat, action in turns(number, rng):
            view = match.view(seat)
            if seat > 1 or view.legal.bit_count() == 1:
                continue
            decision = finished(judge(view, action.cards))
            hint = decision._replace(played=0)
            groups = {
                "passes": (view.is_passing, decision),
                "mistakes and blunders": (decision.verdict in ("mistake", "blunder"), decision),
                "plays that matter": (
                    not view.is_passing and hint.options[-1].severity >= CLEAR,
                    hint,
                ),
            }
            for group, (belongs, one) in groups.items():
                if belongs:
                    named.setdefault(group, []).append(one.idea is not None)
    for group, found in named.items():
        print(f"{group}: an idea for {sum(found) / len(found):.1%} of {len(found)}")


def puzzles(deals=256, step=20):
    from hearts.training.playouts import Playouts
    from hearts.training.run import Run

    playouts, margins = Playouts(Run.load(CHECKPOINT).average), []
    posed = [one for one in map(Puzzle.from_line, FILE.read_text().splitlines()) if one.is_posed]
    for puzzle in posed[::step]:
        options = finished(puzzle.solve()).options
        rival = next(one for card, one in options.items() if not puzzle.answers >> card & 1)
        best, other = playouts.compare(
            puzzle.view, [options[puzzle.answer].cards, rival.cards], deals, 1
        )
        margins.append((other.severity - best.severity).mean())
    ahead, clear = (sum(margin > least for margin in margins) for least in (0, CLEAR))
    print(f"of {len(margins)} answers, {ahead} are ahead of the runner-up, and {clear} by {CLEAR}")
    print(f"the median margin is {median(margins):.1f}")


if __name__ == "__main__":
    checks = {check.__name__: check for check in (truth, rates, puzzles)}
    checks[sys.argv[1]](*map(int, sys.argv[2:]))
