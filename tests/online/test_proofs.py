"""The shuffle's proof on the real group. Each of its five equations stops one of these cases."""

from random import Random

import pytest

from hearts.online.group import points_text, random_scalars, read_items, read_scalars, scalars_text
from hearts.online.shuffle_proof import ShuffleClaim, is_shuffle_proved, prove_shuffle
from hearts.robots import finished
from tests.online.groups import REAL

ORDER_OF_CARDS = [3, 0, 4, 1, 2]
SIZE = len(ORDER_OF_CARDS)
DECK = [REAL.hash_to_point(f"card {number}") for number in range(SIZE)]
KEY, OTHER_KEY = random_scalars(Random(1).randbytes, 2)


def claim_of(order=ORDER_OF_CARDS):
    after = [REAL.multiply(KEY, DECK[place]) for place in order]
    return ShuffleClaim("deal", REAL.multiply(KEY, REAL.base), DECK, after)


def proof_of(claim, order=ORDER_OF_CARDS):
    return finished(prove_shuffle(REAL, claim, KEY, order, Random(2).randbytes))


def holds(claim, proof):
    return finished(is_shuffle_proved(REAL, claim, proof))


def test_a_proof_holds_for_its_own_statement_and_no_other():
    claim = claim_of()
    proof = proof_of(claim)
    assert holds(claim, proof)
    doubled = claim._replace(  # as true as the first, with the same key and order
        before=[REAL.multiply(2, card) for card in claim.before],
        after=[REAL.multiply(2, card) for card in claim.after],
    )
    assert not holds(doubled, proof)
    assert not holds(claim._replace(context="another deal"), proof)


def test_a_proof_made_afresh_for_a_false_shuffle_fails():
    claim, twice = claim_of(), [3, 3, 4, 1, 2]
    first, second, *rest = claim.after
    same_sum = [
        REAL.combine([(1, first), (1, DECK[0])]),
        REAL.combine([(1, second), (-1, DECK[0])]),
    ]
    for false in (
        claim._replace(after=[*same_sum, *rest]),
        claim._replace(after=[REAL.multiply(OTHER_KEY, DECK[3]), second, *rest]),
        claim._replace(lock=REAL.multiply(OTHER_KEY, REAL.base)),
    ):
        assert not holds(false, proof_of(false))
    assert not holds(claim_of(twice), proof_of(claim_of(twice), twice))


@pytest.mark.parametrize("place", range(3 * SIZE + 2))
def test_every_answer_is_checked(place):
    points, scalars = proof_of(claim_of())
    answers = read_scalars(scalars, 3 * SIZE + 2)
    answers[place] += 1
    assert not holds(claim_of(), [points, scalars_text(answers)])


@pytest.mark.parametrize("place", range(8))
def test_every_commitment_is_bound(place):
    points, scalars = proof_of(claim_of())
    commitments = read_items(points, 8)
    commitments[place] = REAL.multiply(2, commitments[place])
    assert not holds(claim_of(), [points_text(commitments), scalars])
