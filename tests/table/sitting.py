"""The app's own game, seen from its Table, with the clock in the test's hands."""

from urllib.parse import urlencode

from hearts.app.core.intents import Press
from hearts.app.play.new_games import new_game
from hearts.app.play.own_game import play_as_own_game
from hearts.game.cards import cards_in
from hearts.game.rules import Rules
from hearts.storage.game import Player, SavedGame
from tests.app.browser import FakeClock, FakeDevice, Profile, SmallStore
from tests.support import random_states

__all__ = ["PLAYERS", "FakeClock", "Sitting", "SmallStore", "finished_game"]

NAMES = ("You", "West", "North", "East")
PLAYERS = (Player("You"), *(Player(name, "easy") for name in NAMES[1:]))


class Sitting(FakeDevice):
    def __init__(self, store=None, settings=None, **query):
        profile = Profile()
        profile.store = store or profile.store
        super().__init__(profile, [f"?{urlencode(query)}"], 0)
        self.store, self.clock = profile.store, profile.clock
        self.scene = None
        self.events = []
        self.shown = []  # (time, scene)
        self.context = self.app.context
        self.context.preferences.change({"names": NAMES})
        self.start()
        self.change_settings(settings or {})

    @classmethod
    def started(cls, **options):
        sitting = cls(**{"level": "easy", "seed": "table", **options})
        sitting.app.send(Press.CONTINUE)
        sitting.clock.run()
        return sitting

    @property
    def mode(self):
        return self.context.navigation.mode

    @property
    def table(self):
        """What is done to it directly is drawn at once, as after an intent."""
        return _Drawn(self.mode.table, self.context.scope)

    @property
    def match(self):
        return self.mode.game.match

    @property
    def said(self):
        return [event.text for event in self.events if event.text]

    @property
    def archived(self):
        return [SavedGame.from_text(row.text) for row in self.profile.database.rows.values()]

    def deal(self, cards, *, with_pass=True):
        settings = self.context.settings
        settings = settings._replace(rules=settings.rules._replace(hold_first=not with_pass))
        play_as_own_game(self.context, new_game(settings, None, self.clock.now(), cards))

    def change_settings(self, changes):
        self.context.scope.post(lambda: self.context.change_settings(changes))

    def draw(self, frame):
        scene = getattr(frame.screen, "scene", None)
        if scene and (scene is not self.scene or frame.events):
            self.shown.append((self.clock.now(), scene))
        self.scene = scene
        self.events += frame.events

    def act(self):
        """Do what the phase asks, without letting time pass."""
        legal = cards_in(self.table.seen.view.legal)
        if self.scene.phase == "passing":
            for card in legal[-self.scene.pass_size :]:
                self.table.choose(card)
        if self.scene.phase == "playing":
            self.table.choose(legal[-1])
        else:
            self.table.go_on()

    def move(self):
        self.act()
        self.clock.run()

    def play_to(self, *phases):
        while self.scene.phase not in phases:
            self.move()


class _Drawn:
    def __init__(self, table, scope):
        self._table, self._scope = table, scope

    def __getattr__(self, name):
        found = getattr(self._table, name)
        if name.startswith("_") or not hasattr(found, "__self__"):
            return found
        return lambda *arguments: self._scope.post(lambda: found(*arguments))


def finished_game(seed, target=30, **fields):
    *_, match = random_states(Rules(target=target), seed, max_hands=99)
    return SavedGame(f"game-{seed}", match, PLAYERS, time=1_700_000_000_000 + seed)._replace(
        **fields
    )
