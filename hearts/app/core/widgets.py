"""The parts that panels are made of."""

from collections.abc import Iterable, Sequence

from hearts.app.core.address import route
from hearts.app.core.intents import Copy, Go, Press
from hearts.app.core.nodes import Child, Node, Value, node
from hearts.game.cards import SUIT_CODES, SUIT_SYMBOLS, CardId, suit_of
from hearts.words.cards import card_name, rank_label

_AS_TEXT = "\ufe0e"  # or a phone draws a suit symbol as an emoji
_WIDE, _WIDEST = 28, 40  # letters in a row of headings


def flag(value: bool) -> str:
    """Spell a boolean out, as ARIA wants it."""
    return "true" if value else "false"


def text(*children: Child, **attributes: Value) -> Node:
    return node("p", *children, intent=None, **attributes)


def note(*children: Child, **attributes: Value) -> Node:
    return node("p.note", *children, intent=None, **attributes)


def problem(message: str) -> Node | None:
    return node("p.problem", message, role="alert") if message else None


def heading(title: str) -> Node:
    return node("h3", title)


def stack(*children: Child, **attributes: Value) -> Node:
    return node("div.stack", *children, intent=None, **attributes)


def folded(title: str, *children: Child, is_open: bool = False) -> Node:
    """Make a heading that shows its children when pressed."""
    return node("details.folded", node("summary", title), stack(*children), open=is_open)


def icon(name: str) -> Node:
    return node("svg", node("use", href=f"#i-{name}"), aria_hidden="true")


def button(label: Child, intent: object, style: str = "", **attributes: Value) -> Node:
    return node(f"button.{style}".rstrip("."), label, intent=intent, **attributes)


def primary(label: str, *, is_ready: bool = True, **attributes: Value) -> Node:
    """Make the one primary button, which sends `Press.CONTINUE`."""
    attributes |= {"data_action": "continue", "aria_disabled": flag(not is_ready)}
    return node("button.primary", label, intent=Press.CONTINUE, **attributes)


def go(label: str, name: str, *arguments: object, style: str = "") -> Node:
    return button(label, Go(route(name, *arguments)), style)


def buttons(*children: Child, compact: bool = False, **attributes: Value) -> Node:
    tag = "div.buttons.compact" if compact else "div.buttons"
    return node(tag, *children, intent=None, **attributes)


def select(
    choices: Iterable[tuple[str, str]], value: str, field: object, **attributes: Value
) -> Node:
    """Make a drop-down list. `choices` are values with their labels."""
    options = (node("option", label, value=choice) for choice, label in choices)
    return node("select", *options, intent=field, value=value, **attributes)


def switch(is_on: bool, field: object) -> Node:
    return node("input", intent=field, type="checkbox", role="switch", checked=is_on)


def labelled(
    name: str, label: str, control: Node, explanation: str = "", *, stacked: bool = False
) -> Node:
    """Give a control its label and explanation. `name` becomes its id."""
    about = f"about-{name}" if explanation else None
    control = control._replace(
        attributes={**control.attributes, "id": name, "aria_describedby": about}
    )
    return node(
        "div.field.stacked" if stacked else "div.field",
        node("label", label, for_=name),
        control,
        note(explanation, id=about) if about else None,
    )


def copyable(label: str, content: str, action: str) -> Node:
    field = node("textarea", value=content, rows=3, readonly=True, aria_label=label)
    return stack(field, button(action, Copy(content), "plain"))


def figures(pairs: Iterable[tuple[str, object]], **attributes: Value) -> Node:
    tiles = (node("div", node("dt", label), node("dd", str(value))) for label, value in pairs)
    return node("dl.figures", *tiles, intent=None, **attributes)


def row(head: Child | Sequence[Child], cells: Iterable[Sequence[Child]]) -> Node:
    heads = [head] if head is None or isinstance(head, str | Node) else head
    return node("tr", node("th", *heads, scope="row"), *(node("td", *cell) for cell in cells))


def grid(heads: Iterable[str], rows: Iterable[Node], foot: Node | None = None) -> Node:
    """Make a table. Its `data-width` tells the style sheet of headings too long for a phone."""
    titles = list(heads)
    letters = sum(max(4, *map(len, title.split(" "))) for title in titles)
    width = "widest" if letters > _WIDEST else "wide" if letters > _WIDE else None
    top = node("tr", *(node("th", node("span", title), scope="col") for title in titles))
    parts = node("thead", top), node("tbody", *rows), foot and node("tfoot", foot)
    return node("table.sheet", *parts, data_width=width)


def mini(card: CardId, marked_as: str = "", **attributes: Value) -> Node:
    """Make a small card of text. `marked_as` marks it, and is what a screen reader hears."""
    return node(
        "span.mini",
        rank_label(card),
        node("br"),
        SUIT_SYMBOLS[suit_of(card)] + _AS_TEXT,
        data_suit=SUIT_CODES[suit_of(card)],
        data_marked=bool(marked_as),
        role="img",
        aria_label=marked_as or card_name(card),
        intent=None,
        **attributes,
    )


def minis(cards: Iterable[CardId]) -> Node:
    return node("span.minis", *map(mini, cards))


def portrait(key: str) -> Node:
    return node("span.portrait", data_portrait=key, aria_hidden="true")


def entry(title: str, detail: str, tally: Child, intent: object, **attributes: Value) -> Node:
    """Make a line of a list, to be pressed."""
    about = node("span", node("b", title), node("span.note", detail) if detail else None)
    return node("button", about, node("span.tally", tally), intent=intent, **attributes)
