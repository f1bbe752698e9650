"""A link, or any other text, ready to copy."""

from collections.abc import Callable

import loader
from js import URL, navigator, window
from pyodide.ffi import JsException

from hearts.records.links import Shared, encode
from page.app import App
from page.dom import Element, el


def copyable(app: App, label: str, text: str) -> Element:
    field = el("textarea", text, rows=3, readonly=True, aria_label=label)
    status = el("p.note", role="status")

    async def copy() -> None:
        field.select()
        try:
            await navigator.clipboard.writeText(text)
            status.textContent = "Copied."
        except (AttributeError, JsException):
            status.textContent = "Selected: now copy it with the keyboard or the menu."

    return el("div.stack", field, app.dialog.button(f"Copy {label.lower()}", copy, "plain"), status)


def show_link(app: App, shared: Shared, back: Callable[[], None]) -> None:
    packed = encode(shared)
    address = URL.new(window.location.href)
    address.search, address.hash = "", f"game={packed}"
    snippet = None
    if shared.kind == "position" and not loader.isSingleFile:
        script = URL.new("embed.js", address).href
        line = (
            f'<script src="{script}" async></script><hearts-game position="{packed}"></hearts-game>'
        )
        snippet = copyable(app, "The line for a blog", line)
    app.dialog.show(
        f"Share this {shared.kind}",
        el("p.note", "The cards and names are in the link itself. Nothing is uploaded."),
        copyable(app, "The link", address.href),
        snippet,
        app.dialog.button("Back to the review", back, "plain"),
    )
