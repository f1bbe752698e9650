"""The link to a table: `#table=4.`, then its secret, its opener's key and perhaps a ticket."""

from hashlib import sha256
from re import match
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.online.identity import PersonId
from hearts.records.sealed import seal, unseal

PREFIX = "#table="
VERSION = 4
_OLDEST_SEAT = 3  # a table of this version goes on, but only for those who have a seat at it
SECRET_BYTES = TICKET_BYTES = 16
_KEY_END = SECRET_BYTES + 32
_LONGEST = 1000  # characters that are looked at


class Invitation(NamedTuple):
    secret: bytes  # encrypts everything that is said at the table
    opener: PersonId  # who signed its first agreement
    ticket: str = ""
    version: int = VERSION

    @property
    def fragment(self) -> str:
        data = self.secret + bytes.fromhex(self.opener + self.ticket)
        return f"{PREFIX}{self.version}.{seal(data)}"

    @property
    def table_id(self) -> str:
        return table_id(self.secret)

    @classmethod
    def from_fragment(cls, fragment: str) -> "Invitation":
        found = match(rf"{PREFIX}([0-9]{{1,6}})\.", fragment)
        version = int(found[1]) if found else VERSION
        if not _OLDEST_SEAT <= version <= VERSION:
            raise MalformedError(
                "friends.errors.link_of_older_release"
                if version < VERSION
                else "friends.errors.link_of_newer_release"
            )
        try:
            data = unseal(fragment[found.end() : _LONGEST])[0] if found else b""
        except MalformedError:
            data = b""
        if len(data) not in (_KEY_END, _KEY_END + TICKET_BYTES):
            raise MalformedError("friends.errors.link_cut_short")
        opener, ticket = data[SECRET_BYTES:_KEY_END].hex(), data[_KEY_END:].hex()
        return cls(data[:SECRET_BYTES], opener, ticket, version)


def table_id(secret: bytes) -> str:
    """Names a table's topic and its saves, and gives nothing away."""
    return sha256(b"hearts-table:" + secret).hexdigest()[:32]
