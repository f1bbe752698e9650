"""Proof that a deck is another deck, locked with one key and put in a new order.

This is Bayer and Groth's shuffle argument (Eurocrypt 2012) with the cards in a single row. The
letters x, y and z are their challenges, and e is the last. The prover commits to the places `a`
that the cards came from and, once x is known, to b = x^a. Then it shows two things:

- The values y*a + b - z have the same product as y*i + x^i - z (their single value product
  argument). So `a` is a permutation, and b is x^a.
- The sum of b * new card is the key times the sum of x^i * old card. This takes the place of their
  multi-exponentiation argument, since cards here are locked by a key and not re-encrypted. It is
  Schnorr's proof of a linear relation, and shows too that b and the key are the committed ones.

Each challenge is a hash of the whole statement and of all that came before it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from hearts.online.group import (
    IDENTITY,
    ORDER,
    Group,
    Point,
    RandomBytes,
    Scalar,
    Work,
    hash_to_scalar,
    points_text,
    random_scalars,
    read_points,
    read_scalars,
    scalars_text,
    total,
)
from hearts.records import fields


class ShuffleClaim(NamedTuple):
    context: str
    lock: Point  # the key times the base point
    before: Sequence[Point]
    after: Sequence[Point]

    @property
    def digest(self) -> Scalar:
        return hash_to_scalar("shuffle", self.context, self.lock, *self.before, *self.after)


def prove_shuffle(
    group: Group, claim: ShuffleClaim, key: Scalar, order: Sequence[int], random: RandomBytes
) -> Work[list[str]]:
    """Prove that `after[i]` is `key` times `before[order[i]]`."""
    size = len(order)
    generators = yield from _generators(group, size)

    def commit(blind: Scalar, values: Sequence[Scalar]) -> Work[Point]:
        return total(group, zip([blind, *values], generators, strict=False))

    blind_a, blind_b, blind_masks, blind_low, blind_high, blind_b_masks, key_mask = random_scalars(
        random, 7
    )
    a = [place + 1 for place in order]
    to_a = yield from commit(blind_a, a)
    x = hash_to_scalar("x", claim.digest, to_a)
    powers = _powers(x, size)
    b = [powers[place] for place in order]
    to_b = yield from commit(blind_b, b)
    y, z = hash_to_scalar("y", x, to_b), hash_to_scalar("z", x, to_b)

    values = [(y * one + other - z) % ORDER for one, other in zip(a, b, strict=True)]
    products = list(accumulate(values, _times))
    masks, b_masks = random_scalars(random, size), random_scalars(random, size)
    deltas = [masks[0], *random_scalars(random, size - 2), 0]
    steps = range(size - 1)
    low = [-deltas[i] * masks[i + 1] for i in steps]
    high = [deltas[i + 1] - values[i + 1] * deltas[i] - products[i] * masks[i + 1] for i in steps]
    old_cards = [(-key_mask * power, p) for power, p in zip(powers, claim.before, strict=True)]
    openings = [
        (yield from commit(blind_masks, masks)),
        (yield from commit(blind_low, low)),
        (yield from commit(blind_high, high)),
        (yield from commit(blind_b_masks, b_masks)),
        (yield from total(group, [*zip(b_masks, claim.after, strict=True), *old_cards])),
        group.multiply(key_mask, group.base),
    ]
    e = hash_to_scalar("e", y, *openings)
    secrets = [y * blind_a + blind_b, blind_high, blind_b, key, *values, *b, *products[1:-1]]
    hiding = [blind_masks, blind_low, blind_b_masks, key_mask, *masks, *b_masks, *deltas[1:-1]]
    answers = (e * secret + mask for secret, mask in zip(secrets, hiding, strict=True))
    return [points_text([to_a, to_b, *openings]), scalars_text(answers)]


def is_shuffle_proved(group: Group, claim: ShuffleClaim, proof: object) -> Work[bool]:
    size = len(claim.before)
    points, scalars = fields.sequence(proof, 2)
    to_a, to_b, *openings = yield from read_points(group, points, 8)
    to_masks, to_low, to_high, to_b_masks, to_cards, to_key = openings
    answers = read_scalars(scalars, 3 * size + 2)
    blind_values, blind_steps, blind_b, key = answers[:4]
    values, b = answers[4 : 4 + size], answers[4 + size : 4 + 2 * size]
    x = hash_to_scalar("x", claim.digest, to_a)
    y, z = hash_to_scalar("y", x, to_b), hash_to_scalar("z", x, to_b)
    e = hash_to_scalar("e", y, *openings)
    powers = _powers(x, size)
    *_, wanted = accumulate((y * i + power - z for i, power in enumerate(powers, 1)), _times)
    products = [values[0], *answers[4 + 2 * size :], e * wanted]
    steps = [e * products[i + 1] - products[i] * values[i + 1] for i in range(size - 1)]

    generators = yield from _generators(group, size)
    shifted = [blind_values, *(value + e * z for value in values)]
    old_cards = [(-key * power, point) for power, point in zip(powers, claim.before, strict=True)]
    equations = (  # each adds up to the identity
        [*zip(shifted, generators, strict=True), (-e * y, to_a), (-e, to_b), (-1, to_masks)],
        [*zip([blind_steps, *steps], generators, strict=False), (-e, to_high), (-1, to_low)],
        [*zip([blind_b, *b], generators, strict=True), (-e, to_b), (-1, to_b_masks)],
        [*zip(b, claim.after, strict=True), *old_cards, (-1, to_cards)],
        [(key, group.base), (-e, claim.lock), (-1, to_key)],
    )
    # One sum checks them all, since its weights follow from the finished proof.
    weighted: dict[Point, Scalar] = {}
    for number, terms in enumerate(equations):
        weight = hash_to_scalar("weight", number, e, scalars_text(answers))
        for scalar, point in terms:
            weighted[point] = weighted.get(point, 0) + weight * scalar
        yield
    return (yield from total(group, ((s, point) for point, s in weighted.items()))) == IDENTITY


def named_points(group: Group, names: Sequence[str]) -> Work[list[Point]]:
    """The fixed point of each name."""
    points = []
    for name in names:
        points.append(_named_point(group, name))
        yield
    return points


@lru_cache(maxsize=256)
def _named_point(group: Group, name: str) -> Point:
    return group.hash_to_point(name)


def _generators(group: Group, size: int) -> Work[list[Point]]:
    """The first takes a commitment's blind, and the others its values."""
    return named_points(group, [f"generator {number}" for number in range(size + 1)])


def _times(one: Scalar, other: Scalar) -> Scalar:
    return one * other % ORDER


def _powers(x: Scalar, count: int) -> list[Scalar]:
    return list(accumulate([x] * count, _times))
