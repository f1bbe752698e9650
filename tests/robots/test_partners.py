"""What players say that other programs' partners get wrong. The leader of a trick is seat 0."""

import pytest

from hearts.game.rules import Rules
from hearts.game.scoring import pooled
from hearts.robots import choose
from hearts.robots.roles import scoring_sides
from tests.robots.positions import Position, fillings
from tests.support import cards

TEAMS = Rules(teams=True)
every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
from_normal = pytest.mark.parametrize("level", ["normal", "hard"])


def choices(level, down, holds, fits, **more):
    views = fillings(Position(down, holds, fits=fits, rules=TEAMS, **more), 5)
    return {choose(level, view, seed).cards for seed, view in enumerate(views)}


def both_sides_have_points(view):
    return len(scoring_sides(view)) == 2


def our_side_is_shooting(view):
    pile = pooled(view.board.taken, TEAMS)[view.seat]
    many = (pile & TEAMS.penalty_cards).bit_count() >= 4
    return many and scoring_sides(view) == [TEAMS.side(view.seat)]


@every_level
def test_does_not_discard_the_queen_on_its_partner(level):
    played = choices(level, "5D KD 3D", "QS 3S", both_sides_have_points, void="2D")
    assert cards("QS") not in played


@every_level
def test_does_not_drop_the_queen_under_its_partners_ace(level):
    assert choices(level, "5S AS 3S", "QS 4S", both_sides_have_points) == {cards("4S")}


@from_normal
def test_still_drops_the_queen_on_an_opponent(level):
    assert choices(level, "KD 5D 3D", "QS 3S", both_sides_have_points, void="2D") == {cards("QS")}


@every_level
def test_does_not_overtake_its_partner(level):
    assert choices(
        level, "5H KH 3H", "AH 4H", our_side_is_shooting, shooter=1, tricks=range(5, 11)
    ) == {cards("4H")}
    assert choices(level, "5D KD 3D", "AD 4D", both_sides_have_points) == {cards("4D")}


def shooting_with_a_harmless_card(view):
    return our_side_is_shooting(view) and view.held & ~TEAMS.penalty_cards


@from_normal
def test_does_not_stop_its_own_sides_moon_with_a_discard(level):
    fits, tricks = shooting_with_a_harmless_card, range(6, 11)
    played = choices(level, "KD 5D 3D", "JH", fits, shooter=1, void="2D", tricks=tricks)
    assert not any(card & TEAMS.penalty_cards for card in played)


@from_normal
def test_does_not_stop_its_own_sides_moon_by_ducking(level):
    played = choices(
        level, "9H 5H 3H", "KH 4H", our_side_is_shooting, shooter=1, tricks=range(5, 11)
    )
    assert played == {cards("KH")}
