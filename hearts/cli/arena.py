"""`hearts arena`: a duplicate match between two players."""

import argparse
import json
import sys
from contextlib import closing
from io import StringIO
from pathlib import Path

from hearts.arena.duplicate import DEFAULT_TIMEOUT, Contest
from hearts.arena.progress import ProgressBar
from hearts.arena.report import Report
from hearts.arena.saving import prepare_folder, records_of, save
from hearts.arena.workers import available_cores, exit_cleanly_on_signals, play_rounds
from hearts.game.errors import MalformedError, quoted
from hearts.game.rules import Rules
from hearts.game.variants import VARIANTS
from hearts.library.players import player_or_file
from hearts.records.files import parse_json
from hearts.robots import LEVELS

DEFAULT_DEALS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "first",
        metavar="A",
        help=f"{', '.join(LEVELS)}, random, a robot file NAME.py, or cmd:COMMAND",
    )
    add("second", metavar="B", help="the same choices; a positive margin means that A is better")
    length = parser.add_mutually_exclusive_group().add_argument
    length("--deals", type=_count, metavar="N", help=f"deals to play (default: {DEFAULT_DEALS})")
    length("--games", type=_count, metavar="N", help="play whole games, and report A's win rate")
    add("--seed", default="0", metavar="TEXT", help="chooses the deals (default: 0)")
    add("--lone", action="store_true", help="one A against a table of B, in each seat in turn")
    add("--variant", choices=VARIANTS, default="standard", help="the game to play")
    add("--rules", default="{}", metavar="JSON", help="rules to lay over it, as in a record")
    add("--save", type=Path, metavar="DIR", help="write a record of each seating to this folder")
    add("--jobs", type=_count, metavar="N", help="use at most N cores (default: all)")
    add(
        "--timeout",
        type=_seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help=f"a file's or an engine's time for each answer (default: {DEFAULT_TIMEOUT:g})",
    )
    add("--drop-stalls", action="store_true", help="drop and count a deal or game that times out")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    contest = Contest(
        names=(args.first, args.second),
        rounds=args.games or args.deals or DEFAULT_DEALS,
        seed=args.seed,
        rules=_rules(args.rules, VARIANTS[args.variant]),
        lone=args.lone,
        whole_games=args.games is not None,
        timeout=args.timeout,
        drop_stalls=args.drop_stalls,
        keep_games=args.save is not None,
        find_player=player_or_file,
    )
    if args.save:
        prepare_folder(contest, args.save)
    cores = available_cores()
    outcomes = []
    with (
        exit_cleanly_on_signals(),
        closing(ProgressBar(contest.rounds, contest.unit, sys.stderr or StringIO())) as progress,
        closing(play_rounds(contest, min(args.jobs or cores, cores))) as rounds,
    ):
        for outcome in rounds:
            if outcome and args.save:
                save(records_of(contest, outcome), args.save)
            outcomes.append(outcome and outcome._replace(games=()))
            progress.advance()
    report = Report.of(contest, outcomes)
    print(json.dumps(report.to_json()) if args.json else report.text())
    return 0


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


def _rules(text: str, base: Rules) -> Rules:
    try:
        data = parse_json(text)
    except MalformedError:
        example = '{"jack_of_diamonds": true}'
        raise MalformedError(
            "rules_not_json", f"--rules takes JSON like {example}, not {quoted(text)}"
        ) from None
    return Rules.from_json(base.to_json() | data if isinstance(data, dict) else data)
