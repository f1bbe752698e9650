"""`hearts replay`: check a record and print its score sheet."""

import argparse
import json
import sys
from pathlib import Path

from hearts.game.errors import HeartsError
from hearts.records.files import check_size, decode, parse_json
from hearts.records.record import MAX_BYTES, Record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> int:
    record = load_record(args.file)
    match = record.match
    if args.json:
        hands = [row.scores for row in match.sheet]
        print(json.dumps({"hands": hands, "totals": match.totals, "winners": match.winners}))
    else:
        print(score_sheet(record))
    return 0


def printable(line: str) -> str:
    """A name from a file must neither drive the terminal nor fail to encode for it."""
    encoding = sys.stdout.encoding or "utf-8"
    text = "".join(character if character.isprintable() else " " for character in line)
    return text.encode(encoding, "replace").decode(encoding)


def load_record(name: str) -> Record:
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        check_size(len(data), MAX_BYTES)
        return Record.from_json(parse_json(decode(data)))
    except OSError as error:
        raise HeartsError(f"cannot read {name}: {error.strerror}") from None
    except HeartsError as error:
        raise type(error)(f"{name}: {error}") from None


def score_sheet(record: Record) -> str:
    match = record.match
    names = list(map(printable, record.players))
    widths = [max(len(name), 4) for name in names]

    def line(label: str, cells: list[str] | tuple[int, ...], note: str = "") -> str:
        columns = (f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=True))
        return "  ".join([f"{label:<9}", *columns, note]).rstrip()

    lines = [line("Hand", names)]
    for index, row in enumerate(match.sheet):
        note = "" if row.shooter is None else f"{names[row.shooter]} shot the moon"
        lines.append(line(f"{index + 1} {match.rules.direction(index)}", row.scores, note))
    lines.append(line("Total", match.totals))
    if match.winners is None:
        lines.append(f"The game goes on, to {match.rules.target}.")
    else:
        label = "Winner" if len(match.winners) == 1 else "Winners"
        lines.append(f"{label}: {', '.join(names[seat] for seat in match.winners)}")
    return "\n".join(lines)
