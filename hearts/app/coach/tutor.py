"""The coach beside a game in play: it gives hints, and with "Coach me" it catches mistakes."""

from enum import Enum, auto
from typing import NamedTuple

from hearts.app.coach.show_me import show_me_route
from hearts.app.core import widgets
from hearts.app.core.context import Context
from hearts.app.core.events import Scope
from hearts.app.core.nodes import Node
from hearts.coach.reasons import Comparison, tempting, turns_on_totals
from hearts.coach.review import Decision, advise, judge, verdict_of
from hearts.game.actions import Action
from hearts.table.scene import Pointing
from hearts.table.table import Table
from hearts.table.table_view import TableView
from hearts.words import tenths
from hearts.words.coach import table as words
from hearts.words.coach.reading import READ_THE_CARDS
from hearts.words.coach.reasons import advice, labels

_CAUGHT = ("mistake", "blunder")
_DOUBLE_CLICK_MS = 700  # the same card again so soon is no answer to the coach
_PRAISE_SECONDS = 6


class _Intent(Enum):
    SHOW_ME = auto()
    TAKE_BACK = auto()
    GO_AHEAD = auto()


class _Said(NamedTuple):
    seen: TableView
    comparison: Comparison
    waiting: Action | None  # the mistake that has been caught
    time: int


class Tutor:
    def __init__(self, context: Context, scope: Scope, table: Table) -> None:
        self._context, self._scope, self._table = context, scope, table
        self._said: _Said | None = None

    async def hint(self) -> None:
        seen = self._table.seen
        decision = await self._scope.sliced(advise(seen.view))
        if self._is_current(seen):
            self._say(seen, decision, None)

    async def check(self, action: Action) -> None:
        """Let a choice through, unless it is a mistake that the player has yet to insist on."""
        table, seen, said = self._table, self._table.seen, self._standing
        if said and said.waiting == action:
            if not 0 <= self._scope.now() - said.time < _DOUBLE_CLICK_MS:
                table.commit(action)
            return
        decision = await self._scope.sliced(judge(seen.view, action.cards))
        if not self._is_current(seen):
            return
        if decision.verdict in _CAUGHT:
            self._say(seen, decision, action)
            return
        if not said:
            self._praise(decision)
        table.note_help()  # or a rating would count only the choices that the coach let through
        table.commit(action)

    def handle(self, intent: object) -> None:
        if (said := self._standing) is None:
            return
        match intent:
            case _Intent.SHOW_ME:
                self._context.navigation.go(show_me_route(said.seen, said.comparison))
            case _Intent.TAKE_BACK:
                self._said = said._replace(waiting=None)
            case _Intent.GO_AHEAD if said.waiting:
                self._table.commit(said.waiting)

    def buttons(self) -> Node | None:
        """What the player can ask or answer, while the coach's words are on the table."""
        if (said := self._standing) is None:
            return None
        has_rival = said.comparison.has_rival
        show_me = widgets.button(words.SHOW_ME(), _Intent.SHOW_ME) if has_rival else None
        is_passing = said.seen.view.is_passing
        if said.waiting is None:
            reading = None if is_passing else widgets.go(READ_THE_CARDS(), "cards")
            return widgets.buttons(show_me, reading)
        anyway = words.PASS_ANYWAY() if is_passing else words.PLAY_ANYWAY()
        return widgets.buttons(
            show_me,
            widgets.button(words.TAKE_BACK(), _Intent.TAKE_BACK),
            widgets.button(anyway, _Intent.GO_AHEAD),
        )

    @property
    def _standing(self) -> _Said | None:
        said = self._said
        return said if said and self._table.has_advice and self._is_current(said.seen) else None

    def _is_current(self, seen: TableView) -> bool:
        return self._table.can_hint and self._table.seen.position == seen.position

    def _say(self, seen: TableView, decision: Decision, waiting: Action | None) -> None:
        comparison = decision.comparison
        told = advice(seen.view, comparison, seen.names)
        plan = words.CAUGHT(plan=told.plan) if waiting else told.plan
        self._said = _Said(seen, comparison, waiting, self._scope.now())
        self._table.hint(
            decision.best, f"{plan} {told.rest}", Pointing(told.cards, told.seats, plan)
        )

    def _praise(self, decision: Decision) -> None:
        """Say a word if the choice was good, where a sound club player would have gone wrong."""
        lure = decision.option(tempting(decision.view)[0])
        if lure and decision.verdict == "good" and verdict_of(lure.severity) in _CAUGHT:
            message = (
                words.WELL_JUDGED if turns_on_totals(decision.view, lure) else words.WELL_PLAYED
            )
            text = message(
                cards=labels(decision.played), other=labels(lure.cards), cost=tenths(lure.cost)
            )
            self._context.notices.show_here("coach", text, seconds=_PRAISE_SECONDS)
