"""The menu."""

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import HOME, OWN_GAME, route
from hearts.app.core.frame import AtHome, Sheet
from hearts.app.core.intents import Edit, Go, Setting
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.new_tab import new_tab_address
from hearts.app.play import unfinished
from hearts.app.play.home import own_game
from hearts.words import app as app_words
from hearts.words import menu as words


class Menu(Panel):
    def sheet(self) -> Sheet:
        context, go = self.context, widgets.go
        site, mode, own = context.device.site, context.navigation.mode, own_game(context)
        is_home = isinstance(mode.screen(), AtHome)
        shown = mode.game
        is_own_table = own is not None and shown is not None and shown.id == own.game.id
        new_game = Go(route("discard", own.tag) if own and is_own_table else HOME)
        elsewhere = len(unfinished.listing(context)) > is_own_table
        sound = context.settings.sound
        play = (
            go(words.LEAVE_THE_TABLE(), "leave") if mode.stays_open else None,
            widgets.button(words.MY_GAME(), Go(OWN_GAME)) if own and not is_own_table else None,
            None if is_home else widgets.button(app_words.NEW_GAME(), new_game),
            None if is_home else widgets.button(words.HOME(), Go(HOME)),
            go(words.UNFINISHED(), "unfinished") if elsewhere else None,
            go(words.DAILY(), "daily"),
            go(words.FRIENDS(), "friends") if site.relays and mode.name != "friends" else None,
            go(words.CHALLENGES(), "challenges"),
            go(words.EDITOR(), "editor"),
        )
        learn = (
            go(words.LESSONS(), "learn"),
            go(words.PUZZLES(), "puzzles"),
            go(words.STUDIES(), "studies"),
            go(words.RULES(), "rules"),
            go(words.KEYS(), "keys"),
        )
        yours = (
            go(words.PROGRESS(), "progress"),
            go(words.HISTORY(), "history"),
            go(words.SETTINGS(), "settings"),
            widgets.button(
                (words.MUTE if sound else words.UNMUTE)(), Edit(Setting("sound"), not sound)
            ),
            go(words.FILES(), "files"),
        )
        on_site = not site.is_single_file
        about = (
            node("a", words.NEW_TAB(), href=new_tab_address(context), target="_blank")
            if site.is_framed and on_site
            else None,
            node("a", words.ONE_FILE(), href="hearts.html", download="hearts.html")
            if on_site
            else None,
            node("a", words.EMBED(), href=f"{site.folder}embed.html", target="_blank")
            if on_site
            else None,
            go(words.CREDITS(), "read", "credits"),
        )
        groups = (
            _group(words.PLAY(), play),
            _group(words.LEARN(), learn),
            _group(words.YOURS(), yours),
            _group(words.ABOUT(), about),
        )
        return Sheet(words.MENU(), [node("nav.menu", *groups, aria_label=words.MENU())])


def _group(title: str, items: tuple[Child, ...]) -> Node:
    return node("div", widgets.heading(title), *items)
