"""Panels to read: the site's pages, the keys, and the log of announcements."""

from collections.abc import Iterable

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import AtTable, Sheet
from hearts.app.core.nodes import Node, node
from hearts.table import house_rules
from hearts.table.commands import COMMANDS
from hearts.words import Message
from hearts.words import menu as words


class Article(Panel):
    """`read/passing`, or with a section, `read/playing/guards`."""

    def sheet(self) -> Sheet:
        page = f"{self.route.argument()}.html"
        if page not in self.context.device.site.articles:
            return Sheet(words.RULES(), [widgets.text(words.NO_SUCH_PAGE())], "narrow")
        return Sheet(words.RULES(), [], "wide", f"{page}#{self.route.argument(1)}")


class RulesPanel(Panel):
    def sheet(self) -> Sheet:
        mode = self.context.navigation.mode
        screen, title = mode.screen(), words.IN_FORCE_NEXT()
        lines = house_rules.in_force(self.context.settings.rules)
        if isinstance(screen, AtTable):
            title = words.IN_FORCE()
            lines = house_rules.in_force(screen.seen.view.rules, mode.last_hand)
        in_force = node(
            "aside.in-play", node("h3", title), node("ul", *(node("li", t) for t in lines))
        )
        return Sheet(words.RULES(), [in_force], "wide", f"rules.html#{self.route.argument()}")


class Keys(Panel):
    def sheet(self) -> Sheet:
        content = [
            _keys((words.KEY(), words.DOES()), ((k(), does()) for k, does in words.MOVING_KEYS)),
            widgets.text(words.ABOUT_COMMANDS()),
            _keys(
                (words.KEY(), words.WORD(), words.GIVES()),
                ((one.key, Message(one.word, "command")(), one.meaning) for one in COMMANDS),
            ),
            widgets.buttons(widgets.go(words.LOG(), "log")),
        ]
        return Sheet(words.KEYS(), content)


class Log(Panel):
    def sheet(self) -> Sheet:
        lines = [node("li", text) for text in reversed(self.context.log)]
        order = widgets.note(words.LOG_ORDER() if lines else words.LOG_EMPTY())
        return Sheet(words.LOG(), [order, node("ul.log", *lines) if lines else None])


def _keys(heads: Iterable[str], rows: Iterable[tuple[str, ...]]) -> Node:
    body = (
        node("tr", *(node("td", node("kbd", key)) for key in keys), node("td", meaning))
        for *keys, meaning in rows
    )
    return widgets.grid(heads, body)._replace(tag="table.sheet.keys")
