"""QR codes (ISO/IEC 18004) for invitations: byte mode, error correction level L."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise, product

from hearts.game.errors import MalformedError

Grid = list[list[int]]  # rows of 1 for dark and 0 for light
Spot = tuple[int, int]  # row and column

# By version from 1: all codewords, blocks, check codewords in each block, alignment centres.
_VERSIONS: tuple[tuple[int, int, int, tuple[int, ...]], ...] = (
    (26, 1, 7, ()),
    (44, 1, 10, (6, 18)),
    (70, 1, 15, (6, 22)),
    (100, 1, 20, (6, 26)),
    (134, 1, 26, (6, 30)),
    (172, 2, 18, (6, 34)),
    (196, 2, 20, (6, 22, 38)),
    (242, 2, 24, (6, 24, 42)),
    (292, 2, 30, (6, 26, 46)),
    (346, 4, 18, (6, 28, 50)),
    (404, 4, 20, (6, 30, 54)),
    (466, 4, 24, (6, 32, 58)),
    (532, 4, 26, (6, 34, 62)),
)
_MASKS: tuple[Callable[[int, int], int], ...] = (  # a module flips where this is 0
    lambda row, column: (row + column) % 2,
    lambda row, column: row % 2,
    lambda row, column: column % 3,
    lambda row, column: (row + column) % 3,
    lambda row, column: (row // 2 + column // 3) % 2,
    lambda row, column: row * column % 2 + row * column % 3,
    lambda row, column: (row * column % 2 + row * column % 3) % 2,
    lambda row, column: ((row + column) % 2 + row * column % 3) % 2,
)
_LEVEL_L = 0b01


def qr_code(text: str) -> Grid:
    """The smallest code that holds `text`, without its quiet margin of four modules."""
    version, data = _data_codewords(text.encode())
    size = 17 + 4 * version
    fixed = _fixed_modules(version, size)
    bits = "".join(f"{word:08b}" for word in _interleaved(data, version))
    free = [spot for spot in _zigzag(size) if spot not in fixed]
    modules = list(zip(free, map(int, bits.ljust(len(free), "0")), strict=True))

    def masked(mask: int) -> Grid:
        grid = [[0] * size for _ in range(size)]
        for (row, column), bit in (fixed | _format_modules(mask, size)).items():
            grid[row][column] = bit
        for (row, column), bit in modules:
            grid[row][column] = bit ^ (_MASKS[mask](row, column) == 0)
        return grid

    return min(map(masked, range(len(_MASKS))), key=_penalty)


def outline(grid: Grid) -> str:
    """The dark modules as an SVG path, one unit each."""
    return "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(grid)
        for run in re.finditer("1+", "".join(map(str, row)))
    )


def _data_codewords(content: bytes) -> tuple[int, bytes]:
    for version, (total, blocks, checks, _) in enumerate(_VERSIONS, 1):
        room = total - blocks * checks
        count_bytes = 1 if version < 10 else 2
        if len(content) + count_bytes < room:
            # The mode, 4, and the terminator, 0, are half a byte each.
            data = bytes.fromhex(f"4{len(content):0{2 * count_bytes}x}{content.hex()}0")
            return version, (data + b"\xec\x11" * room)[:room]
    raise MalformedError(f"{len(content)} bytes are too many for a QR code")


def _interleaved(data: bytes, version: int) -> list[int]:
    _, count, checks, _ = _VERSIONS[version - 1]
    short, longer = divmod(len(data), count)
    blocks = []
    for index in range(count):
        length = short + (index >= count - longer)
        blocks.append(data[:length])
        data = data[length:]
    words = [block[index] for index in range(short + 1) for block in blocks if index < len(block)]
    tails = [_check_words(block, checks) for block in blocks]
    return words + [tail[index] for index in range(checks) for tail in tails]


def _times(left: int, right: int) -> int:
    """Multiplication in the standard's field of 256 elements."""
    result = 0
    while right:
        result ^= left * (right & 1)
        left = left << 1 ^ 0x11D * (left >> 7)
        right >>= 1
    return result


def _check_words(block: bytes, count: int) -> list[int]:
    """Reed-Solomon: the remainder after dividing by (x − 1)(x − 2)(x − 4)…"""
    divisor, root = [1], 1
    for _ in range(count):
        divisor = [a ^ _times(b, root) for a, b in zip([*divisor, 0], [0, *divisor], strict=True)]
        root = _times(root, 2)
    rest = [*block, *[0] * count]
    for start in range(len(block)):
        factor = rest[start]
        for offset, term in enumerate(divisor):
            rest[start + offset] ^= _times(term, factor)
    return rest[-count:]


def _with_remainder(value: int, divisor: int) -> int:
    """`value` followed by its BCH check bits."""
    rest = shifted = value << divisor.bit_length() - 1
    while rest.bit_length() >= divisor.bit_length():
        rest ^= divisor << rest.bit_length() - divisor.bit_length()
    return shifted | rest


def _fixed_modules(version: int, size: int) -> dict[Spot, int]:
    fixed: dict[Spot, int] = {}

    def rings(centre: Spot, shades: tuple[int, ...]) -> None:
        for down, across in product(range(1 - len(shades), len(shades)), repeat=2):
            row, column = centre[0] + down, centre[1] + across
            if 0 <= row < size and 0 <= column < size:
                fixed[row, column] = shades[max(abs(down), abs(across))]

    for corner in ((3, 3), (3, size - 4), (size - 4, 3)):
        rings(corner, (1, 1, 0, 1, 0))
    for row, column in product(_VERSIONS[version - 1][3], repeat=2):
        if (row, column) not in fixed:
            rings((row, column), (1, 0, 1))
    for index in range(8, size - 8):
        fixed[6, index] = fixed[index, 6] = 1 - index % 2
    if version >= 7:
        bits = _with_remainder(version, 0x1F25)
        for index in range(18):
            near, far = index // 3, size - 11 + index % 3
            fixed[near, far] = fixed[far, near] = bits >> index & 1
    return fixed | _format_modules(0, size) | {(size - 8, 8): 1}


def _format_modules(mask: int, size: int) -> dict[Spot, int]:
    bits = _with_remainder(_LEVEL_L << 3 | mask, 0x537) ^ 0x5412
    corner = [(row, 8) for row in (0, 1, 2, 3, 4, 5, 7, 8)]
    corner += [(8, column) for column in (7, 5, 4, 3, 2, 1, 0)]
    edges = [(8, size - 1 - index) for index in range(8)]
    edges += [(size - 7 + index, 8) for index in range(7)]
    return {spot: bits >> index & 1 for copy in (corner, edges) for index, spot in enumerate(copy)}


def _zigzag(size: int) -> Iterator[Spot]:
    """Two columns at a time from the right, up and then down, skipping the timing column."""
    for turn, right in enumerate((*range(size - 1, 6, -2), 5, 3, 1)):
        for row in range(size) if turn % 2 else reversed(range(size)):
            yield from ((row, right), (row, right - 1))


def _penalty(grid: Grid) -> int:
    """How hard a masking is to scan: long runs, blocks, false corners and imbalance."""
    rows = ["".join(map(str, row)) for row in grid]
    lines = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
    runs = sum(len(run) - 2 for run in re.findall("0{5,}|1{5,}", lines))
    blocks = sum(
        upper[x : x + 2] + lower[x : x + 2] in ("0000", "1111")
        for upper, lower in pairwise(rows)
        for x in range(len(upper) - 1)
    )
    corners = lines.count("10111010000") + lines.count("00001011101")
    dark = sum(map(sum, grid)) / len(grid) ** 2
    return runs + 3 * blocks + 40 * corners + 10 * int(abs(dark - 0.5) * 20)
