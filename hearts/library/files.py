"""The games in a file: one record, or a whole backup."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from hearts.game.errors import HeartsError, placed, within
from hearts.game.rules import Seat
from hearts.records import fields, record
from hearts.records.files import check_format, check_size, decode, parse_json
from hearts.records.record import Record
from hearts.storage import backup


class GameInFile(NamedTuple):
    number: int  # its place in the file, from 1
    record: Record
    seat: Seat | None  # whose game it is, where the file says


class GameFile:
    """`-` is standard input. Every refusal starts with the file's name."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._name = os.fspath(path)
        data = self._read()
        with within("in_file", name=self._name):
            check_size(len(data), backup.MAX_BYTES)
            text = decode(data)
            if backup.FORMAT not in text:
                check_size(len(data), record.MAX_BYTES)
            document = parse_json(text)
            self.is_backup = isinstance(document, dict) and document.get("format") == backup.FORMAT
            if self.is_backup:
                document = check_format(document, backup.FORMAT, backup.VERSION)
                fields.check_spelling(document, ("games",))
                self._games = fields.field(document, "games", fields.sequence)
            else:
                self._games = [document]

    def entries(
        self, on_damage: Callable[[HeartsError], object] | None = None
    ) -> Iterator[GameInFile]:
        """A backup's damaged games are passed to `on_damage` and skipped. Without it they raise."""
        for number, data in enumerate(self._games, 1):
            try:
                game = Record.from_json(data)
            except HeartsError as error:
                place = "in_file_game" if self.is_backup else "in_file"
                refusal = placed(error, place, name=self._name, number=number)
                if on_damage is None or not self.is_backup:
                    raise refusal from None
                on_damage(refusal)
            else:
                yield GameInFile(number, game, _own_seat(data, game))

    def _read(self) -> bytes:
        try:
            if self._name == "-":
                return sys.stdin.buffer.read(backup.MAX_BYTES + 1)
            with Path(self._name).open("rb") as file:
                return file.read(backup.MAX_BYTES + 1)
        except OSError as error:
            raise HeartsError(
                "cannot_read", f"cannot read {self._name}: {error.strerror}"
            ) from None


def _own_seat(data: object, game: Record) -> Seat | None:
    """To a record, `table` is just an unknown key, so nothing in it is refused."""
    try:
        return fields.seat(
            fields.mapping(fields.mapping(data).get("table")).get("seat"), len(game.players)
        )
    except HeartsError:
        return None
