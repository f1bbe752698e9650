"""Each way in which a game, a result or a setting could be lost."""

import json

import pytest
from hypothesis import given, settings

from hearts.app.core.intents import Press, TakeOver
from hearts.app.panels.links import packed
from hearts.game.deal import shuffled_deal
from hearts.game.rewind import rewound
from hearts.storage.saves import SaveName
from hearts.storage.store import CACHE, SET_ASIDE, keys_under
from tests.app.browser import Profile
from tests.app.user import QUICK, User
from tests.support import damaged
from tests.table.sitting import finished_game

SHORT = f"{QUICK}&target=1"
KEY = SaveName(level="easy", seed="app").key
DAY = 86_400_000


def stored(key, text):
    profile = Profile()
    profile.store.set(key, text)
    return profile


def at_the_daily(user):
    return user.open("daily").go_on()


def at_practice(user):
    return user.play_to("hand-over", "game-over").send(Press.REVIEW).press("Play from here")


def test_a_reload_resumes_exactly_after_every_action():
    user = User.playing(SHORT)
    user.choose(user.scene.hand[0].card)
    while user.phase != "game-over":
        game, scene = user.game, user.scene
        user.reload()
        assert (user.game, user.scene) == (game, scene)
        user.move()


def test_each_address_has_its_own_game():
    profile = Profile()
    queries = ["", "level=easy", "target=50", "seed=a", "slot=a", "variant=three"]
    for query in queries:
        User.playing(f"?{query}", profile).close()
    ids = {User(f"?{query}&pace=fast&theme=dark", profile).game.id for query in queries}
    assert len(ids) == len(queries)


@pytest.mark.parametrize("has_master", [True, False])
def test_a_daily_deal_counts_from_its_last_card(has_master):
    user = at_the_daily(User(patience=0))
    while not user.wait(0).game.is_over:
        user.move()
    scores = [row.scores[0] for row in user.game.match.sheet]
    user.close()
    if not has_master:
        for key in keys_under(user.profile.store, "ledger:"):
            user.profile.store.remove(key)  # as if the page had closed before par was known
        user.profile.unreachable = {"master"}
    user.profile.clock.time += DAY
    user = user.new_tab().open("daily")
    assert user.find(data_streak=1)
    user.profile.unreachable = set()
    user.go_on().open("daily").wait(100)
    (day,) = json.loads(user.export())["daily"].values()
    assert day["scores"] == scores


def test_a_daily_deal_begun_yesterday_can_be_finished_for_its_own_day():
    user = at_the_daily(User()).moves(3)
    date, game = user.profile.today, user.game
    user.profile.clock.time += DAY
    assert at_the_daily(user).game.seed != game.seed
    assert user.menu("Unfinished games", f"Daily deal of {date}").game == game
    user.play_to("game-over").go_on()
    assert user.find(data_streak=1)
    assert (user.past_games, "Play today" in user.text, "Carry on" in user.text) == (
        [],
        False,
        True,
    )


@pytest.mark.parametrize("side", [at_the_daily, at_practice, User.resume_guide])
def test_new_game_from_a_side_table_discards_only_the_game_that_it_names(side):
    user = User.playing()
    side_game = side(user).game
    own = user.context.keeper.saves.get(KEY)
    assert user.menu("New game").phase == "welcome"
    user.press("New game")
    assert "Standard, with Pip, Dot and Bolt" in user.text
    assert user.press("Keep it").go_on().game == own
    user.menu("New game", "Discard it")
    assert [saved.game for saved in user.context.keeper.saves.unfinished()] == [side_game]


def test_a_discarded_games_robots_stop():
    user = User.playing("?level=easy&seed=app&pace=slow", patience=0).wait(5000)
    user.move().wait(2000).menu("New game", "Discard it").wait(60_000)
    assert (user.phase, user.profile.store.get(KEY)) == ("welcome", None)


def test_a_deleted_history_stays_deleted():
    user = User.playing(SHORT).play_to("game-over")
    other = user.new_tab(SHORT)
    at_practice(user).menu("Export and import", "Delete the history", "Delete it")
    assert "Finish a game" in user.text
    assert (user.open("").phase, other.phase, user.reload().past_games) == (
        "welcome",
        "welcome",
        [],
    )


def test_a_saved_guided_hand_leaves_the_own_game_alone_and_leads_to_the_course():
    user = User.playing().moves(2)
    own = user.game
    user.resume_guide().play_to("game-over")
    assert (user.frame.mode, user.past_games) == ("guide", [])
    assert user.go_on().scene.label == "Following suit"
    assert user.leave().game == own
    assert user.open("guide").fragment == "#/lesson/tricks"


def test_two_tabs_new_games_both_survive_and_are_listed():
    first = User.playing().moves(2)
    second = first.new_tab().menu("New game", "Discard it").go_on().moves(3)
    first.move()
    assert "slot=" in first.address
    games = first.game, second.game
    first.close()
    second.menu("Unfinished games")
    rows = [one.children[0].intent for one in second.shown.walk() if one.name == "li"]
    assert sorted(second.send(row).game.id for row in rows) == sorted(game.id for game in games)


def test_of_two_tabs_on_one_game_only_one_moves_the_robots():
    first = User.playing("?level=easy&seed=app&pace=slow")
    second = first.new_tab("?level=easy&seed=app&pace=fast")
    first.move().wait(20_000)
    assert second.game == first.game
    assert first.game.match.hand.board.plays
    assert not any(e.kind == "played" for frame in second.device.frames for e in frame.events)


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_a_finished_game_waits_until_the_history_takes_it(fault):
    user = User.playing(SHORT)
    user.profile.database.fault = fault
    game = user.play_to("game-over").game
    assert "not in your history yet" in user.notices
    user.go_on().move().reload()
    assert "Nothing was imported" in user.import_file(finished_game(1).to_text())
    assert game.id in user.export()
    user.profile.database.fault = ""
    assert (user.wait(6000).past_games, user.notices) == ([game], "")


def test_with_full_storage_the_page_holds_everything_until_there_is_room():
    user = User.playing()
    store = user.profile.store
    store.set(f"{CACHE}table", "x" * 500)
    store.limit = store.size
    assert (user.move().notices, store.keys()) == ("", [KEY])
    store.limit = 0
    own = user.play_to("hand-over").game
    assert "Storage is full" in user.notices
    assert user.frame.has_unstored_data
    assert at_practice(user).menu("Carry on").game == own
    store.limit = 10**6
    assert (user.wait(6000).notices, user.frame.has_unstored_data) == ("", False)
    assert user.reload().game == own


@pytest.mark.parametrize("start", ["", '{"format": "hearts-backup", "version": 1, "games": ['])
def test_deep_nesting_is_refused_by_its_limit(start):
    assert "64" in User().import_file(start + "[" * 10_000)


@pytest.mark.parametrize("key", ["settings", "ledger:daily", "ledger:puzzles"])
def test_what_a_newer_release_stored_is_told_kept_and_exported(key):
    name = "hearts-settings" if key == "settings" else "hearts-ledger"
    text = json.dumps({"format": name, "version": 2, "values": {"new": 1}})
    user = User(profile=stored(key, text))
    assert "newer version" in user.notices
    user.open("settings").fill("Theme", "dark").open("puzzle").press("Answer")
    backup = user.reload().export()
    assert (user.profile.store.get(key), user.context.settings.theme) == (text, "dark")
    other = User()
    other.import_file(backup)
    assert list(json.loads(other.export())["unread"].values()) == [text]
    assert json.loads(backup)["unread"] == {key: text}


def test_one_game_finished_two_ways_is_kept_twice_and_counted_twice():
    user = User()
    texts = [finished_game(seed)._replace(id="one").to_text() for seed in (1, 2)]
    assert [user.import_file(text) for text in texts * 2] == [
        *["Added 1 game to the history."] * 2,
        *["1 game was already there."] * 2,
    ]
    user.open("history")
    assert (len(user.find(data_game=True)), "Games 2" in user.text) == (2, True)


def test_a_game_played_on_takes_the_place_of_its_earlier_copy():
    user, game = User(), finished_game(3)
    earlier = game._replace(match=rewound(game.match, 0, 20))
    for text in (earlier.to_text(), game.to_text(), earlier.to_text()):
        user.import_file(text)
    assert user.past_games == [game]


def test_a_trick_that_waits_for_continue_is_there_after_a_reload():
    user = User.playing().open("settings").fill("Wait after each trick", True).leave()
    while user.scene.trick_winner is None:
        user.move()
    trick, game = user.scene.trick, user.game
    assert (user.reload().scene.trick, user.scene.button, user.game) == (trick, "Continue", game)
    assert user.go_on().reload().scene.trick != trick


def test_a_link_whose_code_does_not_arrive_stays_in_the_address():
    profile, link = Profile(), f"#game={packed(finished_game(1), 'game', 1)}"
    profile.unreachable = {"panels"}
    user = User(link, profile)
    assert (user.address, "could not be loaded" in user.text) == (link, True)
    profile.unreachable = set()
    assert user.press("Try again").frame.mode == "analysis"


def test_a_late_panel_does_not_replace_the_one_opened_since():
    user = User()
    user.profile.load_time = 10_000
    assert user.open("puzzles").open("keys").wait(20_000).title == "Keys and commands"


@pytest.mark.parametrize(
    "text", ["", "{", "[]", finished_game(1).to_text().replace('{"version":1', '{"version":2')]
)
def test_an_unreadable_save_is_set_aside_whole(text):
    user = User.playing(profile=stored(KEY, text))
    assert "could not be read" in user.notices
    user.press("Download it", "Download unreadable data 1")
    assert (user.device.downloads[0][1], "slot" in user.address) == (text, False)


def test_an_unreadable_save_stays_put_while_there_is_no_room_to_move_it():
    profile = stored(KEY, "?" * 5000)
    profile.store.limit = 9000
    user = User.playing(profile=profile)
    assert profile.store.get(KEY) == "?" * 5000
    profile.store.limit = 10**6
    game = user.wait(11_000).game
    assert [profile.store.get(key) for key in keys_under(profile.store, SET_ASIDE)] == ["?" * 5000]
    assert user.reload().game == game


@settings(max_examples=100)
@given(damaged(json.loads(finished_game(2, target=1).to_text())))
def test_a_fuzzed_save_resumes_or_is_set_aside(data):
    user = User(profile=stored(KEY, json.dumps(data)))
    assert (user.scene is None) == bool(keys_under(user.profile.store, SET_ASIDE))


def test_why_a_hand_finished_early_survives_a_reload():
    user = User(QUICK).open("settings").fill("Finish early", True).leave().go_on()
    while not user.play_to("hand-over").scene.result.notes:
        user.go_on()
    result = user.scene.result
    assert "the last" in result.notes[0]
    assert user.reload().scene.result == result
    assert user.send(Press.UNDO).game.skipped_from == 0


@pytest.mark.parametrize("fault", ["", "full"])
def test_data_under_the_sites_former_name_is_merged_in_once(fault):
    former = User.playing(SHORT).play_to("game-over").go_on().moves(2)
    former.open("settings").fill("Theme", "dark").close()
    user = User.playing(SHORT).moves(1)
    games, past = {former.game.id, user.game.id}, former.past_games
    user.profile.former, user.profile.database.fault = [former.profile], fault
    assert user.reload().context.settings.theme == "dark"
    user.profile.database.fault = ""
    assert {saved.game.id for saved in user.reload().context.keeper.saves.all()} == games
    assert (user.past_games, former.past_games, former.profile.store.keys()) == (past, [], [])


def test_two_tabs_that_were_both_at_home_each_get_a_game_of_their_own():
    first = User()
    second = first.new_tab()
    first.go_on().move()
    assert (second.frame.screen.button, "1 unfinished game" in second.text) == (
        "Deal the cards",
        True,
    )
    assert second.go_on().game.id != first.game.id
    assert (second.reload().phase, first.reload().phase) == ("passing", "playing")


def test_a_hand_dealt_while_loading_is_kept_beside_a_game_that_another_tab_began():
    first = User.playing().move()
    second = first.new_tab()
    second.send(TakeOver(b"key", 0, False))
    assert second.reload().game.match.hand.deal == shuffled_deal(b"key")
    assert first.reload().phase == "playing"
