"""The next game against robots: which game, against whom, and by what house rules."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.rules_form import RulesForm
from hearts.app.play.new_games import players_for
from hearts.game.errors import MalformedError
from hearts.storage.game import Player
from hearts.storage.settings import MAX_NAME
from hearts.table import cast
from hearts.table.house_rules import departures
from hearts.table.names import shown_names
from hearts.words import app as app_words
from hearts.words import settings as words
from hearts.words.table.labels import LEVELS


class _Intent(Enum):
    DONE = auto()


class _Name(NamedTuple):
    place: int


class _Character(NamedTuple):
    place: int


class SetupPanel(Panel):
    def open(self) -> None:
        self._form = RulesForm()
        self._has_house_rules = bool(departures(self.context.settings.rules))

    def close(self) -> None:
        self._form.refused.tell_on_closing(self.context.notices)
        super().close()

    def sheet(self) -> Sheet:
        done = widgets.button(app_words.DONE(), _Intent.DONE, "primary")
        return Sheet(words.NEXT_GAME(), [*self._next_game(), self._form.refused.reminder(), done])

    def handle(self, intent: object) -> None:
        settings = self.context.settings
        match intent:
            case _Intent.DONE if not self._form.has_refusal:
                self.context.navigation.close_panel()
            case Edit(_Name(place), str(name)):
                self._rename(place, name)
            case Edit(_Character(place), str(name)):
                level = next(one.level for one in cast.CAST if one.name == name)
                others = tuple("" if other == name else other for other in settings.characters)
                changes = {
                    "characters": _with(others, place, name),
                    "levels": _with(settings.levels, place - 1, level),
                    "names": _with(settings.names, place, ""),
                }
                self._form.refused.edited(_Name(place))
                self.context.change_settings(changes)
            case Edit():
                self._change_rules(intent)

    def _change_rules(self, edit: Edit) -> None:
        preferences, form = self.context.preferences, self._form
        form.own_rules = preferences.own_rules
        if rules := form.handle(edit, preferences.settings.rules):
            preferences.change_rules(rules, form.own_rules)
            self.context.change_settings({})

    def _rename(self, place: int, typed: str) -> None:
        """Give a seat a name, unless another seat has it. A robot's usual name gives way."""
        settings, refused = self.context.settings, self._form.refused
        names = _with(settings.names, place, typed)
        players = players_for(settings.changed({"names": names}), settings.rules)
        name, others = players[place].name, players[:place] + players[place + 1 :]
        refused.edited(_Name(place))
        if typed.strip() and name.casefold() in (other.name.casefold() for other in others):
            error = MalformedError("settings.name_is_taken", name=name)
            refused.add(_Name(place), words.NAME(), error, typed)
        else:
            self.context.change_settings({"names": names})

    def _next_game(self) -> Iterator[Child]:
        rules = self.context.settings.rules
        players = players_for(self.context.settings, rules)
        yield widgets.heading(words.GAME())
        yield self._form.games(rules)
        yield widgets.heading(words.PLAYERS())
        yield widgets.labelled(
            "set-name", words.YOUR_NAME(), self._name(0, shown_names(players)[0])
        )
        yield self._form.refused.problem(_Name(0))
        yield widgets.stack(*(self._opponent(players, n) for n in range(1, rules.seats)))
        fields = self._form.house_rules(rules)
        yield widgets.folded(words.HOUSE_RULES(), *fields, is_open=self._has_house_rules)

    def _name(self, place: int, usual: str, label: str | None = None) -> Node:
        field = node(
            "input.name",
            intent=_Name(place),
            value=self.context.settings.names[place],
            placeholder=usual,
            maxlength=MAX_NAME,
            aria_label=label,
        )
        return self._form.refused.in_place(field)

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
            self._form.refused.problem(_Name(place)),
        )


def _with(values: tuple[str, ...], index: int, value: str) -> list[str]:
    return [*values[:index], value, *values[index + 1 :]]
