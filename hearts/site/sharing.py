"""What other people's pages need: a frame's permissions, and the tags that unfurl a link."""

import re
from collections.abc import Sequence
from html import escape

from hearts.game.errors import quoted
from hearts.site.files import BuildError
from hearts.site.languages import Language
from hearts.words.page import IN_HTML
from hearts.words.site import PLAY

FRAME_ALLOW = "web-share; clipboard-write; screen-wake-lock; fullscreen"

_ADDRESS = re.compile(r"https?://[\w.-]+(:\d{1,5})?(/[\w.~%+/-]*)?")


def checked_address(given: str | None) -> str:
    """The site's public address, ending in a slash; "" if none is given."""
    if given and not _ADDRESS.fullmatch(given):
        raise BuildError(
            f"--address {quoted(given, 80)}: write the site's whole address, "
            "such as https://example.org/hearts/, with no query or fragment"
        )
    return given.removesuffix("index.html").rstrip("/") + "/" if given else ""


def open_graph(address: str, picture: str) -> str:
    """A picture's address must be absolute, so without the site's there is none.

    There is no `og:url`: some apps would open it in place of a link to a table or a hand.
    """
    tags = {"type": "website", "title": IN_HTML["title"](), "description": IN_HTML["description"]()}
    if address:
        tags |= {"image": address + picture, "image:width": "512", "image:height": "512"}
    return "".join(
        f'<meta property="og:{key}" content="{escape(text)}">' for key, text in tags.items()
    )


def posters(languages: Sequence[Language]) -> dict[str, tuple[str, str]]:
    """The element's button and title, by language."""
    said = {}
    for language in languages:
        with language.spoken():
            said[language.code] = PLAY(), IN_HTML["title"]()
    return said
