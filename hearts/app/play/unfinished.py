"""Every game that can be carried on, by name."""

from typing import NamedTuple

from hearts.app.core.address import OWN_GAME, Query, route
from hearts.app.core.context import Context
from hearts.app.core.intents import Go
from hearts.app.core.options import query_for
from hearts.app.play.open_tables import open_tables
from hearts.storage.game import SavedGame
from hearts.storage.saves import OWN, Save, SaveName, side_name
from hearts.table import house_rules
from hearts.table.names import shown_names
from hearts.words import app as words
from hearts.words import signed
from hearts.words.cards import listed

_MODES = {
    "daily": "day",
    "guide": "guide",
    "practice": "practice",
    "challenge": "challenge",
    "robot": "robot",
}


class UnfinishedGame(NamedTuple):
    name: str
    state: str
    time: int
    resume: Go
    discard: Go | None


def listing(context: Context) -> list[UnfinishedGame]:
    query = context.navigation.address.query
    tables = [
        UnfinishedGame(
            words.WITH_FRIENDS(names=listed(names)) if names else words.OPEN_TABLE(),
            words.SEAT_IS_KEPT(),
            time,
            Go(address),
            None,
        )
        for address, names, time in open_tables(context.keeper.store, context.scope.now())
    ]
    return tables + [
        UnfinishedGame(
            name_of(saved.game),
            state_of(saved.game),
            saved.game.time,
            way_to(saved, query),
            Go(route("discard", saved.tag)),
        )
        for saved in context.keeper.saves.unfinished()
    ]


def way_to(saved: Save, query: Query) -> Go:
    if saved.key.startswith(OWN):
        return Go(OWN_GAME, query_for(SaveName.of(saved.key), query))
    kind, name = side_name(saved.game)
    return Go(route(_MODES[kind], *filter(None, [name])))


def name_of(game: SavedGame) -> str:
    if game.last_hand:
        kind, name = side_name(game)
        return words.SIDE_GAMES[kind](date=words.date(name) if kind == "daily" else "", name=name)
    others = [name for seat, name in enumerate(shown_names(game.players)) if seat != game.seat]
    return words.OWN_GAME(game=house_rules.game_name(game.match.rules), names=listed(others))


def state_of(game: SavedGame) -> str:
    return words.STATE(hand=len(game.match.hands), total=signed(game.match.totals[game.seat]))
