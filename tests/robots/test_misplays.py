"""Blunders that the network makes alone, and that a second look catches."""

import json
from pathlib import Path

import pytest

from hearts.arena.requests import view_from
from hearts.coach.review import advise, judge
from hearts.game.cards import cards_in, code, parse_cards
from hearts.robots import choose, finished
from hearts.robots.neural.master import load_network, think_with
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.second_look import risk_taken

CASES = list(map(json.loads, Path(__file__).with_name("misplays.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_master_avoids_it_and_the_coach_faults_it(case):
    view, acceptable = view_from(case["request"]), parse_cards(case["acceptable"])
    assert choose("master", view) & acceptable, case["why"]
    assert finished(advise(view)).best & acceptable
    first_thought = finished(think_with(finished(load_network()), view, looks_again=False))
    if not first_thought & acceptable:
        assert finished(judge(view, first_thought)).verdict != "good"
    assert all(finished(judge(view, 1 << c)).cost for c in cards_in(view.legal & ~acceptable))


def test_a_lead_that_its_only_follower_can_duck_is_as_risky_as_a_dead_suit():
    view = view_from(CASES[0]["request"])
    risky = [code(card) for card in cards_in(view.legal) if risk_taken(Outlook(view), card)]
    assert risky == ["4C", "JS", "QS", "KS"]
