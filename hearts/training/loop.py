"""A sitting of training: open a run's folder, train with progress and saves, export."""

import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from time import monotonic

from hearts.training import TrainingError
from hearts.training.export import export_weights
from hearts.training.run import NETWORKS_FILE, Run
from hearts.training.simulator import TrainingSums
from hearts.training.trainer import Trainer, duel

SECONDS_PER_SAVE = 60
FINAL_DUEL_DEALS = 2048


def open_run(folder: Path, seed: int | None, champion: Path | None) -> Run:
    """Resume the run in `folder`, or start one there."""
    if not (folder / NETWORKS_FILE).exists():
        run = Run.rival_of(Run.load(champion), seed or 0) if champion else Run.fresh(seed or 0)
        run.save(folder)
        return run
    run = Run.load(folder)
    if seed not in (None, run.seed):
        raise TrainingError(f"the run in {folder} has seed {run.seed}, not {seed}")
    if champion and not run.is_rival:
        raise TrainingError(f"the run in {folder} is not a rival; give a rival a new folder")
    return run


def train(run: Run, folder: Path, deals: int, jobs: int) -> None:
    """Train until the run has seen `deals` in all, or is asked to stop."""
    with ThreadPoolExecutor(jobs) as threads, _stop_requests() as stop:
        trainer = Trainer(run, threads)
        print(f"Training from {run.deals:,} to {deals:,} deals; cores: {jobs}", flush=True)
        while run.deals < deals and not stop.is_set():
            started, deals_before, tallies = monotonic(), run.deals, []
            while run.deals < deals and not stop.is_set():
                tallies += trainer.step()
                if monotonic() - started >= SECONDS_PER_SAVE:
                    break
            run.save(folder)
            played, seconds = run.deals - deals_before, monotonic() - started
            if played:
                print(_progress(run, deals, played, seconds, tallies), flush=True)
    opponent = "the network that it started from" if run.is_rival else "its oldest kept self"
    print(f"Margin over {opponent}: {duel(run.average, run.opponents[0], FINAL_DUEL_DEALS)}")
    print(f"Weights: {export_weights(run.average, folder)}")


def _progress(run: Run, goal: int, played: int, seconds: float, tallies: list[TrainingSums]) -> str:
    decisions = sum(tally.decisions for tally in tallies)
    entropy = sum(tally.entropy for tally in tallies) / decisions
    moons = sum(tally.moons for tally in tallies) / played
    minutes_left = max(0, goal - run.deals) * seconds / played / 60
    return (
        f"{run.deals:,} deals, {run.cpu_seconds / 3600:.2f} CPU-hours, "
        f"{played / seconds:,.0f} deals/s, entropy {entropy:.3f}, moons {moons:.1%}, "
        f"{minutes_left:.0f} min left"
    )


@contextmanager
def _stop_requests() -> Iterator[Event]:
    """Ctrl-C or a termination signal lets the step finish, so that the save is whole."""
    stop = Event()
    numbers = (signal.SIGINT, signal.SIGTERM)
    handlers = [signal.signal(number, lambda *_: stop.set()) for number in numbers]
    try:
        yield stop
    finally:
        for number, handler in zip(numbers, handlers, strict=True):
            signal.signal(number, handler)
