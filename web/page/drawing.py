"""Nodes into elements, changing only what differs, so that focus and typing are kept."""

from collections.abc import Sequence

from pyscript import document

from hearts.app.core.nodes import Child, Node
from page.dom import Element, set_attributes

FIELDS = ("input", "select", "textarea")
_SVG = "http://www.w3.org/2000/svg"
_STATE = ("value", "checked")


def make(node: Node) -> Element:
    return _make(node, False, [])


def patch(parent: Element, before: Sequence[Child], now: Sequence[Child]) -> list[Element]:
    """Change the children of `parent` to match `now`, and return those that ask for the focus."""
    asking: list[Element] = []
    _patch_children(parent, before, now, False, asking)
    return asking


def show_state(field: Element, node: Node) -> None:
    for key in _STATE:
        value = node.attributes.get(key)
        if value is not None and getattr(field, key) != value:
            setattr(field, key, value)
    if node.attributes.get("readonly") and node.name == "input":
        field.setAttribute("value", field.value)  # so that a page's script can read a link


def _patch_children(
    parent: Element,
    before: Sequence[Child],
    now: Sequence[Child],
    is_svg: bool,
    asking: list[Element],
) -> None:
    for _ in before[len(now) :]:
        parent.lastChild.remove()
    for index, (old, new) in enumerate(zip(before, now, strict=False)):
        if old == new:
            continue
        element = parent.childNodes.item(index)
        if isinstance(old, Node) and isinstance(new, Node) and _is_same_kind(old, new):
            _patch(element, old, new, is_svg or new.name == "svg", asking)
        else:
            element.replaceWith(_make(new, is_svg, asking))
    if len(now) > len(before):
        parent.append(*(_make(child, is_svg, asking) for child in now[len(before) :]))


def _make(child: Child, is_svg: bool, asking: list[Element]) -> Element:
    if not isinstance(child, Node):
        return child or document.createTextNode("")
    name, *classes = child.tag.split(".")
    is_svg = is_svg or name == "svg"
    element = document.createElementNS(_SVG, name) if is_svg else document.createElement(name)
    if classes:
        element.setAttribute("class", " ".join(classes))
    _patch(element, Node(child.tag, (), {}, None), child, is_svg, asking)
    return element


def _patch(element: Element, old: Node, new: Node, is_svg: bool, asking: list[Element]) -> None:
    was, wanted = old.attributes, new.attributes
    changes = {
        key: wanted.get(key)
        for key in (*was, *wanted)
        if repr(was.get(key)) != repr(wanted.get(key))
    }
    state = [changes.pop(key) for key in _STATE if new.name in FIELDS and key in changes]
    set_attributes(element, **changes)
    _patch_children(element, old.children, new.children, is_svg, asking)
    if new.name == "select" or state:  # after the options
        show_state(element, new)
    if changes.get("autofocus"):
        asking.append(element)


def _is_same_kind(old: Node, new: Node) -> bool:
    return old.tag == new.tag and old.attributes.get("type") == new.attributes.get("type")
