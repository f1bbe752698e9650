"""The page's one dialog, which shows the open panel."""

from collections.abc import Callable
from typing import Any

import loader
from pyscript import document

from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Press
from page.browser import listen
from page.dom import by_id, focus
from page.mount import Mount


class Dialog:
    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self._element = by_id("panel")
        self._body = by_id("panel-body")
        self._mount = Mount(by_id("panel-content"), send)
        self._key = ""
        self._article = ""
        listen(self._element, "close", self._closed)

    @property
    def has_primary(self) -> bool:
        return bool(self._key and self._body.querySelector("[data-action=continue]"))

    def draw(self, sheet: Sheet | None, key: str) -> None:
        is_new, self._key = key != self._key, key
        if is_new:
            self._mount.draw(())
        if sheet is None:
            if is_new:
                self._show_article("")
                self._element.close()
            return
        if is_new or not sheet.article:
            by_id("panel-title").textContent = sheet.title
            self._element.dataset.size = sheet.size
        if is_new and not self._element.open:
            self._element.showModal()
        self._show_article(sheet.article)
        if is_new:
            self._body.scrollTop = 0
            focus(self._body)
        self._mount.draw(sheet.content)

    def _show_article(self, article: str) -> None:
        if article != self._article:
            self._article = article
            loader.showArticle(article)

    def _closed(self, _: Any) -> None:
        """Tell the app that Escape, the cross or a press outside has closed the dialog."""
        if self._key and not self._element.open:
            # A field that was being edited reports its change as it loses the focus.
            if self._element.contains(document.activeElement):
                document.activeElement.blur()
            self._send(Press.BACK)
