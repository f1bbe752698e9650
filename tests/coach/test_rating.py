import pytest

from hearts.coach.habits import costliest_habits, lost_by_idea
from hearts.coach.rating import HANDS, LANDMARKS, counted, rating
from hearts.coach.review import review_hand
from hearts.game.variants import VARIANTS
from hearts.robots import LEVELS, finished
from tests.coach.positions import played_hand


@pytest.fixture(scope="module")
def review():
    return finished(review_hand(played_hand(["easy"] * 4, "rating", 0), 0, 0))


def test_a_rating_falls_with_points_given_up_and_firms_with_hands():
    assert rating([]) is None
    assert rating([1.0] * 20).value > rating([3.0] * 20).value > rating([99.0]).value > 0
    assert rating([2.0]).error > rating([2.0] * 2).error > rating([2.0] * 50).error > 0
    assert rating([0.0, 8.0] * 10).error > rating([4.0] * 20).error
    assert sorted(LANDMARKS, key=LANDMARKS.get) == list(LEVELS)


def test_only_recent_hands_count():
    assert rating([9.0] * 30 + [1.0] * HANDS) == rating([1.0] * HANDS)


def test_helped_decisions_neither_count_nor_flatter(review):
    _, *plays = review.decisions
    assert counted(review, set()) == pytest.approx(review.given_up, abs=0.01)
    per_play = sum(decision.cost for decision in plays) / len(plays)
    assert counted(review, {-1}) == pytest.approx(per_play * len(review.decisions))
    assert counted(review, range(52)) is None


def test_a_hand_counts_as_if_its_pack_had_26_points():
    spot = finished(review_hand(played_hand(["easy"], "rating", 0, VARIANTS["spot"]), 0, 0))
    assert counted(spot, ()) == pytest.approx(spot.given_up * 26 / 129, abs=0.01)


def test_habits_are_the_costliest_ideas_with_their_trend(review):
    assert sum(lost_by_idea(review.decisions).values()) <= review.given_up
    hands = [{"duck": 4.0, "keep_exit": 1.0}] * 5 + [{"make_void": 2.0, "keep_exit": 1.0}] * 5
    found = [
        (one.idea, one.cost, one.trend)
        for one in costliest_habits([*hands[:9], {"a": 0.1, **hands[9]}])
    ]
    assert found == [("duck", 2, "better"), ("keep_exit", 1, "steady"), ("make_void", 1, "worse")]
    assert [one.trend for one in costliest_habits(hands[:3])] == ["", ""]
