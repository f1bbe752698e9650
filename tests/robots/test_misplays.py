"""Blunders of the kinds that players report in other programs."""

import json
from pathlib import Path

import pytest

from hearts.arena.requests import view_from
from hearts.coach.review import advise, judge
from hearts.game.cards import cards_in, code, parse_cards
from hearts.robots import choose, finished

CASES = list(map(json.loads, Path(__file__).with_name("misplays.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_master_avoids_it_and_the_coach_faults_it(case):
    view, acceptable = view_from(case["request"]), parse_cards(case["acceptable"])
    assert choose("master", view).cards & acceptable, case["why"]
    assert finished(advise(view)).best & acceptable
    for card in cards_in(view.legal & ~acceptable):
        assert finished(judge(view, 1 << card)).verdict != "good", code(card)


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_hard_avoids_it_on_any_seed(case):
    view, acceptable = view_from(case["request"]), parse_cards(case["acceptable"])
    assert all(choose("hard", view, seed).cards & acceptable for seed in range(4)), case["why"]
