import pytest

from tests.online.groups import REAL
from tests.online.storm import storm_game


@pytest.mark.parametrize("seed", range(5))
def test_everyone_who_stays_through_a_storm_has_the_same_record(seed):
    counts = storm_game(seed, REAL if seed == 0 else None)
    assert min(counts["lost"], counts["repeated"], counts["late"]) > 0
