"""Whatever a player and their browser do, every game is kept until it is discarded by name."""

import json
from random import Random

import pytest

from hearts.app.core.intents import Press
from hearts.app.play import daily_results
from hearts.coach import daily as daily_deal
from hearts.storage.game import DAILY, SavedGame
from hearts.storage.statistics import ALL
from hearts.table import robot_driver
from tests.app.browser import Profile
from tests.app.user import User
from tests.table.sitting import finished_game

ADDRESSES = ("?pace=instant&target=1", "?pace=instant&target=1&slot=blog")
DAY = 86_400_000
PLACES = ("", "home", "guide", "history", "unfinished", "settings", "daily", "files", "menu")


@pytest.fixture(autouse=True)
def quick_robots(monkeypatch):
    """What they play does not matter here."""
    real = robot_driver.think
    for module in (robot_driver, daily_deal):
        monkeypatch.setattr(module, "think", lambda _, view, seed=0: real("easy", view, seed))


class Household:
    """A few tabs of one browser, and what their player has seen and may expect to find again."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self.profile = Profile()
        self.tabs = []
        self.seen = {}  # by tab: the game on its table
        self.owed = []
        self.days = set()
        self.files = []
        self.open_tab()

    def watch(self):
        for tab in self.tabs:
            game = tab.game if tab.frame.mode in ("game", "daily", "guide", "practice") else None
            before, self.seen[tab] = self.seen.get(tab), game
            if game is None or (before and before.match == game.match):
                continue
            if before and before.id == game.id:  # played on, or taken back
                self.forget(lambda owed, before=before: owed.match == before.match)
            if game.is_over and game.last_hand:
                self.days |= {game.seed.removeprefix("daily:")} if DAILY in game.marks else set()
            else:
                self.owed.append(game)

    def forget(self, is_given_up):
        self.owed = [game for game in self.owed if not is_given_up(game)]

    # What may happen. Each takes the tab that it happens in.

    def open_tab(self, _=None):
        if len(self.tabs) < 3:
            self.tabs.append(User(self.rng.choice(ADDRESSES), self.profile, patience=1))

    def close_tab(self, tab):
        if self.may_close(tab):
            tab.close()
            self.tabs.remove(tab)
            self.tabs or self.open_tab()

    def reload(self, tab):
        if self.may_close(tab):
            address, mode = tab.address, tab.frame.mode
            tab.reload()
            assert tab.game is None or (tab.address, tab.frame.mode) == (address, mode)

    def may_close(self, tab):
        """The browser asks first if the page holds anything, and this player then stays."""
        if tab.frame.has_unstored_data:
            assert "Storage is full" in tab.notices
        return not tab.frame.has_unstored_data

    def play(self, tab):
        for _ in range(self.rng.choice((1, 3, 16, 70))):
            if tab.title:
                tab.leave()
            elif tab.scene is None:
                tab.go_on()
            elif tab.phase == "game-over" and self.rng.random() < 0.7:
                return
            else:
                tab.move().wait(5000 * (tab.phase == "waiting"))
            self.watch()

    def race(self, tab):
        """Two tabs on one address go their own ways, perhaps while one has no room to save."""
        if len(self.tabs) == 3:
            self.close_tab(next(other for other in self.tabs if other is not tab))
        self.play(tab.open(""))
        other, store = User(tab.address, self.profile, patience=1), self.profile.store
        self.tabs.append(other)
        self.watch()
        limit, store.limit = store.limit, self.rng.choice((0, store.limit))
        tab.move() if tab.scene else tab.go_on()
        self.watch()
        store.limit = limit
        if other.game and not other.game.is_over and self.rng.random() < 0.7:
            lost = other.context.keeper.saves.get(other.context.navigation.mode.slot.key)
            other.menu("New game")
            if lost and "Discard it" in other.text:
                other.press("Discard it")
                self.forget(lost.contains)
        self.play(other)
        self.play(tab)

    def undo(self, tab):
        tab.send(Press.UNDO)

    def wander(self, tab):
        tab.open(self.rng.choice(PLACES))

    def go_back(self, tab):
        if tab.device.place and self.rng.random() < 0.6:
            tab.back()
        else:
            tab.leave()

    def play_daily(self, tab):
        tab.open("day", self.profile.today)

    def practise(self, tab):
        if tab.game and tab.game.match.sheet and tab.frame.mode != "analysis" and not tab.title:
            tab.send(Press.REVIEW).press("Play from here")

    def carry_on(self, tab):
        tab.open("unfinished")
        if rows := [one for one in tab.shown.walk() if one.name == "li"]:
            tab.send(self.rng.choice(rows).children[0].intent)

    def discard(self, tab):
        if saves := tab.context.keeper.saves.unfinished():
            saved = self.rng.choice(saves)
            tab.open("discard", saved.tag)
            if "Discard it" in tab.text:
                lost = tab.context.keeper.saves.get(saved.key)
                tab.press("Discard it")
                self.forget(lost.contains)

    def delete_history(self, tab):
        if not self.profile.database.fault and self.rng.random() < 0.3:
            past = tab.past_games
            tab.open("delete-history").press("Delete it")
            self.forget(lambda game: game.is_over or any(one.contains(game) for one in past))

    def export(self, tab):
        self.files.append(tab.export())

    def import_file(self, tab):
        stranger = finished_game(self.rng.randrange(3), target=1)._replace(id="same").to_text()
        text = self.rng.choice([stranger, *self.files])
        if "Nothing was imported" not in tab.import_file(text):
            self.owed += [game for game in games_in(text) if not (game.is_over and game.last_hand)]

    def next_day(self, tab):
        self.profile.clock.time += DAY

    def break_or_mend(self, tab):
        store, database = self.profile.store, self.profile.database
        store.limit = self.rng.choice((10**9, 10**9, store.size, store.size + 900, 0))
        database.fault = self.rng.choice(("", "", "full", "blocked"))

    def check(self):
        self.profile.store.limit, self.profile.database.fault = 10**9, ""
        self.tabs[0].wait(11_000)
        self.watch()
        for tab in self.tabs:
            assert not tab.frame.has_unstored_data
            tab.close()
        fresh = User("?slot=fresh", self.profile)
        kept = games_in(fresh.export())
        assert [game.id for game in self.owed if not any(one.contains(game) for one in kept)] == []
        context = fresh.context
        assert self.days <= {
            *daily_results.recorded_days(context),
            *daily_results.awaiting_par(context),
        }
        assert not any(game.last_hand for game in fresh.past_games)
        counted = []

        async def count():
            groups = (await context.keeper.history.statistics()).items()
            counted.append(sum(figures.games for (_, level), figures in groups if level == ALL))

        context.scope.spawn(count())
        assert counted or fresh.wait()
        assert counted == [sum(game.is_over for game in fresh.past_games)]


def games_in(text):
    document = json.loads(text)
    return [SavedGame.from_json(game) for game in document.get("games", [document])]


HAPPENINGS = {
    Household.play: 7,
    Household.race: 2,
    Household.undo: 1,
    Household.wander: 2,
    Household.go_back: 2,
    Household.play_daily: 2,
    Household.practise: 2,
    Household.carry_on: 2,
    Household.discard: 1,
    Household.delete_history: 1,
    Household.export: 1,
    Household.import_file: 2,
    Household.open_tab: 2,
    Household.close_tab: 2,
    Household.reload: 2,
    Household.next_day: 1,
    Household.break_or_mend: 2,
}


@pytest.mark.parametrize("seed", range(12))
def test_no_sequence_loses_a_game(seed, monkeypatch):
    monkeypatch.setattr("os.urandom", Random(seed).randbytes)
    household = Household(seed)
    rng = household.rng
    for happen in rng.choices(list(HAPPENINGS), list(HAPPENINGS.values()), k=32):
        happen(household, rng.choice(household.tabs))
        household.watch()
    household.check()
