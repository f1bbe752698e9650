"""Where a player can read more about an idea."""

from hearts.app.core import widgets
from hearts.app.core.nodes import Node
from hearts.words.coach import progress as words

_PAGES = {
    "passing": ("make_void", "pass_danger"),
    "moons": ("keep_stopper", "stop_moon", "go_for_moon", "give_up_moon"),
}


def lesson_button(idea: str, style: str = "") -> Node:
    page = next((name for name, ideas in _PAGES.items() if idea in ideas), "playing")
    return widgets.go(words.READ(), "read", page, style=style)
