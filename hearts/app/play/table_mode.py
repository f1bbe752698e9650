"""What every mode with a hand in play shares: a Table, and the intents that drive it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hearts.app.core.activity import Mode
from hearts.app.core.address import route
from hearts.app.core.bundles import COACH, MORE
from hearts.app.core.frame import AtTable
from hearts.app.core.intents import Choose, Press, Typed
from hearts.game.actions import Action
from hearts.game.errors import ToolError
from hearts.table.commands import run_command
from hearts.table.connection import Connection
from hearts.table.scene import Event, Scene, TablePhase
from hearts.table.table import Table
from hearts.words import app as words

if TYPE_CHECKING:
    from hearts.app.coach.tutor import Tutor

COMMAND_PANELS = {"help": "keys", "log": "log"}


class TableMode(Mode):
    is_coached = False  # whatever the setting "Coach me" says
    table: Table | None = None
    _scene: Scene | None = None
    _answer = ""  # to a typed question; it stands in for the prompt until the table changes
    _is_watched = True
    _tutor: "Tutor | None" = None
    _is_checking = False

    def sit_down(self, connection: Connection) -> Table:
        """Make a table. The caller then calls its `refresh`, now and after every change."""
        self.stand_up()
        self.table = Table(connection, self.context.preferences, self.scope, self._show)
        self.table.on_choice = self._chosen
        return self.table

    def stand_up(self) -> None:
        if self.table:
            self.table.close()
        self.table = self._scene = self._tutor = None

    def at_table(self) -> AtTable | None:
        if self.table is None or self._scene is None:
            return None
        scene = self._scene
        if self._answer:
            scene = scene._replace(prompt=self._answer, tone="answer")
        buttons = self._tutor.buttons() if self._tutor and not self._answer else None
        return AtTable(scene, self.table.seen, {"advice": buttons} if buttons else {})

    def handle(self, intent: object) -> None:
        table = self.table
        if table is None:
            return
        match intent:
            case Choose() if table.phase is TablePhase.WAITING:
                table.go_on()  # a trick may be waiting for a key
            case Choose(card):
                table.choose(card)
            case Typed(line):
                self._run(table, line)
            case Press.CONTINUE:
                table.go_on()
            case Press.UNDO:
                table.undo()
            case Press.HINT:
                self.scope.spawn(self._hint(table))
            case Press.REVIEW:
                self.scope.spawn(self._review())
            case _ if self._tutor:
                self._tutor.handle(intent)

    def settings_changed(self) -> None:
        if self.table:
            self.table.settings_changed()

    def set_watched(self, is_watched: bool) -> None:
        self._is_watched = is_watched

    def close(self) -> None:
        self.stand_up()
        super().close()

    def _show(self, scene: Scene, events: Sequence[Event]) -> None:
        self._scene, self._answer = scene, ""
        if self.context.navigation.mode is self:
            self.context.tell(events)

    def _run(self, table: Table, line: str) -> None:
        reply = run_command(table, line)
        if reply.text:
            self._answer = reply.text
            self.context.say(reply.text)
        if reply.panel == "hint":
            self.handle(Press.HINT)
        elif reply.panel:
            self.context.navigation.go(route(COMMAND_PANELS[reply.panel]))

    async def _review(self) -> None:
        game = self.game
        if not await self.context.bundles.load(*MORE):
            self.context.notices.show_here("review", words.DID_NOT_LOAD())
        elif game and game.match.sheet:
            from hearts.app.panels.links import analysis_route

            last = len(game.match.sheet) - 1
            self.context.navigation.go(analysis_route(game.scored_hands(), last))
        else:
            self.context.notices.show_here("review", words.NOTHING_TO_REVIEW())

    async def _hint(self, table: Table) -> None:
        if not table.can_hint:
            table.refuse(words.NO_HINTS() if table.phase.is_turn else words.HINT_NEEDS_TURN())
            return
        position, self._answer = table.seen.position, words.THINKING()
        tutor = await self._tutor_at(table)
        if table is self.table and table.seen.position == position:
            if tutor:
                await tutor.hint()
            else:
                table.refuse(words.HINT_DID_NOT_LOAD())

    def _chosen(self, action: Action) -> None:
        """Carry out a choice, or with "Coach me", have the coach look at it first.

        A shared position, while its question is on show, is left to its reader.
        """
        if (table := self.table) is None or self._is_checking:
            return
        is_open = table.can_hint and table.seen.view.legal != action.cards
        is_coached = self.is_coached or self.context.settings.coach_me
        if is_coached and is_open:
            self.scope.spawn(self._check(table, action))
        else:
            table.commit(action)

    async def _check(self, table: Table, action: Action) -> None:
        position, self._is_checking = table.seen.position, True
        tutor, fault = await self._tutor_at(table), words.HINT_DID_NOT_LOAD()
        try:
            if tutor and table is self.table and table.seen.position == position:
                await tutor.check(action)
                return
        except ToolError as error:
            fault = str(error)
        finally:
            self._is_checking = False
        if table is self.table and table.seen.position == position:  # the game goes on uncoached
            self.context.notices.show_here("coach", fault)
            table.commit(action)

    async def _tutor_at(self, table: Table) -> "Tutor | None":
        """Fetch the coach if need be. None if it does not arrive."""
        if await self.context.bundles.load(*COACH) and table is self.table and not self._tutor:
            from hearts.app.coach.tutor import Tutor

            self._tutor = Tutor(self.context, self.scope, table)
        return self._tutor
