"""A Table on any position, with robots and a pretend clock, and no app around it."""

from types import SimpleNamespace

from hearts.game.cards import cards_in
from hearts.game.deal import seeded_deal
from hearts.storage.settings import Settings
from hearts.table.clock import PACES
from hearts.table.commands import run_command
from hearts.table.connection import Connection
from hearts.table.early_finish import is_settled
from hearts.table.host import Host
from hearts.table.robot_driver import RobotDriver
from hearts.table.scene import Framing
from hearts.table.table import Table
from hearts.table.table_view import table_view_of
from hearts.table.undo import rewound
from tests.table.positions import game_of
from tests.table.sitting import FakeClock


class Seated(Connection):
    """Seat 0 plays against Easy robots, named as in `positions`."""

    def __init__(self, match, framing=None, gathered=0, **settings):
        game = game_of(match)
        players = tuple(p._replace(level=p.level and "easy") for p in game.players)
        self.gathered = gathered
        self.settings = Settings(**settings)
        self.clock = FakeClock()
        self.events, self.shown = [], []
        self._framing = framing or (lambda *_: Framing())
        self._host = Host(game._replace(players=players), self.clock, self._changed)
        pause = PACES[self.settings.pace].pause
        self._robots = RobotDriver(self._host, self.clock, lambda: pause, lambda _: True)
        self.table = Table(self, SimpleNamespace(settings=self.settings), self.clock, self._show)
        self._changed()

    @property
    def match(self):
        return self._host.game.match

    @property
    def scene(self):
        return self.shown[-1][1]

    @property
    def said(self):
        return [event.text for event in self.events if event.text]

    def do_next(self):
        """What the phase asks, without letting time pass."""
        legal = cards_in(self.table.seen.view.legal)
        if self.scene.phase == "passing":
            self.table.pass_cards(
                sum(1 << card for card in legal[-self.table.seen.view.rules.pass_size :])
            )
        elif self.scene.phase == "playing":
            self.table.choose(legal[-1])
        else:
            self.table.go_on()

    def move(self):
        self.do_next()
        self.clock.run()

    def play_to(self, *phases):
        self.clock.run()
        while self.scene.phase not in phases:
            self.move()
        return self

    def type(self, text):
        reply = run_command(self.table, text)
        self.clock.run()
        return reply.text

    def table_view(self):
        return table_view_of(self._host.game, 0)

    def framing(self, seen, resting):
        return self._framing(seen, resting)

    def act(self, action):
        self._host.act(0, action)

    def go_on(self):
        self._host.deal(seeded_deal("next", len(self.match.hands), self.match.rules))

    def hold(self, held):
        self._robots.hold(held)

    def can_undo(self):
        return self._earlier() is not None

    def undo(self):
        self._host.take_back(self._earlier())

    def can_finish(self):
        return is_settled(self.match.hand, 0)

    def finish(self):
        self._host.finish_hand()

    def _earlier(self):
        aids = {"skip_forced": self.settings.auto_play, "skip_settled": self.settings.auto_finish}
        return rewound(self.match, 0, **aids)

    def _changed(self):
        self.table.refresh()
        self._robots.update()

    def _show(self, scene, events):
        self.events += events
        self.shown.append((self.clock.time, scene))
