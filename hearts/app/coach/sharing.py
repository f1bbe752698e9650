"""The fields from which a link, and its line for a blog, are copied."""

from hearts.app.core import widgets
from hearts.app.core.device import Site
from hearts.app.core.nodes import Child
from hearts.words.coach import study as words

_ATTRIBUTES = {"game": "position", "study": "study"}  # of the element, by kind of link


def link_fields(site: Site, kind: str, text: str) -> list[Child]:
    script = f"{site.address.rpartition('/')[0]}/embed.js"
    element = f'<hearts-game {_ATTRIBUTES[kind]}="{text}"></hearts-game>'
    line = f'<script src="{script}" async></script>{element}'
    snippet = widgets.copyable(words.SNIPPET(), line, words.COPY_SNIPPET())
    return [
        widgets.note(words.NOTHING_UPLOADED()),
        widgets.copyable(words.LINK(), f"{site.address}#{kind}={text}", words.COPY_LINK()),
        None if site.is_single_file else snippet,
    ]
