"""A person's keys, and the signed lines in which everything at a table is said."""

import json
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.online.group import (
    ORDER,
    Group,
    Point,
    Scalar,
    hash_to_scalar,
    points_text,
    read_items,
    read_points,
)
from hearts.online.key_proof import is_key_proved, prove_key
from hearts.records import fields
from hearts.records.fields import Json
from hearts.records.files import parse_json
from hearts.robots import finished

PersonId = str  # a public signing key, in hexadecimal
ID_DIGITS = 32
ROOT_BYTES = 31  # so that a root fits in a scalar, and can be sealed
SIGNING_BYTES = 16  # of a root. Among strangers these last a visit, and the rest one table.
_AUTHOR, _SIGNATURE = 64, 128  # digits


def short_id(*parts: object) -> str:
    return sha256("\n".join(map(str, parts)).encode()).hexdigest()[:ID_DIGITS]


def read_id(value: object) -> str:
    return fields.hexadecimal(value, ID_DIGITS)


def compact(data: object) -> str:
    """JSON in one spelling, in ASCII and on one line."""
    return json.dumps(data, separators=(",", ":"), sort_keys=True)


class Signed(NamedTuple):
    """A line: its author's key, the signature, and a JSON object with a `kind`."""

    text: str
    id: str
    author: PersonId
    body: Json

    @property
    def kind(self) -> object:
        return self.body.get("kind")

    @classmethod
    def read(cls, value: object) -> "Signed":
        """Parse a line. `is_genuine` checks its signature."""
        text = fields.text(value, 10**6)
        if not (text.isascii() and text.isprintable()):
            raise MalformedError("friends.errors.bad_numbers")
        author, body = text[:_AUTHOR], text[_AUTHOR + _SIGNATURE :]
        fields.hexadecimal(text[: _AUTHOR + _SIGNATURE], _AUTHOR + _SIGNATURE)
        return cls(text, short_id(author, body), author, fields.mapping(parse_json(body)))

    def is_genuine(self, group: Group, topic: str) -> bool:
        signature, body = self.text[_AUTHOR:][:_SIGNATURE], self.text[_AUTHOR + _SIGNATURE :]
        message = f"{topic} {body}".encode()
        return group.is_signed(bytes.fromhex(self.author), message, bytes.fromhex(signature))


class Identity:
    """Every key of one person at one table follows from `root`, so only that is stored."""

    def __init__(self, group: Group, root: bytes, topic: str) -> None:
        self.group = group
        self.root = root
        self.topic = topic  # signed with each line, so that it counts nowhere else
        self._seed = sha256(b"hearts-table signing" + root[:SIGNING_BYTES]).digest()
        self.id: PersonId = group.signer(self._seed).hex()
        self.box_key = self.key("box")
        self.box = group.multiply(self.box_key, group.base)  # others seal keys to this point
        proof = finished(prove_key(group, self.id, self.box_key, [(group.base, self.box)]))
        self.box_text = f"{points_text([self.box])} {proof}"
        self._channels: dict[Point, Point] = {}

    def key(self, *purpose: str | int) -> Scalar:
        return hash_to_scalar("key", self.root, *purpose)

    def sign(self, kind: str, **content: object) -> Signed:
        body = compact({"kind": kind, **content})
        signature = self.group.sign(self._seed, f"{self.topic} {body}".encode())
        return Signed.read(f"{self.id}{signature.hex()}{body}")

    def channel(self, box: Point) -> Point:
        """The secret that this person shares with the owner of `box` (Diffie and Hellman)."""
        if box not in self._channels:
            self._channels[box] = self.group.multiply(self.box_key, box)
        return self._channels[box]


def box_point(text: str) -> Point:
    return read_items(text.partition(" ")[0], 1)[0]


@lru_cache(maxsize=64)
def is_own_box(group: Group, person: PersonId, text: str) -> bool:
    """Whether a person knows their box's key. With a copy they could learn another's secrets."""
    point, _, proof = text.partition(" ")
    try:
        (box,) = finished(read_points(group, point, 1))
        return finished(is_key_proved(group, person, [(group.base, box)], proof))
    except MalformedError:
        return False


def sealed(value: Scalar, channel: Point, *label: bytes | str) -> Scalar:
    """Hide a number under a pad. Each `label` must only ever be used for one value."""
    return (value + hash_to_scalar("pad", channel, *label)) % ORDER


def unsealed(value: Scalar, channel: Point, *label: bytes | str) -> Scalar:
    return (value - hash_to_scalar("pad", channel, *label)) % ORDER
