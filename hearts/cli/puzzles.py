"""`hearts puzzles`: mine puzzles from robot play, or check a file of them against the coach."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from hearts.arena.progress import ProgressBar
from hearts.cli.train import prepare_numpy, whole_number
from hearts.coach.puzzles import Puzzle, confirmed
from hearts.game.errors import HeartsError, MalformedError
from hearts.robots import finished

DEFAULT_HANDS = 4000
# The ideas of each theme. Every puzzle of a pass has the theme "pass".
THEMES = {
    "pass": (),
    "queen": ("drop_queen", "hold_queen", "flush_queen", "keep_guards"),
    "lead": ("get_off_lead", "avoid_void", "keep_exit", "take_lead"),
    "stop": ("stop_moon", "keep_stopper"),
    "shoot": ("go_for_moon",),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "network",
        type=Path,
        nargs="?",
        metavar="RUN",
        help="a training run, whose network plays hands out; not needed with --check",
    )
    add("file", type=Path, metavar="FILE", help="new puzzles are added to those already there")
    add(
        "--hands",
        type=whole_number,
        default=DEFAULT_HANDS,
        metavar="N",
        help=f"hands to search (default: {DEFAULT_HANDS})",
    )
    add("--seed", default="puzzles", metavar="TEXT", help="chooses the deals (default: puzzles)")
    add("--theme", choices=list(THEMES), help="keep only the puzzles of this theme")
    add("--late", action="store_true", help="look only for puzzles that turn on the game's totals")
    add(
        "--check",
        action="store_true",
        help="mine nothing: renew each puzzle's idea, and withdraw those that the coach overturns",
    )


def run(args: argparse.Namespace) -> int:
    if not (args.check or args.network):
        raise HeartsError("usage", "give a training run to mine with, or --check")
    try:
        print(_check(args.file) if args.check else _mine(args))
    except OSError as error:
        raise HeartsError("cannot_read", f"cannot use {args.file}: {error.strerror}") from None
    return 0


def _check(file: Path) -> str:
    puzzles = _read(file.read_text(encoding="utf-8", errors="replace"))
    with closing(ProgressBar(len(puzzles), "puzzle", sys.stderr)) as progress:
        for index, puzzle in enumerate(puzzles):
            if not puzzle.retired:
                puzzles[index] = confirmed(puzzle, finished(puzzle.solve()))
            progress.advance()
    file.write_text("".join(f"{puzzle.to_line()}\n" for puzzle in puzzles), encoding="utf-8")
    posed = [puzzle for puzzle in puzzles if puzzle.is_posed]
    rich = sum(puzzle.real_choices >= 3 for puzzle in posed)
    late = sum(finished(puzzle.turns_on_totals()) for puzzle in posed)
    return (
        f"{len(posed)} of {len(puzzles)} are posed: {rich} have three or more real choices, "
        f"and {late} turn on the totals."
    )


def _mine(args: argparse.Namespace) -> str:
    prepare_numpy()
    from hearts.training.fit_loop import read_fit
    from hearts.training.mining import Miner
    from hearts.training.run import Run

    master, coach = Run.load(args.network).average, read_fit(args.network, "coach")
    with args.file.open("a+", encoding="utf-8", errors="replace") as file:
        file.seek(0)
        text = file.read()
        known = _read(text)
        miner, added = Miner(master, coach, known), 0
        mine = miner.mine_late if args.late else miner.mine
        if text and not text.endswith("\n"):
            file.write("\n")
        with closing(ProgressBar(args.hands, "hand", sys.stderr)) as progress:
            for number in range(args.hands):
                for puzzle in mine(args.seed, number):
                    if args.theme is None or _has_theme(puzzle, args.theme):
                        print(puzzle.to_line(), file=file, flush=True)
                        added += 1
                progress.advance()
    return f"Added {added}; {args.file} now has {len(known) + added}."


def _has_theme(puzzle: Puzzle, theme: str) -> bool:
    return theme == "pass" if puzzle.view.is_passing else puzzle.idea in THEMES[theme]


def _read(text: str) -> list[Puzzle]:
    puzzles = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            puzzles.append(Puzzle.from_line(line))
            is_whole = puzzles[-1].choices >> puzzles[-1].answer & 1
        except (ValueError, LookupError, TypeError, AttributeError, HeartsError):
            is_whole = False
        if not is_whole:
            raise MalformedError("not_a_puzzle", f"line {number} of the file is not a puzzle")
    return puzzles
