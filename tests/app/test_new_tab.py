"""A frame's "Open in a new tab", where the tab's storage is not the frame's."""

import pytest

from hearts.app.panels.new_tab import new_tab_address
from tests.app.user import User

OPTIONS = "?level=easy&seed=a%26b%20%C3%A9&target=50&pace=instant"


def in_new_tab(framed, profile=None):
    address = new_tab_address(framed.context).removeprefix(framed.device.site.address)
    return User(address, profile)


@pytest.mark.parametrize("fragment", ["", "#/guide", "#/day/2023-11-14"])
def test_the_game_and_the_options_come_along(fragment):
    framed = User(OPTIONS).resume_guide() if "guide" in fragment else User(OPTIONS + fragment)
    (framed if fragment else framed.go_on()).moves(3)
    tab = in_new_tab(framed)
    assert framed.game.match.hand.board.plays
    assert (tab.game.id, tab.game.match) == (framed.game.id, framed.game.match)
    assert (tab.context.navigation.options, tab.fragment) == (
        framed.context.navigation.options,
        framed.fragment or "#/",
    )
    assert tab.reload().game.match == framed.game.match


def test_a_game_that_the_tab_already_has_is_not_lost_or_doubled():
    framed, other = User.playing("?pace=instant").moves(2), User.playing("?pace=instant").moves(2)
    tab = in_new_tab(framed, other.profile).moves(2)
    again = in_new_tab(framed, other.profile)
    assert again.game.match == tab.game.match
    saved = {save.game.id for save in again.context.keeper.saves.all()}
    assert (saved, len(again.context.keeper.saves.all())) == ({framed.game.id, other.game.id}, 2)


def test_a_screen_with_no_game_keeps_its_address_and_a_damaged_one_is_told():
    assert new_tab_address(User(OPTIONS).context).endswith(f"{OPTIONS}#/")
    assert "damaged" in User("#carried=AAAAAAAAAAAA").notices
