"""The `Group` of hearts.online.group, over web/scripts/group.js."""

from collections.abc import Sequence
from typing import Any

from hearts.online.group import Point, Scalar, Term


class BrowserGroup:
    def __init__(self, script: Any) -> None:
        self.base = bytes.fromhex(script.base)
        self._script = script

    def is_point(self, data: bytes) -> bool:
        return bool(self._script.isPoint(data.hex()))

    def hash_to_point(self, name: str) -> Point:
        return bytes.fromhex(self._script.hashToPoint(name))

    def multiply(self, scalar: Scalar, point: Point) -> Point:
        return bytes.fromhex(self._script.multiply(f"{scalar:x}", point.hex()))

    def combine(self, terms: Sequence[Term]) -> Point:
        scalars = " ".join([f"{scalar:x}" for scalar, _ in terms])
        points = " ".join([point.hex() for _, point in terms])
        return bytes.fromhex(self._script.combine(scalars, points))

    def signer(self, seed: bytes) -> bytes:
        return bytes.fromhex(self._script.signer(seed.hex()))

    def sign(self, seed: bytes, message: bytes) -> bytes:
        return bytes.fromhex(self._script.sign(seed.hex(), message.decode()))

    def is_signed(self, signer: bytes, message: bytes, signature: bytes) -> bool:
        return bool(self._script.isSigned(signer.hex(), message.decode(), signature.hex()))
