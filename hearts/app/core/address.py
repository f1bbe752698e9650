"""The page's address: a query, then a fragment with a mode and perhaps a panel over it.

`#/day/2026-03-14&settings` has both. Over the player's own game a panel stands alone, as in
`#/settings`, and a shared link is a mode whose name ends in `=`, as in `#game=AQIA…`.
"""

from collections.abc import Container
from typing import NamedTuple

Query = tuple[tuple[str, str], ...]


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
        first, _, second = fragment.removeprefix("#").partition("&")
        mode, panel = _read_route(first), _read_route(second)
        if mode.name in panels:
            return cls(OWN_GAME, mode, query)
        return cls(mode, panel if panel.name in panels else None, query)


def _read_route(path: str) -> Route:
    name, equals, payload = path.partition("=")
    if equals:
        return Route(f"{name}=", (payload,))
    name, *arguments = path.strip("/").split("/")
    return Route(name, tuple(arguments))
