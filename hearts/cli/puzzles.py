"""`hearts puzzles`: mine puzzles from robot play."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from hearts.arena.progress import ProgressBar
from hearts.cli.train import prepare_numpy, whole_number
from hearts.coach.puzzles import THEMES, Puzzle
from hearts.game.errors import HeartsError, MalformedError

DEFAULT_HANDS = 4000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("network", type=Path, metavar="RUN", help="a training run, whose network plays hands out")
    add("file", type=Path, metavar="FILE", help="new puzzles are added to those already there")
    add(
        "--hands",
        type=whole_number,
        default=DEFAULT_HANDS,
        metavar="N",
        help=f"hands to search (default: {DEFAULT_HANDS})",
    )
    add("--seed", default="puzzles", metavar="TEXT", help="chooses the deals (default: puzzles)")
    add("--theme", choices=list(THEMES), help="look for this theme only, which is quicker")


def run(args: argparse.Namespace) -> int:
    prepare_numpy()
    from hearts.training.mining import Miner
    from hearts.training.playouts import Playouts
    from hearts.training.run import Run

    playouts = Playouts(Run.load(args.network).average)
    try:
        with args.file.open("a+", encoding="utf-8", errors="replace") as file:
            file.seek(0)
            text = file.read()
            known = [_read(line, number) for number, line in enumerate(text.splitlines(), 1)]
            miner, added = Miner(playouts, known, [args.theme] if args.theme else THEMES), 0
            if text and not text.endswith("\n"):
                file.write("\n")
            with closing(ProgressBar(args.hands, "hand", sys.stderr)) as progress:
                for number in range(args.hands):
                    for puzzle in miner.mine(args.seed, number):
                        print(puzzle.to_line(), file=file, flush=True)
                        added += 1
                    progress.advance()
    except OSError as error:
        raise HeartsError("cannot_read", f"cannot use {args.file}: {error.strerror}") from None
    print(f"Added {added}; {args.file} now has {len(known) + added}.")
    return 0


def _read(line: str, number: int) -> Puzzle:
    try:
        puzzle = Puzzle.from_line(line)
        puzzle.facts()
    except (ValueError, LookupError, TypeError, AttributeError, HeartsError):
        raise MalformedError("not_a_puzzle", f"line {number} of the file is not a puzzle") from None
    return puzzle
