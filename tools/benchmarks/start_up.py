"""Time to the first card beside two empty PyScript pages, and the bytes that it takes.

python -m tools.benchmarks.start_up [ROUNDS]
"""

import gzip
import json
import statistics
import sys
import tempfile

from hearts.site.bundles import bundle_sources, python_sources
from hearts.site.bytecode import find_compiler
from hearts.site.packages import PYODIDE, PYSCRIPT, package_files
from hearts.site.runtime import runtime_files
from hearts.site.server import _TYPES
from tests.browser.harness import NO_NETWORK, built_site, chromium, serving, system_chromium, under

PLUGINS = ["codemirror", "deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal"]
# Presses the start button at once, and notes when the engine has the hand or Python has run.
STOPWATCH = """
window.longest = 0;
new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
window.finish = new Promise((resolve) => {
    window.done = () => resolve(performance.now());
    const isReady = () => document.querySelector("body[data-mode][data-phase=passing]");
    new MutationObserver(() => isReady() && done())
        .observe(document, { subtree: true, attributeFilter: ["data-phase", "data-mode"] });
});
addEventListener("DOMContentLoaded", () => {
    document.querySelector("[data-action=continue]")?.click();
});
"""


def empty_page(folder, suffix="mjs", plugins=()):
    config = {"plugins": [f"!{name}" for name in plugins]}
    return f"""<!doctype html><link rel="icon" href="data:,">
        <script type="module" src="{folder}/core.js"></script>
        <mpy-config>{json.dumps(config)}</mpy-config>
        <py-config>{json.dumps(config | {"interpreter": f"{folder}/pyodide.{suffix}"})}</py-config>
        <script type="py">import js; js.done()</script>""".encode()


def pages():
    site = built_site()
    runtime = runtime_files(python_sources(bundle_sources()).values())
    pyscript = {n.removeprefix("dist/"): d for n, d in package_files(PYSCRIPT).items()}
    return {
        **under("stock", pyscript | package_files(PYODIDE) | {"index.html": empty_page("/stock")}),
        **under("trimmed", runtime | {"index.html": empty_page("/trimmed", "js", PLUGINS)}),
        **under("game", site),
    }


def cold_and_warm(browser_type, address):
    """Seconds for a new profile's first visit, for its longest task, and for a second visit."""
    with tempfile.TemporaryDirectory() as profile:
        context = browser_type.launch_persistent_context(
            profile, executable_path=system_chromium(), args=[NO_NETWORK], reduced_motion="reduce"
        )
        context.add_init_script(STOPWATCH)
        page, times = context.new_page(), []
        for visit in range(2):
            page.goto(address)
            times.append(page.evaluate("finish") / 1000)
            if visit == 0:
                page.wait_for_timeout(200)  # a task is reported some time after its end
                times.append(page.evaluate("longest") / 1000)
            if "/game/" in address:
                page.locator("body[data-offline=ready]").wait_for()
            page.goto("about:blank")
        context.close()
    return times


def report_sizes(browser, server):
    page = browser.new_context(service_workers="block").new_page()
    asked = set()
    page.on("request", lambda r: asked.add(r.url.removeprefix(f"{server.address}game/")))
    page.add_init_script(STOPWATCH)
    page.goto(f"{server.address}game/index.html")
    page.evaluate("finish")
    site = built_site()
    welcome = [
        name for name in asked if name.startswith(("index", "assets/first", "assets/loader"))
    ]
    for title, names in {
        "welcome screen": welcome,
        "before the first card": asked & set(site),
        "embed script": ["embed.js"],
        "hearts.html": ["hearts.html"],
    }.items():
        plain = sum(len(site[name]) for name in names)
        packed = sum(len(gzip.compress(site[name], 6)) for name in names)
        print(f"{title:22} {plain / 1000:9,.1f} KB, gzipped {packed / 1000:8,.1f} KB")
    page.close()


def main(rounds=7):
    if find_compiler() is None:
        sys.exit("This benchmark is for the compiled build: it needs python3.14 or Node.")
    _TYPES["mjs"] = _TYPES["js"]  # the stock runtime has such files, and our site has none
    times = {"stock": [], "trimmed": [], "game": []}
    with serving(pages()) as server, chromium() as browser:
        report_sizes(browser, server)
        for _ in range(rounds):
            for name, found in times.items():
                found.append(cold_and_warm(browser.browser_type, f"{server.address}{name}/"))
    for index, kind in enumerate(("cold", "longest task when cold", "warm")):
        stock, trimmed, game = (
            statistics.median(t[index] for t in each) for each in times.values()
        )
        print(
            f"{kind}: stock {stock:.2f} s, trimmed {trimmed:.2f} s, game {game:.2f} s; "
            f"game / stock {game / stock:.2f}, game / trimmed {game / trimmed:.2f}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
