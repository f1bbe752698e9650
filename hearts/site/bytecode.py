"""Compiles sources to the browser's bytecode, which spares it most of its start-up."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from hearts.site.files import BuildError, Files, cached, digest, pack, report, unpack, write_files
from hearts.site.packages import PYODIDE, package_files

Compiler = Callable[[Path], list[str]]  # a work folder → the command that runs a program there
CACHE_TAG = "cpython-314"  # in the names of files in `__pycache__`

# Without columns in tracebacks, or the game's own annotations, it is a fifth smaller.
_COMPILE = """
import ast, importlib.util, marshal, pathlib
for path in sorted(pathlib.Path("sources").rglob("*.py")):
    name, tree = path.relative_to("sources").as_posix(), ast.parse(path.read_bytes())
    for node in ast.walk(tree) if name.startswith(("hearts/", "page/")) else ():
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.copy_location(ast.Constant(None), node)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    path.with_suffix(".pyc").write_bytes(unchecked + marshal.dumps(code))
"""
_UNDER_NODE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/home/pyodide/sources", "sources");
python.runPython(process.argv[2]);
"""
_IS_RELEASED_3_14 = "import sys; v = sys.version_info; sys.exit(v[:2] + v[3:4] != (3, 14, 'final'))"
_IS_NODE_18 = "process.exit(+(parseInt(process.versions.node) < 18))"


def compiled(files: Files, *, keep: bool = False) -> Files:
    """`files` with each `.py` replaced by its `.pyc`, or unchanged if nothing here can compile.

    `keep` caches the result, for inputs that rarely change.
    """
    compiler = find_compiler()
    if compiler is None:
        return files
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    others = {name: data for name, data in files.items() if name not in sources}
    if not keep:
        return others | _run(compiler, sources)
    key = digest(sources | {"script": _COMPILE.encode(), "by": compiler.__name__.encode()})
    return others | unpack(cached(f"bytecode-{key}", lambda: pack(_run(compiler, sources))))


@cache
def find_compiler() -> Compiler | None:
    for python in (sys.executable, shutil.which("python3.14")):
        if python and _succeeds([python, "-c", _IS_RELEASED_3_14]):

            def native(folder: Path, python: str = python) -> list[str]:
                return [python, "-P", "-c"]

            return native
    node = shutil.which("node")
    if node and _succeeds([node, "-e", _IS_NODE_18]):

        def pyodide(folder: Path) -> list[str]:
            write_files(package_files(PYODIDE), folder)
            (folder / "compile.mjs").write_text(_UNDER_NODE)
            return [node, "compile.mjs"]

        return pyodide
    report("Neither python3.14 nor Node is here, so the site gets source, which starts slower.")
    return None


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def _run(compiler: Compiler, sources: Files) -> Files:
    return run_python(compiler, _COMPILE, sources)


def run_python(compiler: Compiler, program: str, sources: Files) -> Files:
    """Run `program` in the browser's Python beside a folder `sources`. Returns what it adds."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_files(sources, folder / "sources")
        environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}
        command = [*compiler(folder), program]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
        if done.returncode:
            lines = done.stderr.decode(errors="replace").splitlines()
            cause = [line[:200] for line in lines if "Error" in line][-1:] or lines[-1:]
            raise BuildError(f"compiling to bytecode failed: {''.join(cause)}")
        paths = {
            p.relative_to(folder / "sources").as_posix(): p for p in folder.glob("sources/**/*.*")
        }
        return {n: p.read_bytes() for n, p in paths.items() if n not in sources and p.is_file()}
