"""Playing with friends: the lobby, and what a shared table adds to the page."""

from functools import cache

from page.app import App
from page.online.entrance import Entrance

_entrance = cache(Entrance)  # one for good, since it hands callbacks to JavaScript


async def open_table(app: App) -> None:
    await _entrance(app).open_table()


async def follow_link(app: App) -> None:
    await _entrance(app).follow_link()
