"""Whole runs, kept tiny."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from hearts.cli import main
from hearts.cli.train import DEFAULT_DEALS
from hearts.robots.neural.weights_file import read_weights
from hearts.training import schedule
from hearts.training.export import encode_weights
from hearts.training.games import rehearsed_games
from hearts.training.loop import open_run, train
from hearts.training.run import NETWORKS_FILE, OPTIMIZER_FILE, Run
from hearts.training.setups import Games
from hearts.training.simulator import PackedNetwork, Workspace
from hearts.training.trainer import Trainer, duel
from tests.support import CHECKPOINT

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def small_duels_and_own_environment(monkeypatch):
    monkeypatch.setattr("hearts.training.loop.FINAL_DUEL_DEALS", 32)
    monkeypatch.setattr(os, "environ", os.environ.copy())


def trained(folder, deals, jobs=1, seed=None, champion=None):
    train(open_run(folder, seed, champion), folder, deals, jobs)
    return Run.load(folder)


@pytest.mark.full
def test_a_tiny_training_learns(tmp_path, capsys):
    assert main(["train", str(tmp_path), "--deals", "4096", "--seed", "5"]) == 0
    assert "\n4,096 deals, " in capsys.readouterr().out
    run = Run.load(tmp_path)
    margin = duel(run.average, Run.fresh(5).parameters, 512)
    assert margin.mean > max(2, 5 * margin.error)
    assert read_weights(str(tmp_path)) == encode_weights(run.average)


def test_a_network_draws_with_itself():
    parameters = Run.fresh(0).parameters
    assert duel(parameters, parameters, 32) == (0, 0)


@pytest.mark.full
def test_only_the_seed_decides_a_run_not_stops_or_threads(tmp_path, monkeypatch):
    monkeypatch.setattr(schedule, "DEALS_PER_PAST_SELF", 128)
    monkeypatch.setattr(schedule, "SHARDS_PER_PAST_SHARD", 2)
    whole = trained(tmp_path / "whole", 640, seed=3)
    trained(tmp_path / "parts", 384, seed=3, jobs=2)
    resumed = trained(tmp_path / "parts", 640, jobs=3)
    assert len(whole.opponents) == schedule.PAST_SELVES
    assert np.array_equal(resumed.parameters, whole.parameters)
    assert read_weights(str(tmp_path / "parts")) == read_weights(str(tmp_path / "whole"))
    assert not np.array_equal(Run.fresh(4).parameters, Run.fresh(3).parameters)


def test_a_rival_starts_from_the_champion_which_stays_as_it_was(tmp_path):
    champion = trained(tmp_path / "champion", 128)
    rival = trained(tmp_path / "rival", 1, champion=tmp_path / "champion")
    assert len(rival.opponents) == 1
    assert rival.opponents[0] == pytest.approx(champion.average, abs=1e-3)
    assert 0 < np.abs(rival.parameters - champion.average).max() < 0.01


def test_the_kept_checkpoint_made_the_shipped_weights_and_trains_on(tmp_path):
    shutil.copytree(CHECKPOINT, tmp_path, dirs_exist_ok=True)
    kept = Run.load(tmp_path)
    assert encode_weights(kept.average) == read_weights()
    resumed = trained(tmp_path, kept.deals + 1)
    assert resumed.deals > kept.deals
    assert 0 < np.abs(resumed.parameters - kept.parameters).max() < 0.01


def test_a_termination_signal_saves_the_run(tmp_path):
    command = [sys.executable, "-m", "hearts", "train", str(tmp_path), "--jobs", "1"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().startswith("Training from 0 ")
            process.send_signal(signal.SIGTERM)
            output, _ = process.communicate(timeout=120)
        finally:
            process.kill()
    assert process.returncode == 0
    assert "Weights: " in output
    assert read_weights(str(tmp_path)) == encode_weights(Run.load(tmp_path).average)


@pytest.fixture(scope="module")
def saved_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    Run.fresh(7).save(folder)
    return folder


def refusal(capsys, *words):
    assert main(["train", *map(str, words)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_bad_arguments_are_named(saved_run, tmp_path, capsys):
    assert "has seed 7, not 8" in refusal(capsys, saved_run, "--seed", 8)
    assert "is not a rival" in refusal(capsys, saved_run, "--rival-of", saved_run)
    assert "cannot read" in refusal(capsys, tmp_path, "--rival-of", tmp_path / "nowhere")
    assert "cannot write" in refusal(capsys, saved_run / NETWORKS_FILE)
    assert "whole number" in refusal(capsys, tmp_path, "--deals", "many")
    assert "at least 1" in refusal(capsys, tmp_path, "--jobs", 0)


@pytest.mark.parametrize("name", [NETWORKS_FILE, OPTIMIZER_FILE])
@pytest.mark.parametrize("length", [0, 3, 100_000])
def test_a_damaged_checkpoint_is_named(saved_run, tmp_path, capsys, name, length):
    shutil.copytree(saved_run, tmp_path, dirs_exist_ok=True)
    os.truncate(tmp_path / name, length)
    assert f"{name} is damaged" in refusal(capsys, tmp_path)


def test_a_later_cycle_cools_to_its_end_where_a_run_stops_by_default():
    cycle = schedule.DEALS_PER_CYCLE
    starts = [schedule.FIRST_CYCLE + number * cycle for number in (3, 4)]
    moments = [start + part for start in starts for part in (0, cycle // 2, cycle - 1)]
    rates = [schedule.learning_rate(deals) for deals in moments]
    assert rates[0] > rates[1] > rates[2]
    assert rates[:3] == rates[3:]
    assert schedule.learning_rate(DEFAULT_DEALS) < 1.01 * rates[2]
    assert [schedule.starts_cycle(deals, 1024) for deals in moments] == [True, False, False] * 2


def test_rehearsal_pulls_a_network_towards_its_teacher_and_leaves_the_teacher_alone():
    teacher, workspace, games = (
        Run.load(CHECKPOINT).average,
        Workspace(),
        Games.of(rehearsed_games()),
    )
    noise = np.random.default_rng(0).normal(scale=0.01, size=teacher.shape).astype(np.float32)

    def slope(learner):
        return workspace.rehearse(games, PackedNetwork(learner), PackedNetwork(teacher), 1, 1.0)

    assert not slope(teacher).any()
    assert slope(teacher + noise) @ noise > 0 > slope(teacher - noise) @ noise


def test_the_self_that_began_a_cycle_stays_among_the_past_selves(monkeypatch):
    monkeypatch.setattr(schedule, "shards_per_step", lambda _: 4)
    monkeypatch.setattr(schedule, "DEALS_PER_PAST_SELF", 128)
    run = Run.load(CHECKPOINT)
    run.deals = schedule.FIRST_CYCLE + 4 * schedule.DEALS_PER_CYCLE - 1
    with ThreadPoolExecutor(1) as threads:
        trainer = Trainer(run, threads)
        trainer.step()
        (first,) = run.opponents
        for _ in range(schedule.PAST_SELVES + 1):
            trainer.step()
    assert len(run.opponents) == schedule.PAST_SELVES
    assert run.opponents[0] is first
