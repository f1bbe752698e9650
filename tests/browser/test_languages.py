"""Choosing a language, and what it downloads."""

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.embedding import blog, frame_of
from tests.browser.friends import everyone_in, history, play_until, says
from tests.browser.harness import serving
from tests.browser.player import CONTINUE, card, cards, hurry, preset, start, until
from tests.languages.tour import site_with_pseudo_language

pytestmark = pytest.mark.full

DEAL = {"en": "Deal the cards", "fr": "Distribuer", "es": "Repartir", "de": "Karten geben"}
READY = "body[data-offline=ready]"
CACHED = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
}"""


@pytest.fixture(scope="module")
def built():
    with site_with_pseudo_language() as server_and_languages:
        yield server_and_languages


@pytest.fixture
def site(built):
    return built[0].address


def languages_in(addresses):
    """Those whose own files are among them."""
    marks = ((code, mark) for code in DEAL for mark in (f"/assets/{code}-", f"/{code}/"))
    return {code for code, mark in marks if any(mark in address for address in addresses)}


def without_python(page):
    """Returns the addresses that the page asks for."""
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.route("**/pyodide.asm.*", lambda _: None)
    return asked


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("#start")).to_have_text(DEAL[code])


@pytest.mark.parametrize(
    ("browser_has", "setting", "query", "code"),
    [
        ("en-GB", None, "", "en"),
        ("fr-CA", None, "", "fr"),
        ("ja-JP", None, "", "en"),
        ("fr-CA", "es", "", "es"),
        ("de-AT", "en", "", "en"),
        ("fr-CA", "es", "?lang=de", "de"),
        ("en-US", None, "?lang=xx", "en"),
    ],
)
def test_the_language_is_chosen_before_python_and_no_other_is_fetched(
    watch, site, browser_has, setting, query, code
):
    page = preset(watch.context(locale=browser_has), setting and {"language": setting}).new_page()
    asked = without_python(page)
    with page.expect_request("**/game-*.bin"):
        page.goto(site + query)
    speaks(page, code)
    assert languages_in(asked) == {code} - {"en"}


def test_a_language_that_does_not_arrive_leaves_english_and_a_notice(watch, page, site):
    watch.expect("Failed to load resource")
    without_python(page)
    page.route("**/assets/de-*.js", lambda route: route.abort())
    page.goto(f"{site}?lang=de")
    speaks(page, "en")
    says(page, "Your language could not be loaded", "#toasts")


def test_the_setting_keeps_the_game_and_works_offline(watch, built):
    page = watch.context(service_workers="allow", locale="en-US").new_page()
    with serving(built[0].files) as server:
        start(page, f"{server.address}?pace=instant&seed=tour")
        page.locator(READY).wait_for()
        hand = cards(page)
        assert languages_in(page.evaluate(CACHED)) == set()
        player.open_menu(page, "Settings")
        with page.expect_navigation():
            page.get_by_label("Language").select_option("de")
        expect(page.locator("#panel-title")).to_have_text("Einstellungen")
        page.locator(READY).wait_for()
        assert languages_in(page.evaluate(CACHED)) == {"de"}
    watch.expect("fetching the script")  # the check for an update
    player.visit(page, f"{server.address}index.html?pace=instant&seed=tour")
    assert cards(page) == hand
    expect(card(page, "JD")).to_have_accessible_name("Karo-Bube")
    page.locator("#command").fill("schiebe Karo Bube, Kreuz Ass und h10")
    page.keyboard.press("Enter")
    says(page, "Du hast das Kreuz-Ass, den Karo-Buben und die Herz-Zehn an Ada", "#speech")
    page.goto(f"{server.address}de/moons.html")
    expect(page.locator("h1")).to_have_text("Der Durchmarsch")


def test_the_single_file_holds_every_language(watch, built, tmp_path):
    path = tmp_path / "hearts.html"
    path.write_bytes(built[0].files["hearts.html"])
    page = watch.context(locale="es-MX", offline=True).new_page()
    for code, title in (("fr", "Comment jouer"), ("de", "So spielt man")):
        page.goto(f"{path.as_uri()}?lang={code}")
        speaks(page, code)
        page.locator("#welcome a[data-article]").click()
        expect(page.locator("#panel-title")).to_contain_text(title)
    start(page, f"{path.as_uri()}?pace=instant")
    hurry(page, "hand-over")
    expect(page.locator(CONTINUE)).to_have_text("Siguiente mano")


def test_an_element_follows_its_lang_or_else_the_browser(watch, site):
    page = watch.context(locale="es-AR").new_page()
    without_python(page)
    elements = '<hearts-game lang="fr"></hearts-game><hearts-game></hearts-game>'
    with blog(page, f'<script src="{site}embed.js"></script>{elements}'):
        expect(page.locator("button")).to_have_text(["Jouer Dame de Pique", "Jugar Corazones"])
        page.locator("button").first.click()
        expect(page.locator("iframe")).to_have_attribute("title", "Dame de Pique")
        expect(frame_of(page.locator("iframe")).locator("#pass")).to_have_text("Donner à gauche")


def test_friends_at_one_table_each_read_their_own(watch, site):
    pages = host, guest = [watch.context(locale=tag).new_page() for tag in ("de-DE", "fr-FR")]
    player.visit(host, f"{site}?lang=de&pace=instant&target=1")
    host.locator("[data-action=open-table]").click()
    guest.goto(host.locator("input[data-invite]").input_value().replace("#", "?pace=instant#"))
    until(guest, "lobby")
    guest.locator(CONTINUE).click()
    says(guest, "lance la partie")
    host.get_by_role("button", name="Partie starten").click()
    for page in pages:
        until(page, "passing")
    host.get_by_role("button", name="Chat").click()
    host.get_by_role("button", name="Tut mir leid!").click()
    says(guest, "Pardon", "#speech")
    play_until(pages, everyone_in("game-over"))
    says(host, "Kassierte Karten", "#result")
    says(guest, "Donne vérifiée", "#result")
    assert len({(game.match, game.players) for page in pages for game in history(page)}) == 1
