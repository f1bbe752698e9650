"""The table's host holds every hand. Nothing of the hidden ones may reach a robot."""

import random

import pytest

from hearts.game.variants import VARIANTS
from hearts.robots import LEVELS, think
from hearts.storage.game import Player, SavedGame
from hearts.table import robot_driver
from hearts.table.host import Host
from tests.support import random_states, reshuffled


class Clock:
    def __init__(self):
        self.due = []

    def now(self):
        return 0

    def after(self, milliseconds, callback):
        self.due.append(callback)
        return lambda: callback in self.due and self.due.remove(callback)


def at_the_table(match, level, monkeypatch):
    """All that the robot to act is given, and the cards that it then plays."""
    given, clock, seat = [], Clock(), match.hand.to_act[0]

    def watched(*arguments, **keywords):
        given.append(repr((arguments, keywords)))
        return think(*arguments, **keywords)

    monkeypatch.setattr(robot_driver, "think", watched)
    players = [Player("", level if s == seat else None) for s in range(match.rules.seats)]
    host = Host(SavedGame("id", match, tuple(players)), clock, lambda: None)
    robot_driver.RobotDriver(host, clock, lambda: 0, lambda _: True).update()
    while clock.due:
        clock.due.pop(0)()
    assert host.game.match != match
    return given, host.game.match.hand.passed(seat), host.game.match.hand.board.plays


@pytest.mark.parametrize(
    ("level", "name"),
    [(v, n) for n in ("standard", "five") for v in LEVELS],
)
def test_reshuffling_unseen_cards_changes_neither_view_nor_choice(level, name, monkeypatch):
    rng, moved = random.Random(1), 0
    states = [m for m in random_states(VARIANTS[name], 1, max_hands=2) if m.hand.to_act]
    for match in states[::11]:
        other = reshuffled(match.hand, match.hand.to_act[0], rng)
        twin = match._replace(hands=(*match.hands[:-1], other))
        seen = at_the_table(match, level, monkeypatch)
        assert len(seen[0]) == 1
        assert seen == at_the_table(twin, level, monkeypatch)
        moved += other.deal != match.hand.deal
    assert moved >= 7
