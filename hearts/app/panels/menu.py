"""The menu."""

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import HOME, OWN_GAME, route
from hearts.app.core.frame import AtHome, Sheet
from hearts.app.core.intents import Go
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.new_tab import new_tab_address
from hearts.app.play import unfinished
from hearts.app.play.home import own_game, setting_switch
from hearts.words import app as app_words
from hearts.words import menu as words
from hearts.words.settings import LABELS as SETTING_LABELS


class Menu(Panel):
    def sheet(self) -> Sheet:
        context, go = self.context, widgets.go
        site, mode, own = context.device.site, context.navigation.mode, own_game(context)
        is_home = isinstance(mode.screen(), AtHome)
        shown = mode.game
        is_own_table = own is not None and shown is not None and shown.id == own.game.id
        elsewhere = len(unfinished.listing(context)) > is_own_table
        new_game = Go(route("discard", own.tag, "new") if own and is_own_table else HOME)
        is_away = own is not None and not is_own_table and not is_home
        play = (
            widgets.button(app_words.CARRY_ON(), Go(OWN_GAME)) if is_away else None,
            None if is_home else widgets.button(app_words.NEW_GAME(), new_game),
            None if is_home else widgets.button(words.HOME(), Go(HOME)),
            go(words.UNFINISHED(), "unfinished") if elsewhere else None,
            go(app_words.DAILY_DEAL(), "daily"),
        )
        learn = (
            go(words.LESSONS(), "learn"),
            go(words.PUZZLES(), "puzzles"),
            go(words.STUDIES(), "studies"),
            go(words.EDITOR(), "editor"),
            go(words.RULES(), "rules"),
        )
        can_sit_down = site.relays and mode.name != "friends"
        people = (
            go(words.LEAVE_THE_TABLE(), "leave") if mode.stays_open else None,
            go(words.PLAY_NOW(), "play-now") if can_sit_down and site.lobby else None,
            go(words.FRIENDS(), "friends") if can_sit_down else None,
            go(words.CHALLENGES(), "challenges"),
        )
        yours = (
            go(words.PROGRESS(), "progress"),
            go(words.HISTORY(), "history"),
            go(words.FILES(), "files"),
            go(words.SETTINGS(), "settings"),
            setting_switch(context, "sound", SETTING_LABELS["sound"]()),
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
            go(words.KEYS(), "keys"),
            go(words.CREDITS(), "read", "credits"),
        )
        groups = (
            _group(words.PLAY(), play),
            _group(words.LEARN(), learn),
            _group(words.PEOPLE(), people),
            _group(words.YOURS(), yours),
            _group(words.ABOUT(), about),
        )
        ways = node("nav.menu", *groups, aria_label=words.MENU())
        return Sheet(words.MENU(), [ways, node("p.note.once-stored", words.READY_OFFLINE())])


def _group(title: str, items: tuple[Child, ...]) -> Node:
    return node("div", widgets.heading(title), *items)
