"""What each release stored or exported opens whole."""

import json

import pytest

from hearts.game.cards import code
from hearts.game.rules import Rules
from hearts.storage.history import HistoryEntry
from tests.app.browser import Profile
from tests.app.user import User
from tests.released.surface import RELEASES, pinned

pytestmark = pytest.mark.parametrize("release", RELEASES)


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
    profile.database.revision = dict(stores["counters"]["entries"])["revision"]
    return profile


@pytest.mark.parametrize("name", ["finished", "own", "second tab", "practice", "daily"])
@pytest.mark.parametrize("is_full", [False, True])
def test_each_game_is_at_its_address(release, name, is_full):
    shown, profile = pinned(release, "shown.json")[name], profile_of(release)
    profile.store.limit = 0 if is_full else 10**9
    for user in (User(shown["address"], profile), User(shown["address"], profile).reload()):
        assert user.phase == shown["phase"]
        assert sorted(code(item.card) for item in user.scene.hand) == sorted(shown["hand"])
        assert [code(card) for _, card in user.scene.trick] == shown["trick"]
        assert [plate.total for plate in user.scene.plates] == shown["totals"]
    assert user.frame.mode == (name if name in ("practice", "daily") else "game")


def test_settings_history_and_progress(release):
    user = User("?slot=new", profile_of(release))
    game = user.go_on().game
    assert (user.notices, user.context.settings.theme) == ("", "light")
    assert game.match.rules == Rules(jack_of_diamonds=True, moon="subtract")
    assert game.players == (("Ben", None), ("Zoë", "normal"), ("North", "easy"), ("East", "normal"))
    assert len(user.open("history").find(data_game=True)) == 1
    assert "Games 1" in user.text
    assert user.open("daily").find(data_streak=1)
    assert "Solved 1 of" in user.open("puzzles").text
    assert len(user.context.keeper.saves.unfinished()) == 5


@pytest.mark.parametrize(
    ("name", "past", "saved"),
    [
        ("finished-game", 1, 0),
        ("unfinished-game", 0, 1),
        ("unfinished-daily", 0, 1),
        ("backup", 1, 1),
        ("backup-from-the-daily", 1, 1),
    ],
)
def test_each_export(release, name, past, saved):
    document, user = pinned(release, f"exports/{name}.json"), User()
    user.import_file(json.dumps(document))
    assert (len(user.past_games), len(user.context.keeper.saves.all())) == (past, saved)
    again = json.loads(user.export())
    assert sorted(map(str, again["games"])) == sorted(map(str, document.get("games", [document])))
    for key in ("settings", "daily", "puzzles"):
        assert again[key] == document.get(key, {})


@pytest.mark.parametrize("kind", ["game", "hand", "position"])
def test_each_link(release, kind):
    user = User(pinned(release, "links.json")[kind])
    assert (user.frame.mode, user.notices) == ("practice" if kind == "position" else "analysis", "")
