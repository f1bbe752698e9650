"""The robots' faces, whose pictures are in a style sheet that is fetched once Python runs."""

from contextlib import suppress

import loader
from pyodide.ffi import JsException

from page.dom import Element, el


def portrait(key: str, name: str) -> Element:
    """Make a robot's face, or with no `key` a person's initial. `--size` sets its size."""
    initial = None if key else name[:1].upper()
    return el("span.portrait", initial, data_portrait=key or None, aria_hidden="true")


async def load_art() -> None:
    with suppress(JsException):  # the game is whole without it
        await loader.loadStyles("art.css")
