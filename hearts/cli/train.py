"""`hearts train`: train Master's network by self-play."""

import argparse
import os
from importlib.util import find_spec
from pathlib import Path

from hearts.arena.workers import available_cores
from hearts.game.errors import quoted
from hearts.training import TrainingError

DEFAULT_DEALS = 112_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="the run's files; a run found there goes on")
    add(
        "--deals",
        type=whole_number,
        default=DEFAULT_DEALS,
        metavar="N",
        help=f"stop when the run has seen N deals in all (default: {DEFAULT_DEALS})",
    )
    add("--seed", type=whole_number, metavar="N", help="for a new run (default: 0)")
    add("--jobs", type=whole_number, metavar="N", help="use at most N cores (default: all)")
    add("--rival-of", type=Path, metavar="RUN", help="start from another run, and only play it")
    add(
        "--coach",
        type=whole_number,
        metavar="BATCHES",
        help="leave Master as it is, and fit the coach's network to this many batches of playouts",
    )
    add(
        "--beliefs",
        type=whole_number,
        metavar="BATCHES",
        help="leave Master as it is, and fit the beliefs' network to this many batches of hands",
    )


def run(args: argparse.Namespace) -> int:
    for option in ("jobs", "coach", "beliefs"):
        if getattr(args, option) == 0:
            raise TrainingError(f"--{option} must be at least 1")
    prepare_numpy()
    if args.coach or args.beliefs:
        from hearts.training.fit_loop import train_beliefs, train_coach

        if args.beliefs:
            train_beliefs(args.folder, args.beliefs)
        if args.coach:
            train_coach(args.folder, args.coach)
        return 0
    from hearts.training.loop import open_run, train

    cores = available_cores()
    training_run = open_run(args.folder, args.seed, args.rival_of)
    train(training_run, args.folder, args.deals, min(args.jobs or cores, cores))
    return 0


def prepare_numpy() -> None:
    if find_spec("numpy") is None:
        raise TrainingError('this command needs NumPy: run pip install ".[training]" in a checkout')
    # Read once, when NumPy loads. Its own threads would compete with ours, and ignore --jobs.
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[name] = "1"


def whole_number(text: str) -> int:
    if text.isdecimal() and len(text) < 19:
        return int(text)
    raise argparse.ArgumentTypeError(f"expected a whole number, not {quoted(text)}")
