"""The wrapper of every link: its bytes and their CRC-32, in URL-safe base64.

Mail and chat wrap a link over several lines, percent-encode it, and leave punctuation or words
stuck to its end. Reading passes over all of that, since the checksum shows where the link ends.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from zlib import crc32

from hearts.game.errors import MalformedError

_CHECK_BYTES = 4
_RUN = re.compile(r"[\w-]+", re.ASCII)


def seal(data: bytes) -> str:
    """Wrap `data` as text that an address leaves as it is."""
    return to_base64(data + crc32(data).to_bytes(_CHECK_BYTES, "big"))


def unseal(text: str) -> tuple[bytes, str]:
    """Return the bytes that `text` starts with, and the text after them.

    Raises `MalformedError` if they are damaged or cut short. Limit the text's length first.
    """
    runs = list(_RUN.finditer(text))
    data = from_base64("".join(run[0] for run in runs))
    size = _sealed_size(data)
    characters = ((size + _CHECK_BYTES) * 4 + 2) // 3
    for run in runs:
        if characters <= len(run[0]):
            return data[:size], text[run.start() + characters :]
        characters -= len(run[0])
    raise AssertionError("the bytes came from these runs")


def to_base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def from_base64(letters: str) -> bytes:
    """Decode URL-safe base64 without padding. A last letter that makes no byte is dropped."""
    return urlsafe_b64decode(letters[: len(letters) - (len(letters) % 4 == 1)] + "==")


def _sealed_size(data: bytes) -> int:
    """How many bytes at the start of `data` are followed by their own checksum."""
    whole = len(data) - _CHECK_BYTES
    if whole > 0 and crc32(data[:whole]).to_bytes(_CHECK_BYTES, "big") == data[whole:]:
        return whole
    checksum = 0
    for size in range(1, whole):
        checksum = crc32(data[size - 1 : size], checksum)
        if data.startswith(checksum.to_bytes(_CHECK_BYTES, "big"), size):
            return size
    raise MalformedError("link_damaged")
