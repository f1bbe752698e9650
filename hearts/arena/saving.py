"""Writing a contest's games as records."""

import json
from pathlib import Path

from hearts.arena.duplicate import Contest, Outcome
from hearts.arena.outside import PREFIX
from hearts.game.errors import HeartsError
from hearts.records.record import Record


def records_of(contest: Contest, outcome: Outcome) -> dict[str, Record]:
    """By file name, such as `deal-007-2.json` for the second seating of the seventh deal."""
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


def save(records: dict[str, Record], folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, record in records.items():
            (folder / name).write_text(json.dumps(record.to_json()) + "\n", encoding="utf-8")
    except OSError as error:
        raise HeartsError("cannot_write", f"cannot write to {folder}: {error.strerror}") from None
