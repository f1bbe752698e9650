"""Opening, joining and playing at a shared table, through the page's public hooks."""

import json
import time

from playwright.sync_api import expect

from hearts.storage.game import SavedGame
from tests.browser.player import CONTINUE, LEGAL, PATIENCE_MS, until

_STEP = """(body, [legal, primary, presses]) => {
    const phase = body.dataset.phase;
    const cards = [...document.querySelectorAll(legal)];
    if (phase === "passing") {
        const chosen = cards.filter((card) => card.ariaPressed === "true");
        const others = cards.filter((card) => !chosen.includes(card));
        others.slice(0, 3 - chosen.length).forEach((card) => card.click());
    }
    if (phase === "playing") cards.at(-1).click();
    if (phase === "passing" || (phase === "hand-over" && presses)) {
        document.querySelector(primary).click();
    }
    return document.getElementById("failure").hidden ? phase : failure.textContent;
}"""
_HISTORY = """async () => {
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const found = (await indexedDB.databases()).find(({ name }) => name.endsWith("history"));
    if (!found) return [];
    const database = await answer(indexedDB.open(found.name));
    const games = await answer(database.transaction("games").objectStore("games").getAll());
    database.close();
    return games;
}"""


def says(page, text, where="body"):
    expect(page.locator(where)).to_contain_text(text, timeout=PATIENCE_MS, use_inner_text=True)


def open_table(page, address, name):
    """Returns the invitation."""
    page.goto(address)
    until(page, "welcome")
    page.locator("[data-action=open-table]").click()
    until(page, "lobby")
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Tab")
    return page.locator("input[data-invite]").input_value()


def knock(page, link, name=None, query="?pace=instant"):
    page.goto(link.replace("#", f"{query}#"))
    until(page, "lobby")
    if name:
        page.get_by_label("Your name").fill(name)
    page.locator(CONTINUE).click()


def join(page, link, name=None, query="?pace=instant"):
    knock(page, link, name, query)
    says(page, "to start the game")


def step(page, presses=True):
    """Do whatever this page is asked to, short of a rematch. Returns the phase that it was in."""
    phase = page.locator("body").evaluate(_STEP, [LEGAL, CONTINUE, presses])
    assert " " not in phase, phase
    return phase


def play_until(pages, is_done, presses=True):
    """`is_done` gets the pages' phases after each round of moves."""
    deadline = time.monotonic() + 3 * PATIENCE_MS / 1000
    while not is_done(phases := [step(page, presses) for page in pages]):
        assert time.monotonic() < deadline, f"stuck in {phases}"
        if "playing" not in phases:
            time.sleep(0.02)  # leave the processor to the pages


def play_cards(pages, count):
    played = []

    def is_done(phases):
        played.append(phases.count("playing"))
        return sum(played) >= count

    play_until(pages, is_done)


def everyone_in(*goals):
    return lambda phases: all(phase in goals for phase in phases)


def history(page):
    """The page's finished games, once there is one."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (texts := page.evaluate(_HISTORY)):
        assert time.monotonic() < deadline, "no game reached the history"
        time.sleep(0.1)
    return [SavedGame.from_json(json.loads(text)) for text in texts]
