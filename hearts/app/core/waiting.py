"""What stands at an address while its code is on the way. The address itself stays as it is."""

from collections.abc import Sequence
from enum import Enum, auto

from hearts.app.core import widgets
from hearts.app.core.activity import Activity, Mode, Panel
from hearts.app.core.address import Route
from hearts.app.core.context import Context
from hearts.app.core.frame import OnPage, Sheet
from hearts.app.core.intents import Press
from hearts.app.core.nodes import Child, node
from hearts.words import app as words


class _Intent(Enum):
    TRY_AGAIN = auto()


class _Waiting(Activity):
    def __init__(self, context: Context, route: Route, bundles: Sequence[str]) -> None:
        super().__init__(context, route)
        self._bundles = bundles
        self._has_failed = False

    def open(self) -> None:
        self._has_failed = False
        self.scope.spawn(self._load())

    def handle(self, intent: object) -> None:
        if intent is _Intent.TRY_AGAIN and self._has_failed:
            self.open()

    async def _load(self) -> None:
        if await self.context.bundles.load(*self._bundles):
            self.context.navigation.reopen(self)
        else:
            self._has_failed = True

    def _content(self) -> list[Child]:
        if self._has_failed:
            retry = widgets.button(words.TRY_AGAIN(), _Intent.TRY_AGAIN, "primary", autofocus=True)
            return [widgets.problem(words.DID_NOT_LOAD()), retry]
        return [widgets.text(words.LOADING(), role="status"), node("progress", aria_hidden="true")]


class WaitingMode(_Waiting, Mode):
    def screen(self) -> OnPage:
        back = widgets.button(words.BACK(), Press.BACK, "plain")
        return OnPage("loading", node("div.card-page.paper", *self._content(), back))


class WaitingPanel(_Waiting, Panel):
    def sheet(self) -> Sheet:
        return Sheet(words.ONE_MOMENT(), self._content(), "narrow")
