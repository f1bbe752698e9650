"""Playing against a robot file, with its real server's answers."""

import pytest

from hearts.game.cards import cards_in, mask_of
from hearts.game.rewind import steps
from hearts.library.served import ServedRobot
from tests.app.browser import Profile
from tests.app.user import QUICK, User

HIGHEST = "def choose(view):\n    return view.legal[-3 if view.is_passing else -1 :]\n"


class Server:
    def __init__(self, path):
        self.robot, self.user, self.is_up = ServedRobot(str(path)), None, True

    def ask(self, request):
        answer = self.robot.answer(request.encode()).decode() if self.is_up else ""
        return self.user.device.later(lambda: answer, 50)


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(HIGHEST)
    profile, server = Profile(), Server(path)
    profile.services["robot_file"] = lambda _: server
    server.user = User(QUICK, profile)
    return server.user.open("robot", "mine"), server, path


def test_the_file_plays_its_seat_and_the_game_counts_for_nothing(table):
    user = table[0].play_to("game-over")
    assert [player.name for player in user.game.players][1] == "mine"
    for step in steps(user.game.match, 0):
        legal = cards_in(step.before.hand.legal(1))
        assert step.seat != 1 or step.action.cards == mask_of(
            legal[-step.action.cards.bit_count() :]
        )
    assert (len(user.game.match.sheet), user.past_games) == (4, [])
    assert user.go_on().phase == "passing"


def test_a_fault_is_shown_and_a_mended_file_goes_on(table):
    user, _, path = table
    path.write_text("def choose(view):\n    return 1 / 0\n")
    user.play_to("waiting")
    assert "mine.py, line 2: ZeroDivisionError" in user.notices
    path.write_text(HIGHEST)
    assert (user.press("Try again").phase, user.notices) == ("playing", "")


def test_the_game_waits_for_a_server_that_has_gone_and_is_listed_meanwhile(table):
    user, server, _ = table
    server.is_up = False
    game = user.play_to("waiting").game
    assert "does not answer" in user.notices
    server.is_up = True
    assert "Hands against the robot mine" in user.open("home").open("unfinished").text
    assert (user.open("robot", "mine").phase, user.game.id) == ("playing", game.id)
