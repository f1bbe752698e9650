"""Finds, checks and unpacks a network's weights: Master's, the coach's or the beliefs'.

The file is little-endian. After `MAGIC`, each layer has a `HEADER`, a 32-bit bias for each output,
then the low bytes of its weights row by row, then their high bytes. A weight is stored plus
`WEIGHT_OFFSET`, so that it is never negative.
"""

import os
from collections.abc import Generator
from hashlib import sha256
from struct import Struct, unpack_from

from hearts.game.errors import ToolError
from hearts.robots.neural.network import FIELD_BYTES, Layer, Network

# pathlib would add a dozen imports to the browser's start.
FOLDER = os.path.join(os.path.dirname(__file__), "weights")  # noqa: PTH118, PTH120
MAGIC = b"hearts-master-2\n"
HEADER = Struct("<HHH")  # inputs, outputs, shift
# Most weights are within 128 of zero and so share a high byte, which compresses well.
WEIGHT_OFFSET = 0x8080
_ROWS_PER_SLICE = 128


class WeightsError(ToolError):
    """A network's weights are missing or damaged."""

    CODE = "weights"


_loaded: dict[str, Network] = {}


def load_network(owner: str, folder: str | None = None) -> Generator[None, None, Network]:
    """Unpack a network on first use. A failed or abandoned load is simply tried again."""
    if owner not in _loaded:
        yield  # importing the caller has used up the slice
        _loaded[owner] = yield from unpack_network(read_weights(folder or FOLDER, owner))
    return _loaded[owner]


def file_name(content: bytes, owner: str = "master") -> str:
    return f"{owner}-{sha256(content).hexdigest()[:12]}.bin"


def read_weights(folder: str = FOLDER, owner: str = "master") -> bytes:
    """The content of the one weights file in `folder`, checked against the hash in its name."""
    who = "Master" if owner == "master" else f"The {owner} network"
    try:
        names = os.listdir(folder)  # noqa: PTH208
    except OSError:
        names = []
    names = sorted(name for name in names if name.startswith(f"{owner}-") and name.endswith(".bin"))
    if not names:
        raise WeightsError(f"{who}'s weights are missing: there is no {owner}-*.bin in {folder}")
    if len(names) > 1:
        raise WeightsError(f"{who} needs one weights file, but {folder} has {', '.join(names)}")
    try:
        with open(f"{folder}/{names[0]}", "rb") as file:  # noqa: PTH123
            content = file.read()
    except OSError as error:
        raise WeightsError(f"{who}'s weights cannot be read: {error.strerror}") from None
    if file_name(content, owner) != names[0]:
        raise WeightsError(f"{who}'s weights are damaged: {names[0]} does not match its hash")
    if not content.startswith(MAGIC):
        raise WeightsError(f"{who}'s weights are for another version: {names[0]}")
    return content


def unpack_network(content: bytes) -> Generator[None, None, Network]:
    layers = []
    position = len(MAGIC)
    for _ in Network._fields:
        inputs, outputs, shift = HEADER.unpack_from(content, position)
        biases = unpack_from(f"<{outputs}i", content, position + HEADER.size)
        low = position + HEADER.size + 4 * outputs
        high = low + inputs * outputs
        position = high + inputs * outputs
        rows = yield from _packed_rows(content[low:high], content[high:position], outputs)
        layers.append(Layer(rows, biases, shift))
    return Network(*layers)


def _packed_rows(low: bytes, high: bytes, outputs: int) -> Generator[None, None, list[int]]:
    fields = bytearray(FIELD_BYTES * len(low))
    fields[0::FIELD_BYTES] = low
    fields[1::FIELD_BYTES] = high
    offsets = int.from_bytes(WEIGHT_OFFSET.to_bytes(FIELD_BYTES, "little") * outputs, "little")
    rows: list[int] = []
    row_bytes = FIELD_BYTES * outputs
    for start in range(0, len(fields), row_bytes):
        if len(rows) % _ROWS_PER_SLICE == 0:
            yield
        rows.append(int.from_bytes(fields[start : start + row_bytes], "little") - offsets)
    return rows
