"""The page's one dialog, and the handlers of whatever it is showing."""

from collections.abc import Callable, Coroutine
from typing import Any

import loader
from js import document

from page.browser import listen, spawn
from page.dom import Element, Value, by_id, el

Handler = Callable[[], Coroutine[Any, Any, None] | None]
_FIELDS = ("INPUT", "SELECT", "TEXTAREA")


class Dialog:
    def __init__(self) -> None:
        self._element = by_id("panel")
        self._handlers: dict[str, Handler] = {}
        self._serial = 0
        listen(self._element, "click", self._dispatch)
        listen(self._element, "change", self._dispatch)
        listen(self._element, "input", self._dispatch)
        listen(self._element, "close", self._closed)

    def show(self, title: str, *content: Element, size: str = "") -> None:
        loader.showPanel(title, size, *(part for part in content if part is not None))
        self._forget_unused()

    def close(self) -> None:
        self._element.close()

    def on(self, element: Element, handler: Handler) -> Element:
        """Run `handler` when `element` is pressed or, if it is a field, changed."""
        self._serial += 1
        self._handlers[str(self._serial)] = handler
        element.dataset.handler = self._serial
        return element

    def button(self, label: str, handler: Handler, style: str = "", **attributes: Value) -> Element:
        return self.on(el(f"button.{style}" if style else "button", label, **attributes), handler)

    def confirm(self, question: str, detail: str, yes: str, no: str, action: Handler) -> None:
        def accept() -> Coroutine[Any, Any, None] | None:
            self.close()
            return action()

        buttons = self.button(no, self.close, autofocus=True), self.button(yes, accept, "primary")
        self.show(question, el("p", detail), el("div.buttons", *buttons), size="narrow")

    def _dispatch(self, event: Any) -> None:
        source = event.target.closest("[data-handler]")
        if not source or source.getAttribute("aria-disabled") == "true":
            return
        wanted = "click"
        if source.tagName in _FIELDS:
            wanted = "input" if source.type == "range" else "change"
        handler = self._handlers.get(source.dataset.handler)
        if handler and event.type == wanted and (work := handler()):
            spawn(work)

    def _closed(self, _: Any) -> None:
        if not self._element.open:
            # A field that was being edited reports its change as it loses the focus.
            if self._element.contains(document.activeElement):
                document.activeElement.blur()
            by_id("panel-body").replaceChildren()
            self._forget_unused()

    def _forget_unused(self) -> None:
        used = {node.dataset.handler for node in self._element.querySelectorAll("[data-handler]")}
        self._handlers = {key: handler for key, handler in self._handlers.items() if key in used}
