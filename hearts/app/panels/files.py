"""Export, import, and deleting the history."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hearts.app.core import other_copies, widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Copy, Edit, Press, Upload
from hearts.app.core.nodes import Child, node
from hearts.app.core.other_copies import AnswerOffer
from hearts.app.panels import transfer
from hearts.game.errors import HeartsError
from hearts.records.files import check_size
from hearts.storage.backup import MAX_BYTES
from hearts.storage.saves import short_hash
from hearts.words import keeping as words
from hearts.words import menu


class _Intent(Enum):
    EXPORT_GAME = auto()
    EXPORT_ALL = auto()
    IMPORT = auto()
    DELETE = auto()


class _Download(NamedTuple):
    text: str


class Files(Panel):
    def open(self) -> None:
        self._status, self._is_problem, self._is_busy = "", False, False
        self._exported: Sequence[str] = ()
        self._other_paths: list[str] = []
        self.scope.spawn(self._find_other_copies())

    def sheet(self) -> Sheet:
        has_game = self.context.navigation.mode.game is not None
        picker = node("input", intent=_Intent.IMPORT, type="file", disabled=self._is_busy)
        content = [
            widgets.note(words.FILES_NOTE(), " ", self._how_it_may_be_lost()),
            widgets.buttons(
                widgets.button(words.EXPORT_THIS_GAME(), _Intent.EXPORT_GAME) if has_game else None,
                widgets.button(words.EXPORT_EVERYTHING(), _Intent.EXPORT_ALL),
            ),
            self._other_way_out(),
            widgets.labelled("import", words.IMPORT(), picker, stacked=True),
            node("p", self._status, role="status", data_problem=self._is_problem),
            self._other_copies(),
            self._unread(),
            widgets.buttons(
                widgets.go(menu.HISTORY(), "history"),
                widgets.go(words.DELETE_HISTORY(), "delete-history"),
            ),
        ]
        return Sheet(words.FILES(), content)

    def handle(self, intent: object) -> None:
        context = self.context
        match intent:
            case _Intent.EXPORT_GAME if game := context.navigation.mode.game:
                self._exported = transfer.export_game(context, game)
            case _Intent.EXPORT_ALL:
                context.scope.spawn(self._export())
            case Edit(_Intent.IMPORT, Upload() as upload) if not self._is_busy:
                context.scope.spawn(self._import(upload))  # it goes on if the panel closes
            case _Download(text):
                context.device.download(f"hearts-unreadable-{short_hash(text, 12)}.txt", [text])

    def _how_it_may_be_lost(self) -> str:
        site = self.context.device.site
        if not site.keeps_data:
            return words.BLOCKED()
        return (words.HOW_A_FRAME_FORGETS if site.is_framed else words.HOW_IT_IS_CLEARED)()

    def _other_way_out(self) -> Child:
        """Offer to copy the export, since a page cannot tell that a sandbox has swallowed it."""
        if not (self._exported and self.context.device.site.is_framed):
            return None
        copy = widgets.button(words.COPY_INSTEAD(), Copy("".join(self._exported)), "plain")
        return widgets.stack(widgets.note(words.NO_DOWNLOAD()), copy)

    def _other_copies(self) -> Child:
        offers = [
            widgets.button(words.BRING_IN_FROM(path=path), AnswerOffer((path,), True))
            for path in self._other_paths
        ]
        return widgets.buttons(*offers) if offers else None

    async def _find_other_copies(self) -> None:
        self._other_paths = await other_copies.with_data(self.context)

    def _unread(self) -> Child:
        downloads = [
            widgets.button(words.DOWNLOAD_UNREADABLE(number=number), _Download(text))
            for number, text in enumerate(self.context.keeper.unread_texts().values(), 1)
        ]
        parts = widgets.heading(words.SET_ASIDE()), widgets.note(words.SET_ASIDE_NOTE())
        return widgets.stack(*parts, widgets.buttons(*downloads)) if downloads else None

    def _report(self, text: str, *, is_problem: bool) -> None:
        self._status, self._is_problem = text, is_problem
        if self.scope.is_closed:
            self.context.notices.show("files", text)

    async def _export(self) -> None:
        self._status, self._is_problem = words.READING(), False
        self._exported, remark = await transfer.export_everything(self.context)
        self._report(remark, is_problem=True)

    async def _import(self, upload: Upload) -> None:
        def show_progress(percent: int) -> bool:
            before, self._status = self._status, words.CHECKING(percent=percent // 10 * 10)
            return before != self._status

        self._status, self._is_problem, self._is_busy = words.READING(), False, True
        try:
            check_size(upload.size, MAX_BYTES)
            report = await transfer.import_file(self.context, await upload.read(), show_progress)
        except HeartsError as error:
            self._report(words.NOT_IMPORTED(cause=error), is_problem=True)
        else:
            self._report(report, is_problem=False)
        self._is_busy = False


class DeleteHistory(Panel):
    def sheet(self) -> Sheet:
        choices = widgets.buttons(
            widgets.button(words.KEEP_IT(), Press.BACK, autofocus=True),
            widgets.button(words.DELETE_IT(), _Intent.DELETE, "primary"),
        )
        return Sheet(
            words.DELETE_QUESTION(), [widgets.text(words.DELETE_DETAIL()), choices], "narrow"
        )

    def handle(self, intent: object) -> None:
        if intent is _Intent.DELETE:
            self.context.scope.spawn(self._delete())
            self.context.navigation.go(route("history"))

    async def _delete(self) -> None:
        try:
            await self.context.keeper.delete_history()
        except HeartsError as error:
            self.context.notices.show("files", words.NOT_DELETED(cause=error))
