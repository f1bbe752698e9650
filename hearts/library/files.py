"""The games in a file: a record, a backup, or deals in PBN or as typed."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hearts.game.errors import HeartsError, MalformedError, placed, quoted, within
from hearts.game.rules import Seat
from hearts.records import fields, record
from hearts.records.deals import deals_in, holds_deals
from hearts.records.files import check_size, decode, parse_json, tidied
from hearts.records.record import Record
from hearts.robots import finished
from hearts.storage import backup

FilePath = str | os.PathLike[str]


class GameInFile(NamedTuple):
    number: int  # its place in the file, from 1
    record: Record
    seat: Seat | None  # whose game it is, where the file says


class GameFile:
    """A file of one game or many. `-` is standard input, and a refusal starts with the name."""

    def __init__(self, path: FilePath) -> None:
        text = read_text(path)
        self._name = os.fspath(path)
        is_backup = re.search(rf'"format"\s*:\s*"{backup.FORMAT}"', text) is not None
        # Games are kept as text, and parsed one at a time: parsed together they fill the memory.
        self._games: Sequence[str]
        with within("in_file", name=self._name):
            if is_backup:
                self._games = finished(backup.read_file(text.encode(errors="replace"))).games
            elif holds_deals(text):
                self._games = list(map(json.dumps, deals_in(text)))
            else:
                self._games = [tidied(text)]
        self.is_collection = is_backup or len(self._games) > 1

    def entries(
        self, on_damage: Callable[[HeartsError], object] | None = None
    ) -> Iterator[GameInFile]:
        """Replay each game in turn. With `on_damage`, a collection's damaged ones are skipped."""
        for number, text in enumerate(self._games, 1):
            try:
                data = parse_json(text)
                game = Record.from_json(data)
            except HeartsError as error:
                place = "in_file_game" if self.is_collection else "in_file"
                refusal = placed(error, place, name=self._name, number=number)
                if on_damage is None or not self.is_collection:
                    raise refusal from None
                on_damage(refusal)
            else:
                yield GameInFile(number, game, _own_seat(data, game))


def file_name(path: FilePath) -> str:
    if not isinstance(path, str | os.PathLike):
        raise MalformedError("not_a_path", f"expected a file's name, not {quoted(path)}")
    return os.fspath(path)


def read_text(path: FilePath) -> str:
    """Read a user's file, in any usual encoding, unless it is past the limit for its kind."""
    name = file_name(path)
    try:
        if name == "-":
            data = sys.stdin.buffer.read(backup.MAX_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(backup.MAX_BYTES + 1)
    except OSError as error:
        raise HeartsError("cannot_read", f"cannot read {name}: {error.strerror}") from None
    with within("in_file", name=name):
        check_size(len(data), backup.MAX_BYTES)
        text = decode(data)
        if backup.FORMAT not in text:
            check_size(len(data), record.MAX_BYTES)
    return text


def _own_seat(data: object, game: Record) -> Seat | None:
    """The seat that a saved game names. To a record `table` is unknown, so it refuses nothing."""
    try:
        return fields.seat(
            fields.mapping(fields.mapping(data).get("table")).get("seat"), len(game.players)
        )
    except HeartsError:
        return None
