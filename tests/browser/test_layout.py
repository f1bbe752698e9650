"""Nothing overlaps, clips or scrolls, at any of the sizes that the table is designed for."""

import itertools

import pytest

from tests.browser import player
from tests.browser.player import CONTINUE, start

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1280, 800), (1920, 1080), (600, 450)]
PARTS = (
    ".bar > *, .plate, #trick > *, #slots > *, #pass, #prompt, #next-trick, #tracker, #tip, "
    ".near > button, #hand .face"
)
CROWDED = {
    "names": ["Wilhelmina Maxim", "Bartholomew Jnr.", "Maximiliana Wood", "Montgomery Wells"],
    "tracker": True,
    "wait_after_trick": True,
    "jack_of_diamonds": True,
    "sun": True,
}
BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility())
    .map((part) => ({ ...part.getBoundingClientRect().toJSON(), name: part.id || part.className,
                      inHand: Boolean(part.closest("#hand")) }))"""
# Where a finger 44 px square, put in a card's top left corner, would touch something else.
MISSED = """() => [...document.querySelectorAll("#hand > button")].filter((card) => {
    const box = card.firstChild.getBoundingClientRect();
    return [[6, 8], [42.5, 8], [6, 42.5], [42.5, 42.5]].some(([x, y]) =>
        document.elementFromPoint(box.x + x, box.y + y).closest("button") !== card);
}).map((card) => card.dataset.card)"""


def faults(page, selector=PARTS):
    found = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(BOXES, selector)
        assert boxes
        for box in boxes:
            if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < -0.5:
                found.append(f"{width}x{height}: {box['name']} is clipped")
        for one, other in itertools.combinations(boxes, 2):
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            if min(across, down) > 1 and not (one["inHand"] and other["inHand"]):
                found.append(f"{width}x{height}: {one['name']} overlaps {other['name']}")
        scrolling = page.evaluate(
            """() => [...document.querySelectorAll("html, main > section, #result")]
                .filter((part) => part.scrollHeight > part.clientHeight + 1)
                .map((part) => part.id)"""
        )
        found += [f"{width}x{height}: {name} scrolls" for name in scrolling]
    return found


@pytest.mark.parametrize(
    "settings", [{"wait_after_trick": True}, CROWDED], ids=["plain", "crowded"]
)
def test_the_table_fits(watch, site, settings):
    page = player.preset(watch.context(), settings).new_page()
    player.visit(page, f"{site}?pace=instant&seed=b&target=40")
    assert faults(page, ".masthead, .choices > *") == []
    page.locator(CONTINUE).click()
    player.move(page)
    for trick in range(13):
        player.move(page)
        page.locator("#next-trick").wait_for()
        if trick in (0, 11):
            assert faults(page) == []
        page.locator(CONTINUE).click()
    assert faults(page, ".bar > *, #result > .paper") == []
    page.locator(CONTINUE).click()
    for code in player.cards(page)[5:8]:
        player.card(page, code).click()
    assert faults(page) == []


def test_the_last_result_fits(watch, site):
    page = player.preset(watch.context(), CROWDED | {"wait_after_trick": False}).new_page()
    start(page, f"{site}?pace=instant&seed=b&target=40")
    player.hurry(page, "game-over")
    assert faults(page, ".bar > *, #result > .paper") == []


def test_every_card_has_a_44_pixel_target(page, site):
    start(page, f"{site}?pace=instant")
    page.mouse.move(0, 0)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        if min(width, height) < 600:
            assert page.evaluate(MISSED) == [], (width, height)
        for box in page.evaluate(BOXES, "#hand > button"):
            assert min(box["width"], box["height"]) >= 43.9, (width, height)
