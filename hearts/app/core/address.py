"""The page's address: a query, then a fragment with a mode and perhaps a panel over it.

`#/day/2026-03-14&settings` has both. Over the player's own game a panel stands alone, as in
`#/settings`, and a shared link is a mode whose name ends in `=`, as in `#game=AQIA…`.
"""

import re
from collections.abc import Container
from typing import NamedTuple

Query = tuple[tuple[str, str], ...]

_ESCAPE = re.compile(r"%(?:25)*([0-9A-Fa-f]{2})")  # some mail services encode an encoded link
_LINE_BREAK = re.compile(r"[ \t]?[\r\n][\s>]*")  # with the marks of a quoted reply
_TRAILING = re.compile(r"[^\w-].*", re.ASCII)  # what a sentence leaves stuck to an address
_LONGEST_NAME = 60  # a game is longer


def as_written(text: str) -> str:
    """Undo what mail and chat do to the links in `text`: percent-encoding and line breaks.

    Links are ASCII, so other characters need not come out right.
    """
    decoded = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return _LINE_BREAK.sub("", decoded)


class Route(NamedTuple):
    name: str
    arguments: tuple[str, ...] = ()  # made of characters that an address leaves as they are

    def argument(self, index: int = 0) -> str:
        return self.arguments[index] if index < len(self.arguments) else ""

    def number(self, index: int) -> int:
        text = self.argument(index)
        return int(text) if text.isdecimal() and len(text) < 9 else 0

    @property
    def path(self) -> str:
        if self.name.endswith("="):
            return self.name + self.argument()
        return "/".join((self.name, *self.arguments))


OWN_GAME = Route("")
HOME = Route("home")


def route(name: str, *arguments: object) -> Route:
    return Route(name, tuple(map(str, arguments)))


class Address(NamedTuple):
    mode: Route = OWN_GAME
    panel: Route | None = None
    query: Query = ()

    @property
    def fragment(self) -> str:
        shown = [part for part in (self.mode, self.panel) if part and part != OWN_GAME]
        start = "#" if self.mode.name.endswith("=") else "#/"
        return start + "&".join(part.path for part in shown)

    @classmethod
    def read(cls, query: Query, fragment: str, panels: Container[str]) -> "Address":
        first, _, second = as_written(fragment).lstrip("#").partition("&")
        mode, panel = _read_route(first), _read_route(second)
        if mode.name in panels:
            return cls(OWN_GAME, mode, query)
        return cls(mode, panel if panel.name in panels else None, query)


def _read_route(path: str) -> Route:
    name, equals, payload = path.partition("=")
    if equals:
        return Route(re.sub(r"[\s/>]", "", name) + "=", (payload,))
    name, *arguments = path.strip("/").split("/")
    # A game inside an argument may have been wrapped, and its checksum shows where it ends.
    parts = [
        part if len(part) > _LONGEST_NAME else _TRAILING.sub("", part)
        for part in (name, *arguments)
    ]
    return Route(parts[0], tuple(parts[1:]))
