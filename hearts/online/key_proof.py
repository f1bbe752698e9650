"""Proof that one secret key turns each of some points into its partner (Chaum and Pedersen).

With one pair it is Schnorr's proof of knowing a key. Many pairs are first folded into one by
weights that nobody can foresee, as in RFC 9497.
"""

from collections.abc import Sequence

from hearts.online.group import (
    Group,
    Point,
    Scalar,
    Work,
    hash_to_scalar,
    read_scalars,
    scalars_text,
    total,
)

Pair = tuple[Point, Point]  # a point, and that point times the key


def prove_key(group: Group, context: str, key: Scalar, pairs: Sequence[Pair]) -> Work[str]:
    """`context` says who proves this and what for, so that the proof cannot be used elsewhere."""
    statement = _statement(context, pairs)
    nonce = hash_to_scalar("nonce", key, statement)
    bases = [pairs[0][0]]
    if len(pairs) > 1:
        bases.append((yield from _folded(group, statement, pairs[1:], 0)))
    challenge = hash_to_scalar(statement, *(group.multiply(nonce, base) for base in bases))
    return scalars_text([challenge, nonce - challenge * key])


def is_key_proved(group: Group, context: str, pairs: Sequence[Pair], proof: object) -> Work[bool]:
    challenge, answer = read_scalars(proof, 2)
    statement = _statement(context, pairs)
    folded = [pairs[0]]
    if len(pairs) > 1:
        before = yield from _folded(group, statement, pairs[1:], 0)
        after = yield from _folded(group, statement, pairs[1:], 1)
        folded.append((before, after))
    openings = [group.combine([(answer, one), (challenge, other)]) for one, other in folded]
    return challenge == hash_to_scalar(statement, *openings)


def _statement(context: str, pairs: Sequence[Pair]) -> Scalar:
    return hash_to_scalar("same key", context, *(point for pair in pairs for point in pair))


def _folded(group: Group, statement: Scalar, pairs: Sequence[Pair], side: int) -> Work[Point]:
    terms = ((hash_to_scalar("weight", statement, n), pair[side]) for n, pair in enumerate(pairs))
    return total(group, terms)
