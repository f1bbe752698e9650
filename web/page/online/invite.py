"""Passing the link on: copy, the share sheet and a QR code."""

import json
from functools import lru_cache

from js import document, navigator, window
from pyodide.ffi import JsException

from hearts.game.errors import MalformedError
from page.app import App
from page.browser import plain, spawn
from page.dom import Element, el, svg
from page.online.glyphs import glyph

_QUIET_MARGIN = 4
_COPIED_MS = 2500


def link_to(fragment: str) -> str:
    """Without the query: its options are this visitor's own."""
    return f"{window.location.origin}{window.location.pathname}{fragment}"


@lru_cache(maxsize=1)
def _qr_outline(link: str) -> tuple[int, str]:
    from hearts.online.qr import outline, qr_code

    grid = qr_code(link)
    return len(grid), outline(grid)


def qr_picture(link: str) -> Element:
    try:
        size, path = _qr_outline(link)
    except MalformedError:
        return el("p", "This site's address is too long for a QR code. Send the link instead.")
    side = size + 2 * _QUIET_MARGIN
    return svg(
        "svg",
        svg("path", d=path),
        class_="qr",
        viewBox=f"-{_QUIET_MARGIN} -{_QUIET_MARGIN} {side} {side}",
        role="img",
        aria_label="QR code of the invitation link",
    )


def invite_controls(app: App, fragment: str, *, is_hook: bool) -> list[Element]:
    """The link and its buttons. Only the lobby's field carries the public hook."""
    link = link_to(fragment)
    field = el("input.link", readonly=True, data_invite=is_hook, aria_label="Invitation link")
    field.setAttribute("value", link)
    label = el("span", "Copy")

    async def copy() -> None:
        try:
            await navigator.clipboard.writeText(link)
        except JsException:  # as in a frame that was not given the clipboard
            field.select()
            if not document.execCommand("copy"):
                app.notify("online", "The browser would not copy. The link is selected: copy it.")
                return
        label.textContent = "Copied"
        app.speech.say("Link copied.")
        app.clock.after(_COPIED_MS, lambda: label.replaceChildren("Copy"))

    async def share() -> None:
        try:
            await navigator.share(plain(json.dumps({"title": "Play Hearts with me", "url": link})))
        except JsException as error:
            if error.name != "AbortError":
                await copy()

    def show_code() -> None:
        note = el("p.note.centred", "Point a phone's camera here to join.")
        app.dialog.show("Scan to join", qr_picture(link), note, size="narrow")

    def button(name: str, text: Element) -> Element:
        return el("button", glyph(name), text, data_action=f"invite-{name}")

    app.actions |= {
        "invite-copy": lambda: spawn(copy()),
        "invite-share": lambda: spawn(share()),
        "invite-code": show_code,
    }
    can_share = hasattr(navigator, "share")
    buttons = button("copy", label), button("share", "Share") if can_share else None
    return [field, el("div.ways", *buttons, button("code", "QR code"))]
