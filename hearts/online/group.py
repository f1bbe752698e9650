"""What the protocol asks of a cryptographic library, and how its numbers are written."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from hashlib import sha512
from typing import Protocol, TypeVar

from hearts.game.errors import MalformedError
from hearts.records import fields

ORDER = 2**252 + 27742317777372353535851937790883648493  # of ristretto255
SIZE = 32  # bytes, of a point and of a scalar

Point = bytes  # in the group's one encoding, so equal points are equal bytes
Scalar = int
Term = tuple[Scalar, Point]
RandomBytes = Callable[[int], bytes]
_Result = TypeVar("_Result")
Work = Generator[None, None, _Result]  # yields often, so that the page stays responsive

IDENTITY: Point = bytes(SIZE)
_TERMS_AT_ONCE = 18


class Group(Hashable, Protocol):
    """The group ristretto255 (RFC 9496), and Ed25519 signatures (RFC 8032)."""

    base: Point

    def is_point(self, data: bytes) -> bool: ...

    def hash_to_point(self, name: str) -> Point:
        """A point whose relation to every other is unknown."""

    def multiply(self, scalar: Scalar, point: Point) -> Point:
        """Multiply by a key, which is never 0."""

    def combine(self, terms: Sequence[Term]) -> Point:
        """Add up some multiples of points. The time that it takes depends on the scalars."""

    def signer(self, seed: bytes) -> bytes:
        """The public key for a signing seed of 32 bytes."""

    def sign(self, seed: bytes, message: bytes) -> bytes: ...

    def is_signed(self, signer: bytes, message: bytes, signature: bytes) -> bool: ...


def hash_to_scalar(*parts: bytes | str | int) -> Scalar:
    """A scalar other than 0. Each part is hashed with its length, so no two lists collide."""
    digest = sha512(b"hearts-table 3")
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode()
        digest.update(len(data).to_bytes(4, "big") + data)
    return int.from_bytes(digest.digest(), "little") % (ORDER - 1) + 1


def random_scalars(random_bytes: RandomBytes, count: int) -> list[Scalar]:
    return [int.from_bytes(random_bytes(64), "little") % (ORDER - 1) + 1 for _ in range(count)]


def times_base(group: Group, scalar: Scalar) -> Point:
    return group.multiply(scalar % ORDER, group.base) if scalar % ORDER else IDENTITY


def inverse(scalar: Scalar) -> Scalar:
    return pow(scalar, -1, ORDER)


def total(group: Group, terms: Iterable[Term]) -> Work[Point]:
    """Add up any number of multiples of points, a few at a time."""
    rest = [(scalar % ORDER, point) for scalar, point in terms]
    result = IDENTITY
    for start in range(0, len(rest), _TERMS_AT_ONCE):
        result = group.combine([(1, result), *rest[start : start + _TERMS_AT_ONCE]])
        yield
    return result


def multiples(group: Group, terms: Iterable[Term]) -> Work[list[Point]]:
    """Multiply each point by its key."""
    points = []
    for scalar, point in terms:
        points.append(group.multiply(scalar, point))
        yield
    return points


def points_text(points: Iterable[Point]) -> str:
    return b64encode(b"".join(points)).decode()


def scalars_text(scalars: Iterable[Scalar]) -> str:
    return points_text((scalar % ORDER).to_bytes(SIZE, "little") for scalar in scalars)


def read_scalars(text: object, count: int) -> list[Scalar]:
    return [int.from_bytes(item, "little") % ORDER for item in read_items(text, count)]


def read_points(group: Group, text: object, count: int) -> Work[list[Point]]:
    """Read exactly `count` points. The identity is refused: it would be a lock with no key."""
    points = read_items(text, count)
    for point in points:
        if point == IDENTITY or not group.is_point(point):
            raise MalformedError("friends.errors.bad_numbers")
        yield
    return points


def read_items(text: object, count: int) -> list[bytes]:
    try:
        data = b64decode(fields.text(text, 2 * SIZE * count), validate=True)
    except ValueError:
        raise MalformedError("friends.errors.bad_numbers") from None
    if len(data) != SIZE * count:
        raise MalformedError("friends.errors.bad_numbers")
    return [data[start : start + SIZE] for start in range(0, len(data), SIZE)]
