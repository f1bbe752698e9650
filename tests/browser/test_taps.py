"""No tap that is meant for one screen lands on the next."""

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import CONTINUE, HAND, start, until

pytestmark = pytest.mark.full

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CHOSEN = f"{HAND}[aria-pressed=true]"
# Safari gives every tap a count of one.
UNCOUNTED = """const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
Object.defineProperty(UIEvent.prototype, "detail", {
    get() { return Math.min(1, get.call(this)); },
});"""


def tap(page, selector, *moments):
    """Tap the middle of a control at each of `moments`, in seconds. Gives what is there then."""
    box = page.locator(selector).bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session, now = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for moment in moments:
        for kind, points, later in ("touchStart", [point], 0), ("touchEnd", [], 0.03):
            touch = {"type": kind, "touchPoints": points, "timestamp": now + moment + later}
            session.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(100)
    return page.evaluate("({ x, y }) => document.elementFromPoint(x, y).dataset.face", point)


@pytest.fixture
def phone(watch):
    page = watch.context(**PHONE).new_page()
    page.add_init_script(UNCOUNTED)
    return page


def test_a_double_tap_on_play_again_picks_no_card_but_a_later_tap_does(phone, site):
    start(phone, f"{site}?pace=instant&seed=taps&target=1&level=easy")
    for moments, picks in ((0, 0.2), 0), ((0, 0.8), 1):
        player.hurry(phone, "game-over")
        phone.wait_for_timeout(600)
        beneath = tap(phone, CONTINUE, *moments)
        assert until(phone, "passing")
        assert beneath
        assert player.cards(phone, CHOSEN) == [beneath] * picks
        phone.locator(CHOSEN).evaluate_all("(all) => all.forEach((card) => card.click())")


def test_a_double_tap_does_not_close_what_it_opened(phone, site):
    start(phone, f"{site}?pace=instant")
    player.open_menu(phone, "Settings")  # which fetches the panels
    phone.keyboard.press("Escape")
    phone.goto(f"{site}?pace=instant#/")
    expect(phone.locator("#panel")).to_be_hidden()
    phone.wait_for_timeout(600)
    tap(phone, ".bar [data-action=menu]", 0, 0.2)
    phone.wait_for_timeout(300)
    assert phone.locator("#panel").is_visible()


def test_quick_taps_on_one_screen_all_count(phone, site):
    start(phone, f"{site}?pace=instant")
    tap(phone, f"{HAND}:first-child", 0, 0.15, 0.3)
    assert player.cards(phone, CHOSEN) == player.cards(phone)[:1]
