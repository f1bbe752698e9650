"""Setting up a deal: by typing its hands, pasting it whole, or opening a file of deals."""

import contextlib
import json
from enum import Enum, auto
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Press, Upload
from hearts.app.core.nodes import Child, Node, node
from hearts.app.play.new_games import new_game, players_for
from hearts.app.play.own_game import play_as_own_game
from hearts.game.errors import HeartsError, MalformedError
from hearts.records import fields
from hearts.records.deals import holds_deals, parse_deal, parse_hands
from hearts.records.files import check_size, decode, parse_json
from hearts.records.pbn import boards_in
from hearts.records.record import MAX_BYTES, seat_names
from hearts.storage.game import OWN_DEAL
from hearts.storage.settings import MAX_SEATS
from hearts.storage.store import CACHE
from hearts.table.names import shown_names
from hearts.words import Message, in_english
from hearts.words import menu as words

_DRAFT = f"{CACHE}typed-deal"
_WHOLE = MAX_SEATS  # its place among the typed texts, after the hands
_MAX_KEPT = 20_000


class _Intent(Enum):
    WITH_PASS = auto()
    FILE = auto()
    BOARD = auto()


class _Field(NamedTuple):
    place: int


class OwnDeal(Panel):
    def open(self) -> None:
        self._typed, self._with_pass, self._problem = [""] * (_WHOLE + 1), True, ""
        self._boards: list[str] = []  # the deals of the file that was opened
        with contextlib.suppress(HeartsError):
            draft = parse_json(self.context.keeper.store.get(_DRAFT) or "")
            self._typed = list(fields.each(lambda v: fields.text(v, _MAX_KEPT), draft, _WHOLE + 1))

    def sheet(self) -> Sheet:
        rules = self.context.settings.rules
        content: list[Child] = [
            widgets.note((words.HOW_TO_TYPE_ALL if rules.kitty_size else words.HOW_TO_TYPE)())
        ]
        for seat, name in enumerate(self._names()):
            content.append(
                widgets.labelled(f"deal-{seat}", name, self._field("input", seat), stacked=True)
            )
        whole = self._field("textarea", _WHOLE, "N:AKQ.JT9.876.5432 …" * (rules.seats == 4))
        picker = node("input", intent=_Intent.FILE, type="file")
        content += [
            widgets.labelled("deal-pbn", words.OR_WHOLE_DEAL(), whole, stacked=True),
            widgets.labelled("deal-file", words.OR_A_FILE(), picker, stacked=True),
            self._choice_of_board(),
        ]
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
                self._keep([*self._typed[:place], text, *self._typed[place + 1 :]])
            case Edit(_Intent.FILE, Upload() as upload):
                self.scope.spawn(self._open_file(upload))
            case Edit(_Intent.BOARD, str(index)) if index:
                self._keep([*[""] * _WHOLE, self._boards[int(index)]])
            case Edit(_Intent.WITH_PASS, bool(is_on)):
                self._with_pass = is_on
            case Press.CONTINUE:
                self._start()

    def _keep(self, typed: list[str]) -> None:
        self._typed = typed
        self.context.keeper.store.set(_DRAFT, json.dumps([text[:_MAX_KEPT] for text in typed]))

    async def _open_file(self, upload: Upload) -> None:
        try:
            check_size(upload.size, MAX_BYTES)
            text = decode(await upload.read())
            if not holds_deals(text):
                raise MalformedError("menu.no_deal_in_file")
        except HeartsError as error:
            self._problem = words.BAD_DEAL(cause=error)
            return
        self._boards, self._problem = [board["DEAL"] for board in boards_in(text)] or [text], ""
        self._keep([*[""] * _WHOLE, self._boards[0]])

    def _choice_of_board(self) -> Node | None:
        if len(self._boards) < 2:
            return None
        whole = self._typed[_WHOLE]
        chosen = str(self._boards.index(whole)) if whole in self._boards else ""
        numbers = ((str(index), str(index + 1)) for index in range(len(self._boards)))
        control = widgets.select(numbers, chosen, _Intent.BOARD)
        return widgets.labelled("deal-board", words.WHICH_DEAL(), control)

    def _names(self) -> list[str]:
        settings = self.context.settings
        return shown_names(players_for(settings, settings.rules))

    def _field(self, tag: str, place: int, example: str | None = None) -> Node:
        return node(
            tag,
            intent=_Field(place),
            value=self._typed[place],
            placeholder=example or None,
            rows=4 if tag == "textarea" else None,
            data_live=True,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
        )

    def _start(self) -> None:
        settings, rules = self.context.settings, self.context.settings.rules
        hands, whole = self._typed[: rules.seats], self._typed[_WHOLE].strip()
        if whole and any(text.strip() for text in hands):
            self._problem = words.HANDS_OR_WHOLE_DEAL()
            return
        names, compass = self._names(), [Message(name)() for name in seat_names(rules.seats)]
        try:
            deal = (
                parse_deal(whole, names, rules, compass=compass, translate=in_english)
                if whole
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
