"""Games inside addresses. An analysis carries its whole game, so it needs nothing stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from hearts.app.core.address import Route, route
from hearts.records import links
from hearts.records.record import Record, seat_names
from hearts.robots import LEVELS
from hearts.storage.game import Player, SavedGame
from hearts.storage.saves import short_hash
from hearts.storage.settings import clean_name

_BY_INITIAL = {level[0]: level for level in LEVELS}


MAX_QUESTION, MAX_NOTES = 140, 2000


class Remarks(NamedTuple):
    """A writer's own words, which follow a position in its link after a `~`."""

    question: str = ""
    notes: str = ""

    @property
    def suffix(self) -> str:
        text = f"{' '.join(self.question.split())}\n{self.notes.strip()}"
        encoded = urlsafe_b64encode(text.encode(errors="replace")).decode().rstrip("=")
        return f"~{encoded}" if text.strip() else ""


def split_remarks(text: str) -> tuple[str, Remarks]:
    """Remarks that are damaged are left out; the position has a checksum of its own."""
    position, _, encoded = text.partition("~")
    try:
        decoded = urlsafe_b64decode(encoded[: 6 * (MAX_QUESTION + MAX_NOTES)] + "==").decode()
    except ValueError:
        decoded = ""
    question, _, notes = decoded.partition("\n")
    return position, Remarks(question[:MAX_QUESTION], notes[:MAX_NOTES])


def packed(game: SavedGame, kind: str, hand_index: int) -> str:
    record = Record(game.match, tuple(player.name for player in game.players))
    return links.encode(links.Shared(kind, record, game.seat, hand_index))


def read_link(text: str, levels: str = "") -> tuple[str, SavedGame, int]:
    """The link's kind, its game and the hand to open. `levels` has an initial for each robot."""
    kind, (match, names), seat, hand_index = links.decode(text)
    players = (
        Player(clean_name(name, usual), _BY_INITIAL.get(levels[index : index + 1]))
        for index, (name, usual) in enumerate(zip(names, seat_names(len(names)), strict=True))
    )
    return kind, SavedGame(short_hash(text), match, tuple(players), seat), hand_index


def analysis_route(game: SavedGame, hand_index: int, step: int = 0) -> Route:
    levels = "".join((player.level or "-")[0] for player in game.players)
    return route("analysis", hand_index + 1, step, levels, packed(game, "game", 0))
