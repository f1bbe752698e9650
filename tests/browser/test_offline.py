"""The service worker, updates, and the single file."""

import functools
import json

import pytest
from playwright.sync_api import expect

from hearts.site import assemble as assembling
from tests.browser import player
from tests.browser.harness import built_site, serving, under
from tests.browser.player import CONTINUE, cards, hurry, start, until

pytestmark = pytest.mark.full

FORGET_PARTIAL_DOWNLOADS = """async (release) => {
    for (const name of await caches.keys()) if (!name.endsWith(release)) await caches.delete(name);
}"""
STORED_BY_THE_OTHER = """async (release) => {
    const cache = await caches.open((await caches.keys()).find((name) => !name.endsWith(release)));
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
}"""
READY = "body[data-offline=ready]"


@functools.cache
def next_release():
    """The same game with a changed style sheet."""
    styles = assembling.deck_styles
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assembling, "deck_styles", lambda: styles() + "\n:root{--release:2}")
        return assembling.assemble()


def release(page):
    return json.loads(page.locator("#site").text_content())["release"]


def check_for_update(page):
    """Returns the state in which the new worker ends."""
    return page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            const worker = registration.installing ?? registration.waiting;
            while (worker.state === "installing") await new Promise((next) => setTimeout(next, 50));
            return worker.state;
        }"""
    )


@pytest.fixture
def page(watch):
    return watch.context(service_workers="allow").new_page()


def test_two_copies_work_offline_from_sub_paths(watch, page):
    files = under("games/a", built_site()) | under("games/a/b", next_release())
    with serving(files) as server:
        copies = {f"{server.address}games/{folder}/": None for folder in ("a", "a/b")}
        for address in copies:
            start(page, address)
            page.locator(READY).wait_for()
            page.locator("[data-action=menu]:visible").click()
            expect(page.get_by_text("ready to play offline")).to_be_visible()
            page.keyboard.press("Escape")
            copies[address] = cards(page), release(page)
        session = page.context.new_cdp_session(page)
        problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        assert session.send("Page.getAppManifest")["errors"] == []
    watch.expect("fetching the script")  # the check for an update
    for address, before in copies.items():
        player.visit(page, f"{address}index.html?pace=instant")
        assert (cards(page), release(page)) == before
    start(page, f"{address}?level=master&pace=instant")
    hurry(page, "hand-over")
    page.locator(READY).wait_for()
    page.goto(f"{address}moons.html")
    expect(page.locator("h1")).to_have_text("Shooting the moon")


def test_an_update_is_whole_and_waits_for_the_end_of_the_hand(watch, page):
    watch.expect("integrity", "Failed to load resource")
    server = watch.serve(built_site())
    start(page, f"{server.address}?pace=instant")
    page.locator(READY).wait_for()
    player.move(page)
    until(page, "playing")
    old, hand = release(page), cards(page)

    new = next_release()
    (styles,) = (name for name in new if name.startswith("assets/table-"))
    cut_short = new | {styles: new[styles][:1000]}
    stale_page = new | {"index.html": built_site()["index.html"]}
    for files, outcome in (
        (cut_short, "redundant"),
        (stale_page, "redundant"),
        (new, "installed"),
    ):
        server.files = files
        page.evaluate(FORGET_PARTIAL_DOWNLOADS, old)
        assert check_for_update(page) == outcome
        page.reload()
        until(page, "playing")
        assert (release(page), cards(page)) == (old, hand)
        page.locator(READY).wait_for()
        check_for_update(page)  # the page's own attempt must be over before the files change
    assert page.get_by_text("Update now").count() == 0

    hurry(page, "hand-over")
    totals = player.totals(page)
    with page.expect_navigation():
        page.get_by_text("Update now").click()
    until(page, "hand-over")
    assert release(page) != old
    assert player.totals(page) == totals
    marker = "getComputedStyle(document.documentElement).getPropertyValue('--release')"
    assert page.evaluate(marker) == "2"
    assert len(page.evaluate("caches.keys()")) == 1


def test_an_update_stores_the_language_that_was_in_use(watch):
    page = watch.context(service_workers="allow", locale="de").new_page()
    server = watch.serve(built_site())
    player.visit(page, server.address)
    page.locator(READY).wait_for()
    old, server.files = release(page), next_release()
    assert check_for_update(page) == "installed"
    stored = page.evaluate(STORED_BY_THE_OTHER, old)
    assert {name for name in stored if name.endswith("rules.html")} == {
        "/rules.html",
        "/de/rules.html",
    }


def test_the_single_file_plays_from_disk(watch, site, tmp_path):
    page = watch.context().new_page()
    player.visit(page, site)
    with page.expect_download() as download:
        player.open_menu(page, "Download the game as one file")
    download.value.save_as(tmp_path / "hearts.html")
    page.context.set_offline(True)
    start(page, f"{(tmp_path / 'hearts.html').as_uri()}?pace=instant&level=master")
    page.locator(".in-force").click()
    page.get_by_role("link", name="Moons").click()
    expect(page.locator("#panel-title")).to_have_text("Shooting the moon")
    page.keyboard.press("Escape")
    hurry(page, "hand-over")
    page.reload()
    until(page, "hand-over")
    page.locator(CONTINUE).click()
    assert until(page, "passing") == "passing"
