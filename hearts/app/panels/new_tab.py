"""Takes a game from a frame to a tab of its own.

A browser keeps a frame's storage apart from the site's, so the address has to carry the game.
"""

import json

from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME, Address, Route
from hearts.app.core.context import Context
from hearts.app.core.frame import OnPage
from hearts.app.core.nodes import node
from hearts.app.play import unfinished
from hearts.app.play.home import own_game
from hearts.app.play.own_game import play_as_own_game
from hearts.app.play.robot_game import RobotGame
from hearts.game.errors import HeartsError, MalformedError
from hearts.records.files import parse_json
from hearts.records.sealed import seal, unseal
from hearts.storage.game import SavedGame
from hearts.storage.saves import Save, readable_save
from hearts.words import app as words

MAX_CHARACTERS = 1_000_000


def new_tab_address(context: Context) -> str:
    """The address of what is on show, with the page's options and any game in progress."""
    mode, query = context.navigation.mode, context.navigation.address.query
    if isinstance(mode, RobotGame):
        game = context.keeper.saves.get(mode.slot.key)
    else:
        own = own_game(context) if mode.route.name == "home" else None
        game = own.game if own else None
    goal = Route("carried=", (_packed(game, context),)) if game else mode.route
    search = "&".join(f"{_escaped(name)}={_escaped(value)}" for name, value in query)
    return f"{context.device.site.address}{search and '?'}{search}{Address(goal).fragment}"


class CarriedGame(Mode):
    """Saves the game in a `#carried=` address, without writing over another, and opens it."""

    def open(self) -> None:
        context, navigation = self.context, self.context.navigation
        try:
            game, challenge = _unpacked(self.route.argument())
        except HeartsError as error:
            navigation.redirect(OWN_GAME)
            text = words.BAD_LINK(cause=error)
            context.scope.post(lambda: context.notices.show_here("link", text))
            return
        if not game.last_hand:
            play_as_own_game(context, game)
            return
        if challenge:
            context.keeper.results["challenges"].add({game.id: challenge})
        key = context.keeper.saves.add(game, navigation.options.save_name)
        saved = Save(key, context.keeper.saves.get(key) or game)
        navigation.redirect(unfinished.way_to(saved, ()).route)

    def screen(self) -> OnPage:
        return OnPage("loading", node("div"))


def _packed(game: SavedGame, context: Context) -> str:
    challenge = context.keeper.results["challenges"].values().get(game.id) or ""
    return seal(f"{json.dumps(challenge)}\n{game.to_text()}".encode())


def _unpacked(text: str) -> tuple[SavedGame, str]:
    """The game, and the challenge that it is played for, if any."""
    if len(text) > MAX_CHARACTERS:
        raise MalformedError("link_too_long", limit=MAX_CHARACTERS)
    first, _, rest = unseal(text)[0].decode(errors="replace").partition("\n")
    game, challenge = readable_save(rest), parse_json(first)
    if game is None or not isinstance(challenge, str):
        raise MalformedError("link_damaged")
    return game, challenge


def _escaped(text: str) -> str:
    """Percent-encode a part of a query. `urllib.parse` would add to every first download."""
    data = text.encode(errors="replace")
    return "".join(chr(b) if bytes([b]).isalnum() or b in b"-._" else f"%{b:02X}" for b in data)
