"""When something cannot load, or breaks, the page says so and loses nothing."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hearts.site import bytecode
from hearts.site.assemble import assemble
from hearts.site.bundler import OLDEST_BROWSERS
from tests.browser import player
from tests.browser.harness import run_python
from tests.browser.player import cards, start, until

HAVE_PASSED = """() => Object.entries(localStorage).some(([key, text]) =>
    key.includes(":save:") && JSON.parse(text).hands[0].passes[3].length)"""
IMPORT_EVERYTHING = """
import importlib, pathlib
names = [".".join(p.with_suffix("").parts[2:]) for p in pathlib.Path("/game").rglob("*.py*")]
names = [name for name in names if not name.startswith("pyscript")]
result = [importlib.import_module(n.removesuffix(".__init__")).__name__ for n in names]
from hearts.records.files import decode
for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "utf-8-sig", "cp1252"):
    assert decode("{é}".encode(encoding)) == "{é}"
"""
DOCS = Path(__file__).parents[2] / "docs"
SLOW = {"timeout": player.PATIENCE_MS}


@pytest.mark.full
def test_a_part_that_fails_to_load_offers_a_retry(watch, page, site):
    watch.expect("")  # the browser reports each failed request
    start(page, site)
    hand = cards(page)
    portal = {"body": "<h1>Sign in to the hotel's wifi</h1>"}
    for pattern, answer in (
        ("**/*.wasm", None),
        ("**/*.wasm", portal),
        ("**/python_stdlib.bin", {"status": 404}),
        ("**/game-*.bin", portal),
        ("**/core.js", None),
        ("**/pyodide.asm.js", None),
        ("**/table-*.css", None),
    ):
        page.route(pattern, lambda r, _, a=answer: r.fulfill(**a) if a else r.abort())
        page.reload()
        expect(page.locator("#failure"), pattern).to_contain_text("could not load", **SLOW)
        page.unroute(pattern)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    until(page, "passing")
    assert cards(page) == hand


def test_a_python_error_is_told_and_the_save_survives(watch, page, site):
    watch.expect("")  # the traceback
    start(page, f"{site}?pace=instant")
    page.wait_for_function(HAVE_PASSED)
    run_python(page, "from hearts.robots.heuristic import normal\nnormal.think = None\nresult = 0")
    for code in cards(page)[:3]:
        player.card(page, code).click()
    page.locator(player.CONTINUE).click()  # the robots have passed; their first card now fails
    page.evaluate(
        "(legal) => setInterval(() => document.querySelector(legal)?.click(), 50)", player.LEGAL
    )
    expect(page.locator("#failure")).to_contain_text("Something went wrong", **SLOW)
    game = player.saved_game(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    player.hurry(page, "hand-over")
    assert player.saved_game(page).match.hand.deal == game.match.hand.deal


def test_missing_weights_are_told(watch, page, site):
    watch.expect("Failed to load resource")
    page.route("**/master-*.bin", lambda route: route.abort())
    start(page, f"{site}?level=master&pace=instant")
    expect(page.locator("#toasts")).to_contain_text("Master could not be loaded")
    player.move(page)
    page.unroute("**/master-*.bin")
    page.get_by_role("button", name="Try again").click()
    until(page, "playing")


@pytest.mark.parametrize(
    "lack",
    [
        "delete WebAssembly.Tag",
        "delete CSS.registerProperty",  # Firefox before 128, which has no @property
        "CSS.supports = (query) => query !== 'selector(&)'",  # before Chrome 112 or Safari 16.5
    ],
)
def test_an_old_browser_is_told_which_ones_will_do(page, site, lack):
    page.add_init_script(lack)
    page.goto(site)
    expect(page.locator("#failure")).to_contain_text("This browser is too old")
    told, manual = page.locator("#failure").inner_text(), (DOCS / "hosting.md").read_text("utf-8")
    for name, version in OLDEST_BROWSERS.items():
        for text in (told, manual):
            assert re.search(rf"{name.title()}( or Edge)? {version}\b", text)


@pytest.mark.full
def test_a_site_built_without_a_compiler_plays_too(watch, page, monkeypatch):
    monkeypatch.setattr(bytecode, "find_compiler", lambda: None)
    server = watch.serve(assemble())
    start(page, f"{server.address}?pace=instant")
    assert player.hurry(page, "hand-over") == "hand-over"


def test_the_trimmed_library_has_what_every_module_imports(page, site):
    player.visit(page, f"{site}#/puzzles")
    expect(page.locator("[data-puzzles]")).to_be_visible(**SLOW)
    imported = run_python(page, IMPORT_EVERYTHING)
    assert {"hearts.robots.neural.master", "hearts.app.coach.analysis.mode"} <= set(imported)
