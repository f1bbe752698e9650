"""The tool that fits the playouts' habits."""

from copy import deepcopy
from random import Random

import pytest

from hearts.game.variants import VARIANTS
from tools.tune_habits import habits_for, merit, random_holdings


@pytest.mark.parametrize("name", ["standard", "six"])
def test_a_bad_habit_scores_worse_than_the_shipped_ones(name):
    rules = VARIANTS[name]
    holdings, shipped = random_holdings(Random(0), rules), habits_for(rules)
    greedy = deepcopy(shipped)
    greedy[0]["follow_high"]["always"] = 40
    scores = [merit("ducking", rules, holdings, "follow_high", each) for each in (shipped, greedy)]
    assert scores[0] > scores[1] + 0.5
