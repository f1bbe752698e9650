"""Playing the page as a person would, through its public hooks."""

import json
from contextlib import ExitStack
from urllib.parse import urlsplit

from hearts.storage.game import SavedGame
from tests.browser.harness import serving

CONTINUE = "[data-action=continue]"
HAND = "[data-zone=hand] [data-card]"
LEGAL = f"{HAND}:not([aria-disabled=true])"
TRICK = "[data-zone=trick] [data-card]"
MY_MOVE = ("passing", "playing", "hand-over", "game-over")
PATIENCE_MS = 90_000


class Watch:
    def __init__(self, browser):
        self.problems = []
        self._browser = browser
        self._contexts = []
        self._expected = []
        self._servers = ExitStack()

    def context(self, **options):
        context = self._browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda failure: self._note(str(failure.error)))
        context.on("console", lambda message: message.type == "error" and self._note(message.text))
        context.on("request", self._check_request)
        self._contexts.append(context)
        return context

    def serve(self, files):
        """A server that outlives the pages, which go on fetching after a test's last step."""
        return self._servers.enter_context(serving(files))

    def expect(self, *fragments):
        """Errors that the test causes on purpose."""
        self._expected += fragments

    def close(self):
        for context in self._contexts:
            context.close()
        self._servers.close()

    def _note(self, text):
        if not any(fragment in text for fragment in self._expected):
            self.problems.append(text)

    def _check_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in ("localhost", "127.0.0.1"):
            self.problems.append(f"request to {request.url}")


def phase(page):
    return page.locator("body").get_attribute("data-phase")


def until(page, *phases):
    """Wait for one of `phases`. `page` may be a frame."""
    found = page.locator("body").evaluate(
        """(body, [phases, patience]) => new Promise((resolve) => {
            const failure = document.getElementById("failure");
            const check = () => {
                if (!failure.hidden) finish(failure.textContent);
                else if (phases.includes(body.dataset.phase)) finish(body.dataset.phase);
            };
            const observer = new MutationObserver(check);
            const timer = setTimeout(() => finish(`stuck in ${body.dataset.phase}`), patience);
            const finish = (word) => (observer.disconnect(), clearTimeout(timer), resolve(word));
            observer.observe(body, { attributes: true });
            observer.observe(failure, { attributes: true });
            check();
        })""",
        [phases, PATIENCE_MS],
    )
    assert found in phases, found
    return found


def visit(page, address):
    page.goto(address)
    return until(page, "welcome", *MY_MOVE)


def start(page, address):
    visit(page, address)
    page.locator(CONTINUE).click()
    until(page, "passing", "playing")


def cards(page, selector=HAND):
    return page.locator(selector).evaluate_all("(all) => all.map((card) => card.dataset.card)")


def card(page, code):
    return page.locator(f"[data-zone=hand] [data-card='{code}']")


def totals(page):
    plates = (page.locator(f"[data-seat='{seat}']") for seat in range(4))
    return tuple(int(plate.get_attribute("data-total")) for plate in plates)


def move(page):
    """Make the next pass or play with real clicks. Returns the phase in which it was asked."""
    now = until(page, *MY_MOVE)
    if now == "passing":
        for code in cards(page)[-3:]:
            card(page, code).click()
        page.locator(CONTINUE).click()
    elif now == "playing":
        page.locator(LEGAL).last.click()
    return now


def play_hand(page):
    while (now := move(page)) in ("passing", "playing"):
        pass
    return now


def hurry(page, *goals):
    """Play on until one of `goals`, with clicks made inside the page, which is much quicker."""
    while (now := until(page, *MY_MOVE)) not in goals:
        page.locator("body").evaluate(
            """(body, [legal, primary]) => {
                const cards = [...document.querySelectorAll(legal)];
                const chosen = { passing: 3, playing: 1 }[body.dataset.phase];
                if (chosen) cards.slice(-chosen).forEach((card) => card.click());
                if (chosen !== 1) document.querySelector(primary).click();
            }""",
            [LEGAL, CONTINUE],
        )
    return now


def stored(page):
    return page.evaluate("() => ({ ...localStorage })")


def saved_game(page):
    (text,) = (text for key, text in stored(page).items() if ":save:" in key)
    return SavedGame.from_json(json.loads(text))


def preset(context, settings=None, game=None):
    """Storage as an earlier visit to the site's root would have left it."""
    items = {}
    if settings:
        document = {"format": "hearts-settings", "version": 1, "values": settings}
        items["hearts:/:settings"] = json.dumps(document)
    if game:
        items["hearts:/:save:[null, null, null, null]"] = (
            game if isinstance(game, str) else game.to_text()
        )
    context.add_init_script(
        f"""if (location.protocol === "http:" && !localStorage.preset) {{
            Object.assign(localStorage, {json.dumps(items)}, {{ preset: 1 }});
        }}"""
    )
    return context


def open_menu(page, item):
    page.locator("[data-action=menu]:visible").click()
    page.locator("#panel").get_by_text(item, exact=True).click()
