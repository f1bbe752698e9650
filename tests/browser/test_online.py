"""Friends in separate browser contexts, playing through real brokers on this machine."""

import io
import json
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from hearts.game.cards import code
from tests.browser.brokers import Broker
from tests.browser.friends import (
    everyone_in,
    history,
    join,
    knock,
    open_table,
    play_cards,
    play_until,
    says,
)
from tests.browser.harness import built_site, run_python, serving
from tests.browser.player import CONTINUE, HAND, PATIENCE_MS, cards, open_menu, start, stored, until
from tests.browser.test_access import violations

NAMES = ("Annabel", "Benedict", "Cyprian", "Deirdre")
AT_THE_TABLE = ("passing", "playing", "waiting")
PHONE = {"width": 360, "height": 640}
SIZES = ((360, 640), (390, 844), (844, 390), (820, 1180), (1280, 800), (1920, 1080), (600, 450))
THEMES = ("classic", "light", "dark", "high-contrast")
CROOKED_HOST = """
from hearts.online import dealer
fair = dealer.deal_from
def crooked(values):
    first, second, *others = fair(values)
    both = first & -first | second & -second
    return first ^ both, second ^ both, *others
dealer.deal_from = crooked
result = 0
"""


@pytest.fixture(scope="module")
def relayed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("brokers")
    with (
        Broker(folder) as first,
        Broker(folder) as second,
        serving(built_site(first.url, second.url)) as server,
    ):
        yield server.address, first, second


@pytest.fixture
def brokers(relayed):
    for broker in relayed[1:]:
        broker.start()
    return relayed[1:]


@pytest.fixture
def address(relayed, brokers):
    return relayed[0]


@pytest.fixture
def other_release(brokers):
    """A site with one broker in common. The list of brokers is part of a release."""
    with serving(built_site(brokers[1].url)) as server:
        yield server.address


@pytest.fixture
def overheard(brokers):
    with brokers[0].overheard() as client_and_messages:
        yield client_and_messages


@pytest.fixture
def person(watch):
    watch.expect("WebSocket connection to")  # to a broker that a test has killed
    return lambda **options: watch.context(viewport=PHONE, **options).new_page()


def assert_fits_and_is_accessible(page, section):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        spill = page.locator(section).evaluate(
            "(e) => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
        )
        assert spill == [0, 0], (width, height)
    page.set_viewport_size({"width": 1280, "height": 800})
    assert violations(page) == []
    page.set_viewport_size(PHONE)
    for theme in THEMES:
        page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
        assert violations(page) == [], theme


def test_four_people_finish_a_game_through_reloads_and_dead_brokers(
    person, address, brokers, overheard
):
    pages = host, ben, cy, dee = [person() for _ in NAMES]
    eavesdropper, heard = overheard
    link = open_table(host, f"{address}?pace=instant&target=27", NAMES[0])
    for page, name in zip(pages[1:], NAMES[1:], strict=True):
        join(page, link, name)
    host.locator(CONTINUE).click()
    play_cards(pages, 6)

    fifth = person()
    knock(fifth, link)
    says(fifth, "The table is full")
    fifth.close()

    # What anyone at the broker can do: replay, damage, cut short and flood.
    for topic, payload in list(heard)[-40:]:
        for junk in (payload, payload[:-1] + b"?", payload[:70], b"\x01" * 35_000):
            eavesdropper.publish(topic, junk)
    play_cards(pages, 6)

    for page in (ben, host):
        held = cards(page)
        page.reload()
        until(page, *AT_THE_TABLE)
        assert cards(page) == held
        play_cards(pages, 5)

    brokers[0].kill()
    play_cards(pages, 5)
    brokers[1].kill()
    for page in pages:
        says(page, "No relay answers", "#notices")
    play_until(pages, everyone_in("waiting", "playing"))  # a card is played into the void
    brokers[0].start()
    play_until(pages, everyone_in("hand-over", "game-over"), presses=False)
    for guest in pages[1:]:
        says(guest, "Deal checked: fair", "#result")
    play_until(pages, everyone_in("game-over"))

    games = [game for page in pages for game in history(page)]
    assert [game.seat for game in games] == [0, 1, 2, 3]
    assert len({(game.id, game.match, game.players) for game in games}) == 1
    assert games[0].players == tuple((name, None) for name in NAMES)
    assert len(games[0].match.hands) > 1

    assert len(heard) > 300
    secret = link.partition("#table=1.")[2][:20]
    any_card = b"|".join(code(card).encode() for card in range(52))
    for topic, payload in heard:
        assert re.fullmatch(r"hearts/[0-9a-f]{32}/(host|[0-9a-f]{24})", topic)
        assert not any(word.encode() in payload for word in (*NAMES, secret, '"kind"', '"name"'))
        # Two characters turn up in any random bytes, so look for cards as they are written.
        assert not re.search(b'[" ](%s)[" ](%s)[" ]|"(%s)"[],]' % ((any_card,) * 3), payload)

    ben.get_by_role("button", name="Review").click()
    says(ben, "Your play gave up", "#panel")
    says(ben, NAMES[1], ".replay-seat:first-child")
    ben.keyboard.press("Escape")

    cy.locator(CONTINUE).click()
    until(cy, "passing")
    says(dee, "A rematch starts shortly", "#result")
    for page in (host, ben, dee):
        page.evaluate("() => document.querySelector('#next-hand[data-action]')?.click()")
        until(page, "passing")
    assert len({card for page in pages for card in cards(page)}) == 52


def test_the_lobby_from_the_link_to_the_first_deal(person, address):
    host, guest = person(permissions=["clipboard-read", "clipboard-write"]), person()
    host.add_init_script("navigator.share = async (data) => void (window.shared = data)")
    sockets = []
    for page in (host, guest):
        page.on("websocket", lambda socket, page=page: sockets.append(page))
    start(host, f"{address}?pace=instant")
    solo_hand = cards(host)
    assert sockets == []
    open_menu(host, "Play with friends")
    until(host, "lobby")
    link = host.locator("input[data-invite]").input_value()

    host.get_by_role("button", name="Copy").click()
    says(host, "Copied", "#lobby")
    assert host.evaluate("() => navigator.clipboard.readText()") == link
    host.get_by_role("button", name="Share").click()
    assert host.wait_for_function("() => window.shared").json_value()["url"] == link
    host.get_by_role("button", name="QR code").click()
    (found,) = zxingcpp.read_barcodes(
        Image.open(io.BytesIO(host.locator("#panel .qr").screenshot()))
    )
    assert found.text == link
    host.keyboard.press("Escape")

    guest.goto(link)
    until(guest, "lobby")
    assert guest.get_by_label("Your name").input_value()
    says(guest, "through 127.0.0.1", "#lobby")
    assert_fits_and_is_accessible(guest, "#lobby")
    assert guest not in sockets
    name = "<img src=x>&amp;"
    guest.get_by_label("Your name").fill(name)
    guest.keyboard.press("Enter")
    says(host, name, "#chair-1")
    assert guest in sockets

    host.get_by_role("button", name="to the next seat").press("Enter")
    says(host, name, "#chair-2")
    expect(host.locator("#move-2")).to_be_focused()
    host.get_by_label("Bolt's level").select_option("easy")
    host.get_by_role("button", name="House rules").press("Enter")
    host.get_by_label("Play to", exact=True).last.fill("0")
    host.keyboard.press("Tab")
    says(host, "from 1 to 500", "#panel")
    host.get_by_label("Jack of diamonds").check()
    host.keyboard.press("Escape")
    says(guest, "To 100, J♦", "#lobby")
    says(guest, "Easy", "#chair-1")
    assert_fits_and_is_accessible(host, "#lobby")

    host.locator(CONTINUE).press("Enter")
    for page in (host, guest):
        until(page, "passing")
        says(page, name, "[data-seat='2']")
        assert page.locator("img").count() == 0
        expect(page.get_by_role("button", name="Undo")).to_be_hidden()

    guest.locator(HAND).last.click()
    guest.reload()
    until(guest, "passing")
    assert len(cards(guest, f"{HAND}[aria-pressed=true]")) == 1
    guest.get_by_role("button", name="Reactions and players").click()
    assert violations(guest) == []
    guest.get_by_role("button", name="Hello!").click()
    expect(host.locator("#speech")).to_contain_text(f"{name} says: Hello!", timeout=PATIENCE_MS)

    open_menu(host, "Leave the table")
    host.get_by_role("button", name="Close it").click()
    says(guest, "The table is closed")
    until(host, "passing")
    assert cards(host) == solo_hand
    assert "#" not in host.url
    assert not any(":table:" in key and "cache" not in key for key in stored(host))


def test_an_absent_guest_is_covered_and_returns_and_an_absent_host_is_named(person, address):
    host, guest = person(), person()
    link = open_table(host, f"{address}?pace=instant", "Ana")
    join(guest, link, "Ben")
    host.locator(CONTINUE).click()
    play_cards([host, guest], 2)
    context = guest.context
    guest.close()

    says(host, "Ben is away", "#notices")
    says(host, "Away", "[data-seat='1']")
    host.get_by_role("button", name="Let a robot play").click()
    play_cards([host], 3)
    guest = context.new_page()
    guest.goto(link.replace("#", "?pace=instant#"))
    expect(host.locator("#speech")).to_contain_text("Ben is back", timeout=PATIENCE_MS)
    play_until([host, guest], everyone_in("hand-over"), presses=False)
    says(guest, "Deal partly checked", "#result")
    assert_fits_and_is_accessible(guest, "#result")

    host.close()
    says(guest, "Ana, the host, is away", "#notices")


def test_leaving_and_coming_back_and_rearranging_after_the_game(person, address):
    host, guest = person(), person()
    link = open_table(host, f"{address}?pace=instant&target=1", "Ana")
    join(guest, link, "Ben")
    host.locator(CONTINUE).click()
    play_cards([host, guest], 2)

    open_menu(guest, "Leave the table")
    guest.get_by_role("button", name="Leave", exact=True).click()
    until(guest, "welcome")
    says(host, "Robot", "[data-seat='1']")
    knock(guest, link)
    until(guest, *AT_THE_TABLE)

    host.goto(f"{address}?pace=instant")  # without the link, as after closing the tab
    until(host, "welcome")
    host.locator("[data-action=open-table]").click()
    host.get_by_role("button", name="Go back to it").click()
    until(host, *AT_THE_TABLE)
    play_until([host, guest], everyone_in("game-over"))

    host.get_by_role("button", name="Reactions and players").click()
    host.get_by_role("button", name="Change seats or rules").click()
    says(guest, "to start the game")
    host.get_by_role("button", name="Remove Ben").click()
    says(guest, "taken you off this table")
    assert [game.seat for game in history(guest)] == [1]


def test_brokers_that_fall_silent_without_closing_are_noticed(person, address, brokers):
    host = person()
    open_table(host, address, "Ana")
    says(host, "Robots play the seats", "#lobby")
    with brokers[0].frozen(), brokers[1].frozen():
        host.evaluate("() => dispatchEvent(new Event('online'))")
        says(host, "No relay answers", "#notices")
    says(host, "Robots play the seats", "#lobby")


def test_a_crooked_host_of_another_release_is_named_and_caught(person, address, other_release):
    host, guest = person(), person()
    link = open_table(host, f"{address}?pace=instant", "Ana")
    run_python(host, CROOKED_HOST)
    join(guest, link.replace(address, other_release), "Ben")
    says(host, "Ben has a different release", "#notices")
    says(guest, "Ana has a different release", "#notices")
    host.locator(CONTINUE).click()
    play_until([host, guest], everyone_in("hand-over"), presses=False)
    says(guest, "Deal check failed", "#result")
    says(guest, "not those of the agreed shuffle", "#notices")


def test_a_second_tab_may_join_as_a_guest_or_take_the_seat_over(person, address):
    first = person()
    link = open_table(first, address, "Ana")
    second = first.context.new_page()
    second.goto(link)
    says(second, "Join the table", CONTINUE)
    second.get_by_role("button", name="Use that seat here").click()
    says(second, "Start the game", CONTINUE)
    says(first, "Moved to another tab")


def test_bad_links_a_missing_host_and_a_damaged_seat_are_explained(person, address, brokers):
    page = person()
    link = open_table(page, address, "Ana")
    ((key, text),) = ((k, v) for k, v in stored(page).items() if ":/:table:" in k)
    page.goto(f"{address}rules.html")
    damaged = json.dumps(json.loads(text) | {"version": 2})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, damaged])

    page.goto(link[:-3])
    until(page, "welcome")
    says(page, "cut short", "#notices")
    page.goto(link.replace("=1.", "=2."))
    says(page, "different release", "#notices")
    page.goto(link)
    says(page, "version 2 is newer", "#notices")
    assert damaged in stored(page).values()

    until(page, "lobby")
    page.locator(CONTINUE).click()
    says(page, "The host is not answering", "#lobby")
    for broker in brokers:
        broker.kill()
    says(page, "No relay answers", "#lobby")
    page.get_by_role("button", name="Cancel").click()
    until(page, "welcome")

    page.evaluate("() => Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.locator("[data-action=open-table]").click()
    says(page, "https://", "#notices")
