"""Writing a contest's games as records."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hearts.arena.duplicate import Contest, Outcome
from hearts.arena.outside import PREFIX
from hearts.game.errors import HeartsError
from hearts.records.record import Record


def records_of(contest: Contest, outcome: Outcome) -> dict[str, Record]:
    """Make a round's records by file name: `deal-007-2.json` is deal 7's second seating."""
    names = ["engine" if name.startswith(PREFIX) else Path(name).stem for name in contest.names]
    stem = f"{contest.unit}-{outcome.number:0{len(str(contest.rounds))}}"
    return {
        f"{stem}-{number}.json": Record(
            match, tuple(f"{names[side]} {seat}" for seat, side in enumerate(seating))
        )
        for number, (seating, match) in enumerate(
            zip(contest.seatings, outcome.games, strict=True), 1
        )
    }


def prepare_folder(contest: Contest, folder: Path) -> None:
    """Make the folder before the match, and refuse one that holds another match's records."""
    with _writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        names = sorted(path.name for path in folder.iterdir())
    for name in names:
        if re.fullmatch(rf"(?i){contest.unit}-\d+-\d\.json", name):
            raise HeartsError(
                "records_exist",
                f"{folder} already holds records, such as {name}; "
                "give --save another folder, or move them",
            )


def save(records: dict[str, Record], folder: Path) -> None:
    """Write new files, and never over an old one."""
    for name, record in records.items():
        with _writing_to(folder / name), (folder / name).open("x", encoding="utf-8") as file:
            file.write(json.dumps(record.to_json()) + "\n")


@contextmanager
def _writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HeartsError("cannot_write", f"cannot write to {path}: {error.strerror}") from None
