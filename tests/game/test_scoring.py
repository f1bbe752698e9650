import pytest

from hearts.game.cards import DECK, POINT_CARDS
from hearts.game.errors import MalformedError
from hearts.game.rules import STANDARD, Rules
from hearts.game.scoring import hand_scores, next_totals, winners
from tests.support import cards

JACK = cards("JD")
MOON = (POINT_CARDS, 0, 0, 0)
SUN = (DECK, 0, 0, 0)


@pytest.mark.parametrize(
    ("taken", "rules", "expected"),
    [
        ((POINT_CARDS ^ cards("2H"), cards("2H JD"), 0, 0), Rules(), (25, 1, 0, 0)),
        (MOON, Rules(), (0, 26, 26, 26)),
        (MOON, Rules(moon="subtract"), (-26, 0, 0, 0)),
        (MOON, Rules(sun=True), (0, 26, 26, 26)),
        (SUN, Rules(), (0, 26, 26, 26)),
        (SUN, Rules(sun=True), (0, 52, 52, 52)),
        (SUN, Rules(sun=True, moon="subtract", jack_of_diamonds=True), (-62, 0, 0, 0)),
        ((POINT_CARDS | JACK, 0, 0, 0), Rules(jack_of_diamonds=True), (-10, 26, 26, 26)),
        ((POINT_CARDS, JACK, 0, 0), Rules(jack_of_diamonds=True), (0, 16, 26, 26)),
    ],
)
def test_hand_scores(taken, rules, expected):
    assert hand_scores(taken, STANDARD.zeros, rules) == expected


@pytest.mark.parametrize(
    ("totals", "extra", "adds"),
    [
        ((70, 10, 20, 30), {}, True),  # the game goes on
        ((30, 10, 20, 80), {}, True),  # it ends and the shooter wins
        ((36, 10, 20, 80), {}, True),  # it ends in a shared win
        ((37, 10, 20, 80), {}, False),
        ((70, 10, 20, 74), {}, False),
        ((70, 10, 20, 74), {"exact_target_halves": True}, True),  # 100 drops to 50
        ((60, 74, 70, 80), {"exact_target_halves": True}, False),  # and that 50 would win
        ((70, 10, 10, 80), {"ties": "play_on"}, True),  # the tie keeps the game going
    ],
)
def test_best_moon_subtracts_only_to_avoid_losing(totals, extra, adds):
    scores = hand_scores(MOON, totals, Rules(moon="best", **extra))
    assert scores == ((0, 26, 26, 26) if adds else (-26, 0, 0, 0))


def test_exact_target_halves_before_the_end_is_checked():
    rules = Rules(target=51, exact_target_halves=True)
    totals = next_totals((38, 10, 10, 20), (13, 13, 0, 0), rules)
    assert totals == (25, 23, 10, 20)
    assert winners(totals, rules) is None


def test_the_end_of_the_game():
    assert winners((99, 0, 5, 0), Rules()) is None
    assert winners((100, 0, 5, 0), Rules()) == (1, 3)
    assert winners((100, 0, 5, 0), Rules(ties="play_on")) is None
    assert winners((100, 1, 5, 0), Rules(ties="play_on")) == (3,)


@pytest.mark.parametrize(
    ("passing", "expected"),
    [
        ("cycle", "left right across hold left"),
        ("no_hold", "left right across left right"),
        ("left", "left left left left left"),
        ("none", "hold hold hold hold hold"),
    ],
)
def test_pass_directions(passing, expected):
    assert [Rules(passing=passing).direction(index) for index in range(5)] == expected.split()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"spot_hearts": True}, "unknown rule 'spot_hearts'"),
        ({"target": 0}, "from 1 to 500"),
        ({"target": 501}, "from 1 to 500"),
        ({"target": True}, "from 1 to 500"),
        ({"target": "50"}, "from 1 to 500"),
        ({"moon": ["add"]}, "moon must be one of"),
        ({"sun": 1}, "true or false"),
        ([], "must be an object"),
    ],
)
def test_bad_rules_are_refused_by_name(data, message):
    with pytest.raises(MalformedError, match=message):
        Rules.from_json(data)
