"""Reads the unfinished game out of a seat of version 1, from the time when tables had a host."""

import contextlib
from re import ASCII, match
from typing import NamedTuple

from hearts.game.errors import HeartsError
from hearts.online.invitation import PREFIX, SECRET_BYTES, table_id
from hearts.online.results import CHECKED, HandOutcome
from hearts.online.saves import FORMAT, seat_keys
from hearts.records import fields
from hearts.records.files import check_format, parse_json
from hearts.records.record import hand_to_json
from hearts.records.sealed import from_base64
from hearts.storage.game import SavedGame
from hearts.storage.store import Store

_PLACES = (("table", "game"), ("ledger", "game"), ("ledger", "earlier"))  # a host's, a guest's


class OldSeat(NamedTuple):
    key: str
    game: SavedGame  # its finished hands only: a host's save also has the others' cards

    @property
    def outcomes(self) -> tuple[HandOutcome, ...]:
        rows = zip(self.game.match.hands, self.game.match.sheet, strict=True)
        return tuple(HandOutcome(CHECKED, r.scores, r.shooter, hand_to_json(h)) for h, r in rows)


def old_seat(store: Store, fragment: str) -> OldSeat | None:
    """This browser's furthest unfinished game at a link of version 1 or 2, if it has one."""
    found = match(rf"{PREFIX}[12]\.([\w-]{{64}})", fragment, ASCII)
    keys = seat_keys(store, table_id(from_base64(found[1])[:SECRET_BYTES])) if found else []
    seats = [OldSeat(key, game) for key in keys for game in _games(store.get(key) or "")]
    return max(seats, key=lambda seat: len(seat.game.match.sheet), default=None)


def _games(text: str) -> list[SavedGame]:
    games = []
    for part, name in _PLACES:
        with contextlib.suppress(HeartsError):
            side = fields.mapping(check_format(parse_json(text), FORMAT, 1).get("side"))
            game = SavedGame.from_json(fields.mapping(side.get(part)).get(name))
            played = game.match._replace(hands=game.match.hands[: len(game.match.sheet)])
            if played.hands and not played.winners:
                games.append(game._replace(match=played))
    return games
