"""The next game against robots: which game, against whom, and by what house rules."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Press
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.rules_form import RulesForm
from hearts.app.play.new_games import players_for
from hearts.robots import levels_for, master_knows
from hearts.storage.game import Player
from hearts.storage.settings import MAX_NAME, rule_values
from hearts.table import cast
from hearts.table.names import shown_names
from hearts.words import app as app_words
from hearts.words import settings as words
from hearts.words.table.labels import LEVELS


class _Name(NamedTuple):
    place: int


class _Character(NamedTuple):
    place: int


class SetupPanel(Panel):
    def open(self) -> None:
        self._form = RulesForm()

    def sheet(self) -> Sheet:
        done = widgets.button(app_words.DONE(), Press.BACK, "primary")
        return Sheet(words.NEXT_GAME(), [*self._next_game(), done])

    def handle(self, intent: object) -> None:
        settings = self.context.settings
        match intent:
            case Edit(_Name(place), str(name)):
                self.context.change_settings({"names": _with(settings.names, place, name)})
            case Edit(_Character(place), str(name)):
                level = next(one.level for one in cast.CAST if one.name == name)
                others = tuple("" if other == name else other for other in settings.characters)
                changes = {
                    "characters": _with(others, place, name),
                    "levels": _with(settings.levels, place - 1, level),
                    "names": _with(settings.names, place, ""),
                }
                self.context.change_settings(changes)
            case _ if rules := self._form.handle(intent, settings.rules):
                self.context.change_settings(rule_values(rules))

    def _next_game(self) -> Iterator[Child]:
        rules = self.context.settings.rules
        players = players_for(self.context.settings, rules)
        yield widgets.heading(words.GAME())
        yield self._form.games(rules)
        yield widgets.heading(words.PLAYERS())
        yield widgets.labelled(
            "set-name", words.YOUR_NAME(), self._name(0, shown_names(players)[0])
        )
        yield widgets.stack(*(self._opponent(players, n) for n in range(1, rules.seats)))
        yield None if master_knows(rules) else widgets.note(words.NO_MASTER())
        yield widgets.heading(words.HOUSE_RULES())
        yield from self._form.house_rules(rules)

    def _name(self, place: int, usual: str, label: str | None = None) -> Node:
        return node(
            "input.name",
            intent=_Name(place),
            value=self.context.settings.names[place],
            placeholder=usual,
            maxlength=MAX_NAME,
            aria_label=label,
        )

    def _opponent(self, players: tuple[Player, ...], place: int) -> Node:
        rules, player = self.context.settings.rules, players[place]
        face = cast.portraits(players)[place]
        of_level = cast.characters(str(player.level))
        shown = next((one for one in of_level if one.portrait == face), of_level[0])
        where = (
            words.PARTNER() if place == rules.partner(0) else words.PLACES[rules.seats][place - 1]()
        )
        choices = (
            (one.name, words.CHARACTER(name=one.name, level=LEVELS[one.level]()))
            for one in cast.CAST
            if one.level in levels_for(rules)
        )
        return node(
            "div.opponent",
            widgets.portrait(face),
            node("b", where),
            widgets.select(
                choices, shown.name, _Character(place), aria_label=words.ROBOT_AT(place=where)
            ),
            self._name(place, player.name, words.NAME_AT(place=where)),
            widgets.note(shown.line()),
        )


def _with(values: tuple[str, ...], index: int, value: str) -> list[str]:
    return [*values[:index], value, *values[index + 1 :]]
