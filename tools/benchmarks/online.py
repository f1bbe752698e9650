"""Online play through a local broker: a card's delay, a reload, and an idle table's traffic.

python -m tools.benchmarks.online [RELOADS]
"""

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
IDLE_SECONDS = 12
PHONE = {"width": 390, "height": 844}

# Notes when each card is clicked and when it enters the table, on the machine's one clock.
STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
window.marks = { clicked: {}, shown: {}, heard: [] };
addEventListener("click", ({ target }) => (marks.clicked[target.dataset.card] = now()), true);
new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll("[data-zone=trick] [data-card]")) {
        marks.shown[dataset.card] ??= now();
    }
}).observe(document, { subtree: true, childList: true });

// "py:ready" comes before any of the game's Python has run, its imports included.
// A sealed message that opens is a word from the other side.
addEventListener("py:ready", () => (marks.python ??= now()), true);
new MutationObserver(() => {
    if (/passing|playing|waiting/.test(document.body?.dataset.phase)) marks.table ??= now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
const { decrypt } = SubtleCrypto.prototype;
SubtleCrypto.prototype.decrypt = async function (...values) {
    const text = await decrypt.apply(this, values);
    marks.heard.push(now());
    return text;
};
"""
# A bare MQTT.js client in a page, publishing a message of a state's size to itself.
ROUND_TRIPS = """async (url) => {
    const { path } = JSON.parse(document.getElementById("site").textContent).files["mqtt.js"];
    const mqtt = (await import(new URL(path, location.href))).default;
    const client = await mqtt.connectAsync(url, { timerVariant: "native" });
    await client.subscribeAsync("echo");
    const times = [];
    while (times.length < 40) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        const start = performance.now();
        await new Promise((done) => client.once("message", done).publish("echo", "x".repeat(700)));
        times.push(performance.now() - start);
    }
    client.end();
    return times;
}"""


def card_delays(pages):
    """Plays a hand unhurriedly. Returns the delays in ms by route."""
    play_until(pages, lambda phases: "passing" not in phases)
    for page in pages:
        page.evaluate("() => void (marks.clicked = {})")
    while True:
        phases = []
        for page in pages:
            phases.append(step(page, presses=False))
            time.sleep(0.25 if phases[-1] == "playing" else 0)
        if everyone_in("hand-over")(phases):
            break
    marks = [page.evaluate("() => marks") for page in pages]
    delays = {"host to guest": [], "guest to host": [], "guest to guest": []}
    for player, own in enumerate(marks):
        for card, clicked in own["clicked"].items():
            for viewer, other in enumerate(marks):
                if viewer != player and other["shown"].get(card, 0) > clicked:
                    route = " to ".join("guest" if seat else "host" for seat in (player, viewer))
                    delays[route].append(other["shown"][card] - clicked)
    return delays


def reload_time(page, guest):
    """From Python being ready to a table on screen and `guest` hearing from the host, in ms."""
    page.reload()
    page.wait_for_function("() => marks.table", polling=500)
    marks = page.evaluate("() => marks")
    first_word = "(since) => marks.heard.find((time) => time > since)"
    heard = guest.wait_for_function(first_word, arg=marks["python"], polling=500).json_value()
    return marks["table"] - marks["python"], max(marks["table"], heard) - marks["python"]


def traffic(heard):
    sealed = [len(topic) + len(payload) for topic, payload in heard if topic.startswith("hearts/")]
    heard.clear()
    return len(sealed), sum(sealed)


def main(reloads=5):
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
        host = pages[0]
        link = open_table(host, f"{server.address}?pace=instant", "Ana")
        for guest in pages[1:]:
            join(guest, link)
        with broker.overheard() as (_, heard):
            time.sleep(IDLE_SECONDS)
            idle = [amount / IDLE_SECONDS for amount in traffic(heard)]
            host.locator(CONTINUE).click()
            for page in pages:
                until(page, "passing")
            delays = card_delays(pages)
        trip = statistics.median(host.evaluate(ROUND_TRIPS, broker.url))
        host.locator(CONTINUE).click()
        until(host, "passing")
        returns = {
            who: [reload_time(page, pages[1]) for _ in range(reloads)]
            for who, page in (("guest", pages[1]), ("host", host))
        }

    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    allowed = trip + 2 * FRAME_MS
    print(f"Broker's round trip {trip:.1f} ms; with two frames {allowed:.1f} ms")
    for route, times in delays.items():
        median, late = statistics.median(times), statistics.quantiles(times, n=10)[-1]
        print(
            f"Card, {route}: median {median:.0f} ms, {median / allowed:.2f} of that; "
            f"90th percentile {late:.0f} ms ({len(times)} timings)"
        )
    for who, times in returns.items():
        shown, back = map(statistics.median, zip(*times, strict=True))
        print(
            f"Reloaded {who}: table after {shown / 1000:.2f} s, in touch after {back / 1000:.2f} s"
        )
    print(f"Idle: {idle[0]:.1f} messages and {idle[1] / 1000:.2f} kB a second")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
