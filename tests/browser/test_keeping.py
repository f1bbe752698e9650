"""The browser's own storage, files and forms. The flows themselves are in tests/app."""

import json
from base64 import urlsafe_b64encode
from zlib import crc32

import pytest
from playwright.sync_api import expect

from hearts.game.rewind import rewound
from hearts.game.rules import Rules
from hearts.site.assemble import assemble
from hearts.storage.game import Player
from tests.browser import player
from tests.browser.harness import built_site, under
from tests.browser.player import CONTINUE, cards, hurry, open_menu, start, until
from tests.released.surface import FIRST, SECOND, pinned
from tests.table.sitting import PLAYERS, finished_game

MARKUP = "<img src=x>&amp;"
SLOW = {"timeout": player.PATIENCE_MS}
RESTORE = """async (profile) => {
    Object.assign(localStorage, profile.localStorage);
    for (const [name, { stores }] of Object.entries(profile.indexedDB)) {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
            for (const [storeName, { keyPath, indexes, entries }] of Object.entries(stores)) {
                const store = request.result.createObjectStore(storeName, { keyPath });
                for (const index of Object.keys(indexes)) store.createIndex(index, indexes[index]);
                for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
            }
        };
        await new Promise((resolve) => (request.onsuccess = resolve));
        request.result.close();
    }
}"""
FILL_LOCAL_STORAGE = """() => {
    for (const key of Object.keys(localStorage)) key.includes("cache:") && delete localStorage[key];
    for (let size = 1 << 22, index = 0; size; ) {
        try { localStorage.setItem(`filler-${index++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def upload(page, data):
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": data}
    page.locator("#import").set_input_files(file)
    return page.locator("#panel [role=status]")


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return download.value.path().read_bytes()


@pytest.mark.parametrize(("release", "games"), [(FIRST, 5), (SECOND, 7)], ids=["first", "second"])
def test_a_released_profile_opens_and_files_go_out_and_in(page, site, release, games):
    profile, shown = pinned(release, "profile.json"), pinned(release, "shown.json")["own"]
    page.goto(f"{site}credits.html")
    page.evaluate(RESTORE, profile)
    assert player.visit(page, site + shown["address"]) == shown["phase"]
    assert sorted(cards(page)) == sorted(shown["hand"])
    open_menu(page, "Export and import")
    everything = downloaded(page, "Export everything")
    assert len(json.loads(everything)["games"]) == games

    hostile = finished_game(1, players=(Player(MARKUP), *PLAYERS[1:]), marks=(MARKUP,))
    expect(upload(page, hostile.to_text().encode("utf-32-be"))).to_contain_text("Added 1 game to")
    expect(upload(page, b"[" * 10_000)).to_contain_text("Nothing was imported")
    expect(upload(page, b"")).to_contain_text("the file is empty")
    page.get_by_text("Statistics and history").click()
    expect(page.locator("[data-game]")).to_have_count(2)
    page.locator("[data-game]").last.click()
    expect(page.locator("#panel thead")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0

    nested = bytes([1, 0, 0, 0, 0]) + (10_000).to_bytes(2, "big") + b"[" * 10_000
    link = urlsafe_b64encode(nested + crc32(nested).to_bytes(4, "big")).decode().rstrip("=")
    page.evaluate("(link) => (location.hash = `#game=${link}`)", link)
    expect(page.locator("#toasts")).to_contain_text("64")
    assert until(page, "playing")


def test_the_settings_form_keeps_its_focus_and_its_last_edit(page, site):
    start(page, f"{site}?pace=instant")
    open_menu(page, "Settings")
    page.get_by_label("Theme").select_option("light")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    page.get_by_role("button", name="Your next game").click()
    page.get_by_role("radio", name="Omnibus").check()
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("Play to").fill("900")
    page.keyboard.press("Tab")
    expect(page.locator("#panel")).to_contain_text("from 1 to 500")
    expect(page.get_by_label("Play to")).to_have_value("900")
    expect(page.get_by_label("Number of hands")).to_be_focused()
    page.get_by_label("Play to").fill("100")
    page.get_by_label("Shooting the moon").select_option("subtract")
    page.get_by_label("Left: name").fill(MARKUP)
    page.keyboard.press("Escape")
    expect(page.locator("[data-seat='1'] .name")).to_have_text(MARKUP)
    open_menu(page, "New game")
    page.get_by_text("Discard it").click()
    page.locator(CONTINUE).click()
    assert player.saved_game(page).match.rules == Rules(jack_of_diamonds=True, moon="subtract")
    assert page.locator("img").count() == 0


def test_full_storage_of_both_kinds_is_told_and_made_good(page, site):
    start(page, f"{site}?pace=instant&target=1")
    page.evaluate(FILL_LOCAL_STORAGE)
    session, origin = page.context.new_cdp_session(page), site.rstrip("/")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    hurry(page, "game-over")
    expect(page.locator("#toasts")).to_contain_text("Storage is full")
    expect(page.locator("#toasts")).to_contain_text("not in your history yet: storage is full")
    assert page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    page.evaluate("Object.keys(localStorage).map((k) => k[0] == 'f' && delete localStorage[k])")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(page.locator("#toasts")).not_to_contain_text("torage is full", **SLOW)
    assert player.saved_game(page).is_over
    open_menu(page, "Statistics and history")
    expect(page.locator("[data-game]")).to_have_count(1)


def test_a_history_that_fails_to_open_once_opens_the_next_time(page, site):
    page.add_init_script(
        """const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = function (name, ...rest) {
            if (name.endsWith("history") && !window.tried) throw ((window.tried = true), null);
            return open.call(this, name, ...rest);
        };"""
    )
    player.visit(page, f"{site}#/history")
    expect(page.locator("#panel")).to_contain_text("cannot be shown", **SLOW)
    page.keyboard.press("Escape")
    open_menu(page, "Statistics and history")
    expect(page.locator("#panel")).to_contain_text("Finish a game")


def test_done_does_not_close_over_a_refused_entry(page, site):
    player.visit(page, f"{site}#/setup")
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("Play to").fill("900")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_text("“Play to” was not changed")).to_be_in_viewport()
    page.get_by_label("Play to").fill("90")
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#panel")).to_be_hidden()
    expect(page.locator("#next-game")).to_contain_text("90")


def test_a_history_that_never_answers_is_told_and_the_rest_is_exported(page, site):
    page.add_init_script(
        """const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = function (name, ...rest) {
            const hangs = name.endsWith("history") && !window.isMended;
            return hangs ? {} : open.call(this, name, ...rest);
        };"""
    )
    start(page, f"{site}?pace=instant")
    open_menu(page, "Statistics and history")
    expect(page.locator("#panel")).to_contain_text("database does not answer")
    page.locator("#panel").get_by_text("Export and import").click()
    assert len(json.loads(downloaded(page, "Export everything"))["games"]) == 1
    expect(page.locator("#panel")).to_contain_text("The history is not in this export")
    page.evaluate("window.isMended = true")
    page.get_by_text("Statistics and history").click()
    expect(page.locator("#panel")).to_contain_text("Finish a game")


def test_a_site_that_has_moved_offers_what_its_old_path_holds(watch, page):
    server = watch.serve(under("new", built_site()))
    page.goto(f"{server.address}new/credits.html")
    profile = pinned(SECOND, "profile.json")
    only_history = {"hearts:/C:/hearts.html:history": profile["indexedDB"]["hearts:/:history"]}
    page.evaluate(RESTORE, profile | {"indexedDB": only_history})
    assert player.visit(page, f"{server.address}new/") == "welcome"
    expect(page.locator("#toasts")).to_contain_text("this site: / and /C:/hearts.html")
    page.get_by_text("Bring them in").click()
    assert until(page, "playing")
    assert sorted(cards(page)) == sorted(pinned(SECOND, "shown.json")["own"]["hand"])
    assert profile["localStorage"].items() <= player.stored(page).items()


@pytest.mark.parametrize(("locale", "head"), [("en-GB", '"Place","'), ("de-DE", '"Place";"')])
def test_a_challenges_csv_suits_the_devices_spreadsheet(watch, site, locale, head):
    page = watch.context(locale=locale).new_page()
    page.add_init_script(
        """const make = URL.createObjectURL;
        URL.createObjectURL = (blob) => ((window.lastType = blob.type), make(blob));"""
    )
    page.goto(f"{site}credits.html")
    page.evaluate(RESTORE, pinned(SECOND, "profile.json"))
    link = pinned(SECOND, "links.json")["result"].replace("=", "%3D")
    page.goto(f"{site}?lang=en{link}%22")
    assert downloaded(page, "Export as CSV").decode("utf-8-sig").startswith(head)
    assert page.evaluate("window.lastType") == "text/csv"


@pytest.mark.full
def test_two_tabs_follow_one_game(watch, site):
    context = watch.context()
    first, second = context.new_page(), context.new_page()
    start(first, f"{site}?pace=instant")
    player.visit(second, f"{site}?pace=instant")
    for tab, other, left in ((first, second, 13), (second, first, 12)):
        player.move(tab)
        until(tab, "playing")
        expect(other.locator(player.HAND)).to_have_count(left)
        until(other, "playing")
        assert cards(other) == cards(tab)


@pytest.mark.full
def test_named_storage_finds_the_paths_data_and_follows_the_site_to_a_new_path(watch, page):
    site = assemble(storage="club")
    server = watch.serve(under("one", site) | under("two", site))
    page.goto(f"{server.address}one/credits.html")
    game = finished_game(1)._replace(match=rewound(finished_game(1).match, 0, None))
    key = "hearts:/one:save:[null, null, null, null]"
    page.evaluate("([key, text]) => (localStorage[key] = text)", [key, game.to_text()])
    for folder in ("one", "two"):
        assert player.visit(page, f"{server.address}{folder}/") == "passing"
        assert player.saved_game(page).id == game.id
