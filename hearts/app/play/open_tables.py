"""The tables with friends at which this browser has a seat, read without loading online play."""

import contextlib
from typing import NamedTuple

from hearts.app.core.address import Route
from hearts.game.errors import HeartsError
from hearts.records import fields
from hearts.records.fields import field
from hearts.records.files import parse_json
from hearts.storage.store import Store, keys_under

_DAY_MS = 24 * 3600 * 1000


class OpenTable(NamedTuple):
    route: Route
    names: tuple[str, ...]  # of the other people, if known
    time: int


def table_route(fragment: str) -> Route:
    return Route("table=", (fragment.partition("=")[2],))


def open_tables(store: Store, now: int) -> list[OpenTable]:
    """Newest first. A game under way is listed for as long as its seat is kept; a lobby, a day."""
    tables = {}
    for key in keys_under(store, "table:"):
        with contextlib.suppress(HeartsError):
            seat = fields.mapping(parse_json(store.get(key) or ""))
            time = field(seat, "time", fields.number)
            is_kept = seat.get("seated", True) and not seat.get("left")
            if is_kept and now - time < _DAY_MS * (30 if seat.get("playing") else 1):
                route = table_route(field(seat, "invitation", fields.text, 300))
                names = fields.each(fields.text, seat.get("company", []))
                tables[route] = OpenTable(route, names, time)
    return sorted(tables.values(), key=lambda table: -table.time)
