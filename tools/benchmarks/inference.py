"""Master's speed: packed rows against plain dot products, and the time that decisions take.

Run it with `python -m tools.benchmarks.inference`, and add `--browser` to time it in the page.
"""

import math
import sys
from functools import partial
from operator import mul
from struct import unpack_from
from time import perf_counter

from hearts.game.cards import SUITS
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.robots import think
from hearts.robots.neural.features import card_features, suit_features, table_features
from hearts.robots.neural.network import ACTIVATION_UNIT, FEATURE_UNIT, MAX_ACTIVATION, Network
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.weights_file import (
    HEADER,
    MAGIC,
    WEIGHT_OFFSET,
    load_network,
    read_weights,
    unpack_network,
)

HANDS = 8
REQUIRED_RATIO = 8
# The quickest plain dot product that this Python has.
dot = getattr(math, "sumprod", None) or (lambda left, right: sum(map(mul, left, right)))


class PlainNetwork:
    """The same integers and the same shared work, with one dot product for each output."""

    def __init__(self, content):
        self.layers, position = [], len(MAGIC)
        for _ in Network._fields:
            inputs, outputs, shift = HEADER.unpack_from(content, position)
            biases = unpack_from(f"<{outputs}i", content, position + HEADER.size)
            low, size = position + HEADER.size + 4 * outputs, inputs * outputs
            flat = [
                content[i] + 256 * content[i + size] - WEIGHT_OFFSET for i in range(low, low + size)
            ]
            self.layers.append(([flat[j::outputs] for j in range(outputs)], biases, shift))
            position = low + 2 * size
        columns = self.layers[3][0]
        state, code = len(self.layers[2][1]), len(self.layers[0][1])
        parts = (slice(state), slice(state, state + code), slice(state + code, None))
        self.card_parts = [[column[part] for column in columns] for part in parts]

    def scores(self, suits, table, cards):
        encoder, first, second, card, card_hidden, card_score = self.layers
        from_state, from_code, from_card = self.card_parts
        codes = [relu(encoder, gained(features)) for features in suits]
        state = relu(second, relu(first, [v for code in codes for v in code] + gained(table)))
        context = sums(from_state, card[1], state)
        in_suit = {suit: sums(from_code, context, codes[suit]) for suit in {s for s, _ in cards}}
        scores = []
        for suit, features in cards:
            hidden = relu(card_hidden, relu((from_card, in_suit[suit], card[2]), gained(features)))
            scores.append(sums(*card_score[:2], hidden)[0] >> card_score[2])
        return scores


def gained(features):
    return [value * (ACTIVATION_UNIT // FEATURE_UNIT) for value in features]


def sums(columns, biases, inputs):
    return [bias + dot(column, inputs) for column, bias in zip(columns, biases, strict=True)]


def relu(layer, inputs):
    columns, biases, shift = layer
    return [min(max(0, total >> shift), MAX_ACTIVATION) for total in sums(columns, biases, inputs)]


def timed_slices(steps):
    """The generator's result, and the milliseconds between its yields."""
    slices = []
    while True:
        started = perf_counter()
        try:
            next(steps)
        except StopIteration as done:
            return done.value, [*slices, 1000 * (perf_counter() - started)]
        slices.append(1000 * (perf_counter() - started))


def best_of_three(start):
    """Like `timed_slices`, with each slice at its quickest: other programs interrupt some."""
    tries = [timed_slices(start()) for _ in range(3)]
    return tries[0][0], [min(times) for times in zip(*(s for _, s in tries), strict=True)]


def self_play(hands):
    """Each real decision of a few hands, with its time slices."""
    match = Match()
    for index in range(hands):
        match = (Match() if match.winners else match).deal(seeded_deal("inference", index))
        while match.hand.to_act:
            view = match.view(match.hand.to_act[0])
            action, slices = best_of_three(partial(think, "master", view))
            if view.legal.bit_count() > 1:
                yield view, slices
            match = match.act(view.seat, action)


def network_inputs(view):
    outlook = Outlook(view)
    cards = [(card // 13, card_features(outlook, card)) for card in outlook.candidates()]
    return [suit_features(outlook, suit) for suit in SUITS], table_features(outlook), cards


def measure():
    """The lines of the report, and the ratio."""
    _, loading = timed_slices(load_network("master"))
    packed, unpacking = best_of_three(lambda: unpack_network(read_weights()))
    decisions = list(self_play(HANDS))
    lines = [f"Python {sys.version.split()[0]} on {sys.platform}, {len(decisions)} decisions"]
    lines.append(f"loading: {sum(loading):.1f} ms, longest slice {max(unpacking):.1f} ms")
    for name, passing in (("pass", True), ("play", False)):
        times = sorted(sum(slices) for view, slices in decisions if view.is_passing == passing)
        median, mean = times[len(times) // 2], sum(times) / len(times)
        lines.append(f"{name}: median {median:.1f} ms, mean {mean:.1f}, longest {max(times):.1f}")
    lines.append(
        f"longest slice between yields: {max(max(slices) for _, slices in decisions):.1f} ms"
    )

    plain = PlainNetwork(read_weights())
    packed_ms = plain_ms = 0
    for view, _ in decisions:
        inputs = network_inputs(view)
        outputs, slices = timed_slices(packed.outputs(*inputs))
        scores = [score for (score,) in outputs]
        packed_ms += sum(slices)
        started = perf_counter()
        plain_scores = plain.scores(*inputs)
        plain_ms += 1000 * (perf_counter() - started)
        assert scores == plain_scores
    ratio = plain_ms / packed_ms
    lines.append(
        f"network: packed {packed_ms / len(decisions):.2f} ms, "
        f"plain {plain_ms / len(decisions):.2f} ms, {ratio:.1f} times as fast"
    )
    return lines, ratio


def main():
    # The page runs this file too, and lacks what is imported here.
    import argparse

    parser = argparse.ArgumentParser(description="Time Master's network and decisions.")
    parser.add_argument("--browser", action="store_true", help="run in Chromium, on Pyodide")
    if parser.parse_args().browser:
        from tools.benchmarks.in_browser import in_browser

        lines, ratio = in_browser(measure)
    else:
        lines, ratio = measure()
    print(*lines, sep="\n")
    if ratio < REQUIRED_RATIO:
        sys.exit(f"packed rows should be at least {REQUIRED_RATIO} times as fast")


if __name__ == "__main__":
    main()
