"""Picking a game, choosing house rules and naming the seats."""

import json
from random import Random

import pytest

from hearts.app.challenges.challenge import Challenge
from hearts.app.core.intents import Press
from hearts.game.cards import codes
from hearts.game.deal import seeded_deal
from hearts.game.rules import Rules
from hearts.game.variants import VARIANTS
from hearts.storage.game import Player
from tests.app.user import User
from tests.table.sitting import PLAYERS, finished_game

INSTANT = "?pace=instant&level=easy"


def setting_up():
    return User("?pace=instant").open("setup")


def rules_of(user):
    return user.context.settings.rules


@pytest.mark.parametrize("seed", range(12))
def test_a_picked_game_has_the_players_own_rules_whatever_came_before(seed):
    def chosen():
        user = setting_up().fill("Play to", "50").fill("Passing", "left")
        return user.fill("Shooting the sun", True).fill("Cards in a pass", "2")

    rng, user = Random(seed), chosen()
    for name in rng.choices(list(VARIANTS), k=3):
        user.pick_game(name).fill("Players", str(rng.randint(3, 6))).reload()
    name = list(VARIANTS)[seed % len(VARIANTS)]
    own = {"target": 50, "passing": "left", "sun": True, "pass_size": 2}
    wanted = Rules.from_json(own | VARIANTS[name].to_json())
    assert rules_of(user.pick_game(name)) == rules_of(chosen().pick_game(name)) == wanted


def test_black_maria_for_four_leaves_nothing_behind():
    user = setting_up().pick_game("black_maria").fill("Players", "4")
    assert rules_of(user.pick_game("standard")) == Rules()


def test_a_choice_made_in_a_game_holds_there_over_the_games_own_rule():
    user = setting_up().pick_game("spot").fill("Play to", "200")
    assert [rules_of(user.pick_game(name)).target for name in ("standard", "spot")] == [200, 200]


def test_a_choice_that_a_game_cannot_have_waits_for_one_that_can():
    user = setting_up().fill("Jack of diamonds", True).fill("Passing", "list")
    assert rules_of(user.pick_game("three")) == Rules(seats=3, jack_of_diamonds=True)
    passing = ("left", "right", "across", "hold")
    assert rules_of(user.pick_game("standard")) == Rules(passing=passing)


def test_changing_one_rule_does_not_store_the_addresses_options():
    user = User("?variant=five&target=30").open("setup").fill("Shooting the sun", True)
    assert rules_of(user) == Rules(seats=5, target=30, sun=True)
    assert rules_of(user.new_tab("")) == Rules(sun=True)


def test_the_new_rules_can_be_chosen_and_played():
    user = User(INSTANT).open("setup").pick_game("five").fill("Kitty", True)
    user.fill("Cards in a pass", "4").fill("Passing", "list").fill("Hand 3", "")
    user.fill("Hand 1", "two_right").fill("Hand 3", "hold").fill("Removed cards", "qs")
    wanted = Rules(
        seats=5, kitty=True, pass_size=4, passing=["two_right", "right", "hold"], removed=["QS"]
    )
    assert rules_of(user.press("Done").reload()) == wanted
    user.go_on().play_to("hand-over").go_on()
    assert (user.game.match.rules, user.scene.button) == (wanted, "Pass right")
    user.send(Press.REVIEW).press("Play from here").play_to("game-over")
    assert "took the kitty" in " ".join(user.scene.result.notes)
    assert "Kitty" in user.open("tricks").text
    assert rules_of(user.open("setup").fill("Kitty", False)).removed is None


def test_a_deal_of_ones_own_leaves_the_rest_as_the_kitty():
    user, rules = User(INSTANT).open("setup"), Rules(seats=3, kitty=True)
    user.pick_game("three").fill("Kitty", True).open("editor")
    deal = seeded_deal("kitty", 0, rules)
    for name, cards in zip(("Your hand", "Pip", "Dot"), deal, strict=True):
        user.fill(name, " ".join(codes(cards)))
    assert (user.go_on().game.match.hand.deal, user.scene.kitty.size) == (deal, 1)


@pytest.mark.parametrize(
    ("label", "wrong", "right"),
    [
        ("Play to", "900", "100"),
        ("Play to", "", "7"),
        ("Number of hands", "0", ""),
        ("Removed cards", "2c", ""),
        ("Left: name", "you", "Bo"),
    ],
)
def test_a_refused_entry_stays_in_its_field_and_holds_done_back(label, wrong, right):
    user = setting_up().fill(label, wrong).fill("Shooting the sun", True).press("Done")
    assert (user.title, user.control(label).attributes["value"]) == ("Your next game", wrong)
    assert "was not changed" in user.text
    assert (user.fill(label, right).press("Done").title, user.notices) == (None, "")


def test_closing_over_a_refused_entry_says_what_was_not_changed():
    user = User("").open("setup").fill("Play to", "900").leave()
    assert user.notices == "“Play to” was not changed: it must be a whole number from 1 to 500."


def test_a_challenge_is_not_made_over_a_refused_entry():
    user = User("").open("new-challenge").fill("Removed cards", "2c").go_on()
    assert (user.title, user.profile.store.get("ledger:challenges")) == ("New challenge", None)


def test_a_name_that_another_seat_has_is_refused():
    user = setting_up().fill("Your name", "Bo").fill("Left: name", " bo")
    assert "another seat has the name bo" in user.text
    assert json.loads(user.profile.store.get("settings"))["values"]["names"][:2] == ["Bo", ""]


def test_a_robot_gives_way_to_a_typed_name():
    user = setting_up().fill("Left: robot", "Ada").fill("Your name", "ADA").press("Done").go_on()
    assert [plate.name for plate in user.scene.plates] == ["ADA", "Rusty", "Juno", "Otto"]


def test_seats_that_come_to_share_a_name_are_numbered():
    user = User.playing("?pace=instant").open("setup").fill("Your name", "Juno").leave()
    assert [plate.name for plate in user.scene.plates] == ["Juno", "Ada", "Rusty", "Juno 2"]
    user.follow(f"#challenge={Challenge.made('a', 1, 'normal', Rules(), '').text}").go_on()
    assert [plate.name for plate in user.scene.plates] == ["Juno", "Ada", "Rusty", "Juno 2"]
    user.import_file(finished_game(1, players=(Player("West"), *PLAYERS[1:])).to_text())
    assert "West West 2 North East" in user.open("history").press("point").text
