"""Online play through a local broker: the deals, the longest task, a card's delay and a reload.

python -m tools.benchmarks.online [RELOADS]
"""

import json
import os
import statistics
import sys
import tempfile
import time

from tests.browser.brokers import Broker
from tests.browser.friends import everyone_in, join, open_table, play_until, step
from tests.browser.harness import built_site, chromium, serving
from tests.browser.player import CONTINUE, PATIENCE_MS, until

FRAME_MS = 1000 / 60
FIRST_DEAL_MS, TASK_MS = 3000, 50  # the targets
IDLE_SECONDS = 9
PHONE = {"width": 390, "height": 844}

# Notes when things are clicked and shown, on the machine's one clock.
STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
window.marks = { clicked: {}, shown: {} };
const noteClick = ({ target }) => (marks.clicked[target.dataset.card ?? "button"] = now());
addEventListener("click", noteClick, true);
new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll("[data-zone=trick] [data-card]")) {
        marks.shown[dataset.card] ??= now();
    }
}).observe(document, { subtree: true, childList: true });

// "py:ready" comes before any of the game's Python has run, its imports included.
addEventListener("py:ready", () => (marks.python ??= now()), true);
new MutationObserver(() => {
    if (document.body?.dataset.phase === "passing") marks.table ??= now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
"""
# A bare MQTT.js client in a page, publishing a message of a card's size to itself.
ROUND_TRIPS = """async (url) => {
    const { path } = JSON.parse(document.getElementById("site").textContent).files["mqtt.js"];
    const mqtt = (await import(new URL(path, location.href))).default;
    const client = await mqtt.connectAsync(url, { timerVariant: "native" });
    await client.subscribeAsync("echo");
    const times = [];
    while (times.length < 40) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        const start = performance.now();
        await new Promise((done) => client.once("message", done).publish("echo", "x".repeat(400)));
        times.push(performance.now() - start);
    }
    client.end();
    return times;
}"""


def marks_of(pages):
    return [page.evaluate("() => marks") for page in pages]


def deal_time(pages, waiting):
    """From the first page's press until each of `waiting` shows its cards, in ms."""
    for page in pages:
        page.evaluate("() => void (marks.table = undefined)")
    pages[0].locator(CONTINUE).click()
    for page in waiting:
        until(page, "passing")
    marks = marks_of(waiting)
    return max(one["table"] for one in marks) - marks[0]["clicked"]["button"]


def card_delays(pages):
    """Play a hand unhurriedly. Returns each card's delay to each other page, in ms."""
    play_until(pages, lambda phases: "passing" not in phases)
    for page in pages:
        page.evaluate("() => void (marks.clicked = {})")
    phases = []
    while not phases or not everyone_in("hand-over")(phases):
        phases = []
        for page in pages:
            phases.append(step(page, presses=False))
            time.sleep(0.25 if phases[-1] == "playing" else 0)
    marks = marks_of(pages)
    return [
        other["shown"][card] - clicked
        for own in marks
        for card, clicked in own["clicked"].items()
        for other in marks
        if other is not own and other["shown"].get(card, 0) > clicked
    ]


def traced(browser, work):
    """What `work` returns, and the processor time in ms of each task on the pages' main threads.

    Unlike the time by the clock, that is about the same on a busy machine.
    """
    browser.start_tracing(categories=["disabled-by-default-devtools.timeline"])
    result = work()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main)
    return result, sorted(task.get("tdur", 0) / 1000 for task in tasks)


def reload_time(page):
    """From Python being ready to the cards being on screen, in ms."""
    page.reload()
    marks = page.wait_for_function("() => marks.table && marks", polling=500).json_value()
    return marks["table"] - marks["python"]


def main(reloads=3):
    with (
        tempfile.TemporaryDirectory() as folder,
        Broker(folder) as broker,
        serving(built_site(broker.url)) as server,
        chromium() as browser,
    ):
        pages = []
        for _ in range(4):
            context = browser.new_context(service_workers="block", viewport=PHONE)
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(STOPWATCH)
            pages.append(context.new_page())
        link = open_table(pages[0], f"{server.address}?pace=instant", "Ana")
        for guest in pages[1:]:
            join(guest, link)
        with broker.overheard() as (_, heard):
            time.sleep(IDLE_SECONDS)
            idle = len(heard) / IDLE_SECONDS, sum(len(data) for _, data in heard) / IDLE_SECONDS
        first, dealing = traced(browser, lambda: deal_time(pages, pages))
        delays, playing = traced(browser, lambda: card_delays(pages))
        trip = statistics.median(pages[0].evaluate(ROUND_TRIPS, broker.url))
        second = deal_time(pages, pages[:1])
        reloaded = statistics.median(reload_time(pages[0]) for _ in range(reloads))

    print(f"Four pages, at a load average of {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    print(f"First deal: {first:.0f} ms, {first / FIRST_DEAL_MS:.2f} of the target")
    print(f"Second deal: {second:.0f} ms")
    print(f"Processor time of all four pages for the first deal: {sum(dealing):.0f} ms")
    for name, tasks in (("first deal", dealing), ("hand, the next deal and the check", playing)):
        longest = ", ".join(f"{ms:.0f}" for ms in tasks[:-9:-1])
        print(f"Longest tasks of the {name}: {longest} ms; {tasks[-1] / TASK_MS:.2f} of the target")
    allowed, median = trip + 2 * FRAME_MS, statistics.median(delays)
    print(f"Broker's round trip {trip:.1f} ms; with two frames {allowed:.1f} ms")
    print(f"Card: median {median:.0f} ms, {median / allowed:.2f} of that ({len(delays)} timings)")
    print(f"Reload: cards after {reloaded / 1000:.2f} s")
    print(f"Idle: {idle[0]:.1f} messages and {idle[1] / 1000:.2f} kB a second")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
