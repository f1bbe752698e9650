"""Choosing the game, the opponents and the rules; and setting up a deal."""

import json

import pytest

from hearts.app.core.intents import Press, SetLevel, Setting
from hearts.game.cards import codes
from hearts.game.deal import seeded_deal
from hearts.game.rules import Rules
from hearts.game.variants import VARIANTS
from hearts.storage.settings import Settings
from tests.app.user import User

INSTANT = "?pace=instant"


def stored(user):
    return json.loads(user.profile.store.get("settings") or "{}").get("values", {})


def test_every_setting_has_a_field_and_at_most_twelve_controls_show_at_first():
    user = User().open("settings")
    (more,) = (one for one in user.shown.walk() if one.name == "details")
    hidden = [one for one in more.walk() if one.intent is not None]
    controls = [one for one in user.shown.walk() if one.intent is not None]
    assert len(controls) - len(hidden) + len(["More", "the cross"]) <= 12
    assert not more.attributes["open"]
    listed = {one.intent.key for one in controls if isinstance(one.intent, Setting)}
    assert listed == set(Settings._fields) - {
        "rules",
        "levels",
        "names",
        "characters",
        "language",
        "own_rules",
    }


@pytest.mark.parametrize("name", VARIANTS)
def test_each_game_can_be_chosen_played_and_counted_by_itself(name):
    user = User(INSTANT).send(SetLevel("easy")).open("setup").pick_game(name)
    user.fill("Number of hands", "1").press("Done").reload().go_on().play_to("game-over")
    assert user.game.match.rules == VARIANTS[name]._replace(hands=1)
    assert len({player.name for player in user.game.players}) == VARIANTS[name].seats
    assert "Games 1" in user.open("history").text
    assert (name == "standard") != bool(user.find(id="variant", value=name))
    assert user.press("point", "Analysis").frame.mode == "analysis"


def test_house_rules_stay_on_top_of_another_game():
    user = User(INSTANT).open("setup").fill("Shooting the sun", True).fill("Play to", "50")
    assert user.pick_game("five").context.settings.rules == Rules(seats=5, sun=True, target=50)
    assert user.pick_game("spot").context.settings.rules == VARIANTS["spot"]._replace(sun=True)
    assert "sun" in user.leave().text


def test_a_card_can_be_given_any_value():
    user = User(INSTANT).open("setup").fill("Card values", "KS")
    user.fill("Points for the king of spades", "−7")
    assert user.reload().context.settings.rules == Rules(values={"KS": -7})
    assert user.fill("Points for the king of spades", "").context.settings.rules == Rules()


@pytest.mark.parametrize(
    ("label", "value", "cause"),
    [
        ("Play to", "900", "from 1 to 500"),
        ("Partners", True, "teams need four seats"),
        ("Removed cards", "2c", "51"),
    ],
)
def test_an_impossible_rule_is_refused_by_name_until_the_next_change(label, value, cause):
    user = User(INSTANT).open("setup").pick_game("five").fill(label, value)
    assert cause in user.find(role="alert")[0].children[0]
    assert user.context.settings.rules == VARIANTS["five"]
    assert not user.pick_game("standard").find(role="alert")


def test_master_plays_and_hints_in_any_game():
    user = User.playing("?level=master&variant=partnership&pace=instant").send(Press.HINT)
    assert {player.level for player in user.game.players} == {None, "master"}
    assert (sum(item.hinted for item in user.scene.hand), stored(user)) == (3, {})


def test_query_options_are_stored_only_when_chosen():
    user = User("?pace=fast&theme=dark&target=50").open("settings")
    user.fill("Sound", False).fill("Pace", "fast")
    assert stored(user) == {"sound": False, "pace": "fast"}


def test_rules_and_levels_change_from_the_next_game_and_names_at_once():
    user = User.playing(INSTANT).open("setup").fill("Shooting the sun", True)
    user.fill("Your name", " C\n").fill("Left: name", "<b>").fill("Right: robot", "Nyx")
    assert not user.game.match.rules.sun
    assert [plate.name for plate in user.scene.plates] == ["C", "<b>", "Rusty", "Juno"]
    game = user.menu("New game", "Discard it").go_on().game
    assert game.match.rules.sun
    assert game.players[1::2] == (("<b>", "normal"), ("Nyx", "hard"))


def test_settings_from_a_later_release_or_another_tab_are_kept():
    user = User("")
    values = {"future": 1, "theme": "neon", "seats": 5, "teams": True, "pace": "slow"}
    text = json.dumps({"format": "hearts-settings", "version": 1, "values": values})
    user.profile.store.set("settings", text)
    other = user.reload().new_tab("")
    user.open("settings").fill("Sound", False)
    other.open("settings").fill("Card tracker", True)
    assert stored(user) == values | {"sound": False, "tracker": True}
    assert user.context.settings == Settings(Rules(seats=5), pace="slow", sound=False, tracker=True)


def test_a_typed_deal_without_its_pass_leaves_later_hands_and_the_other_game_alone():
    user = User.playing(INSTANT)
    own, deal = user.game, seeded_deal("typed", 0)
    user.open("editor").fill("The pass", "hold")
    for name, cards in zip(("Your hand", "Ada", "Rusty"), deal, strict=False):
        user.fill(name, " ".join(codes(cards)).lower())
    assert "Juno: " in user.fill("Juno", "zz").go_on().text
    user.fill("Juno", "").go_on().play_to("hand-over").go_on()
    assert user.game.match.hands[0].deal == deal
    assert [hand.direction for hand in user.game.match.hands] == ["hold", "left"]
    assert user.new_tab(INSTANT).game == own


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("", "Nothing was imported: the file is empty."),
        ("name,score\nAna,3", "not a Hearts game"),
        ('{"name": "package"}', "neither a game of Hearts nor a backup"),
        ('{"format": "hearts-backup", "version": 1, "games": []}', "holds nothing"),
        (
            '{"format": "hearts-backup", "version": 1, "games": [], "puzzles": {"solved:a": true}}',
            "Added 1 puzzle result.",
        ),
    ],
)
def test_an_import_says_what_it_found(text, report):
    assert report in User().import_file(text)
