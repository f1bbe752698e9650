"""Blunders of the kinds that players report in other programs."""

import json
from pathlib import Path

import pytest

from hearts.arena.requests import view_from
from hearts.coach.review import advise, judge
from hearts.game.cards import parse_cards
from hearts.robots import choose, finished

CASES = list(map(json.loads, Path(__file__).with_name("misplays.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_master_and_the_coach_avoid_it(case):
    view, acceptable = view_from(case["request"]), parse_cards(case["acceptable"])
    assert choose("master", view).cards & acceptable, case["why"]
    assert finished(advise(view)).best & acceptable


@pytest.mark.parametrize(
    ("name", "blunders"),
    [
        ("dead-suit-lead-1", "QS KS"),
        ("ends-game-it-loses-2", "QS"),
        ("moon-ducks-last-seat", "3H 4H 6H"),
        ("own-queen-last-seat", "QS"),
        ("moon-ducks-with-ace", "2H TH"),
        ("black-maria-takes-queen", "5C 9C TC"),
        ("partner-queen-spoils-moon", "QS"),
        ("queen-ends-a-lost-game", "QS"),
    ],
)
def test_the_coach_faults_it(name, blunders):
    view = view_from(next(case["request"] for case in CASES if case["name"] == name))
    for card in blunders.split():
        assert finished(judge(view, parse_cards([card]))).verdict != "good", card


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_hard_avoids_it_on_any_seed(case):
    view, acceptable = view_from(case["request"]), parse_cards(case["acceptable"])
    assert all(choose("hard", view, seed).cards & acceptable for seed in range(4)), case["why"]
