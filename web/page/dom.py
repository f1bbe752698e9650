"""Building and changing elements. Text only ever goes in as text."""

from collections.abc import Iterable
from typing import Any

from pyscript import document

from hearts.game.cards import SUIT_SYMBOLS, CardId, code

Element = Any
Value = str | int | float | bool | None

_SVG = "http://www.w3.org/2000/svg"
_AS_TEXT = "\ufe0e"  # or a phone draws a suit symbol as an emoji


def by_id(name: str) -> Element:
    return document.getElementById(name)


def set_attributes(element: Element, **attributes: Value) -> None:
    """`aria_label` is `aria-label`. True is a bare attribute; False and None remove it."""
    for key, value in attributes.items():
        name = key.rstrip("_").replace("_", "-")
        if value is None or value is False:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, "" if value is True else str(value))


def flag(value: bool) -> str:
    """ARIA spells its booleans out."""
    return "true" if value else "false"


def el(tag: str, *children: Element, **attributes: Value) -> Element:
    """`tag` may carry classes, as in `p.note`. Children are elements or text; None is skipped."""
    name, *classes = tag.split(".")
    element = document.createElement(name)
    if classes:
        element.className = " ".join(classes)
    return _completed(element, children, attributes)


def svg(tag: str, *children: Element, **attributes: Value) -> Element:
    return _completed(document.createElementNS(_SVG, tag), children, attributes)


def icon(name: str) -> Element:
    return svg("svg", svg("use", href=f"#i-{name}"), aria_hidden="true")


def face(card: CardId, **attributes: Value) -> Element:
    return el("span.face", data_face=code(card), **attributes)


def suit_symbol(suit: int) -> str:
    return SUIT_SYMBOLS[suit] + _AS_TEXT


def focus(element: Element) -> None:
    """Never takes the focus, or the scroll position, from a page that embeds the game."""
    if document.hasFocus():
        element.focus(preventScroll=True)


def _completed(element: Element, children: Iterable[Element], attributes: dict[str, Value]) -> Any:
    set_attributes(
        element, **{k: v for k, v in attributes.items() if v is not None and v is not False}
    )
    if present := [child for child in children if child is not None]:
        element.append(*present)
    return element
