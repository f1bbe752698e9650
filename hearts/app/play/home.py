"""The home screen."""

from hearts.app.core import widgets
from hearts.app.core.activity import Mode
from hearts.app.core.address import OWN_GAME, route
from hearts.app.core.context import Context
from hearts.app.core.frame import AtHome
from hearts.app.core.intents import Edit, Go, Press, Setting
from hearts.app.core.nodes import Node, node
from hearts.app.play import course_progress, daily_results, unfinished
from hearts.app.play.new_games import new_game, players_for
from hearts.game.rules import Rules
from hearts.storage.game import Player
from hearts.storage.saves import Save
from hearts.table import cast, house_rules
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
    """Lay out the home screen. Its primary button carries on `own`, or with none, deals."""
    rules = context.settings.rules
    players = players_for(context.settings, rules)
    levels = {player.level for player in players[1:]}
    others = len(unfinished.listing(context)) - (own is not None)
    streak = daily_results.streak(context)
    count = words.OTHER_GAMES if own else words.UNFINISHED_GAMES
    lesson = course_progress.next_lesson(context)
    number = course_progress.ORDER.index(lesson) + 1 if lesson else 0
    extras = (
        own and node("span", unfinished.state_of(own.game)),
        own and widgets.button(words.NEW_GAME(), Go(route("discard", own.tag, "deal"))),
        widgets.go(count(others), "unfinished") if others else None,
        coach_me_switch(context),
    )
    slots = {
        "next-game": _next_game(players, rules),
        "home-extras": node("div", *extras),
        "next-lesson": node("span", words.LESSON_NUMBER(number=number) if number else None),
        "streak": node("span", words.STREAK(streak) if streak else None),
    }
    return AtHome(
        level=str(levels.pop()) if len(levels) == 1 else "",
        button=words.CARRY_ON() if own else words.DEAL(),
        slots=slots,
    )


def coach_me_switch(context: Context) -> Node:
    is_on = context.settings.coach_me
    turn = Edit(Setting("coach_me"), not is_on)
    return widgets.button(
        words.COACH_ME(), turn, "coach-me", role="switch", aria_checked=widgets.flag(is_on)
    )


def _next_game(players: tuple[Player, ...], rules: Rules) -> Node:
    faces = (widgets.portrait(key) for key in cast.portraits(players)[1:])
    length = house_rules.summary(rules).replace(" ", "\u00a0")
    game = words.GAME_AND_LENGTH(game=house_rules.game_name(rules), length=length)
    return node(
        "button",
        node("span.faces", *faces),
        node(
            "span.about",
            node("b", listed([player.name for player in players[1:]])),
            node("span", game),
            node("span.house", " ".join(house_rules.departures(rules)) or None),
        ),
        node("u", words.CHANGE()),
        intent=Go(route("setup")),
    )
