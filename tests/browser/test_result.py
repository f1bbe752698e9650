"""The end of a hand: the table behind the sheet, points on their way, and a moon."""

import pytest
from playwright.sync_api import expect

from hearts.game.cards import SUIT_CARDS
from hearts.game.match import Match
from hearts.game.rules import Rules
from tests.browser import player
from tests.browser.player import CONTINUE, LEGAL, until
from tests.table.positions import game_of, played_on

pytestmark = pytest.mark.full

# Stops the animations as they begin, so that a test can look at any moment of them.
FREEZE = """window.frozen = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    if (document.body.dataset.phase === "hand-over") {
        animation.pause();
        frozen.push(animation);
    }
    return animation;
};"""
GO_TO = "(time) => frozen.forEach((one) => (one.currentTime = time))"
TOTALS_SHOWN = """(all) => all.map((total) =>
    getComputedStyle(total, "::before").opacity === "1" && total.dataset.before || total.textContent
)"""
SEATS_IN_VIEW = """(all) => all.filter((plate) =>
    plate.firstChild.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    && plate.getBoundingClientRect().bottom < result.firstElementChild.getBoundingClientRect().top
).length"""


def at_own_moon(watch, site, pace, **options):
    """Play the last card of a hand in which the player takes every trick."""
    match = Match.from_totals(Rules(passing="none"), (7, 10, 20, 30)).deal(SUIT_CARDS)
    context = watch.context(viewport={"width": 390, "height": 844}, **options)
    page = player.preset(context, game=game_of(played_on(match, 48))).new_page()
    page.add_init_script(FREEZE)
    player.visit(page, f"{site}?pace={pace}")
    assert page.locator(".plate .points").all_text_contents() == ["+25"]  # and no "+0"
    page.locator(LEGAL).click()
    until(page, "hand-over")
    return page


def test_a_moon_rises_and_its_points_travel_to_the_totals(watch, site):
    page = at_own_moon(watch, site, "fast")
    sheet, totals = page.locator("#result > .paper"), page.locator(".standing:not(.heads) .sum")
    expect(page.locator("#flying .headline")).to_have_text("You shot the moon!")
    expect(page.locator("#flying .chip")).to_have_text(["+26"] * 3)
    page.evaluate(GO_TO, 1200)
    expect(sheet).to_have_css("opacity", "0")
    expect(sheet).to_have_css("pointer-events", "none")
    assert totals.evaluate_all(TOTALS_SHOWN) == ["7", "10", "20", "30"]
    assert player.totals(page) == (7, 36, 46, 56)  # the hooks never wait
    page.evaluate(GO_TO, 2460)
    chip, goal = page.locator("#flying .chip").first.bounding_box(), totals.nth(1).bounding_box()
    assert abs(chip["x"] - goal["x"]) < 30 > abs(chip["y"] - goal["y"])

    box = page.locator(CONTINUE).bounding_box()
    page.evaluate(GO_TO, 2000)  # the sheet is nearly in its place
    page.mouse.click(box["x"] + 50, box["y"] + 20)  # skips the show, and presses nothing
    expect(page.locator("#flying :is(.chip, .headline)")).to_have_count(0)
    assert player.phase(page) == "hand-over"
    assert totals.evaluate_all(TOTALS_SHOWN) == ["7", "36", "46", "56"]
    page.locator("#undo-last").click()
    until(page, "playing")
    expect(page.locator("#orb")).to_be_hidden()


@pytest.mark.parametrize(("pace", "motion"), [("fast", "reduce"), ("instant", "no-preference")])
def test_without_motion_the_result_is_there_at_once_with_the_seats_in_view(
    watch, site, pace, motion
):
    page = at_own_moon(watch, site, pace, reduced_motion=motion)
    expect(page.locator("#orb")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
    for width, height in (390, 844), (360, 640), (844, 390), (1280, 800):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#others .plate").evaluate_all(SEATS_IN_VIEW) == 3, (width, height)
