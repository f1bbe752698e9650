"""Random play with observations: `hearts.env` against OpenSpiel's Hearts from Python.

python -m tools.benchmarks.environment
"""

import random
import sys
import time

import numpy as np
import pyspiel

from hearts.env import env

HANDS, TRIES, LEAST_SHARE = 100, 5, 1 / 3


def ours(rng):
    table = env()
    for _ in range(HANDS):
        table.reset(seed=rng.getrandbits(32))
        for _ in table.agent_iter():
            seen, _, terminated, _, _ = table.last()
            table.step(None if terminated else rng.choice(np.flatnonzero(seen["action_mask"])))


def open_spiel(rng):
    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    for _ in range(HANDS):
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                state.information_state_tensor()
            state.apply_action(rng.choice(state.legal_actions()))


def hands_a_second(play):
    start = time.process_time()
    play(random.Random(0))
    return HANDS / (time.process_time() - start)


if __name__ == "__main__":
    rates = [(hands_a_second(ours), hands_a_second(open_spiel)) for _ in range(TRIES)]
    own, theirs = map(max, zip(*rates, strict=True))
    print(f"hands a second: {own:.0f} against OpenSpiel's {theirs:.0f}, {own / theirs:.2f} times")
    sys.exit(own < LEAST_SHARE * theirs)
