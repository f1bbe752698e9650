"""A seat at a table, as it is stored so that a reload or a closed tab loses nothing."""

import contextlib
import json

from hearts.game.cards import Cards
from hearts.game.errors import HeartsError
from hearts.online.chain import Agreement
from hearts.online.identity import compact
from hearts.online.intentions import Intentions
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.records.files import check_format, parse_json
from hearts.storage.store import Store, keys_under

FORMAT = "hearts-seat"
VERSION = 2  # `old_seats` reads version 1
PREFIX = "table:"
KEPT_MS = 30 * 24 * 3600 * 1000
_MOST_IDLE = 4  # seats that are in no game: each may take 200 kB
ENDINGS = ("removed", "cheated", "moved")


class SeatSave:
    def __init__(self, key: str, invitation: str, member: Json) -> None:
        self.key = key
        self.invitation = invitation
        self.member = member  # the person's root key and their copy of the log
        self.has_left = False  # if so, opening the link asks before it connects
        self.ending: str | None = None  # what ended this seat for good
        self.is_seated = False  # not while waiting for an answer, turned away or watching
        self.is_playing = False
        self.is_public = False  # the table came from the queue, and not from a friend
        self.is_muted = False
        self.muted: tuple[str, ...] = ()  # single people
        self.company: tuple[str, ...] = ()  # the other people's names
        self.chosen: Cards = 0
        self.time = 0

    def write(self, store: Store, now: int) -> None:
        self.time = now
        document = {
            "format": FORMAT,
            "version": VERSION,
            "invitation": self.invitation,
            "left": self.has_left,
            "ending": self.ending,
            "seated": self.is_seated,
            "playing": self.is_playing,
            "public": self.is_public,
            "muted": self.is_muted,
            "muted_people": self.muted,
            "company": self.company,
            "chosen": fields.written(self.chosen),
            "time": now,
            "member": self.member,
        }
        store.set(self.key, json.dumps(document, separators=(",", ":")))

    @classmethod
    def read(cls, store: Store, key: str) -> "SeatSave":
        data = check_format(parse_json(store.get(key) or ""), FORMAT, VERSION)
        texts = fields.list_of(fields.text)
        save = cls(
            key, field(data, "invitation", fields.text, 300), field(data, "member", fields.mapping)
        )
        save.has_left = field(data, "left", fields.flag)
        save.ending = field(data, "ending", fields.one_of, ENDINGS, default=None)
        save.is_seated = field(data, "seated", fields.flag)
        save.is_playing = field(data, "playing", fields.flag)
        save.is_public = field(data, "public", fields.flag)
        save.is_muted = field(data, "muted", fields.flag)
        save.muted = field(data, "muted_people", texts)
        save.company = field(data, "company", texts)
        save.chosen = field(data, "chosen", fields.cards)
        save.time = field(data, "time", fields.number)
        return save


def seat_key(table_id: str, name: str) -> str:
    """One browser may hold several seats at a table, each in its own tab."""
    return f"{PREFIX}{table_id}:{name}"


def seat_keys(store: Store, table_id: str) -> list[str]:
    return keys_under(store, seat_key(table_id, ""))


def forget_old_seats(store: Store, now: int) -> None:
    """Remove the seats unused for a month, and all but the newest few that are in no game."""
    seats = []
    for key in keys_under(store, PREFIX):
        with contextlib.suppress(HeartsError):  # one that cannot be read is left alone
            seats.append(SeatSave.read(store, key))
    idle = [seat for seat in seats if seat.has_left or not seat.is_playing]
    spare = sorted(idle, key=lambda seat: -seat.time)[_MOST_IDLE:]
    for seat in seats:
        if now - seat.time > KEPT_MS or seat in spare:
            store.remove(seat.key)


def new_save(root: bytes, name: str, first: Agreement | None = None, ticket: str = "") -> Json:
    """What a person begins with. Whoever opens a table has its `first` agreement."""
    log = {"agreements": [first.text] if first else [], "entries": [], "trusted": []}
    saved = {"root": root.hex(), "wants": Intentions(name, ticket=ticket).to_json(), "log": log}
    return as_stored(saved)


def as_stored(saved: object) -> Json:
    """With lists for tuples, as the readers expect."""
    return fields.mapping(json.loads(compact(saved)))
