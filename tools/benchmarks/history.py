"""Start-up, a move and the statistics with 200 games of history, and with 2,000.

python -m tools.benchmarks.history
"""

import statistics
import time

from hearts.storage import backup
from tests.browser import player
from tests.browser.harness import built_site, chromium, serving
from tests.table.sitting import finished_game
from tools.benchmarks.start_up import STOPWATCH

ROUNDS = 9
TIME_A_CLICK = """(selector) => {
    const start = performance.now();
    document.querySelector(selector).click();
    return performance.now() - start;
}"""
TIME_THE_STATISTICS = """() => new Promise((resolve) => {
    const start = performance.now();
    const check = () => document.querySelector(".games") && resolve(performance.now() - start);
    new MutationObserver(check)
        .observe(document.getElementById("panel"), { subtree: true, childList: true });
    const buttons = [...document.querySelectorAll("#panel button")];
    buttons.find((button) => button.textContent.includes("history")).click();
})"""


def with_history(browser, address, count):
    samples = [finished_game(seed, target=100) for seed in range(20)]
    games = (samples[n % 20]._replace(id=f"g{n}", time=10**12 + n * 10**7) for n in range(count))
    data = "".join(backup.Backup([game.to_text() for game in games]).parts()).encode()
    page = browser.new_context(service_workers="block").new_page()
    player.start(page, address)
    player.open_menu(page, "Export and import")
    start = time.perf_counter()
    page.locator("#import").set_input_files({"name": "all.json", "mimeType": "", "buffer": data})
    page.get_by_text(f"Added {count} games").wait_for(timeout=900_000)
    print(
        f"importing {count} games ({len(data) / 1e6:.1f} MB): {time.perf_counter() - start:.0f} s"
    )
    page.add_init_script(STOPWATCH)
    return page


def measure(page):
    page.locator("#panel-close").click()  # a reload would bring the panel back
    page.wait_for_url("**/#/")
    page.reload()
    start_up = page.evaluate("finish")
    move = statistics.median(page.evaluate(TIME_A_CLICK, player.HAND) for _ in range(20))
    page.locator("[data-action=menu]:visible").click()
    page.locator(".menu").wait_for()
    return start_up, move, page.evaluate(TIME_THE_STATISTICS)


if __name__ == "__main__":
    with serving(built_site()) as server, chromium() as launched:
        pages = [with_history(launched, server.address, count) for count in (200, 2000)]
        rounds = [[measure(page) for page in pages] for _ in range(ROUNDS)]
    for index, title in enumerate(("start-up", "a saved action", "statistics")):
        few, many = (statistics.median(each[size][index] for each in rounds) for size in (0, 1))
        print(f"{title}: {few:.1f} ms with 200, {many:.1f} ms with 2,000; ratio {many / few:.2f}")
