"""Takes a game from a frame to a tab of its own.

A browser keeps a frame's storage apart from the site's, so the address has to carry the game.
"""

from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME, Address, Route
from hearts.app.core.context import Context
from hearts.app.core.frame import OnPage
from hearts.app.core.intents import Press
from hearts.app.core.nodes import node
from hearts.app.play.home import own_game
from hearts.app.play.own_game import play_as_own_game
from hearts.app.play.robot_game import RobotGame
from hearts.app.play.unfinished import name_of, state_of, way_to
from hearts.game.errors import HeartsError, MalformedError
from hearts.records.sealed import seal, unseal
from hearts.storage.game import CHALLENGE, DAILY, SavedGame
from hearts.storage.saves import Save, as_practice, readable_save, short_hash
from hearts.words import app as words
from hearts.words import menu
from hearts.words.keeping import NO_THANKS

MAX_CHARACTERS = 1_000_000


def new_tab_address(context: Context) -> str:
    """The address of what is on show, with the page's options and any game in progress."""
    mode, query = context.navigation.mode, context.navigation.address.query
    if isinstance(mode, RobotGame):
        game = context.keeper.saves.get(mode.slot.key)
    else:
        own = own_game(context) if mode.route.name == "home" else None
        game = own.game if own else None
    goal = carrying(game) if game else mode.route
    search = "&".join(f"{_escaped(name)}={_escaped(value)}" for name, value in query)
    return f"{context.device.site.address}{search and '?'}{search}{Address(goal).fragment}"


class CarriedGame(Mode):
    """Offers the game in a `#carried=` address. Anyone can write one, so it is saved only on a yes.

    A daily deal or a challenge can be played just once here, so a carried one goes on as practice.
    """

    _game: SavedGame | None = None

    def open(self) -> None:
        context = self.context
        try:
            self._game = _unpacked(self.route.argument())
        except HeartsError as error:
            context.navigation.redirect(OWN_GAME)
            text = words.BAD_LINK(cause=error)
            context.scope.post(lambda: context.notices.show_here("link", text))

    def screen(self) -> OnPage:
        if (game := self._game) is None:
            return OnPage("loading", node("div"))
        card = node(
            "div.card-page.paper",
            node("h1", menu.ADD_QUESTION()),
            widgets.text(node("b", name_of(game)), node("br"), state_of(game)),
            widgets.note((menu.ADDED_AS_PRACTICE if _is_played_once(game) else menu.ADD_DETAIL)()),
            widgets.buttons(
                widgets.button(NO_THANKS(), Press.BACK), widgets.primary(menu.ADD_IT())
            ),
        )
        return OnPage("lobby", card)

    def handle(self, intent: object) -> None:
        context, navigation, game = self.context, self.context.navigation, self._game
        if intent is not Press.CONTINUE or game is None:
            return
        if not game.last_hand:
            play_as_own_game(context, game)
            return
        if _is_played_once(game):
            game = as_practice(game, short_hash(game.id))
        key = context.keeper.saves.add(game, navigation.options.save_name)
        saved = Save(key, context.keeper.saves.get(key) or game)
        navigation.redirect(way_to(saved, ()).route)


def _is_played_once(game: SavedGame) -> bool:
    return DAILY in game.marks or CHALLENGE in game.marks


def carrying(game: SavedGame) -> Route:
    """Make the address of a game. The first line of what it holds is not read."""
    return Route("carried=", (seal(f"\n{game.to_text()}".encode()),))


def _unpacked(text: str) -> SavedGame:
    if len(text) > MAX_CHARACTERS:
        raise MalformedError("link_too_long", limit=MAX_CHARACTERS)
    game = readable_save(unseal(text)[0].decode(errors="replace").partition("\n")[2])
    if game is None or (_is_played_once(game) and not game.last_hand):
        raise MalformedError("link_damaged")
    return game


def _escaped(text: str) -> str:
    """Percent-encode a part of a query. `urllib.parse` would add to every first download."""
    data = text.encode(errors="replace")
    return "".join(chr(b) if bytes([b]).isalnum() or b in b"-._" else f"%{b:02X}" for b in data)
