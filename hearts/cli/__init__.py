"""The `hearts` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from hearts import __version__
from hearts.cli.output import complain, print_in_any_encoding
from hearts.game.errors import HeartsError

COMMANDS = {
    "serve": "build the site, serve it on this machine and open it",
    "build": "write the static site to a folder",
    "replay": "check a record, a backup or a deal against the rules, and print the scores",
    "review": "judge each of one seat's decisions in a record",
    "study": "check a study, and print the fragment of its link",
    "engine": "run a robot on the engine protocol",
    "arena": "play a duplicate match between two robots",
    "train": "train Master's network by self-play",
    "puzzles": "mine puzzles from robot play",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise HeartsError("usage", message)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Bad input ends in one line on standard error and exit status 2."""
    words = list(sys.argv[1:] if argv is None else argv)
    print_in_any_encoding()
    try:
        args = _parser(words[0] if words else None).parse_args(words)
        status: int = args.run(args)
        sys.stdout.flush()
    except HeartsError as error:
        complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone; keep the interpreter's last flush from complaining too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = _Parser(prog="hearts", description="The card game Hearts.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"hearts {__version__}")
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        # Only the chosen command is imported, so that an engine starts quickly.
        if name == chosen:
            module = import_module(f"hearts.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
