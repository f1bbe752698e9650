"""A game changes only through its host, which tells of every change."""

import pytest

from hearts.game.actions import PlayCard
from hearts.game.cards import cards_in
from hearts.game.errors import IllegalError
from hearts.game.rules import STANDARD
from hearts.table.host import Host
from tests.app.browser import FakeClock
from tests.table.positions import game_of, match_at


def test_only_a_legal_action_changes_the_game():
    game, changes = game_of(match_at(STANDARD, 0)), []
    host = Host(game, FakeClock(), lambda: changes.append(host.game))
    (seat,) = game.match.hand.to_act
    play = PlayCard(cards_in(game.match.hand.legal(seat))[0])
    with pytest.raises(AttributeError):
        host.game = game
    with pytest.raises(IllegalError):
        host.act((seat + 1) % 4, play)
    host.act(seat, play)
    assert [changed.match for changed in changes] == [game.match.act(seat, play)]
