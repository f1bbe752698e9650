"""Writes down what each module of Pyodide's standard library imports, for the build to trim it by.

python -m tools.stdlib_imports

Run it after changing Pyodide's version. It needs python3.14 or Node, to parse that library.
"""

import json
import sys
from pathlib import Path

from hearts.site import imports
from hearts.site.bytecode import find_compiler, run_python
from hearts.site.packages import PYODIDE
from hearts.site.stdlib import IMPORTS_FILE, standard_library

# The library imports these only inside functions that no page calls (self-tests, prompts, sockets,
# archives) or behind a guard. Following those imports would bring in most of it.
NEVER_CALLED = """
    _pydatetime _pyio _pyrepl _ssl _strptime argparse bz2 calendar code codeop compression csv
    asyncio.windows_events asyncio.windows_utils concurrent.futures.interpreter
    concurrent.futures.process concurrent.futures.thread concurrent.interpreters ctypes
    _py_abc _threading_local
    decimal difflib doctest email fractions getopt getpass gettext gzip http importlib.metadata
    importlib.readers importlib.resources lzma mimetypes multiprocessing optparse pdb pickle
    plistlib pprint py_compile pydoc pyodide.console pyodide.http rlcompleter runpy ssl statistics
    tarfile tomllib tracemalloc unittest urllib webbrowser xml
"""
LIST_IMPORTS = """
import json, pathlib
found = {}
for path in pathlib.Path("sources").rglob("*.py"):
    name, source = path.relative_to("sources").as_posix(), path.read_bytes()
    lines = source.split(b"\\n")
    found[module_name(name)] = [
        (one.module, lines[one.line - 1][:1].isspace()) for one in imports_in(name, source)
    ]
pathlib.Path("sources/found.json").write_text(json.dumps(found))
"""


def prepared_text():
    compiler = find_compiler() or sys.exit("This needs python3.14 or Node.")
    program = Path(imports.__file__).read_text(encoding="utf-8") + LIST_IMPORTS
    found = json.loads(run_python(compiler, program, standard_library())["found.json"])
    skipped = tuple(f"{name}." for name in NEVER_CALLED.split())
    graph = {}
    for module, pairs in sorted(found.items()):
        names = {n for n, is_nested in pairs if not (is_nested and f"{n}.".startswith(skipped))}
        graph[module] = " ".join(sorted(names & found.keys() - {module}))
    listed = {module: names for module, names in graph.items() if names}
    return json.dumps({"pyodide": PYODIDE.version, "imports": listed}, indent=0) + "\n"


if __name__ == "__main__":
    IMPORTS_FILE.write_bytes(prepared_text().encode())
