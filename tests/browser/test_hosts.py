"""The site on real hosts: stock nginx, and anything that is fed through git."""

import contextlib
import re
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hearts.site.output import write_site
from hearts.site.server import SiteHandler
from tests.browser.harness import NO_NETWORK, built_site, system_chromium
from tests.browser.player import cards, start, until, visit

pytestmark = pytest.mark.full

READY = "body[data-offline=ready]"
# What nginx itself ships, but for the paths and the port: its own types, and no compression.
NGINX = """
daemon off; master_process off; pid {folder}/pid; error_log stderr;
events {{}}
http {{
    include {types}; default_type application/octet-stream;
    log_format sent '$body_bytes_sent $uri'; access_log {folder}/log sent;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{ listen 127.0.0.1:{port} sndbuf=32k; root {folder}/site; limit_rate 8m; }}
}}
"""


@contextlib.contextmanager
def nginx(folder):
    built_with = subprocess.run(["nginx", "-V"], capture_output=True, text=True).stderr
    types = Path(re.search(r"--conf-path=(\S+)", built_with)[1]).with_name("mime.types")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "conf").write_text(NGINX.format(folder=folder, types=types, port=port))
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "conf"]) as server:
        try:
            while not (folder / "pid").exists():
                assert server.poll() is None
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def through_git(folder):
    """Committed under `* text=auto`, and checked out as on Windows."""
    write_site(built_site(), folder / "source")
    (folder / "source" / ".gitattributes").write_text("* text=auto\n")
    git = ["git", "-c", "core.autocrlf=true", "-c", "core.compression=0", "-C", folder / "source"]
    for command in ("init -q", "add .", f"checkout-index -a --prefix={folder}/site/"):
        subprocess.run([*git, *command.split()], check=True, capture_output=True)
    assert b"\r\n" in (folder / "site" / "index.html").read_bytes()


def test_published_through_git_to_stock_nginx_it_is_small_and_plays_offline(browser):
    # A profile on disk, since a private one keeps no large file in its cache.
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        through_git(folder)
        options = {"executable_path": system_chromium(), "args": [NO_NETWORK]}
        with browser.browser_type.launch_persistent_context(folder / "p", **options) as context:
            page = context.new_page()
            with nginx(folder) as address:
                start(page, address)
                page.locator(READY).wait_for()
                hand = cards(page)
            visit(page, address)
            assert cards(page) == hand
        sent = [line.split() for line in (folder / "log").read_text().splitlines()]
        assert sum(int(size) for size, path in sent if path.endswith(".bin")) > 4_000_000
        assert max(int(size) for size, path in sent if not path.endswith(".bin")) < 200_000


def test_an_offline_copy_that_cannot_be_made_is_told(watch):
    watch.expect("integrity")
    page = watch.context(service_workers="allow").new_page()
    server = watch.serve(built_site() | {"licences/hearts.txt": b"changed by the host"})
    start(page, server.address)
    page.locator("body[data-offline=failed]").wait_for()
    expect(page.locator("#notices")).to_contain_text("could not be stored for offline play")


class Portal(SiteHandler):
    """Answers for some files with a page of its own, which the browser may keep for a day."""

    def send_file(self, name, data):
        if not any(part in name for part in self.server.captured):
            super().send_file(name, data)
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Cache-Control", "max-age=86400")
        self.end_headers()
        self.wfile.write(b"<h1>Sign in to the hotel's wifi</h1>")


def test_a_portals_page_under_a_files_address_is_told_and_cured_by_trying_again(watch):
    watch.expect("")  # the browser reports each of them
    server = watch.serve(built_site())
    server.RequestHandlerClass = Portal
    for captured in (["loader-", "game-", "core.js"], ["first-"], ["table-"]):
        server.captured = captured
        page = watch.context().new_page()
        page.goto(server.address)
        expect(page.locator("#failure"), captured).to_contain_text("could not load", timeout=60_000)
        page.evaluate(
            "(names) => Promise.all(names.map((name) => fetch(name)))",
            [name for name in server.files if any(part in name for part in captured)],
        )
        server.captured = []
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
        until(page, "welcome")
        page.close()


def test_a_download_that_stalls_ends_in_words_and_a_retry_that_works(page, site):
    page.clock.install()
    visit(page, site)
    page.route("**/coach-*.bin", lambda route: None)  # never answered
    with contextlib.ExitStack() as waits:
        waits.enter_context(page.expect_request("**/coach-*.bin"))
        for other in ("/puzzles-", "/master-"):
            waits.enter_context(page.expect_request_finished(lambda r, o=other: o in r.url))
        page.evaluate("location.hash = '#/puzzles'")
    retry = page.get_by_role("button", name="Try again")
    for _ in range(100):  # reading the others' bytes counts as progress, and may not be over
        if not retry.is_visible():
            page.clock.fast_forward(35_000)
    retry.click()
    page.locator("[data-puzzles]").wait_for()
