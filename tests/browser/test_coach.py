"""The coach in the real page. The flows themselves are in tests/app."""

import re

from PIL import Image
from playwright.sync_api import expect

from hearts.app.panels.links import analysis_route
from hearts.app.panels.new_tab import carrying
from hearts.app.play.new_games import practice_game
from hearts.storage.game import Player, SavedGame
from hearts.storage.settings import Settings
from tests.browser import player
from tests.browser.player import CONTINUE, HAND, LEGAL, cards, hurry, start, until
from tests.coach.positions import NAMES, queen_on_the_table

SLOW = {"timeout": player.PATIENCE_MS}
COSTED = f"{HAND}[data-cost]"


def test_a_hint_a_review_a_link_and_a_puzzle(watch, site):
    context = watch.context(
        viewport={"width": 390, "height": 844}, permissions=["clipboard-read", "clipboard-write"]
    )
    page = context.new_page()
    body = page.locator("body")
    start(page, f"{site}?pace=instant&seed=coach")
    page.locator("[data-action=hint]").click()
    expect(page.locator("#prompt")).to_contain_text(re.compile("[♣♦♥♠]"), **SLOW)
    expect(page.get_by_role("button", name="Show me")).to_be_visible()
    page.reload()
    until(page, "passing")
    expect(page.locator("#advice button")).to_have_count(0)  # the hint's words are gone too
    hurry(page, "hand-over")

    page.locator("[data-action=review]").click()
    expect(body).to_have_attribute("data-mode", "analysis")
    expect(page.locator(COSTED)).to_have_count(13, **SLOW)
    for _ in range(12):
        page.keyboard.press("ArrowRight")
        if player.phase(page) == "playing" and len(cards(page, LEGAL)) > 1:
            break
    expect(page.locator(COSTED)).to_have_count(len(cards(page, LEGAL)), **SLOW)
    assert cards(page, COSTED) == cards(page, LEGAL)
    expect(page.get_by_label("Step forward")).to_be_in_viewport()
    expect(page.locator(HAND).last).to_be_in_viewport()
    hand = cards(page)
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Share").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="as a picture").click()
    assert Image.open(download.value.path()).size == (1200, 630)
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator("#panel .notice")).to_contain_text("Copied")

    page.goto(
        page.evaluate("navigator.clipboard.readText()").replace("/#", "/?pace=instant&seed=coach#")
    )
    expect(body).to_have_attribute("data-mode", "study")
    assert (until(page, "waiting"), cards(page)) == ("waiting", hand)

    player.open_menu(page, "Puzzles")
    assert int(page.locator("[data-puzzles]").get_attribute("data-puzzles")) >= 3000
    page.locator(CONTINUE).click()
    expect(body).to_have_attribute("data-mode", "puzzle")
    expect(page.locator("#heading")).to_have_text("Puzzles")  # it is no hand of any game
    page.get_by_role("button", name="Answer").click()
    expect(page.locator("#side")).to_contain_text("The answer is")
    expect(page.locator(CONTINUE)).to_have_text("Next puzzle")


def test_on_the_smallest_phone_a_mistake_is_caught_shown_and_analysed(watch, site):
    page = watch.context(viewport={"width": 320, "height": 568}).new_page()
    player.visit(page, f"{site}?pace=instant")
    page.get_by_role("switch", name="Coach me").click(**SLOW)
    game = SavedGame("queen", queen_on_the_table(), tuple(map(Player, NAMES[:4])))
    practice = practice_game(game.match, 0, Settings(), 0)
    page.goto(f"{site}?pace=instant#{carrying(practice).path}")
    page.locator(f"#lobby {CONTINUE}").click(**SLOW)
    until(page, "playing")
    player.card(page, "QD").press("Enter")
    expect(page.locator("#prompt b")).to_have_text("Wait! Duck.", **SLOW)
    assert "QD" in cards(page, f"{HAND}[data-mentioned]")
    for name in ("Take it back", "Play it anyway", "Show me"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Show me").press("Enter")
    expect(page.locator("#side")).to_contain_text("after Q♦", **SLOW)

    played = game._replace(match=queen_on_the_table("QD"))
    page.goto(f"{site}?pace=instant#/{analysis_route(played, 0, 7).path}")
    expect(page.locator(".judgement .verdict")).to_contain_text("Blunder", **SLOW)
    assert page.locator(".judgement").bounding_box()["height"] >= 80
