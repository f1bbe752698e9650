"""Chromium and local servers, for the browser tests and the benchmarks."""

import contextlib
import functools
import os
import shutil
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from hearts.site import bytecode
from hearts.site.assemble import assemble
from hearts.site.files import digest, pack, unpack
from hearts.site.packages import PYODIDE, Package
from hearts.site.server import SiteServer

AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
BYTECODE = Path(__file__).parents[2] / ".pytest_cache" / "bytecode"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Request routing does not see WebSockets or service workers, so names are cut off as well.
NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def system_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


@contextlib.contextmanager
def chromium(*arguments):
    """The system's Chromium, or else Playwright's own. With neither, this raises."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=system_chromium(), args=[NO_NETWORK, *arguments]
        )
        yield browser
        browser.close()


def _compile_once(compiler, sources, compile_afresh=bytecode._run):
    """Compiling is most of a build, so workers and later runs share the latest result."""
    key = digest(sources | {"": (bytecode._COMPILE + PYODIDE.version).encode()}).encode()
    with contextlib.suppress(OSError):
        if (kept := BYTECODE.read_bytes()).startswith(key):
            return unpack(kept[len(key) :])
    built = compile_afresh(compiler, sources)
    BYTECODE.parent.mkdir(exist_ok=True)
    partial = BYTECODE.with_suffix(f".{os.getpid()}")
    partial.write_bytes(key + pack(built))
    partial.replace(BYTECODE)
    return built


bytecode._run = _compile_once


@functools.cache
def built_site(*relays):
    return assemble(relays)


@contextlib.contextmanager
def serving(files):
    """Yields the server. Its `files` can be replaced while it runs."""
    with SiteServer(0) as server:
        server.files = files
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def run_python(page, source):
    """Run Python in the game's own interpreter. It must set `result` to a JSON value."""
    wrapped = (
        "import js, json, traceback\nscope = {}\ntry:\n"
        f"    exec({source!r}, scope)\n"
        "    js.window.pythonDone(json.dumps({'result': scope['result']}))\n"
        "except Exception:\n"
        "    js.window.pythonDone(json.dumps({'error': traceback.format_exc()}))"
    )
    answer = page.evaluate(
        """(code) => new Promise((resolve) => {
            window.pythonDone = (text) => resolve(JSON.parse(text));
            const script = Object.assign(document.createElement("script"), { type: "py" });
            script.textContent = code;
            document.head.append(script);
        })""",
        wrapped,
    )
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return answer["result"]
