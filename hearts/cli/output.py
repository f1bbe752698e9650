"""Printing results, and what came from a user's file."""

import codecs
import csv
import json
import sys
from collections.abc import Iterable, Sequence

from hearts.game.errors import HeartsError
from hearts.records.spreadsheet import as_text

_IN_ASCII = {
    **dict(zip("♣♦♥♠−–—‘’“”", "CDHS---''\"\"", strict=True)),
    **{"±": "+/-", "…": "..."},
}


def print_in_any_encoding() -> None:
    """Spell what the output's encoding lacks in ASCII: `Q♠` as `QS` under Windows-1252."""
    codecs.register_error("hearts", _spelt_in_ascii)
    for stream in sys.stdout, sys.stderr:
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="hearts")


def _spelt_in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_IN_ASCII.get(one, ascii(one)[1:-1]) for one in lacking), error.end


def printable(line: str) -> str:
    """Replace control characters, so that a name from a file cannot drive the terminal."""
    return "".join(character if character.isprintable() else " " for character in line)


def print_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print each row as it comes, in UTF-8. No text can act as a spreadsheet's formula."""
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(header)
    for row in rows:
        writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)


def print_games(games: Iterable[object]) -> None:
    """Print `{"games": [...]}`, each game as it comes."""
    print('{"games": [', end="")
    for index, game in enumerate(games):
        print(", " * bool(index) + json.dumps(game), end="", flush=True)
    print("]}")


def complain(error: HeartsError) -> None:
    print("hearts:", " ".join(str(error).splitlines()), file=sys.stderr)


class Damage:
    """Tells of each damaged game in a backup. The others go on, and the exit status is 2."""

    status = 0

    def __call__(self, error: HeartsError) -> None:
        complain(error)
        self.status = 2
