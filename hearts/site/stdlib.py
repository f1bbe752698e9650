"""Trims Pyodide's standard library to what the game's code can import.

The Python that builds the site may be too old to parse that library, so what each of its modules
imports is read from a prepared file. `python -m tools.stdlib_imports` makes it.
"""

import io
import json
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from hearts.site.files import BuildError, Files
from hearts.site.imports import imports_in, module_name
from hearts.site.packages import PYODIDE, package_files

IMPORTS_FILE = Path(__file__).with_name("stdlib_imports.json")

# What the interpreter and Pyodide import from C, JavaScript or by computed name.
_RUNTIME_ROOTS = """
    encodings encodings.utf_8 encodings.ascii encodings.latin_1 encodings.cp1252 encodings.utf_16
    encodings.utf_16_le encodings.utf_16_be encodings.utf_32 encodings.unicode_escape
    encodings.utf_32_le encodings.utf_32_be encodings.utf_8_sig
    _pyodide _pyodide._core_docs _pyodide._future_helper _pyodide._importhook _pyodide.docstring
    _pyodide.jsbind pyodide pyodide.code pyodide.ffi pyodide.ffi.wrappers pyodide.webloop
    pyodide._package_loader _pylong pathlib site traceback zipimport
"""
# The interpreter has these inside it, and never looks for their files.
_FROZEN = """
    _collections_abc _sitebuiltins abc codecs genericpath importlib._bootstrap
    importlib._bootstrap_external importlib.machinery importlib.util io ntpath os posixpath site
    stat zipimport
"""
# Large, and imported only for `html.unescape` and for subprocesses, which nothing here uses.
_HOLLOWED = {"html/entities.py": b"html5 = None", "locale.py": b""}


def standard_library() -> Files:
    with zipfile.ZipFile(io.BytesIO(package_files(PYODIDE)["python_stdlib.zip"])) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    return sources | _HOLLOWED


def trimmed(library: Files, program: Files) -> Files:
    """The modules of `library` that `program` reaches, through imports in functions too."""
    prepared = json.loads(IMPORTS_FILE.read_bytes())
    if prepared["pyodide"] != PYODIDE.version:
        raise BuildError(
            f"{IMPORTS_FILE} is for another Pyodide: run python -m tools.stdlib_imports"
        )
    wanted = [one.module for path, source in program.items() for one in imports_in(path, source)]
    names = _followed(
        wanted + _RUNTIME_ROOTS.split(), lambda name: prepared["imports"].get(name, "").split()
    )
    return _modules(library, names - set(_FROZEN.split()))


def reachable(sources: Files, module: str) -> Files:
    """Those of `sources` that run when `module` is imported."""
    imports = {
        module_name(path): [one.module for one in imports_in(path, source) if not one.is_lazy]
        for path, source in sources.items()
    }
    return _modules(sources, _followed([module], lambda name: imports.get(name, ())))


def _followed(wanted: list[str], imports_of: Callable[[str], Iterable[str]]) -> set[str]:
    found: set[str] = set()
    while wanted:
        if (name := wanted.pop()) not in found:
            found.add(name)
            wanted += imports_of(name)
    return found


def _modules(files: Files, names: set[str]) -> Files:
    return {p: data for p, data in files.items() if module_name(p) in names}
