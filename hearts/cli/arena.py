"""`hearts arena`: a duplicate match between two players."""

import argparse
import json
import sys
from contextlib import closing
from io import StringIO

from hearts.arena.duplicate import DEFAULT_TIMEOUT, Contest
from hearts.arena.progress import ProgressBar
from hearts.arena.report import Report
from hearts.arena.workers import available_cores, exit_cleanly_on_signals, play_rounds
from hearts.game.errors import MalformedError, quoted
from hearts.game.rules import Rules
from hearts.robots import LEVELS

DEFAULT_DEALS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("first", metavar="A", help=f"{', '.join(LEVELS)}, random or cmd:COMMAND")
    add("second", metavar="B", help="the same choices; a positive margin means that A is better")
    length = parser.add_mutually_exclusive_group().add_argument
    length("--deals", type=_count, metavar="N", help=f"deals to play (default: {DEFAULT_DEALS})")
    length("--games", type=_count, metavar="N", help="play whole games, and report A's win rate")
    add("--seed", default="0", metavar="TEXT", help="chooses the deals (default: 0)")
    add("--lone", action="store_true", help="one A against three B, in each seat in turn")
    add("--rules", default="{}", metavar="JSON", help="house rules, as in a record")
    add("--jobs", type=_count, metavar="N", help="use at most N cores (default: all)")
    add(
        "--timeout",
        type=_seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help=f"an outside engine's time for each answer (default: {DEFAULT_TIMEOUT:g})",
    )
    add("--drop-stalls", action="store_true", help="drop and count a deal or game that times out")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    contest = Contest(
        names=(args.first, args.second),
        rounds=args.games or args.deals or DEFAULT_DEALS,
        seed=args.seed,
        rules=_rules(args.rules),
        lone=args.lone,
        whole_games=args.games is not None,
        timeout=args.timeout,
        drop_stalls=args.drop_stalls,
    )
    cores = available_cores()
    outcomes = []
    with (
        exit_cleanly_on_signals(),
        closing(ProgressBar(contest.rounds, contest.unit, sys.stderr or StringIO())) as progress,
        closing(play_rounds(contest, min(args.jobs or cores, cores))) as rounds,
    ):
        for outcome in rounds:
            outcomes.append(outcome)
            progress.advance()
    report = Report.of(contest, outcomes)
    print(json.dumps(report.to_json()) if args.json else _printable(report.text()))
    return 0


def _printable(text: str) -> str:
    """A long match must not be lost to an output encoding that lacks one of its characters."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _count(text: str) -> int:
    if text.isdecimal() and len(text) < 10 and int(text) > 0:
        return int(text)
    raise argparse.ArgumentTypeError(f"expected a count from 1 to 999999999, not {quoted(text)}")


def _seconds(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a positive number of seconds, not {quoted(text)}")


def _rules(text: str) -> Rules:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        example = '{"jack_of_diamonds": true}'
        raise MalformedError(f"--rules takes JSON like {example}, not {quoted(text)}") from None
    return Rules.from_json(data)
