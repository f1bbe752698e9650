"""Runs a benchmark's function in the real page: the same runtime, bytecode and standard library."""

import inspect
import json
from pathlib import Path

from tests.browser.harness import built_site, chromium, run_python, serving


def in_browser(function, *arguments, bundles=("master",)):
    """`function(*arguments)` in Chromium; the arguments and the result travel as JSON.

    The function's whole file runs there, so at its top it may import only what the site ships.
    `bundles` are installed first.
    """
    source = Path(inspect.getfile(function)).read_text(encoding="utf-8")
    call = f"result = {function.__name__}(*__import__('json').loads({json.dumps(arguments)!r}))"
    with serving(built_site()) as server, chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.goto(server.address)
        page.wait_for_selector("body[data-phase=welcome]", timeout=120_000)
        for bundle in bundles:
            install = f"js.window.bundle = loader.install({bundle!r})"
            run_python(page, f"import js, loader\n{install}\nresult = 0")
            page.evaluate("() => window.bundle")
        return run_python(page, f"__name__ = 'benchmark'\nexec({source!r})\n{call}")
