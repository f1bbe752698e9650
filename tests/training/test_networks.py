"""The C networks, the exported integer network and plain float arithmetic give the same scores."""

from itertools import islice

import numpy as np
import pytest

from hearts.robots.neural.master import score_cards
from hearts.robots.neural.network import ACTIVATION_UNIT, FEATURE_UNIT
from hearts.robots.neural.weights_file import unpack_network
from hearts.training import TrainingError, simulator
from hearts.training.compiler import build_library
from hearts.training.export import encode_layer, encode_weights
from hearts.training.games import training_games
from hearts.training.run import Run
from hearts.training.setups import Games
from hearts.training.simulator import (
    LossSettings,
    PackedNetwork,
    Workspace,
    policy_layers,
    split_layers,
)
from tests.robots.test_network import finish
from tests.training.native_table import PairedHand


@pytest.fixture(scope="module")
def parameters():
    parameters = Run.fresh(1).parameters
    parameters += np.random.default_rng(1).normal(0, 0.05, parameters.shape)
    policy_layers(parameters)[-1][:] *= 8  # scores as far apart as a trained network's
    return parameters


def float_scores(parameters, table):
    encoder, first, second, head, card, card_hidden, card_score = policy_layers(parameters)
    features = np.array(table.features()) / FEATURE_UNIT

    def dense(layer, inputs):
        return inputs @ layer[:-1] + layer[-1]

    codes = dense(encoder, features[:512].reshape(4, -1)).clip(0)
    state = dense(first, np.concatenate([codes.ravel(), features[512:720]])).clip(0)
    context = dense(head, dense(second, state).clip(0))[: card.shape[1]]
    suits = [candidate // 13 for candidate in table.candidates()]
    cards = np.hstack([codes[suits], features[720:].reshape(len(suits), -1)])
    hidden = dense(card_hidden, (dense(card, cards) + context).clip(0)).clip(0)
    return dense(card_score, hidden)[:, 0]


def test_training_and_play_give_the_same_scores(parameters):
    workspace, packed = Workspace(), PackedNetwork(parameters)
    network = finish(unpack_network(encode_weights(parameters)))
    spreads = []
    for seed in range(4):
        paired = PairedHand(seed)
        for outlook in paired.decisions():
            exact = float_scores(parameters, paired.table)
            played = finish(score_cards(network, outlook, outlook.candidates()))
            assert paired.table.scores(workspace, packed)[0] == pytest.approx(exact, abs=0.08)
            assert np.array(played) / ACTIVATION_UNIT == pytest.approx(exact, abs=0.08)
            spreads.append(np.ptp(exact))
    assert max(spreads) > 1.5


def test_each_layers_gradient_matches_finite_differences(parameters):
    paired = PairedHand(3)
    next(islice(paired.decisions(), 1, None))
    weights = np.random.default_rng(2).normal(size=len(paired.table.candidates()))
    _, gradient = paired.table.scores(Workspace(), PackedNetwork(parameters), weights)
    for index, slope in enumerate(policy_layers(gradient)):
        nudged = parameters.astype(np.float64)
        before = weights @ float_scores(nudged, paired.table)
        split_layers(nudged)[index] += 1e-6 * slope
        rise = weights @ float_scores(nudged, paired.table) - before
        assert rise > 0
        assert rise / 1e-6 == pytest.approx(np.sum(slope**2), rel=0.05)


@pytest.mark.parametrize("tuning", [(), ("-march=native", "-mno-avx512f")], ids=["plain", "avx2"])
def test_builds_for_other_processors_compute_the_same(parameters, monkeypatch, tuning):
    def scores_and_gradient():
        paired = PairedHand(3)
        next(islice(paired.decisions(), 1, None))
        weights = np.ones(len(paired.table.candidates()))
        return paired.table.scores(Workspace(), PackedNetwork(parameters), weights)

    tuned = scores_and_gradient()
    other_library = build_library(tunings=(tuning, ()))
    monkeypatch.setattr(simulator, "library", lambda: other_library)
    monkeypatch.setattr("tests.training.native_table.library", lambda: other_library)
    # Fixed point rounds differently, which switches a few units near zero on or off.
    for expected, found in zip(tuned, scores_and_gradient(), strict=True):
        assert np.linalg.norm(found - expected) < 0.05 * np.linalg.norm(expected)


def test_a_shard_does_not_depend_on_what_its_workspace_did_before(parameters):
    network, lesson, used = PackedNetwork(parameters), LossSettings(0.8, 0.01, 0.1), Workspace()
    games = Games.of(training_games()[:50])
    used.learn(games, network, None, 1, lesson)
    gradient, _ = used.learn(games, network, network, 2, lesson)
    assert np.array_equal(gradient, Workspace().learn(games, network, network, 2, lesson)[0])
    assert all(layer.any() for layer in split_layers(gradient))


def test_weights_that_could_overflow_are_refused():
    with pytest.raises(TrainingError, match="too large"):
        encode_layer(np.full((385, 32), 500, np.float32), 128)


@pytest.mark.parametrize(
    ("compiler", "complaint"),
    [("no-such-compiler", "needs a C compiler"), ("false", "could not build the simulator")],
)
def test_a_missing_or_broken_compiler_is_named(monkeypatch, compiler, complaint):
    monkeypatch.setenv("CC", compiler)
    with pytest.raises(TrainingError, match=complaint):
        build_library()
