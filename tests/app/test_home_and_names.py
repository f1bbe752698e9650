"""The home screen, the menu, and one name for each thing that they lead to."""

import re

import pytest

from hearts.app.core import registry
from hearts.app.core.intents import Go, SetLevel
from hearts.site.files import web_text
from hearts.site.languages import ENGLISH, translations
from hearts.words.page import IN_HTML
from hearts.words.table.labels import FIXED
from tests.app.browser import SITE, Profile
from tests.app.user import User, text_of

ONLINE = SITE._replace(relays=("ws://127.0.0.1:1",), lobby="test")
_FIXED_BUTTON = re.compile(r'<button[^>]*data-action="([\w-]+)".*?(?:say_|data-text=")([\w-]+)')


def test_the_home_screen_shows_the_opponents_of_the_game_that_it_carries_on():
    user = User.playing("?pace=instant").open("home").send(SetLevel("hard"))
    assert "Ada, Rusty and Juno Hand 1" in user.text
    assert not user.find(data_portrait="nyx")
    user.press("New game", "Discard it")
    assert (user.frame.screen.button, user.frame.screen.level) == ("Deal the cards", "hard")
    assert "Ada" not in user.text
    assert user.go_on().game.players[1].level == "hard"


@pytest.mark.parametrize(("site", "offered"), [(ONLINE, True), (SITE, False)])
def test_the_menu_offers_play_now_where_there_is_a_lobby(site, offered):
    assert ("Play now" in User(profile=Profile(site)).open("menu").text) == offered


@pytest.mark.parametrize("language", [ENGLISH, *translations()], ids=lambda one: one.code)
def test_a_panel_has_the_name_of_every_button_that_opens_it(language):
    with language.spoken():
        user = User.playing().play_to("hand-over")
        ways = []
        for page, words in (("index.html", IN_HTML), ("table.html", FIXED)):
            found = _FIXED_BUTTON.findall(web_text(page))
            ways += [(words[key](), name) for name, key in found if name in registry.PANELS]
        for panel in ("menu", "settings", "files", "history", "keys"):
            buttons = (one for one in user.open(panel).shown.walk() if isinstance(one.intent, Go))
            ways += [(text_of(one), one.intent.route.path) for one in buttons]
        questions = ("discard", "delete-history", "read")
        named = {
            (label, user.open(name).title)
            for label, name in ways
            if name in registry.PANELS and name not in questions
        }
    assert len(named) >= 15
    assert [(label, title) for label, title in named if label != title] == []
