"""An element that shows nodes, and sends their intents."""

from collections.abc import Callable, Sequence
from typing import Any

import loader
from pyscript import document

from hearts.app.core.events import Pending
from hearts.app.core.intents import Edit, Press, Upload
from hearts.app.core.nodes import Child, Node
from hearts.game.errors import HeartsError
from page.browser import listen, pending
from page.dom import Element, focus
from page.drawing import FIELDS, patch, show_state


class Mount:
    def __init__(self, element: Element, send: Callable[[object], None]) -> None:
        self.element = element
        self._send = send
        self._children: Sequence[Child] = ()
        element.replaceChildren()
        for event in ("click", "change", "input", "keydown"):
            listen(element, event, self._dispatch)

    def draw(self, children: Sequence[Child]) -> None:
        before, self._children = self._children, children
        active = document.activeElement
        asking = patch(self.element, before, children)
        if asking:
            focus(asking[-1])
        elif not getattr(active, "isConnected", True) and (
            around := self.element.closest("[tabindex]")
        ):
            focus(around)

    def _node_at(self, element: Element) -> Node | None:
        """Find the innermost node around `element` that has an intent."""
        children, found = self._children, None
        for index in loader.pathTo(self.element, element):
            child = children[index] if index < len(children) else None
            if not isinstance(child, Node):
                break
            children, found = child.children, found if child.intent is None else child
        return found

    def _dispatch(self, event: Any) -> None:
        kind, target = event.type, event.target
        if kind == "keydown":
            is_enter = getattr(event, "key", None) == "Enter" and not event.isComposing
            if is_enter and target.hasAttribute("data-enter"):
                target.blur()  # so that it reports its change first
                self._send(Press.CONTINUE)
            return
        found = self._node_at(target)
        if found is None or found.attributes.get("aria_disabled") == "true":
            return
        if found.name not in FIELDS:
            # A double click must not press whatever its first half put under the pointer.
            if kind == "click" and (event.detail < 2 or found.attributes.get("data_repeats")):
                self._send(found.intent)
        elif kind == ("input" if found.attributes.get("data_live") else "change"):
            self._edited(target, found)

    def _edited(self, field: Element, found: Node) -> None:
        if field.type == "file":
            if field.files.length:  # an empty file is false in Python, as all things of size 0 are
                file = field.files.item(0)
                self._send(Edit(found.intent, Upload(file.size, lambda: _read(file))))
                field.value = ""
            return
        self._send(Edit(found.intent, field.checked if field.type == "checkbox" else field.value))
        if field.isConnected and (now := self._node_at(field)):
            show_state(field, now)  # a refused value goes back to what it was


def _read(file: Any) -> Pending[bytes]:
    def refuse(_: str) -> bytes:
        raise HeartsError("storage.file_unreadable")

    return pending(file.arrayBuffer(), lambda data: data.to_bytes(), refuse)
