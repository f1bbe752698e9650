"""Friends in separate browser contexts, playing through real brokers on this machine.

What needs no socket, cipher or screen is in tests/online/test_mode.py.
"""

import io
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
    open_table,
    play_cards,
    play_until,
    says,
    step,
)
from tests.browser.harness import built_site, serving
from tests.browser.player import (
    CONTINUE,
    HAND,
    PATIENCE_MS,
    TRICK,
    cards,
    open_menu,
    phase,
    start,
    until,
    visit,
)
from tests.browser.test_access import violations

NAMES = ("Annabel", "Benedict", "Cyprian")
AT_THE_TABLE = ("passing", "playing", "waiting")
PLAY_NOW = "[data-action=play-now]"
PHONE = {"width": 360, "height": 640}
SIZES = ((360, 640), (390, 844), (844, 390), (820, 1180), (1280, 800), (1920, 1080), (600, 450))
THEMES = ("classic", "light", "dark", "high-contrast")


@pytest.fixture(scope="module")
def relayed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("brokers")
    with (
        Broker(folder) as first,
        Broker(folder, is_secure=True) as second,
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
def overheard(brokers):
    with brokers[0].overheard() as client_and_messages:
        yield client_and_messages


@pytest.fixture
def person(watch):
    watch.expect("WebSocket connection to")  # to a broker that a test has killed
    return lambda **options: watch.context(
        viewport=PHONE, ignore_https_errors=True, **options
    ).new_page()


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


@pytest.mark.full
def test_a_game_outlasts_reloads_and_dead_brokers(person, address, brokers, overheard):
    pages = ana, ben, _ = [person() for _ in NAMES]
    eavesdropper, heard = overheard
    link = open_table(ana, f"{address}?pace=instant&target=27", NAMES[0])
    for page, name in zip(pages[1:], NAMES[1:], strict=True):
        join(page, link, name)
    ana.locator(CONTINUE).click()
    play_cards(pages, 4)

    # What anyone at the broker can do: replay, damage, cut short and flood.
    for topic, payload in list(heard)[-40:]:
        for junk in (payload, payload[:-1] + b"?", payload[:7], b"\x01" * 35_000):
            eavesdropper.publish(topic, junk)
    for page in (ben, ana):
        play_cards(pages, 3)
        until(page, *AT_THE_TABLE)
        held = cards(page)
        page.reload()
        expect(page.locator(HAND)).to_have_count(len(held), timeout=PATIENCE_MS)
        assert cards(page) == held

    brokers[0].kill()
    play_cards(pages, 5)  # over TLS alone
    brokers[1].kill()
    for page in pages:
        says(page, "No relay answers", "#toasts")
    play_until(pages, everyone_in("waiting", "playing"))  # a card is played into the void
    brokers[0].start()
    play_until(pages, everyone_in("hand-over", "game-over"), presses=False)
    for page in pages:
        says(page, "Deal checked: fair", "#result")
    assert_fits_and_is_accessible(ben, "#result")
    play_until(pages, everyone_in("game-over"))

    games = [game for page in pages for game in history(page)]
    assert [game.seat for game in games] == [0, 1, 2]
    assert len({(game.id, game.match, game.players) for game in games}) == 1

    assert len(heard) > 100
    for topic, payload in heard:
        assert re.fullmatch(r"hearts/[0-9a-f]{32}", topic)
        assert not any(word.encode() in payload for word in (*NAMES, '"kind"', '"card"'))


@pytest.mark.full
def test_the_opener_closes_the_tab_in_mid_trick_and_the_rest_finish_that_hand(person, address):
    pages = ana, *rest = [person() for _ in NAMES]
    link = open_table(ana, f"{address}?pace=instant&target=1", NAMES[0])
    for page, name in zip(rest, NAMES[1:], strict=True):
        join(page, link, name)
    ana.locator(CONTINUE).click()
    play_cards(pages, 4)
    play_until(rest, lambda _: phase(ana) == "playing")
    if not cards(ana, TRICK):  # she is on lead, so let her start the trick
        step(ana)
        expect(ana.locator("body")).to_have_attribute("data-phase", "waiting")
    held = cards(ana)
    ana.close()

    says(rest[0], "Annabel is away", "#toasts")
    for page in rest:
        page.locator("[data-action=go-on]").click()
    says(rest[0], "A robot plays for Annabel")
    play_until(rest, everyone_in("game-over"))
    games = [game for page in rest for game in history(page)]
    assert len({(game.id, game.match, game.players) for game in games}) == 1
    (hand,) = games[0].match.hands
    last_played = [code(card) for seat, card in hand.board.plays if seat == 0][-len(held) :]
    assert sorted(last_played) == sorted(held)
    says(rest[0], "Deal checked: fair", "#result")


@pytest.mark.full
@pytest.mark.parametrize("count", [3, 4])
def test_strangers_who_press_play_now_sit_at_one_table_and_finish_a_game(person, address, count):
    pages, sockets = [person() for _ in range(count)], []
    for page in pages:
        page.on("websocket", sockets.append)
        visit(page, f"{address}?pace=instant")
        says(page, "your address to 127.0.0.1", "#relays")
    assert sockets == []
    for page in pages:
        page.locator(PLAY_NOW).dispatch_event("click")  # all within a few seconds
    for page in pages:
        until(page, "passing")
        says(page, "Public table")
        assert len(cards(page)) == 52 // count
    while not all(phase(page) == "game-over" for page in pages):
        play_until(pages, everyone_in("hand-over", "game-over"), presses=False)
        play_until(pages, lambda phases: "hand-over" not in phases)
    games = [game for page in pages for game in history(page)]
    assert sorted(game.seat for game in games) == list(range(count))
    ((match, marks),) = {(game.match, game.marks) for game in games}
    assert (match.rules.target, marks) == (50, ("public",))


def test_the_lobby_from_the_link_to_the_first_deal(person, address):
    opener, guest = person(permissions=["clipboard-read", "clipboard-write"]), person()
    opener.add_init_script("navigator.share = async (data) => void (window.shared = data)")
    sockets = []
    for page in (opener, guest):
        page.on("websocket", lambda socket, page=page: sockets.append(page))
    start(opener, f"{address}?pace=instant&seed=lobby")
    solo_hand = cards(opener)
    assert sockets == []
    open_menu(opener, "Play with friends")
    until(opener, "lobby")
    link = opener.locator("input[data-invite]").input_value()

    opener.get_by_role("button", name="Copy").click()
    says(opener, "Copied", "#toasts")
    assert opener.evaluate("() => navigator.clipboard.readText()") == link
    opener.get_by_role("button", name="Share").click()
    assert opener.wait_for_function("() => window.shared").json_value()["url"] == link
    opener.get_by_role("button", name="QR code").click()
    picture = Image.open(io.BytesIO(opener.locator("#panel .qr").screenshot()))
    assert [found.text for found in zxingcpp.read_barcodes(picture)] == [link]
    opener.keyboard.press("Escape")

    guest.goto(link)
    until(guest, "lobby")
    assert guest.get_by_label("Your name").input_value()
    assert_fits_and_is_accessible(guest, "#lobby")
    assert guest not in sockets
    name = "<img src=x>&amp;"
    guest.get_by_label("Your name").fill(name)
    guest.keyboard.press("Enter")
    says(opener, name, "[data-chair='1']")
    assert guest in sockets

    opener.get_by_role("button", name="to the next seat").press("Enter")
    says(opener, name, "[data-chair='2']")
    expect(opener.get_by_role("button", name="to the next seat")).to_be_focused()
    assert_fits_and_is_accessible(opener, "#lobby")

    opener.locator(CONTINUE).press("Enter")
    for page in (opener, guest):
        until(page, "passing")
        says(page, name, "[data-seat='2']")
        expect(page.get_by_role("button", name="Undo")).to_be_hidden()
    guest.get_by_role("button", name="Chat").click()
    guest.get_by_label("Your message").fill(name)
    guest.keyboard.press("Enter")
    expect(opener.locator("#speech")).to_contain_text(f"{name} says: {name}", timeout=PATIENCE_MS)
    expect(guest.get_by_label("Your message")).to_be_focused()
    assert violations(guest) == []
    assert opener.locator("img").count() == guest.locator("img").count() == 0

    open_menu(opener, "Leave the table")
    opener.locator("#panel").get_by_role("button", name="Leave", exact=True).click()
    says(guest, "A robot plays for", "#panel")  # a notice shows inside an open panel
    until(opener, "passing")
    assert cards(opener) == solo_hand


@pytest.mark.full
def test_silent_brokers_are_noticed_and_a_second_tab_takes_the_seat_over(person, address, brokers):
    first = person()
    link = open_table(first, address, "Ana")
    says(first, "Robots play the seats", "#lobby")
    with brokers[0].frozen(), brokers[1].frozen():
        first.evaluate("() => dispatchEvent(new Event('online'))")
        says(first, "No relay answers", "#toasts")
    says(first, "Robots play the seats", "#lobby")

    second = first.context.new_page()
    second.goto(link)
    second.get_by_role("button", name="Use that seat here").click()
    says(second, "Start the game", CONTINUE)
    says(first, "Moved to another tab")
