"""The link to a table: `#table=1.` and then its secret and the host's public key."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from re import fullmatch, match
from typing import NamedTuple

from hearts.game.errors import MalformedError

PREFIX = "#table="
VERSION = 1
SECRET_BYTES = 16

# The curve P-256 is y² = x³ − 3x + B, modulo PRIME.
_PRIME = 2**256 - 2**224 + 2**192 + 2**96 - 1
_B = 0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B


class Invitation(NamedTuple):
    secret: bytes
    host_x: bytes  # half of the key: either matching y agrees on the same ECDH secret

    @property
    def fragment(self) -> str:
        return f"{PREFIX}{VERSION}.{urlsafe_b64encode(self.secret + self.host_x).decode()}"

    @property
    def table_id(self) -> str:
        """Names the table's topics and saves, and gives nothing away."""
        return sha256(b"hearts-table:" + self.secret).hexdigest()[:32]

    @property
    def host_key(self) -> bytes:
        """As an uncompressed point, the one form that every browser imports."""
        x = int.from_bytes(self.host_x, "big")
        square = (x**3 - 3 * x + _B) % _PRIME
        y = pow(square, (_PRIME + 1) // 4, _PRIME)
        if x >= _PRIME or y * y % _PRIME != square:
            raise MalformedError("This invitation is damaged. Ask for the link again.")
        return b"\x04" + self.host_x + y.to_bytes(32, "big")

    @classmethod
    def from_fragment(cls, fragment: str) -> "Invitation":
        found = match(rf"{PREFIX}([0-9]{{1,6}})\.", fragment)
        if found and int(found[1]) != VERSION:
            raise MalformedError(
                "This invitation is from a different release of the game. "
                "Update the game, or ask the host to, and try again."
            )
        # Messengers like to count a sentence's last mark as part of the link.
        code = fragment[found.end() :].rstrip(".,;:!?)/") if found else ""
        if not fullmatch(r"[A-Za-z0-9_-]{64}", code):
            raise MalformedError("This invitation is cut short or damaged. Ask for the link again.")
        data = urlsafe_b64decode(code)
        invitation = cls(data[:SECRET_BYTES], data[SECRET_BYTES:])
        _ = invitation.host_key  # refuses a key that is not on the curve
        return invitation
