"""Lists the imports in a Python source file."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple


class Import(NamedTuple):
    module: str  # dotted; `from a import b` gives both `a` and `a.b`, which may be no module
    line: int
    is_lazy: bool  # inside a function, so not run when the file itself is imported


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@lru_cache(maxsize=2048)
def imports_in(path: str, source: bytes) -> tuple[Import, ...]:
    """Every module that the file can import, with the packages above each."""
    package = path.split("/")[:-1]
    found = []
    for statement, is_lazy in _statements(ast.parse(source, path), is_lazy=False):
        origin: list[str] = []
        if isinstance(statement, ast.ImportFrom):
            origin = package[: len(package) + 1 - statement.level] if statement.level else []
            origin += statement.module.split(".") if statement.module else []
        for alias in statement.names:
            parts = origin + alias.name.split(".")
            names = (".".join(parts[:end]) for end in range(1, len(parts) + 1))
            found += [Import(name, statement.lineno, is_lazy) for name in names]
    return tuple(dict.fromkeys(found))


def _statements(node: ast.AST, is_lazy: bool) -> Iterator[tuple[ast.Import | ast.ImportFrom, bool]]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node, is_lazy
    for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    is_lazy = is_lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    for child in getattr(node, "orelse", ()) if for_types else ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _statements(child, is_lazy)
