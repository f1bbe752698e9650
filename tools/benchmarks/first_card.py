"""A first visit at 9 Mbit/s and 60 ms: the time and bytes until a card can be chosen.

python -m tools.benchmarks.first_card [FOLDER [SELECTOR]]

FOLDER is another game's site, to load beside ours; there SELECTOR matches a card to choose.
With no SELECTOR, it is another build of our own site.
"""

import statistics
import sys

from tests.browser.harness import built_site, chromium, files_in, serving, under
from tests.browser.player import CONTINUE

ROUNDS = 4
LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1e6}
# Presses the start button at once. `marks` gets the time at which each selector first matches.
STOPWATCH = """(selectors, start) => {
    window.marks = [];
    const check = () => selectors.forEach((selector, index) => {
        if (document.querySelector(selector)) marks[index] ??= performance.now();
    });
    new MutationObserver(check).observe(document, { subtree: true, attributes: true });
    addEventListener("DOMContentLoaded", () => document.querySelector(start)?.click());
}"""
ARRIVED_BY = """(time) => performance.getEntries()
    .filter((entry) => entry.responseEnd && entry.responseEnd <= time)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
OURS = ("body[data-phase=passing]", "body[data-mode]")


def load(browser, address, selectors):
    """Seconds and kilobytes to each selector."""
    page = browser.new_context(service_workers="block").new_page()
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", LINE)
    page.add_init_script(f"({STOPWATCH})({list(selectors)}, {CONTINUE!r})")
    page.goto(address, wait_until="commit")
    page.wait_for_function(f"() => marks[{len(selectors) - 1}]", polling=200, timeout=120_000)
    found = [
        (time / 1000, page.evaluate(ARRIVED_BY, time) / 1000) for time in page.evaluate("marks")
    ]
    page.context.close()
    return found


def main(folder=None, selector=None):
    files, visits = under("ours", built_site()), {"ours": OURS}
    if folder:
        files |= under("other", files_in(folder))
        visits["other"] = (selector,) if selector else OURS
    with serving(files) as server, chromium() as browser:
        # By its number, the server is not taken for a near one, which gets no packed twins.
        address = server.address.replace("localhost", "127.0.0.1")
        rounds = [
            [
                mark
                for name, marks in visits.items()
                for mark in load(browser, f"{address}{name}/", marks)
            ]
            for _ in range(ROUNDS)
        ]
    titles = ("a card can be chosen", "the engine has taken over")
    titles += ("the other's first card", "the other's engine")
    for title, found in zip(titles, zip(*rounds, strict=True), strict=False):
        seconds, size = map(statistics.median, zip(*found, strict=True))
        print(f"{title:28} {seconds:5.2f} s {size:7,.0f} KB")


if __name__ == "__main__":
    main(*sys.argv[1:])
