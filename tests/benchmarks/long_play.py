"""The longest main-thread task at each level, and growth in memory and nodes over 100 hands.

python -m tests.benchmarks.long_play
"""

import json

from hearts.robots import LEVELS
from tests.browser.harness import built_site, chromium, run_python, serving
from tests.browser.player import CONTINUE, LEGAL, start

# Plays whole hands inside the page, each click in a task of its own.
PLAY = """([hands, legal, primary]) => new Promise((resolve) => {
    const step = () => {
        const phase = document.body.dataset.phase;
        const cards = [...document.querySelectorAll(`${legal}:not([aria-pressed=true])`)];
        if (phase.endsWith("-over") && --hands === 0) return resolve();
        if (phase === "playing" || (phase === "passing" && cards.length > 10)) cards.pop().click();
        else if (phase !== "waiting") document.querySelector(primary).click();
        setTimeout(step, 5);
    };
    step();
})"""
PYTHON_MEMORY = """
import gc, _pyscript
gc.collect()
result = [len(gc.get_objects()), _pyscript.interpreter._module.HEAP8.length]
"""


def play(page, hands):
    page.evaluate(PLAY, [hands, LEGAL, CONTINUE])


def longest_tasks(browser, address):
    for level in LEVELS:
        page = browser.new_context(service_workers="block").new_page()
        start(page, f"{address}?pace=fast&seed=tasks&level={level}")
        page.wait_for_timeout(2000)  # a look at the cards, while the browser finishes compiling
        browser.start_tracing(
            page=page, categories=["toplevel", "disabled-by-default-devtools.timeline"]
        )
        play(page, 1)
        events = json.loads(browser.stop_tracing())["traceEvents"]
        main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
        tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main]
        wall, cpu = (max(task.get(key, 0) for task in tasks) / 1000 for key in ("dur", "tdur"))
        print(f"{level:7} longest of {len(tasks)} tasks: {wall:.0f} ms, {cpu:.0f} ms of CPU")
        page.close()


def growth(browser, address):
    page = browser.new_context(service_workers="block").new_page()
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    # One hand to a game: every measurement finds the same screen, and every game is archived.
    start(page, f"{address}?pace=instant&target=1")
    played = 0
    for hands in (20, 50, 50):
        play(page, hands)
        played += hands
        objects, heap = run_python(page, PYTHON_MEMORY)
        for _ in range(3):
            session.send("HeapProfiler.collectGarbage")
        found = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        print(
            f"after {played:3} hands: {found['Nodes']:.0f} nodes, "
            f"{found['JSEventListeners']:.0f} listeners, "
            f"{found['JSHeapUsedSize'] / 1e6:.1f} MB of JavaScript, "
            f"{objects} Python objects, {heap / 1e6:.1f} MB of WebAssembly memory"
        )
        page.locator(CONTINUE).click()


if __name__ == "__main__":
    with serving(built_site()) as server, chromium() as launched:
        longest_tasks(launched, server.address)
        growth(launched, server.address)
