"""The longest main-thread task at each level, and growth in memory and nodes over 100 hands.

python -m tools.benchmarks.long_play
"""

import json

from hearts.robots import LEVELS
from tests.browser.harness import built_site, chromium, run_python, serving
from tests.browser.player import CONTINUE, LEGAL, start, visit

# For about this long after start-up, the browser's compiler threads compete for the cores.
COMPILING_MICROSECONDS = 2_000_000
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
result = [len(gc.get_objects()) + gc.get_freeze_count(), _pyscript.interpreter._module.HEAP8.length]
"""


def play(page, hands):
    page.evaluate(PLAY, [hands, LEGAL, CONTINUE])


def trace(browser, page, work):
    """The longest main-thread tasks while `work` runs."""
    browser.start_tracing(
        page=page, categories=["toplevel", "disabled-by-default-devtools.timeline"]
    )
    work(page)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main]
    settled = min(task["ts"] for task in tasks) + COMPILING_MICROSECONDS

    def longest(key, since=0):
        return max(task.get(key, 0) for task in tasks if task["ts"] >= since) / 1000

    return (
        f"longest task {longest('tdur'):.0f} ms of CPU; by the clock {longest('dur'):.0f} ms, "
        f"and {longest('dur', settled):.0f} ms once compiled"
    )


def play_and_deal(page):
    page.locator(LEGAL).last.click()  # a real click, so that there is sound
    play(page, 1)
    page.locator(CONTINUE).click()
    page.wait_for_timeout(1000)


def longest_tasks(address, level):
    """In new browsers, with no pause after start-up, since cold code is the slowest."""
    address += f"?pace=fast&seed=tasks&level={level}"
    with chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        start(page, address)
        saved = page.context.storage_state()
        print(f"{level:7} new     {trace(browser, page, play_and_deal)}")
    with chromium() as browser:
        page = browser.new_context(service_workers="block", storage_state=saved).new_page()
        visit(page, address)
        print(f"{level:7} resumed {trace(browser, page, play_and_deal)}")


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
        page.wait_for_timeout(500)  # the game is still being archived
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
    with serving(built_site()) as server:
        for name in LEVELS:
            longest_tasks(server.address, name)
        with chromium() as launched:
            growth(launched, server.address)
