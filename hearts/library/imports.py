"""Giving each robot file its own imports, so that two can each have a `strategy.py`."""

import importlib
import site
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Lock
from types import ModuleType
from typing import Any, ClassVar

import hearts


class OwnImports:
    """One robot's import path and modules, which Python sees only while that robot runs.

    The standard library, installed packages and `hearts` are shared, since compiled modules cannot
    be loaded twice. The standard library comes before the robot's folder, so that a neighbour named
    `random.py` breaks nothing.
    """

    _in_use: ClassVar["OwnImports | None"] = None
    _lock: ClassVar[Lock] = Lock()

    def __init__(self, folder: Path) -> None:
        importlib.invalidate_caches()
        self._folder = folder
        self._path: list[str] = []
        self._modules: dict[str, ModuleType] = {}
        self._sources: dict[Path, bytes | None] = {}
        files = [*folder.glob("*.py"), *(init.parent for init in folder.glob("*/__init__.py"))]
        self._neighbours = {file.stem for file in files} - {*sys.stdlib_module_names, "hearts"}
        self._neighbours.discard("__main__")

    def watch(self, file: Path) -> None:
        """Note a file's content, for `has_changed`."""
        self._sources.setdefault(file, _content(file))

    def has_changed(self) -> bool:
        """Whether a file that the robot has loaded is now different."""
        return any(_content(file) != source for file, source in list(self._sources.items()))

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Let Python see this robot's imports. They displace those of one that never returned."""
        with self._lock:
            if OwnImports._in_use:
                OwnImports._in_use._put_away()
            self._bring_out()
        try:
            yield
        finally:
            with self._lock:
                if OwnImports._in_use is self:
                    self._put_away()

    def _bring_out(self) -> None:
        OwnImports._in_use = self
        self._outer = sys.path[:], sys.dont_write_bytecode
        if not self._path:
            standard = [entry for entry in sys.path if _is_standard(Path(entry).resolve())]
            self._path = list(dict.fromkeys([*standard, str(self._folder), *sys.path]))
        sys.path[:] = self._path
        # Cached bytecode can miss an edit that is made within the same second.
        sys.dont_write_bytecode = True
        self._hidden: dict[str, ModuleType] = {}
        if clashes := {name for name in {*self._neighbours, *self._modules} if name in sys.modules}:
            names = [name for name in sys.modules if name.partition(".")[0] in clashes]
            self._hidden = {name: sys.modules.pop(name) for name in names}
        self._shared = set(sys.modules)
        sys.modules.update(self._modules)

    def _put_away(self) -> None:
        OwnImports._in_use = None
        for name in sys.modules.keys() - self._shared - self._modules.keys():
            if (file := _file_of(sys.modules[name])) and self._owns(name, file):
                self._modules[name] = sys.modules[name]
                if file.suffix == ".py":
                    self.watch(file.absolute())
        self._modules = {n: sys.modules.pop(n) for n in self._modules if n in sys.modules}
        sys.modules.update(self._hidden)
        self._path = sys.path[:]
        sys.path[:], sys.dont_write_bytecode = self._outer

    def _owns(self, name: str, file: Path) -> bool:
        """Whether a module came from the robot's folder, the current one or one that it added."""
        package = name.partition(".")[0]
        if package == "hearts" or not (package in self._neighbours or is_users(str(file))):
            return False
        outer = {Path(entry).resolve() for entry in self._outer[0]} - {self._folder, Path.cwd()}
        own = {self._folder, *(Path(entry).resolve() for entry in sys.path)} - outer
        nearest = next((p for p in file.absolute().parents if p.resolve() in own | outer), None)
        return nearest in own


@cache
def is_users(file: str) -> bool:
    """Whether code is the user's own, and not Python's, an installed package's or ours."""
    path = Path(file).resolve()
    is_ours = path.is_relative_to(Path(hearts.__file__).resolve().parent)
    return not (file.startswith("<") or is_ours or _is_standard(path) or _is_installed(path))


def _is_standard(path: Path) -> bool:
    homes = [Path(sysconfig.get_path("stdlib")), Path(sys.base_exec_prefix, "DLLs")]
    return any(path.is_relative_to(home.resolve()) for home in homes) and not _is_installed(path)


def _is_installed(path: Path) -> bool:
    homes = [*site.getsitepackages(), site.getusersitepackages()]
    # On Windows the list begins with Python's own folder, under which a user may keep anything.
    packages = [Path(home).resolve() for home in homes if home.endswith("-packages")]
    return "site-packages" in path.parts or any(map(path.is_relative_to, packages))


def _file_of(module: object) -> Path | None:
    """A module's file, or the folder of a package that has none."""
    facts: dict[str, Any] = getattr(module, "__dict__", {})  # `getattr` would load a lazy module
    with suppress(TypeError, KeyError, StopIteration):
        file: str = facts.get("__file__") or next(iter(facts["__path__"]))
        return Path(file)
    return None


def _content(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None
