"""A frame's "Open in a new tab", where the tab's storage is not the frame's."""

import pytest

from hearts.app.panels.new_tab import carrying, new_tab_address
from hearts.records.sealed import seal
from tests.app.test_lasting_storage import CHALLENGE
from tests.app.user import User
from tests.table.sitting import finished_game

OPTIONS = "?level=easy&seed=a%26b%20%C3%A9&target=50&pace=instant"


def in_new_tab(framed, profile=None):
    address = new_tab_address(framed.context).removeprefix(framed.device.site.address)
    return User(address, profile).press("Add it")


@pytest.mark.parametrize("fragment", ["", "#/guide"])
def test_the_game_and_the_options_come_along(fragment):
    framed = (User(OPTIONS).resume_guide() if fragment else User.playing(OPTIONS)).moves(3)
    tab = in_new_tab(framed)
    assert framed.game.match.hand.board.plays
    assert (tab.game.id, tab.game.match) == (framed.game.id, framed.game.match)
    assert (tab.context.navigation.options, tab.fragment) == (
        framed.context.navigation.options,
        framed.fragment or "#/",
    )
    assert tab.reload().game.match == framed.game.match


def test_nothing_is_stored_without_a_yes():
    user = User("#" + carrying(finished_game(1)).path)
    assert "Add this game?" in user.text
    assert (user.press("No, thanks").phase, user.past_games) == ("welcome", [])
    assert not user.profile.store.keys()


@pytest.mark.parametrize("is_finished", [False, True])
@pytest.mark.parametrize("start", ["#/daily", CHALLENGE])
def test_a_link_never_uses_up_a_daily_deal_or_a_challenge(start, is_finished):
    framed = User(OPTIONS + start).go_on().moves(3)
    tab = in_new_tab(framed.play_to("game-over") if is_finished else framed)
    assert (tab.frame.mode, tab.game.match) == ("practice", framed.game.match)
    assert not any(ledger.values() for ledger in tab.context.keeper.results.values())
    assert (tab.follow(start).go_on().frame.mode, tab.phase) == (framed.frame.mode, "passing")


def test_an_address_of_the_first_release_still_opens():
    game = User.playing(OPTIONS).moves(2).game
    sealed = seal(f'""\n{game.to_text()}'.encode())
    assert User(f"#carried={sealed}").press("Add it").game.match == game.match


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
