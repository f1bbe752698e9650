"""Where the build's inputs are, and how its outputs are named and cached."""

import contextlib
import os
import sys
import zlib
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from hearts.game.errors import ToolError

Files = dict[str, bytes]  # by relative path, with forward slashes

PACKAGE = Path(__file__).parent.parent
# A wheel carries web/ and the licence inside this package; a checkout has them at the top.
_ROOT = PACKAGE / "site" if (PACKAGE / "site" / "web").is_dir() else PACKAGE.parent
WEB = _ROOT / "web"
LICENCE = _ROOT / "LICENSE"


class BuildError(ToolError):
    """The site cannot be built or served."""

    CODE = "build"


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def web_text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def write_files(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def digest(files: Files) -> str:
    state = sha256()
    for name, data in sorted(files.items()):
        state.update(f"{name}:{len(data)}:".encode() + data)
    return state.hexdigest()[:12]


def hashed_name(name: str, data: bytes) -> str:
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}-{sha256(data).hexdigest()[:12]}.{suffix}"


def pack(files: Files) -> bytes:
    """A line of `name size` pairs, then the contents: simple enough for the page to unpack."""
    ordered = sorted(files.items())
    index = " ".join(f"{name} {len(data)}" for name, data in ordered)
    return b"".join([index.encode(), b"\n", *(data for _, data in ordered)])


def unpack(packed: bytes) -> Files:
    index, _, body = packed.partition(b"\n")
    words = index.decode().split()
    files, start = {}, 0
    for name, size in zip(words[::2], map(int, words[1::2]), strict=True):
        files[name] = body[start : start + size]
        start += size
    return files


@lru_cache(maxsize=64)  # the site and the single file hold much the same
def deflated(data: bytes) -> bytes:
    """`data` compressed for the page to unpack.

    This is zlib's format, because some hosts recognise gzip and have the browser unpack it first.
    """

    def compress() -> bytes:
        return zlib.compress(data, 9)

    slow = len(data) > 1_000_000
    return cached(f"deflated-{digest({'': data})}", compress) if slow else compress()


def with_plain_line_ends(files: Files) -> Files:
    """Git turns CRLF into LF, after which a file no longer matches its hash."""
    text = (".css", ".html", ".js", ".json", ".svg", ".txt")
    return {
        name: data.replace(b"\r\n", b"\n") if name.endswith(text) else data
        for name, data in files.items()
    }


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache") / "hearts-table"


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """`make()`, kept between builds. A damaged entry is made again; the cache is optional."""
    path = cache_folder() / name
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if sha256(stored[32:]).digest() == stored[:32]:
            return stored[32:]
    data = make()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f"{path.name}.{os.getpid()}")
        partial.write_bytes(sha256(data).digest() + data)
        partial.replace(path)
    return data
