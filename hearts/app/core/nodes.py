"""What a panel shows, as immutable data. The page draws it, and changes only what differs."""

from collections.abc import Iterator
from typing import NamedTuple, Union

Value = str | int | float | bool | None
Child = Union["Node", str, None]  # None keeps a place, so that later children keep theirs


class Node(NamedTuple):
    tag: str  # with its classes, as in `p.note`
    children: tuple[Child, ...]
    attributes: dict[str, Value]
    intent: object  # sent when it is pressed; for a field, sent in an `Edit` when it changes

    @property
    def name(self) -> str:
        return self.tag.partition(".")[0]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            if isinstance(child, Node):
                yield from child.walk()


def node(tag: str, *children: Child, intent: object = None, **attributes: Value) -> Node:
    """Make a node. `aria_label` is `aria-label`; True is a bare attribute, False and None none.

    A field's `value` and `checked` are its state. With `data_live`, it reports every keystroke;
    with `data_enter`, Enter in it presses the primary button. A button with `data_repeats` takes
    both halves of a double click. A node takes the focus when it gains `autofocus`. Text only ever
    goes in as text.
    """
    return Node(tag, children, attributes, intent)
