"""Hosts that change what they are given, and the pages beside the game."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from hearts.site.server import SiteHandler
from tests.browser import player
from tests.browser.embedding import blog, frame_of
from tests.browser.harness import built_site, serving
from tests.browser.player import cards, start, until, visit

pytestmark = pytest.mark.full

READY = "body[data-offline=ready]"


class LabelsGzip(SiteHandler):
    """As itch.io, which tells the browser to unpack any file whose content is gzip."""

    def send_file(self, name, data):
        self.is_gzip = data.startswith(b"\x1f\x8b")
        super().send_file(name, data)

    def end_headers(self):
        if getattr(self, "is_gzip", False):
            self.send_header("Content-Encoding", "gzip")
        super().end_headers()


class StripsHtml(SiteHandler):
    """As Netlify's Pretty URLs: addresses lose `.html`, in the pages' links too."""

    def do_GET(self):
        path, mark, query = self.path.partition("?")
        if path.endswith(".html"):
            self.send_response(301)
            self.send_header("Location", re.sub(r"(index)?\.html$", "", path) + mark + query)
            self.end_headers()
            return
        self.path = path + ".html" * (f"{path[1:]}.html" in self.server.files)
        super().do_GET()

    def send_file(self, name, data):
        def pretty(found):
            return f'{found[1]}href="{urljoin("/" + name, found[2])}'

        if name.endswith(".html") and name != "hearts.html":
            data = re.sub(r'(<a [^>]*)href="([\w./]+)\.html', pretty, data.decode()).encode()
        super().send_file(name, data)


def test_it_plays_on_a_host_that_labels_gzip(watch, page):
    server = watch.serve(built_site())
    server.RequestHandlerClass = LabelsGzip
    start(page, server.address.replace("localhost", "127.0.0.1") + "?level=master&pace=instant")
    player.move(page)
    until(page, "playing")


def test_the_pages_work_on_a_host_that_strips_html_and_then_offline(watch):
    page = watch.context(service_workers="allow").new_page()
    with serving(built_site()) as server:
        server.RequestHandlerClass = StripsHtml
        page.goto(f"{server.address}fr/?level=easy")
        page.wait_for_url(f"{server.address}?level=easy&lang=fr*")
        until(page, "welcome")
        rules = page.locator("#welcome [data-article]")
        expect(rules).to_have_attribute("href", "fr/rules.html")
        rules.click()
        page.locator("#panel article nav a").nth(3).click()
        expect(page.locator("#panel-title")).to_have_text("Le grand chelem")
        page.locator(READY).wait_for()
    watch.expect("fetching the script")  # the check for an update
    page.goto(f"{server.address}fr/moons")
    expect(page.locator("h1")).to_have_text("Le grand chelem")
    page.goto(f"{server.address}fr/")
    page.locator("html[lang=fr] body[data-phase=welcome]").wait_for()


def test_play_keeps_the_language_of_the_page(watch, site):
    page = watch.context(locale="de").new_page()
    page.goto(f"{site}rules.html")
    page.get_by_role("link", name="Play", exact=True).click()
    until(page, "welcome")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_another_program_gets_the_port_back_and_the_saves_stay(watch):
    watch.expect("fetching the script", "404")
    page = watch.context(service_workers="allow").new_page()
    server = watch.serve(built_site())
    start(page, server.address)
    page.locator(READY).wait_for()
    hand = cards(page)
    server.files = {"index.html": b"<h1>Another program</h1>", "manifest.json": b"theirs"}
    page.goto("about:blank")
    page.goto(server.address)
    expect(page.locator("h1")).to_have_text("Another program")
    assert page.evaluate("fetch('manifest.json').then((answer) => answer.text())") == "theirs"
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    server.files = built_site()
    visit(page, server.address)
    assert cards(page) == hand


def test_a_frame_takes_its_game_to_a_new_tab_and_opens_credits_beside_itself(page, site):
    source = f"{site}?pace=instant&level=easy&theme=dark"
    body = f'<iframe src="{source}" width="700" height="600"></iframe>'
    with blog(page, body, "127.0.0.1"):
        frame = frame_of(page.locator("iframe"))
        until(frame, "welcome")
        frame.locator(player.CONTINUE).click()
        player.move(frame)
        until(frame, "playing")
        with page.context.expect_page() as opened:
            player.open_menu(frame, "Open in a new tab")
        until(opened.value, "lobby")  # it asks before adding the game
        opened.value.locator(player.CONTINUE).click()
        until(opened.value, "playing")
        assert cards(opened.value) == cards(frame)
        assert opened.value.url == f"{site}?pace=instant&theme=dark&level=easy#/"
        frame.locator("#panel").get_by_text("Credits").click()
        links = frame.locator("#panel article a[href^=http]")
        expect(links.first).to_be_visible()
        assert set(links.evaluate_all("(all) => all.map((link) => link.target)")) == {"_blank"}
