"""The coach beside a game: hints, "Coach me", reading the cards and "Show me"."""

import pytest

from hearts.app.core.intents import Choose, Press
from hearts.app.play.practice import set_up_practice
from hearts.game.cards import parse_card
from hearts.game.variants import VARIANTS
from hearts.storage.game import Player, SavedGame
from tests.app.user import QUICK, User
from tests.coach.positions import queen_on_the_table

DUCK, WIN = parse_card("4D"), parse_card("QD")
PLAYERS = (Player("Ana"), *(Player(name, "easy") for name in ("Bo", "Cy", "Di")))


def facing_the_queen(*, coached):
    user = User()
    if coached:
        user.press("Coach me")
    game = SavedGame("queen", queen_on_the_table(), PLAYERS, last_hand=1)
    place = set_up_practice(user.context, game)
    return user.open(place.name, *place.arguments)


def has_played(user, card):
    return (0, card) in user.game.match.hand.board.plays


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_has_hints_readings_and_demonstrations(variant):
    user = User.playing(f"{QUICK}&variant={variant}").send(Press.HINT)
    assert user.scene.prompt.startswith(user.scene.pointing.plan + " ")
    assert user.press("Show me").scene.heading == "Show me"
    user.leave().moves(3).send(Press.HINT)
    assert "%" in user.press("Read the cards").text


def test_a_mistake_waits_with_its_reason_and_can_be_taken_back():
    user = facing_the_queen(coached=True).choose(WIN)
    assert not has_played(user, WIN)
    assert user.scene.prompt.startswith("Wait! Duck. Q♦ wins the trick, with 13 points in it.")
    assert user.scene.pointing.cards >> WIN & 1
    assert "anyway" not in user.press("Take it back").text
    assert not has_played(user.reload(), WIN)
    assert has_played(user.choose(DUCK), DUCK)
    assert (0, 7) in user.game.helped


def test_a_mistake_is_played_on_insisting_but_not_by_a_double_click():
    user = facing_the_queen(coached=True)
    for _ in range(2):
        user.device.app.send(Choose(WIN))
        user.wait(200)
    assert not has_played(user, WIN)
    assert has_played(user.wait().choose(WIN), WIN)
    assert has_played(facing_the_queen(coached=True).choose(WIN).press("Play it anyway"), WIN)


def test_every_coached_choice_counts_as_helped_and_none_does_otherwise():
    assert facing_the_queen(coached=True).choose(DUCK).game.helped == ((0, 7),)
    alone = facing_the_queen(coached=False).choose(WIN)
    assert (has_played(alone, WIN), alone.game.helped) == (True, ())


def test_a_hard_choice_made_well_gets_a_word(monkeypatch):
    monkeypatch.setattr("hearts.app.coach.tutor.tempting", lambda view: [1 << WIN])
    user = facing_the_queen(coached=True).choose(DUCK)
    assert "Well played! 4♦ was hard to find" in user.notices
    user.patience = 100  # well within the time that the word is shown
    assert "Well played" not in user.open("home").notices


def test_the_game_goes_on_if_the_coach_does_not_arrive():
    user = facing_the_queen(coached=True)
    user.profile.unreachable = {"coach"}
    assert has_played(user.choose(WIN), WIN)
    assert user.notices


def test_the_game_goes_on_if_the_coachs_weights_are_missing(monkeypatch, tmp_path):
    monkeypatch.setattr("hearts.robots.neural.weights_file._loaded", {})
    monkeypatch.setattr("hearts.coach.values.FOLDER", str(tmp_path))
    user = facing_the_queen(coached=True).choose(WIN)
    assert has_played(user, WIN)
    assert "weights are missing" in user.notices


def test_the_daily_deal_is_never_coached_or_read():
    user = User().press("Coach me").open("daily").go_on().moves(3)
    assert "%" not in user.open("cards").text
    assert user.game.helped == ()


def test_a_reading_at_the_table_counts_as_a_hint():
    assert facing_the_queen(coached=False).open("cards").game.helped == ((0, 7),)


def test_a_beginner_is_offered_the_coach_after_their_first_game_only():
    user = User.playing(f"{QUICK}&target=20").play_to("game-over")
    assert "catches a mistake" in user.text
    assert "Coach me" not in user.go_on().play_to("game-over").text


def test_show_me_plays_both_cards_on_a_made_up_deal_and_leads_back():
    user = facing_the_queen(coached=True).choose(WIN)
    real = user.game.match
    user.press("Show me")
    assert user.scene.label == "After 4♦"
    assert [plate.shown for plate in user.scene.plates][1:] != [
        real.hand.held(s) for s in (1, 2, 3)
    ]
    assert user.wait(60_000).scene.label == "After Q♦"
    assert (0, WIN) in user.frame.screen.seen.view.board.plays
    assert user.leave().game.match == real
    assert "against" in user.choose(WIN).press("Show me").reload().text
    assert "link" in user.open("show", "zz", "1", "-", "AAAA").notices
