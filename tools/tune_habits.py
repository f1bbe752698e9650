"""Improve the playout policy's weights by self-play, and rewrite their `habits.py`.

    python -m tools.tune_habits ducking|jack|shooting SECONDS [VARIANT]

One weight at a time is nudged for seat 0. A nudge stays if it gains on each of two sets of deals.
The variants `five` and `six` tune the weights for a crowded table.
"""

import re
import sys
import time
from copy import deepcopy
from pathlib import Path
from random import Random

from hearts.game.board import Board
from hearts.game.cards import cards_in
from hearts.game.variants import VARIANTS
from hearts.robots.montecarlo import habits
from hearts.robots.montecarlo.lanes import block_sums, chosen, terms_of
from hearts.robots.montecarlo.outcomes import hand_scores
from hearts.robots.montecarlo.playouts import LanePlayouts, Plans
from hearts.robots.montecarlo.policy import SCORE_BITS, Policy
from hearts.robots.montecarlo.search import exchanged, likely_pass, moon_hand
from hearts.robots.roles import is_crowded
from tests.robots.lane_support import finish

LANES = 1 << 15
EVERYONE = (1 << LANES) - 1
STEPS = (1, 2, 3, 4, 6, 8)
MIN_GAIN = 0.002  # points per hand
COLUMNS = (habits.DUCKING, habits.SHOOTING, habits.CROWDED_DUCKING, habits.CROWDED_SHOOTING)


class Trial(Policy):
    """The usual weights, except that seat 0 answers one question by the trial's."""

    def __init__(self, usual, dealt, question, weights):
        super().__init__(*usual)
        self.dealt, self.question, self.rival = dealt, question, Policy(*weights)

    def _score(self, now, question, features):
        score = super()._score(now, question, features)
        if question != self.question:
            return score
        ours = 0
        for held, dealt in zip(now.hand, self.dealt, strict=True):
            ours |= held & dealt
        return chosen(ours, self.rival._score(now, question, features), score)


def habits_for(rules):
    return COLUMNS[2:] if is_crowded(rules) else COLUMNS[:2]


def random_holdings(rng, rules):
    """Shuffle every lane by random swaps, and share the lanes among the game's passes."""
    deck = cards_in(rules.deck)
    holdings = [
        [EVERYONE * (card in deck[seat :: rules.seats]) for card in range(52)]
        for seat in range(rules.seats)
    ]
    for _ in range(1500):
        one, two = rng.sample(deck, 2)
        lanes = rng.getrandbits(LANES)
        for held in holdings:
            moved = (held[one] ^ held[two]) & lanes
            held[one] ^= moved
            held[two] ^= moved
    passes = [likely_pass(held, rules.pass_size) for held in holdings]
    width = LANES // len(rules.directions)
    for index, direction in enumerate(rules.directions):
        lanes = (1 << width) - 1 << index * width
        here = [[card & lanes for card in passed] for passed in passes]
        holdings = exchanged(holdings, here, rules.offset(direction))
    return holdings


def merit(mode, rules, holdings, question, weights):
    """Seat 0's margin per hand; for a shooter, what its moons alone are worth."""
    rules = rules._replace(jack_of_diamonds=mode == "jack")
    policy = Trial(habits_for(rules), holdings[0], question, weights)
    playouts = LanePlayouts(Board.empty(rules), rules, holdings, EVERYONE, policy)
    if mode == "shooting":
        others, third = rules.zeros[1:], (1 << LANES // 3) - 1
        finish(playouts.run(Plans((EVERYONE, *others), spotted=(third, *others)), None))
        return 52 * playouts.sole_scorers()[0].bit_count() / LANES
    shooting = [moon_hand(held, EVERYONE) for held in holdings]
    finish(playouts.run(Plans(shooting, [EVERYONE] * rules.seats), None))
    scores = hand_scores(playouts, rules.zeros)
    own, *others = (block_sums(terms_of(score), LANES, 1)[0] for score in scores)
    return (sum(others) / len(others) - own) / LANES


def fits(weights):
    """Whether no sum of these can overflow a score."""
    signs = (-1, 1)
    return all(sum(max(0, s * w) for w in weights.values()) < 1 << SCORE_BITS - 1 for s in signs)


def tune(mode, seconds, rules):
    rng = Random(mode + str(habits.WEIGHTS))
    current, plan = habits_for(rules), int(mode == "shooting")
    names = [
        (question, feature)
        for question, features in current[plan].items()
        for feature in features
        if feature.startswith("jack") == (mode == "jack")
    ]
    while time.process_time() < seconds:
        samples = [random_holdings(rng, rules) for _ in range(2)]
        records = [merit(mode, rules, sample, None, current) for sample in samples]
        print(f"{time.process_time():4.0f} s: {sum(records) / 2:+.3f}", flush=True)
        for question, feature in rng.sample(names, len(names)):
            step = rng.choice(STEPS)
            for change in (step, -step):
                trial = deepcopy(current)
                trial[plan][question][feature] += change
                if fits(trial[plan][question]) and all(
                    merit(mode, rules, sample, question, trial) > record + MIN_GAIN
                    for sample, record in zip(samples, records, strict=True)
                ):
                    current[plan][question][feature] += change
                    records = [merit(mode, rules, sample, None, current) for sample in samples]
                    break


def save():
    rows = (
        str(tuple(column[question][feature] for column in COLUMNS))
        for question, features in habits.WEIGHTS.items()
        for feature in features
    )
    path = Path(habits.__file__)
    path.write_text(re.sub(r'(?<=": )\([-\d, ]+\)', lambda _: next(rows), path.read_text()))


if __name__ == "__main__":
    tune(sys.argv[1], float(sys.argv[2]), VARIANTS[sys.argv[3] if sys.argv[3:] else "standard"])
    save()
