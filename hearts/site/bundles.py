"""Divides the game's own Python and data into the bundles that the page installs.

A bundle is a feature's folders. A module in a shared folder goes wherever it is imported, so a new
file needs no line here.
"""

from collections.abc import Mapping
from typing import NamedTuple

from hearts.site.bytecode import compiled
from hearts.site.files import PACKAGE, WEB, BuildError, Files, pack
from hearts.site.imports import imports_in, module_name
from hearts.site.languages import later_texts
from hearts.site.puzzle_parts import puzzle_bundles


class Bundle(NamedTuple):
    paths: tuple[str, ...]  # folders and files; the longest path that matches a file wins it
    after: tuple[str, ...] = ("game",)  # the bundles that the page always has before it uses this


# Each comes after those that it needs. Only "game" is fetched before the first card.
BUNDLES = {
    "game": Bundle(
        (
            "hearts/__init__.py",
            "hearts/app",
            "hearts/game",
            "hearts/robots",
            "hearts/table",
            "page",
        ),
        after=(),
    ),
    "language": Bundle(("hearts/words/language",)),  # packed with each catalogue
    "master": Bundle(("hearts/robots/neural",)),
    "panels": Bundle(("hearts/app/panels",)),
    "robot": Bundle(("hearts/app/robot_file", "page/robot_file.py")),
    "coach": Bundle(
        (
            "hearts/app/coach",
            "hearts/coach/weights",
            "hearts/robots/neural/beliefs.py",
            "hearts/robots/neural/weights/beliefs",
            "hearts/words/coach",
        ),
        after=("game", "master", "panels"),
    ),
    "studies": Bundle(
        ("hearts/app/studies", "hearts/app/editor", "hearts/words/studies", "hearts/words/editor"),
        after=("game", "master", "panels", "coach"),
    ),
    "course": Bundle(
        ("hearts/app/course", "hearts/words/course"),
        after=("game", "master", "panels", "coach", "studies"),
    ),
    "online": Bundle(
        ("hearts/online", "hearts/app/friends", "hearts/words/friends", "page/online"),
        after=("game", "panels"),
    ),
    "challenges": Bundle(("hearts/app/challenges",), after=("game", "panels")),
    "lines": Bundle(
        ("hearts/app/challenges/lines.py",),
        after=("game", "master", "panels", "coach", "challenges"),
    ),
}
_SHARED = ("hearts/coach", "hearts/records", "hearts/storage", "hearts/words")
_WORDS_FOR_THE_BUILD = ("hearts/words/page.py", "hearts/words/site.py")


def bundle_sources() -> dict[str, Files]:
    """Each bundle's files. Raises if one imports a module that the page may not have by then."""
    sources = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for root, top in ((PACKAGE.parent, "hearts"), (WEB, "page"))
        for pattern in ("*.py", "weights/*.bin", "lessons/*.json")
        for path in sorted((root / top).rglob(pattern))
        if not path.name.startswith(".")
    }
    bundles = divided(sources, BUNDLES)
    bundles["studies"] |= later_texts()
    return bundles | puzzle_bundles()


def divided(sources: Files, bundles: Mapping[str, Bundle]) -> dict[str, Files]:
    owners = dict.fromkeys(_SHARED, "") | {p: n for n, one in bundles.items() for p in one.paths}
    owner_of = {path: _owner(path, owners) for path in sources}  # "" if shared; None if not shipped
    modules = {module_name(path): path for path in sources if path.endswith(".py")}
    held: dict[str, set[str]] = {name: set() for name in bundles}
    lazy: list[tuple[str, str, str]] = []

    def add(name: str, path: str, importer: str = "") -> None:
        if any(path in held[one] for one in (name, *bundles[name].after)):
            return
        if owner_of[path] not in (name, ""):
            where = f"is in the bundle {owner_of[path]}" if owner_of[path] else "is in no bundle"
            raise BuildError(
                f"{importer}: the bundle {name} imports {module_name(path)}, which {where} and so "
                "has not been loaded before it; see hearts/site/bundles.py"
            )
        held[name].add(path)
        if not path.endswith(".py"):
            return
        if (package := module_name(path).rpartition(".")[0]) in modules:
            add(name, modules[package], path)
        for module, line, is_lazy in imports_in(path, sources[path]):
            if module in modules and is_lazy:
                lazy.append((name, modules[module], f"{path}, line {line}"))
            elif module in modules:
                add(name, modules[module], f"{path}, line {line}")

    def is_shipped(path: str) -> bool:
        return any(path in paths for paths in held.values())

    for name in bundles:
        for path in sources:
            if owner_of[path] == name:
                add(name, path)
    # An error finds its words by its code, with no import that could be followed.
    for path in sources:
        is_words = path.startswith("hearts/words/") and path not in _WORDS_FOR_THE_BUILD
        if is_words and not is_shipped(path):
            add("game", path)
    # A function may fetch a bundle and then import from it. Anything else must come along.
    for name, path, importer in lazy:
        if not is_shipped(path):
            add(name, path, importer)
    return {name: {path: sources[path] for path in sorted(paths)} for name, paths in held.items()}


def _owner(path: str, owners: Mapping[str, str]) -> str | None:
    if path.endswith(".bin"):
        path = path.rpartition("-")[0]  # weights are listed without their hash
    while path and path not in owners:
        path = path.rpartition("/")[0]
    return owners.get(path)


def python_sources(bundles: dict[str, Files]) -> Files:
    return {n: data for files in bundles.values() for n, data in files.items() if n.endswith(".py")}


def packed_bundles(bundles: dict[str, Files]) -> Files:
    built = compiled(python_sources(bundles))  # all at once: starting the compiler is the cost
    return {
        bundle: pack(
            {
                f"{name}c" if f"{name}c" in built else name: built.get(f"{name}c", data)
                for name, data in files.items()
            }
        )
        for bundle, files in bundles.items()
    }
