"""Setting up a deal by typing its hands or pasting PBN."""

import contextlib
import json
from enum import Enum, auto
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Press
from hearts.app.core.nodes import Child, Node, node
from hearts.app.play.new_games import new_game, players_for
from hearts.app.play.own_game import play_as_own_game
from hearts.game.errors import HeartsError
from hearts.records import fields
from hearts.records.deals import parse_deal, parse_hands
from hearts.records.files import parse_json
from hearts.records.record import seat_names
from hearts.storage.game import OWN_DEAL
from hearts.storage.settings import MAX_SEATS
from hearts.storage.store import CACHE
from hearts.table.names import shown_names
from hearts.words import Message, in_english
from hearts.words import menu as words

_DRAFT = f"{CACHE}typed-deal"
_PBN = MAX_SEATS  # its place among the typed texts, after the hands
_MAX_KEPT = 20_000


class _Intent(Enum):
    WITH_PASS = auto()


class _Field(NamedTuple):
    place: int


class OwnDeal(Panel):
    def open(self) -> None:
        self._typed, self._with_pass, self._problem = [""] * (_PBN + 1), True, ""
        with contextlib.suppress(HeartsError):
            draft = parse_json(self.context.keeper.store.get(_DRAFT) or "")
            self._typed = list(fields.each(lambda v: fields.text(v, _MAX_KEPT), draft, _PBN + 1))

    def sheet(self) -> Sheet:
        rules = self.context.settings.rules
        content: list[Child] = [widgets.note(words.HOW_TO_TYPE())]
        for seat, name in enumerate(self._names()):
            content.append(
                widgets.labelled(f"deal-{seat}", name, self._field("input", seat), stacked=True)
            )
        if rules.seats == 4:
            pbn = self._field("textarea", _PBN, "N:AKQ.JT9.876.5432 …")
            content.append(widgets.labelled("deal-pbn", words.OR_PBN(), pbn, stacked=True))
        if rules.direction(0) != "hold":
            switch = widgets.switch(self._with_pass, _Intent.WITH_PASS)
            content.append(
                widgets.labelled("deal-pass", words.WITH_PASS(), switch, words.LATER_HANDS())
            )
        content += [widgets.problem(self._problem), widgets.primary(words.PLAY_DEAL())]
        return Sheet(words.OWN_DEAL(), content)

    def handle(self, intent: object) -> None:
        match intent:
            case Edit(_Field(place), str(text)):
                self._typed[place] = text
                self.context.keeper.store.set(
                    _DRAFT, json.dumps([t[:_MAX_KEPT] for t in self._typed])
                )
            case Edit(_Intent.WITH_PASS, bool(is_on)):
                self._with_pass = is_on
            case Press.CONTINUE:
                self._start()

    def _names(self) -> list[str]:
        settings = self.context.settings
        return shown_names(players_for(settings, settings.rules))

    def _field(self, tag: str, place: int, example: str | None = None) -> Node:
        return node(
            tag,
            intent=_Field(place),
            value=self._typed[place],
            placeholder=example,
            data_live=True,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
        )

    def _start(self) -> None:
        settings, rules = self.context.settings, self.context.settings.rules
        hands, pbn = self._typed[: rules.seats], self._typed[_PBN].strip() * (rules.seats == 4)
        if pbn and any(text.strip() for text in hands):
            self._problem = words.HANDS_OR_PBN()
            return
        names, compass = self._names(), [Message(name)() for name in seat_names(rules.seats)]
        try:
            deal = (
                parse_deal(pbn, names, rules, compass=compass, translate=in_english)
                if pbn
                else parse_hands(hands, names, rules, compass=compass, translate=in_english)
            )
        except HeartsError as error:
            self._problem = words.BAD_DEAL(cause=error)
            return
        if not self._with_pass:
            settings = settings._replace(rules=rules._replace(hold_first=True))
        seed = self.context.navigation.options.save_name.seed
        play_as_own_game(
            self.context, new_game(settings, seed, self.scope.now(), deal).marked(OWN_DEAL)
        )
