"""The way from one of the coach's ideas to the lesson that teaches it."""

from hearts.app.core import widgets
from hearts.app.core.nodes import Node
from hearts.words import menu
from hearts.words.coach import progress as words

IDEAS_TAUGHT = {
    "duck": ("duck",),
    "shed": ("shed_high",),
    "exit": ("get_off_lead", "keep_exit", "take_lead"),
    "pass": ("pass_danger", "keep_guards"),
    "void": ("make_void",),
    "flush": ("flush_queen",),
    "queen": ("drop_queen", "hold_queen"),
    "count": ("avoid_void",),
    "stop": ("stop_moon", "keep_stopper"),
    "moon": ("go_for_moon", "give_up_moon"),
    "leader": ("aim_at_leader",),
    "last": ("prolong_game", "end_game"),
}


def lesson_button(idea: str, style: str = "") -> Node:
    """An idea that has no lesson leads to the page about the play."""
    for name, ideas in IDEAS_TAUGHT.items():
        if idea in ideas:
            return widgets.go(menu.LESSON(), "lesson", name, style=style)
    return widgets.go(words.READ(), "read", "playing", style=style)
