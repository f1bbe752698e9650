"""The home screen."""

from collections.abc import Sequence

from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME, route
from hearts.app.core.context import Context
from hearts.app.core.frame import AtHome
from hearts.app.core.intents import Edit, Go, Press, Setting, TakeOver
from hearts.app.core.nodes import Node, node
from hearts.app.play import course_progress, daily_results, unfinished
from hearts.app.play.new_games import new_game, players_for, taken_over
from hearts.game.rules import Rules, Seat
from hearts.storage.game import Player, SavedGame
from hearts.storage.saves import Save
from hearts.table import cast, house_rules
from hearts.table.names import shown_names
from hearts.words import app as words
from hearts.words.cards import listed


class Home(Mode):
    def screen(self) -> AtHome:
        return home_screen(self.context, own_game(self.context))

    def handle(self, intent: object) -> None:
        if intent is Press.CONTINUE:
            if own_game(self.context) is None:
                deal_own_game(self.context)
            self.context.navigation.go(OWN_GAME)
        elif isinstance(intent, TakeOver):  # the player came back here before Python had started
            context, name = self.context, self.context.navigation.options.save_name
            game = taken_over(intent, context.settings, name.seed, self.scope.now())
            context.keeper.saves.add(game, name)


def own_game(context: Context) -> Save | None:
    """Return the unfinished game at this address, if any."""
    key = context.navigation.options.save_name.key
    game = context.keeper.saves.get(key)
    return Save(key, game) if game and not game.is_over else None


def deal_own_game(context: Context) -> None:
    name = context.navigation.options.save_name
    context.keeper.clear_finished(name.key)
    game = new_game(context.settings, name.seed, context.scope.now())
    context.keeper.saves.add(game, name)


def home_screen(context: Context, own: Save | None) -> AtHome:
    """Lay out the home screen. It shows `own`, to carry on, or with none, the next game."""
    players = players_for(context.settings, context.settings.rules)
    levels = {player.level for player in players[1:]}
    others = len(unfinished.listing(context)) - (own is not None)
    streak = daily_results.streak(context)
    count = words.OTHER_GAMES if own else words.UNFINISHED_GAMES
    lesson = course_progress.next_lesson(context)
    number = course_progress.ORDER.index(lesson) + 1 if lesson else 0
    extras = (
        own and widgets.go(words.NEW_GAME(), "discard", own.tag, "new"),
        widgets.go(count(others), "unfinished") if others else None,
    )
    slots = {
        "coaching": coach_me_switch(context),
        "next-game": _current_game(own.game)
        if own
        else _next_game(players, context.settings.rules),
        "home-extras": node("div", *extras),
        "next-lesson": node(
            "span", words.LESSON_NUMBER(number=number) if number else words.LESSONS()
        ),
        "streak": node("span", words.STREAK(streak) if streak else None),
    }
    return AtHome(
        level=str(levels.pop()) if len(levels) == 1 else "",
        button=words.CARRY_ON() if own else words.DEAL(),
        slots=slots,
    )


def coach_me_switch(context: Context) -> Node:
    return setting_switch(context, "coach_me", words.COACH_ME())


def setting_switch(context: Context, key: str, label: str) -> Node:
    is_on = bool(context.settings.value(key))
    turn = Edit(Setting(key), not is_on)
    return widgets.button(label, turn, "switch", role="switch", aria_checked=widgets.flag(is_on))


def _current_game(game: SavedGame) -> Node:
    state = node("span", unfinished.state_of(game))
    return node("div.current", *_opponents(game.players, game.seat, state))


def _next_game(players: Sequence[Player], rules: Rules) -> Node:
    length = house_rules.length(rules).replace(" ", "\u00a0")
    game = words.GAME_AND_LENGTH(game=house_rules.game_name(rules), length=length)
    house = node("span.house", " ".join(house_rules.departures(rules)) or None)
    return node(
        "button",
        *_opponents(players, 0, node("span", game, " ", node("u", words.CHANGE())), house),
        intent=Go(route("setup")),
    )


def _opponents(players: Sequence[Player], own: Seat, *lines: Node) -> tuple[Node, Node]:
    """Show the faces and names of all but the seat `own`, with `lines` under the names."""
    seats = [seat for seat in range(len(players)) if seat != own]
    faces, names = cast.portraits(players), shown_names(players)
    return (
        node("span.faces", *(widgets.portrait(faces[seat]) for seat in seats)),
        node("span.about", node("b", listed([names[seat] for seat in seats])), *lines),
    )
