"""Games inside addresses. An analysis carries its whole game, so it needs nothing stored."""

import re
from typing import NamedTuple

from hearts.app.core.address import Route, route
from hearts.game.errors import MalformedError
from hearts.records import links
from hearts.records.record import Record, seat_names
from hearts.records.sealed import from_base64, seal, to_base64, unseal
from hearts.robots import LEVELS
from hearts.storage.game import Player, SavedGame
from hearts.storage.saves import short_hash
from hearts.storage.settings import clean_name

_BY_INITIAL = {level[0]: level for level in LEVELS}
MAX_QUESTION, MAX_NOTES = 140, 2000
_MAX_REMARKS = 8 * (MAX_QUESTION + MAX_NOTES)  # characters in a link, wrapped and quoted
_SEALED = b"\xff"  # starts sealed remarks. Earlier releases wrote bare UTF-8, which never has it


class Remarks(NamedTuple):
    """A writer's own words, which follow a position in its link after a `~`."""

    question: str = ""
    notes: str = ""


class GameLink(NamedTuple):
    """A `#game=` link, read."""

    game: str  # as it was made, without whatever mail or chat did to it
    remarks: Remarks | None  # None if they are damaged

    @classmethod
    def read(cls, text: str) -> "GameLink":
        """Raise `MalformedError` if the game is damaged. It can be opened without its remarks."""
        data, rest = links.split(text)
        game, found = seal(data), re.match(r"[\s>]*~(?=[\s>]*[\w-])", rest, re.ASCII)
        if not found:
            return cls(game, Remarks())
        try:
            written = _read_remarks(rest[found.end() :][:_MAX_REMARKS])
        except MalformedError:
            return cls(game, None)
        question, _, notes = written.partition("\n")
        return cls(game, Remarks(question[:MAX_QUESTION], notes[:MAX_NOTES]))


def _read_remarks(text: str) -> str:
    """Return the remarks that `text` starts with, as they were typed."""
    if text.lstrip("> ").startswith("_"):
        data, _ = unseal(text)
        return data.removeprefix(_SEALED).decode(errors="replace")
    # With no checksum, they end at the last break before which they read as text.
    pieces = re.split(r"[^\w\s>-]", text, maxsplit=1, flags=re.ASCII)[0].replace(">", " ").split()
    for count in range(min(len(pieces), _MAX_REMARKS // 60), 0, -1):
        joined = "".join(pieces[:count])
        for letters in (joined, joined.rstrip("_-")):
            written = from_base64(letters).decode(errors="replace")
            is_text = "\n" in written and not re.search(r"[\0-\b\x0e-\x1f\ufffd]", written)
            if is_text and to_base64(written.encode()) == letters:
                return written
    raise MalformedError("link_damaged")


def packed(game: SavedGame, kind: str, hand_index: int) -> str:
    record = Record(game.match, tuple(player.name for player in game.players))
    return links.encode(links.Shared(kind, record, game.seat, hand_index))


def read_link(text: str, code: str = "") -> tuple[str, SavedGame, int]:
    """Return a link's kind, its game and the hand to open. `code` is a `table_code`."""
    data, _ = links.split(text)
    kind, (match, names), seat, hand_index = links.unpacked(data)
    players = (
        Player(clean_name(name, usual), _BY_INITIAL.get(code[index : index + 1]))
        for index, (name, usual) in enumerate(zip(names, seat_names(len(names)), strict=True))
    )
    return kind, SavedGame(short_hash(seal(data)), match, tuple(players), seat), hand_index


def analysis_route(game: SavedGame, hand_index: int, step: int = 0) -> Route:
    return route("analysis", hand_index + 1, step, table_code(game), packed(game, "game", 0))


def table_code(game: SavedGame) -> str:
    """Write what a record leaves out: each robot's initial, then a side game's last hand."""
    levels = "".join((player.level or "-")[0] for player in game.players)
    return f"{levels}{game.last_hand or ''}"


def last_hand_in(code: str) -> int:
    found = re.search(r"[0-9]{1,3}$", code)
    return int(found[0]) if found else 0
