"""What a first visit downloads, for the budgets' test and the benchmarks."""

import gzip

from tests.browser.harness import serving
from tests.browser.player import move, start, until


def downloads(browser, site):
    """The names of the files that each part of a visit needs."""
    context = browser.new_context(service_workers="block")
    asked = []
    with serving(site) as server:
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        start(page, f"{server.address}index.html?pace=instant")
        until(page, "passing")
        move(page)
        until(page, "playing")
        context.close()
    names = {url.removeprefix(server.address).partition("?")[0] for url in asked} & set(site)
    return {
        "the home screen": {
            n for n in names if n.startswith(("index", "assets/first", "assets/load"))
        },
        "before the first trick": names,
        "the embed script": {"embed.js"},
        "hearts.html": {"hearts.html"},
    }


def sent(site, names):
    """Bytes from a host that gzips what it can."""
    return sum(min(len(site[name]), len(gzip.compress(site[name], 6))) for name in names)
