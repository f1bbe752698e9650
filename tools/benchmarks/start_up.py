"""Time to the first card beside two empty PyScript pages, and the bytes that it takes.

python -m tools.benchmarks.start_up [ROUNDS [FOLDER]]

FOLDER is another build, such as the last release's, to time in place of the empty pages.
"""

import json
import statistics
import sys
import tempfile

from hearts.site.bundles import bundle_sources, python_sources
from hearts.site.bytecode import find_compiler
from hearts.site.packages import PYODIDE, PYSCRIPT, package_files
from hearts.site.runtime import lock_file, runtime_files
from hearts.site.server import _TYPES
from tests.browser.downloads import downloads, sent
from tests.browser.harness import (
    NO_NETWORK,
    built_site,
    chromium,
    files_in,
    serving,
    system_chromium,
    under,
)

PLUGINS = ["codemirror", "deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal"]
# Presses the start button at once, and notes when the engine has the hand or Python has run.
STOPWATCH = """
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


def empty_page(folder, plugins=()):
    config = {"plugins": [f"!{name}" for name in plugins]}
    return f"""<!doctype html><link rel="icon" href="data:,">
        <script type="module" src="{folder}/core.js"></script>
        <mpy-config>{json.dumps(config)}</mpy-config>
        <py-config>{json.dumps(config | {"interpreter": f"{folder}/pyodide.mjs"})}</py-config>
        <script type="py">import js; js.done()</script>""".encode()


def empty_sites():
    pyscript = {n.removeprefix("dist/"): d for n, d in package_files(PYSCRIPT).items()}
    stock = pyscript | package_files(PYODIDE)
    trimmed = stock | runtime_files(python_sources(bundle_sources()))
    trimmed["pyodide-lock.json"] = json.dumps(lock_file()).encode()
    return {
        "stock": stock | {"index.html": empty_page("/stock")},
        "trimmed": trimmed | {"index.html": empty_page("/trimmed", PLUGINS)},
    }


def cold_and_warm(browser_type, address, is_game):
    """Seconds by kind, for a new profile's first visit and for a second one in another tab."""
    times = {}
    with tempfile.TemporaryDirectory() as profile:
        context = browser_type.launch_persistent_context(
            profile, executable_path=system_chromium(), args=[NO_NETWORK], reduced_motion="reduce"
        )
        context.add_init_script(STOPWATCH)
        for visit in ("cold", "warm"):
            page = context.new_page()
            session = context.new_cdp_session(page)
            session.send("Performance.enable")
            page.goto(address)
            times[visit] = page.evaluate("finish") / 1000
            used = {
                m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]
            }
            times[f"{visit}, main thread's processor time"] = used["ThreadTime"]
            times[f"{visit}, all threads' processor time"] = used["ProcessTime"]
            if is_game:
                page.locator("body[data-offline=ready]").wait_for(timeout=120_000)
            page.close()
        context.close()
    return times


def report_sizes(browser, site):
    for title, names in downloads(browser, site).items():
        plain = sum(len(site[name]) for name in names)
        print(f"{title:22} {plain / 1000:9,.1f} KB, gzipped {sent(site, names) / 1000:8,.1f} KB")


def main(rounds=7, folder=None):
    if find_compiler() is None:
        sys.exit("This benchmark is for the compiled build: it needs python3.14 or Node.")
    _TYPES["mjs"] = _TYPES["js"]  # the stock runtime has such files, and our site has none
    games = {"game": built_site()} | ({"other": files_in(folder)} if folder else {})
    sites = games if folder else games | empty_sites()
    files = {path: data for name in sites for path, data in under(name, sites[name]).items()}
    times = {name: [] for name in sites}
    with serving(files) as server, chromium() as browser:
        for name, site in games.items():
            print(name)
            report_sizes(browser, site)
        for _ in range(int(rounds)):
            for name, found in times.items():
                address = f"{server.address}{name}/"
                found.append(cold_and_warm(browser.browser_type, address, name in games))
    for kind in times["game"][0]:
        medians = {n: statistics.median(t[kind] for t in found) for n, found in times.items()}
        game = medians.pop("game")
        others = (f"{n} {time:.2f} s, game / {n} {game / time:.2f}" for n, time in medians.items())
        print(f"{kind}: game {game:.2f} s; {'; '.join(others)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
