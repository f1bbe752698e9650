"""The card faces."""

from itertools import combinations

import pytest

from hearts.site.deck import pips

_WIDEST_SUIT = 0.94  # of its height
_INDEX_ENDS = -58


@pytest.mark.parametrize(("rank", "count"), list(zip("23456789T", range(2, 11), strict=True)))
def test_a_card_has_its_number_of_pips_clear_of_each_other_and_of_the_index(rank, count):
    drawn = pips(rank)
    assert len(drawn) == count
    for (x, y, size), (other_x, other_y, _) in combinations(drawn, 2):
        assert ((x - other_x) ** 2 + (y - other_y) ** 2) ** 0.5 > 1.3 * size
    assert all(x - size * _WIDEST_SUIT / 2 > _INDEX_ENDS for x, _, size in drawn)
