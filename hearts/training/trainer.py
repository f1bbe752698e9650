"""One step of learning at a time, and duels between networks."""

from concurrent.futures import Executor
from functools import partial
from queue import Empty, SimpleQueue
from time import process_time
from typing import NamedTuple

import numpy as np

from hearts.game.rules import STANDARD, Rules
from hearts.training import TrainingError, schedule
from hearts.training.games import hands_of, rehearsed_games, training_games
from hearts.training.run import Run, as_opponent
from hearts.training.setups import Games
from hearts.training.simulator import Floats, PackedNetwork, TrainingSums, Workspace, split_layers

_LEARNING, _DUELLING = 0, 1  # separate streams of deals
# A rival starts out trained, and step noise would hide its gains. So it takes a mature run's small
# steps, and averages over more of its short life.
_RIVAL_AGE = schedule.FIRST_CYCLE - 1
_RIVAL_AVERAGING_STRETCH = 6


class Margin(NamedTuple):
    """One network's lead over another, in points a hand, with its standard error."""

    mean: float
    error: float

    def __str__(self) -> str:
        return f"{self.mean:+.2f} +/- {self.error:.2f}"


def duel(
    first: Floats, second: Floats, deals: int, seed: int = 0, rules: Rules = STANDARD
) -> Margin:
    """Play half of the table against the rest on duplicate deals, and return `first`'s margin."""
    games = Games.of(hands_of(rules))
    workspace, networks = Workspace(), (PackedNetwork(first), PackedNetwork(second))
    seeds = _seeds(-(-deals // workspace.deals), _DUELLING, seed)
    margins = np.concatenate([workspace.duel(games, *networks, shard_seed) for shard_seed in seeds])
    return Margin(float(margins.mean()), float(margins.std(ddof=1) / len(margins) ** 0.5))


def _seeds(count: int, *key: int) -> list[int]:
    return [int(seed) for seed in np.random.SeedSequence(key).generate_state(count, np.uint64)]


class Trainer:
    """Plays hands and updates a run, a step at a time.

    Shards have their own seeds and are summed in order, so the thread count changes nothing.
    """

    def __init__(self, run: Run, threads: Executor) -> None:
        self._run = run
        self._threads = threads
        self._games = Games.of(training_games())
        self._rehearsed = Games.of(rehearsed_games())
        self._learner = PackedNetwork(run.parameters)
        self._opponents = [PackedNetwork(opponent) for opponent in run.opponents]
        self._idle: SimpleQueue[Workspace] = SimpleQueue()
        workspace = Workspace()
        self._shard_deals = workspace.deals
        self._idle.put(workspace)

    def step(self) -> list[TrainingSums]:
        run, started = self._run, process_time()
        age = _RIVAL_AGE if run.is_rival else run.deals
        seeds = _seeds(schedule.shards_per_step(age), _LEARNING, run.seed, run.deals)
        split = 0 if run.is_rival else schedule.rehearsed_shards(age)
        rehearsals = self._threads.map(self._rehearse_shard, seeds[:split])
        results = list(self._threads.map(partial(self._play_shard, age=age), seeds[split:]))
        gradient, *others = [*(shard_gradient for shard_gradient, _ in results), *rehearsals]
        for shard_gradient in others:
            gradient += shard_gradient
        if not np.isfinite(gradient).all():
            raise TrainingError(f"training diverged after {run.deals:,} deals")
        rate = schedule.learning_rate(age)
        run.optimizer.update(split_layers(run.parameters), split_layers(gradient), rate)
        self._learner.load(run.parameters)

        step_deals = len(seeds) * self._shard_deals
        run.deals += step_deals
        stretch = _RIVAL_AVERAGING_STRETCH if run.is_rival else 1
        share = schedule.averaging_rate(run.deals * stretch, step_deals)
        run.average += share * (run.parameters - run.average)
        if not run.is_rival:
            self._remember_self(step_deals)
        run.cpu_seconds += process_time() - started
        return [tally for _, tally in results]

    def _play_shard(self, seed: int, age: int) -> tuple[Floats, TrainingSums]:
        pick, turn = divmod(seed, schedule.SHARDS_PER_PAST_SHARD)
        opponent = self._opponents[pick % len(self._opponents)]
        has_a_past = age >= schedule.DEALS_PER_PAST_SELF
        is_seated = self._run.is_rival or (has_a_past and turn == 0)
        workspace = self._take_workspace()
        result = workspace.learn(
            self._games, self._learner, opponent if is_seated else None, seed, schedule.lesson(age)
        )
        self._idle.put(workspace)
        return result

    def _rehearse_shard(self, seed: int) -> Floats:
        workspace = self._take_workspace()
        gradient = workspace.rehearse(
            self._rehearsed, self._learner, self._opponents[0], seed, schedule.REHEARSAL_WEIGHT
        )
        self._idle.put(workspace)
        return gradient

    def _take_workspace(self) -> Workspace:
        try:
            return self._idle.get_nowait()
        except Empty:
            return Workspace()

    def _remember_self(self, step_deals: int) -> None:
        """Keep a few past selves. After the first cycle, the one that began this cycle stays."""
        run = self._run
        if schedule.starts_cycle(run.deals, step_deals):
            run.opponents = [as_opponent(run.average)]
        elif run.deals % schedule.DEALS_PER_PAST_SELF < step_deals:
            # The first opponent is the untrained network, which is only a yardstick.
            selves = run.opponents if run.deals >= 2 * schedule.DEALS_PER_PAST_SELF else []
            run.opponents = [*selves, as_opponent(run.average)]
            if len(run.opponents) > schedule.PAST_SELVES:
                del run.opponents[1 if schedule.rehearsed_shards(run.deals) else 0]
        else:
            return
        self._opponents = [PackedNetwork(opponent) for opponent in run.opponents]
