"""Bundles and minifies the site's JavaScript and CSS with esbuild.

esbuild is one native program, fetched from npm like the runtime, so the build needs no Node.
"""

import json
import os
import platform
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from hearts.site.files import WEB, BuildError, Files, cache_folder, web_text, write_files
from hearts.site.packages import Package, package_files

# The oldest browsers that can play. gate.js turns older ones away, and esbuild writes for these.
OLDEST_BROWSERS = {"safari": "16.5", "chrome": "112", "firefox": "128"}

_VERSION = "0.28.2"
_HASHES = {
    "darwin-arm64": (
        "n4KqkOQrraxHJcgjM1RvwbigfQKIKJVpM7xp+KsxiyUSrRdIXnt73VhrPAx0fV44hgfmIVKjxMN9J1t5jySVkw=="
    ),
    "darwin-x64": (
        "uq6suIWYP37qzGddBKPw5QEQPi6HiLGsO7UmkpfyaYNQ3D+rN6w6WfwH+nuqcGXWvawGwxOEroO4YGnFh95azw=="
    ),
    "linux-arm": (
        "XlDnu2q5yoqems+xay6wSAcg9DDD7K9RLKZEBOMZm3ckNpJBvOX20tSfby8KfrrhINDyv9V2YVZKY/SpoGJI8w=="
    ),
    "linux-arm64": (
        "pW4AC0P3it8c7do9MVM4p51FzHzdM/TZrerurgRcHJ2WTa1VQ1CIq18xncfpBJw4ojkiZZrKW2yIBWBP92j6Ug=="
    ),
    "linux-x64": (
        "4xTZr1FUmSoQW4XIWmit3tzQrUTZM+N3P0XV8xROKYF50XfI7xeO90+1bZvNwxIufQ9hDQVRJH5YhgPVF8A/HQ=="
    ),
    "win32-arm64": (
        "PIhhEkE9uPBleRBrQEJpUn7MBnibZzbGzYWPmY3x+YoVg/95zbjB4CxPPOQ8l5tYYM4mMaCthF8/1DIfBQQyWQ=="
    ),
    "win32-x64": (
        "5ebpxr3nWMzrL/rnUI755Jkuee0bHL/Gq0WTF9lvcpv73wAp5eu8MfBUgWK9bhWvZjj7yX8etf/8tI8Ney695g=="
    ),
}
# npm's names for what Python calls the system and the processor.
_SYSTEMS = {"Darwin": "darwin", "Linux": "linux", "Windows": "win32"}
_PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "armv7l": "arm"}
_TARGET = ",".join(name + version for name, version in OLDEST_BROWSERS.items())


def script(
    entry: str,
    *,
    as_module: bool = False,
    old_syntax: bool = False,
    packages: Sequence[Package] = (),
    values: Mapping[str, object] | None = None,
    swaps: Mapping[str, str] | None = None,
) -> str:
    """One minified script, made of `entry` in web/scripts and all that it imports.

    `as_module` keeps the entry's exports, and `old_syntax` refuses anything newer than ES5.
    The scripts can import `packages` by name, and `values` from "./from-build.json".
    `swaps` names scripts to take in place of others.
    """
    folder = WEB / "scripts"
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.js")
    }
    files |= {name: files[other] for name, other in (swaps or {}).items()}
    files["from-build.json"] = json.dumps(values).encode()
    for package in packages:
        contents = package_files(package).items()
        files |= {f"node_modules/{package.name}/{name}": data for name, data in contents}
    kind = ["--format=esm"] if as_module else ["--format=iife", '--banner:js="use strict";']
    kind += ["--external:node:*", "--external:ws"]  # what Pyodide imports outside a browser
    return _run(files, entry, "--bundle", *kind, f"--target={'es5' if old_syntax else _TARGET}")


def styles(*names: str) -> str:
    """These sheets of web/css as one, minified, and with nested rules written out."""
    files = {f"{name}.css": web_text(f"css/{name}.css").encode() for name in names}
    files["all-sheets.css"] = "".join(f'@import "./{name}";' for name in files).encode()
    return _run(files, "all-sheets.css", "--bundle", f"--target={_TARGET}")


def _run(files: Files, *arguments: str) -> str:
    # A warning is a mistake too, such as a misspelt property or a brace that is never closed.
    options = ["--minify", "--legal-comments=none", "--log-level=warning", "--color=false"]
    with tempfile.TemporaryDirectory() as folder:
        write_files(files, Path(folder))
        try:
            done = subprocess.run(
                [_esbuild(), *arguments, *options], cwd=folder, capture_output=True
            )
        except OSError as error:
            raise BuildError(f"cannot run {error.filename}: {error.strerror}") from None
    if done.returncode or done.stderr:
        said = " ".join(done.stderr.decode(errors="replace").split())
        raise BuildError(f"bundling {arguments[0]} failed: {said[:400]}")
    return done.stdout.decode()


@cache
def _esbuild() -> Path:
    """The pinned program for this machine, or on a rarer machine the one on the path."""
    processor = platform.machine().lower()
    machine = f"{_SYSTEMS.get(platform.system())}-{_PROCESSORS.get(processor, processor)}"
    if machine not in _HASHES:
        if found := shutil.which("esbuild"):
            return Path(found)
        raise BuildError(f"on {platform.system()} {processor}, the build needs esbuild on the path")
    files = package_files(Package(f"@esbuild/{machine}", _VERSION, _HASHES[machine]))
    program = files.get("esbuild.exe") or files["bin/esbuild"]
    name = f"esbuild-{_VERSION}-{machine}{'.exe' * ('esbuild.exe' in files)}"
    try:
        return _installed(program, cache_folder() / name)
    except OSError:  # the cache is optional
        return _installed(program, Path(_scratch_folder().name) / name)


def _installed(program: bytes, path: Path) -> Path:
    if not (os.access(path, os.X_OK) and path.read_bytes() == program):
        partial = path.with_name(f"{path.name}.{os.getpid()}")
        write_files({partial.name: program}, path.parent)
        partial.chmod(0o755)
        partial.replace(path)
    return path.absolute()


@cache
def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """A folder that lasts until the build ends."""
    return tempfile.TemporaryDirectory()
