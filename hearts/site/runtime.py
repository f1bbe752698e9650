"""PyScript and Pyodide, cut down to the files that the game loads."""

import io
import json
import re
import zipfile

from hearts.site.bundler import script
from hearts.site.bytecode import CACHE_TAG, compiled
from hearts.site.files import Files
from hearts.site.packages import PYODIDE, PYSCRIPT, package_files
from hearts.site.stdlib import reachable, standard_library, trimmed

_PYSCRIPT_FILES = re.compile(r"dist/(core(-[\w-]+)?\.js|error-[\w-]+\.js)")


def runtime_files(program: Files) -> Files:
    """The runtime, with just the standard library that it and the `program` sources need."""
    pyodide = package_files(PYODIDE)
    files = {
        "interpreter.js": script("interpreter.js", as_module=True, packages=[PYODIDE]).encode(),
        # Stock nginx has no type for `.mjs`, and a browser runs no module without one.
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
    }
    for path, data in package_files(PYSCRIPT).items():
        if found := _PYSCRIPT_FILES.fullmatch(path):
            files[found[1]] = data
    library = trimmed(standard_library(), program | _pyscript_package())
    files["python_stdlib.zip"] = _zipped(compiled(library, keep=True))
    return files


def lock_file() -> object:
    """Pyodide's list of the packages on offer, emptied."""
    return json.loads(package_files(PYODIDE)["pyodide-lock.json"]) | {"packages": {}}


def pyscript_bytecode() -> Files:
    """A `__pycache__` for the package that PyScript writes out and imports at every start."""
    return {
        f"pyscript/__pycache__/{name.removeprefix('pyscript/')[:-4]}.{CACHE_TAG}.pyc": data
        for name, data in compiled(_pyscript_package(), keep=True).items()
        if name.endswith(".pyc")
    }


def _pyscript_package() -> Files:
    """The modules that `import pyscript` runs."""
    sources = {
        path.removeprefix("src/stdlib/"): data
        for path, data in package_files(PYSCRIPT).items()
        if path.startswith("src/stdlib/pyscript/")
    }
    return reachable(sources, "pyscript")


def _zipped(files: Files) -> bytes:
    """An archive with no compression: packing it whole does better, and imports are quicker."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # dated 1980, so that builds are identical
            entry.create_system = 3
            archive.writestr(entry, data)
    return buffer.getvalue()
