"""`hearts engine`: a robot on standard input and output."""

import argparse
import sys

from hearts.arena.protocol import serve
from hearts.game.errors import HeartsError
from hearts.robots import LEVELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", required=True, choices=LEVELS, help="the robot that answers")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="seeds its sampling (default: 0)"
    )


def run(args: argparse.Namespace) -> int:
    if sys.stdin is None or sys.stdout is None:
        raise HeartsError(
            "stream_closed", "the engine needs standard input and output, and one is closed"
        )
    serve(sys.stdin.buffer, sys.stdout.buffer, args.level, args.seed)
    return 0
