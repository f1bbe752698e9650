"""Every screen has an address: Back leaves it, and a reload returns to it."""

import pytest

from hearts.app.core import registry
from hearts.app.core.intents import Press
from hearts.app.core.options import Options, read_options
from tests.app.browser import SITE, Profile
from tests.app.user import QUICK, User


@pytest.mark.parametrize("panel", sorted(registry.PANELS))
@pytest.mark.parametrize("mode", ["", "guide"])
def test_a_panel_opens_anywhere_survives_a_reload_and_closes_by_back(mode, panel):
    user = User.playing().resume_guide() if mode else User.playing()
    before, game = user.address, user.game
    title = user.open(panel).title
    assert title
    assert user.fragment == (f"#/{mode}&{panel}" if mode else f"#/{panel}")
    assert (user.reload().title, user.game) == (title, game)
    assert (user.back().title, user.address, user.game) == (None, before, game)
    assert user.back(-1).title == title


def test_panels_leave_no_steps_behind():
    user = User.playing()
    user.menu("Settings").leave().menu("Statistics and history", "Export and import").leave()
    assert (user.device.place, user.title) == (1, None)
    user.resume_guide().menu("Settings").leave()
    assert (user.device.place, user.frame.mode) == (2, "guide")
    assert (user.leave().frame.mode, user.device.place) == ("game", 1)


def test_back_from_the_table_goes_to_the_home_screen():
    user = User.playing().moves(2)
    game = user.game
    for _ in range(2):
        assert (user.reload().back().phase, user.frame.screen.button) == ("welcome", "Carry on")
        assert (user.device.place, user.go_on().game) == (0, game)
    assert user.new_tab().back().phase == "welcome"
    assert User(f"{QUICK}#/puzzle").back().phase == "welcome"


def test_a_frame_and_the_home_screen_put_no_step_behind_them():
    assert len(User.playing(profile=Profile(SITE._replace(is_framed=True))).device.history) == 1
    assert len(User().device.history) == 1


def test_a_table_that_is_not_the_own_game_says_what_it_is():
    user = User.playing().play_to("hand-over")
    labels = {user.frame.mode: user.scene.label}
    for step in (
        lambda: user.send(Press.REVIEW),
        lambda: user.press("Play from here"),
        lambda: user.open("daily").go_on(),
        lambda: user.resume_guide(),
        lambda: user.open("puzzles").go_on(),
    ):
        shown = step().frame.mode, user.scene.label, user.scene.hand
        assert (user.reload().frame.mode, user.scene.label, user.scene.hand) == shown
        labels[user.frame.mode] = user.scene.label
    assert labels == {
        "game": "",
        "analysis": "Analysis",
        "practice": "Practice",
        "daily": "Daily deal",
        "guide": "Guided hand",
        "puzzle": "Puzzle: Easy",
    }
    assert [user.back().frame.mode for _ in range(5)] == list(labels)[-2::-1]


def test_leaving_a_mode_that_was_opened_directly_leads_to_the_own_game():
    assert User(f"{QUICK}#/lesson").leave().phase == "welcome"


def test_robots_wait_behind_a_panel():
    user = User.playing("?level=easy&seed=app&pace=slow", patience=0).wait(5000)
    plays = user.move().open("menu").wait(60_000).game.match.hand.board.plays
    assert plays == () != user.leave().wait(60_000).game.match.hand.board.plays


@pytest.mark.parametrize(
    ("fragment", "told"),
    [
        ("#/nowhere", "no screen"),
        ("#top", ""),
        ("#game=AAAA", "cannot be opened"),
        ("#/analysis/1/1/x/AAAA", "cannot be opened"),
        ("#/practice/gone", "not saved"),
    ],
)
def test_an_address_that_leads_nowhere_says_so(fragment, told):
    user = User(QUICK + fragment)
    assert (user.phase, told in user.notices, bool(user.notices)) == ("welcome", True, bool(told))


@pytest.mark.parametrize("fragment", ["#/day/2001-01-01", "#/day/2099-01-01", "#/par/2023-11-14"])
def test_no_address_gives_away_another_days_cards(fragment):
    user = User(QUICK + fragment)
    assert (user.phase, user.title) == ("welcome", "Daily deal")


@pytest.mark.parametrize(
    "query",
    [
        {"level": "god"},
        {"target": "0"},
        {"target": "5e1"},
        {"target": "9" * 5000},
        {"seed": ""},
        {"variant": "x"},
    ],
)
def test_a_bad_option_is_ignored_by_name(query):
    options, complaints = read_options(query | {"pace": "Fast", "utm_source": "x"})
    assert options == Options(pace="fast")
    assert [line.split("=")[0] for line in complaints] == [f"Ignored {next(iter(query))}"]


@pytest.mark.parametrize(
    ("choice", "level"), [("Try again", "master"), ("Play Hard instead", "hard")]
)
def test_master_that_does_not_load_is_told_each_time(choice, level):
    user = User("?level=master&seed=app&pace=instant")
    user.profile.unreachable = {"master"}
    user.go_on().move()
    assert "Master could not be loaded" in user.press("Try again").notices
    user.profile.unreachable = set()
    assert (user.press(choice).phase, user.game.players[1].level, user.notices) == (
        "playing",
        level,
        "",
    )


def test_a_stalled_master_is_told_and_the_game_goes_on_when_the_connection_returns():
    user = User("?level=master&seed=app&pace=instant")
    user.profile.load_time, user.profile.unreachable = 10_000, {"master"}
    assert "taking long" in user.go_on().move().wait(1000).notices
    user.wait(5000).profile.unreachable = set()
    assert (user.wait(30_000).phase, user.notices) == ("playing", "")
