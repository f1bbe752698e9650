"""Improve the playout policy's weights by self-play, and rewrite their `habits.py`.

    python -m tools.tune_habits ducking|jack|shooting SECONDS

One weight at a time is nudged for seat 0. A nudge stays if it gains on each of two sets of deals.
"""

import re
import sys
import time
from copy import deepcopy
from pathlib import Path
from random import Random

from hearts.game.board import Board
from hearts.game.rules import STANDARD, Rules
from hearts.robots.montecarlo import habits
from hearts.robots.montecarlo.lanes import block_sums, chosen, first_of, terms_of
from hearts.robots.montecarlo.outcomes import hand_scores
from hearts.robots.montecarlo.playouts import LanePlayouts, Plans
from hearts.robots.montecarlo.policy import SCORE_BITS, Policy
from hearts.robots.montecarlo.search import exchanged, likely_pass, moon_hand
from tests.robots.lane_support import finish

LANES = 1 << 15
EVERYONE = (1 << LANES) - 1
STEPS = (1, 2, 3, 4, 6, 8)
MIN_GAIN = 0.002  # points per hand


class Trial(Policy):
    """The usual weights, except that seat 0 answers one question by the trial's."""

    def __init__(self, dealt, question, weights):
        super().__init__()
        self.dealt, self.question, self.rival = dealt, question, Policy(*weights)

    def _score(self, now, question, features):
        score = super()._score(now, question, features)
        if question != self.question:
            return score
        ours = 0
        for held, dealt in zip(now.hand, self.dealt, strict=True):
            ours |= held & dealt
        return chosen(ours, self.rival._score(now, question, features), score)


def random_holdings(rng):
    """Shuffle every lane by random swaps; three quarters of them then pass."""
    holdings = [[EVERYONE * (card % 4 == seat) for card in range(52)] for seat in range(4)]
    for _ in range(1500):
        one, two = rng.sample(range(52), 2)
        lanes = rng.getrandbits(LANES)
        for held in holdings:
            moved = (held[one] ^ held[two]) & lanes
            held[one] ^= moved
            held[two] ^= moved
    passes = [likely_pass(held) for held in holdings]
    quarters = first_of([(1 << LANES * n // 4) - 1 for n in (1, 2, 3)], EVERYONE)
    for offset, lanes in enumerate(quarters, 1):
        here = [[card & lanes for card in passed] for passed in passes]
        holdings = exchanged(holdings, here, offset)
    return holdings


def merit(mode, holdings, question, weights):
    """Seat 0's margin per hand; for a shooter, what its moons alone are worth."""
    rules = Rules(jack_of_diamonds=mode == "jack")
    playouts = LanePlayouts(
        Board.empty(STANDARD), rules, holdings, EVERYONE, Trial(holdings[0], question, weights)
    )
    if mode == "shooting":
        half = (1 << LANES) // 3
        finish(playouts.run(Plans((EVERYONE, 0, 0, 0), spotted=(half, 0, 0, 0)), None))
        return 52 * playouts.sole_scorers()[0].bit_count() / LANES
    shooting = [moon_hand(held, EVERYONE) for held in holdings]
    finish(playouts.run(Plans(shooting, [EVERYONE] * 4), None))
    scores = hand_scores(playouts, STANDARD.zeros)
    own, *others = (block_sums(terms_of(score), LANES, 1)[0] for score in scores)
    return (sum(others) / 3 - own) / LANES


def fits(weights):
    """Whether no sum of these can overflow a score."""
    signs = (-1, 1)
    return all(sum(max(0, s * w) for w in weights.values()) < 1 << SCORE_BITS - 1 for s in signs)


def tune(mode, seconds):
    rng = Random(mode + str(habits.WEIGHTS))
    current, plan = (habits.DUCKING, habits.SHOOTING), int(mode == "shooting")
    names = [
        (question, feature)
        for question, features in current[plan].items()
        for feature in features
        if feature.startswith("jack") == (mode == "jack")
    ]
    while time.process_time() < seconds:
        samples = [random_holdings(rng) for _ in range(2)]
        records = [merit(mode, sample, None, current) for sample in samples]
        print(f"{time.process_time():4.0f} s: {sum(records) / 2:+.3f}", flush=True)
        for question, feature in rng.sample(names, len(names)):
            step = rng.choice(STEPS)
            for change in (step, -step):
                trial = deepcopy(current)
                trial[plan][question][feature] += change
                if fits(trial[plan][question]) and all(
                    merit(mode, sample, question, trial) > record + MIN_GAIN
                    for sample, record in zip(samples, records, strict=True)
                ):
                    current[plan][question][feature] += change
                    records = [merit(mode, sample, None, current) for sample in samples]
                    break


def save():
    pairs = (
        f"({weight}, {habits.SHOOTING[question][feature]})"
        for question, features in habits.DUCKING.items()
        for feature, weight in features.items()
    )
    path = Path(habits.__file__)
    path.write_text(re.sub(r'(?<=": )\(-?\d+, -?\d+\)', lambda _: next(pairs), path.read_text()))


if __name__ == "__main__":
    tune(sys.argv[1], float(sys.argv[2]))
    save()
