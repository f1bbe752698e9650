"""Writes the site to a folder, removing only files that an earlier build put there."""

import contextlib
from pathlib import Path

from hearts.site.files import BuildError, Files, write_files

_LIST = ".hearts-site"  # the files of the last build, one a line
_CLUTTER = {".DS_Store", "Thumbs.db", "desktop.ini", ".directory"}  # left by file managers


def check_folder(folder: Path) -> None:
    try:
        if not folder.exists():
            return
        if not folder.is_dir():
            raise BuildError(f"{folder} is a file, not a folder")
        if {path.name for path in folder.iterdir()} - _CLUTTER and not (folder / _LIST).is_file():
            raise BuildError(
                f"{folder} holds files that this build did not make; "
                "give --out a new or empty folder"
            )
    except OSError as error:
        raise BuildError(f"cannot use {folder}: {error.strerror}") from None


def write_site(files: Files, folder: Path) -> None:
    check_folder(folder)
    listing = folder / _LIST
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = listing.read_text(encoding="utf-8").splitlines() if listing.exists() else []
        # Listed before they are written, so that an interrupted build is still cleaned up.
        listing.write_bytes("\n".join(sorted({*earlier, *files})).encode())
        write_files(files, folder)
        for name in set(earlier) - set(files):
            _remove(folder / name, folder)
        listing.write_bytes("\n".join(sorted(files)).encode())
    except OSError as error:
        raise BuildError(f"cannot write {error.filename}: {error.strerror}") from None


def _remove(path: Path, folder: Path) -> None:
    if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
        path.unlink()
        with contextlib.suppress(OSError):
            path.parent.rmdir()  # only if that left it empty
