"""Asking the browser to keep what is stored, and finding what other paths hold."""

import pytest

from hearts.app.challenges.challenge import Challenge
from hearts.game.rules import Rules
from tests.app.browser import SITE, Profile
from tests.app.user import QUICK, User
from tests.table.sitting import finished_game

SHORT = f"{QUICK}&target=1"
CHALLENGE = "#challenge=" + Challenge.made("club", 1, "easy", Rules(), "").text
WORTH_KEEPING = {
    "game": lambda user: user.go_on().play_to("game-over"),
    "daily deal": lambda user: user.open("daily").go_on().play_to("game-over"),
    "puzzle": lambda user: user.open("puzzle").press("Answer"),
    "challenge": lambda user: user.follow(CHALLENGE).go_on().play_to("game-over"),
    "import": lambda user: user.import_file(finished_game(1).to_text()),
}


def refusing(site=SITE):
    profile = Profile(site)
    profile.is_persistent = False
    return profile


@pytest.mark.parametrize("name", WORTH_KEEPING)
def test_lasting_storage_is_asked_for_after_anything_worth_keeping(name):
    user = User(SHORT, refusing())
    assert (user.profile.asks_to_persist, user.notices) == (0, "")
    WORTH_KEEPING[name](user)
    assert user.profile.asks_to_persist
    assert ("may clear" in user.notices) == (name != "puzzle")  # it would crowd the explanation
    assert user.wait(12_000).notices == ""
    assert "seven days" in user.open("files").text


def test_a_refusal_is_told_once_and_the_question_is_put_again():
    user = User.playing(SHORT, refusing()).play_to("game-over")
    assert user.reload().go_on().play_to("game-over").notices == ""
    assert user.profile.asks_to_persist == 2


def test_a_frame_is_warned_with_the_first_thing_saved():
    user = User.playing(SHORT, refusing(SITE._replace(is_framed=True)))
    assert (user.phase, "may clear" in user.notices) == ("passing", True)
    assert "may clear when it closes" in user.press("Export a copy").text
    assert user.leave().moves(3).profile.asks_to_persist == 1


@pytest.fixture
def moved():
    """A copy of the game at a new path, and the one that it was before."""
    old = User.playing(SHORT).play_to("game-over").go_on().moves(2)
    old.open("settings").fill("Theme", "dark").close()
    profile = Profile()
    profile.other_paths = {"/old/": old.profile, "/empty/": Profile()}
    return User(SHORT, profile), old


def test_another_paths_games_are_offered_and_copied(moved):
    user, old = moved
    keys = old.profile.store.keys()
    assert user.notices.endswith("another address of this site: /old/")
    assert "Added 1 game to the history" in user.press("Bring them in").notices
    assert (user.game, user.past_games) == (old.game, old.past_games)
    assert (user.context.settings.theme, user.reload().notices) == ("dark", "")
    assert (old.profile.store.keys(), len(old.past_games)) == (keys, 1)


def test_an_offer_that_was_turned_down_stays_under_export_and_import(moved):
    user, old = moved
    assert "/old/" in user.reload().notices
    assert (user.press("No, thanks").reload().notices, user.past_games) == ("", [])
    assert user.open("files").press("Bring in the games from /old/").past_games == old.past_games


def test_an_offer_stands_while_the_history_cannot_take_the_games(moved):
    user, old = moved
    user.profile.database.fault = "full"
    assert "Nothing was imported" in user.press("Bring them in").notices
    user.profile.database.fault = ""
    assert user.press("Try again").past_games == old.past_games
