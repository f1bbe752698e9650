"""What each release stored, exported or linked to opens whole in the app."""

import json

import pytest

from hearts.game.cards import code
from hearts.game.rules import Rules
from hearts.storage.history import HistoryEntry
from tests.app.browser import Profile
from tests.app.user import User
from tests.released.surface import FIRST, RELEASES, SECOND, pinned

# The first release's addresses for these are gone, and the list of unfinished games leads there.
LISTED_AS = {"practice": "Practice hand", "daily": "Daily deal"}


def profile_of(release):
    kept, profile = pinned(release, "profile.json"), Profile()
    profile.clock.time = kept["time"]
    for key, text in kept["localStorage"].items():
        profile.store.set(key.removeprefix("hearts:/:"), text)
    stores = kept["indexedDB"]["hearts:/:history"]["stores"]
    texts = dict(stores["games"]["entries"])
    profile.database.rows = {
        k: HistoryEntry(**row, text=texts[k]) for k, row in stores["summaries"]["entries"]
    }
    counters = dict(stores["counters"]["entries"])
    profile.database.revision, profile.database.note = (
        counters["revision"],
        counters.get("note", ""),
    )
    return profile


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize(
    ("release", "name"),
    [
        pytest.param(release, name, id=f"{release.name} {name}")
        for release in RELEASES
        for name in pinned(release, "shown.json")
        if name not in ("host", "guest")
    ],
)
def test_each_game_opens_as_it_was_left(release, name, is_full):
    shown, profile = pinned(release, "shown.json")[name], profile_of(release)
    profile.store.limit = 0 if is_full else 10**9
    if release == FIRST and name in LISTED_AS:
        user = User("?pace=instant", profile).open("unfinished").press(LISTED_AS[name])
    else:
        user = User(shown["address"], profile)
    for _ in range(2):
        assert user.phase == shown["phase"]
        assert sorted(code(item.card) for item in user.scene.hand) == sorted(shown["hand"])
        assert [code(card) for _, card in user.scene.trick] == shown["trick"]
        assert [plate.total for plate in user.scene.plates] == shown["totals"]
        user.reload()
    assert user.frame.mode == shown.get("mode", name if name in LISTED_AS else "game")


def test_the_first_releases_settings_history_and_progress():
    user = User("?slot=new", profile_of(FIRST))
    game = user.go_on().game
    assert (user.notices, user.context.settings.theme) == ("", "light")
    assert game.match.rules == Rules(jack_of_diamonds=True, moon="subtract")
    assert game.players == (("Ben", None), ("Zoë", "normal"), ("North", "easy"), ("East", "normal"))
    assert len(user.open("history").find(data_game=True)) == 1
    assert "Games 1" in user.text
    assert user.open("daily").find(data_streak=1)
    assert "Solved 1 of" in user.open("puzzles").text
    assert len(user.context.keeper.saves.unfinished()) == 5


def test_the_second_releases_settings_history_and_progress():
    user = User("?slot=new", profile_of(SECOND))
    assert (user.notices, user.context.settings.theme) == ("", "dark")
    assert user.context.settings.rules == Rules(seats=5, sun=True, target=50)
    assert "Games 1" in user.open("history").text
    assert user.open("daily").find(data_streak=1)
    assert "Solved 1 of" in user.open("puzzles").text
    standings = user.open("challenges").press("Friday").text
    assert ("Zoë 14" in standings.replace(" 1 ", " "), "Ben" in standings) == (True, True)
    picked = user.open("setup").pick_game("spot").pick_game("standard").context.settings.rules
    assert picked == Rules(sun=True, target=50)


@pytest.mark.parametrize(
    ("release", "name", "past", "unfinished"),
    [
        (FIRST, "finished-game", 1, 0),
        (FIRST, "unfinished-game", 0, 1),
        (FIRST, "unfinished-daily", 0, 1),
        (FIRST, "backup", 1, 1),
        (FIRST, "backup-from-the-daily", 1, 1),
        (SECOND, "finished-game", 1, 0),
        (SECOND, "backup", 1, 5),
    ],
)
def test_each_export(release, name, past, unfinished):
    document, user = pinned(release, f"exports/{name}.json"), User()
    user.import_file(json.dumps(document))
    saves = user.context.keeper.saves
    assert (len(user.past_games), len(saves.unfinished())) == (past, unfinished)
    again = json.loads(user.export())
    assert sorted(map(str, again["games"])) == sorted(map(str, document.get("games", [document])))
    for key in ("settings", "daily", "puzzles", "challenges"):
        assert again[key] == document.get(key, {})


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize("kind", ["game", "hand", "position"])
def test_each_game_link(release, kind):
    user = User(pinned(release, "links.json")[kind])
    assert user.frame.mode == ("study" if kind == "position" else "analysis")
    assert len(user.scene.plates) == (4 if release == FIRST else 5)
    if (release, kind) == (SECOND, "position"):
        assert "Duck, or win?" in user.text
        assert "Ça dépend. Count the clubs." in user.text
    else:
        assert user.notices == ""


def test_challenge_and_result_links():
    links = pinned(SECOND, "links.json")
    user = User(f"?pace=instant{links['challenge']}")
    assert (user.title, "2 hands against Easy" in user.text) == ("Friday", True)
    user.follow(links["result"]).follow(links["result of a friend"])
    rows = user.go_on().play_to("game-over").go_on().csv()
    found = {(row["Player"], row["Total"], row["Status"]) for row in rows}
    assert {("Zoë", "14", "checked"), ("Ben", "23", "checked")} <= found


def test_a_result_that_stopped_at_500_is_kept_but_not_ranked():
    user = User("?pace=instant" + pinned(SECOND, "links.json")["result that stopped at 500"])
    user.profile.unreachable = {"master"}  # par is not the point
    rows = {row["Player"]: row for row in user.go_on().play_to("game-over").go_on().csv()}
    assert (rows["Cy"]["Status"], rows["Cy"]["Place"]) == ("stopped early", "")
    assert (rows["You"]["Place"], bool(rows["You"]["Hand 12"])) == ("1", True)
