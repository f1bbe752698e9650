"""The hand that the page deals while Python loads."""

import json
import re

import pytest
from playwright.sync_api import expect

from hearts.game.cards import code, parse_card, parse_cards
from hearts.game.deal import seeded_deal
from hearts.table.card_order import in_order
from tests.browser import player
from tests.browser.player import CONTINUE, HAND, card, cards, until

LIBRARY = "**/python_stdlib.bin"
CHOSEN = f"{HAND}[aria-pressed=true]"


def without_python(page, address):
    """Open the page with Python held back. Returns the function that lets it come."""
    held = []
    page.route(LIBRARY, lambda route: held.append(route))
    with page.expect_request(LIBRARY):
        page.goto(address)

    def release():
        page.unroute(LIBRARY)  # which lets the held request go on
        page.locator("body[data-mode=game]").wait_for()

    return release


@pytest.mark.parametrize(("seed", "passes"), [("", True), ("dé 🂡", False)])
def test_the_hand_outlasts_every_way_out_and_the_engine_takes_it_over(page, site, seed, passes):
    address = f"{site}?pace=instant" + (seed and f"&seed={seed}")
    without_python(page, address)
    expect(page.locator("#progress-text")).to_have_text(re.compile(r"Loading [1-9]\d%"))
    page.get_by_label("Easy").check()
    page.locator(CONTINUE).click()
    until(page, "passing")
    early = cards(page)
    for one in (*early[:4], early[0], early[5]):
        card(page, one).click()
    chosen = [early[1], early[2], early[5]]

    page.reload()
    until(page, "passing")
    assert (cards(page), cards(page, CHOSEN)) == (early, chosen)
    if passes:
        page.locator(CONTINUE).click()
        expect(page.locator("#prompt progress")).to_be_visible()
    page.goto(f"{site}rules.html")
    page.go_back()
    assert until(page, "passing", "waiting") == ("waiting" if passes else "passing")
    page.close()
    page = page.context.new_page()
    release = without_python(page, address)
    until(page, "passing", "waiting")
    assert (cards(page), cards(page, CHOSEN)) == (early, chosen)

    release()
    until(page, "playing" if passes else "passing")
    game = player.saved_game(page)
    hand = game.match.hand
    assert early == [code(one) for one in in_order(hand.deal[0], "ascending")]
    assert (game.players[1].level, game.seed) == ("easy", seed or None)
    assert (hand.passed(0) if passes else game.chosen) == parse_cards(chosen)
    assert not seed or hand.deal == seeded_deal(seed, 0)
    assert not [key for key in player.stored(page) if "first-hand" in key]


@pytest.mark.parametrize("passes", [False, True])
def test_back_leads_home_before_python_has_come_and_the_hand_is_kept(page, site, passes):
    without_python(page, f"{site}?pace=instant")
    page.locator(CONTINUE).click()
    until(page, "passing")
    early = cards(page)
    for one in early[:3]:
        card(page, one).click()
    if passes:
        page.locator(CONTINUE).click()

    for way_on in (page.go_forward, page.locator(CONTINUE).click):
        page.go_back()
        expect(page.locator(CONTINUE)).to_have_text("Carry on")
        expect(page.locator("#welcome progress")).to_be_visible()
        way_on()
        until(page, "waiting" if passes else "passing")
        assert (cards(page), cards(page, CHOSEN)) == (early, early[:3])

    page.go_back()
    page.reload()
    expect(page.locator(CONTINUE)).to_have_text("Carry on")
    page.unroute(LIBRARY)
    until(page, "welcome")
    page.reload()  # which must not take the hand over a second time
    until(page, "welcome")
    assert player.saved_game(page).chosen == parse_cards(early[:3])
    page.locator(CONTINUE).click()
    until(page, "passing")
    assert cards(page) == early


def test_arrow_keys_go_by_card_and_by_suit(page, site):
    without_python(page, f"{site}?seed=keys")
    page.locator(CONTINUE).click()
    until(page, "passing")
    hand = cards(page)
    firsts = list({parse_card(one) // 13: one for one in reversed(hand)}.values())[::-1]
    card(page, hand[0]).focus()
    for key, goal in (
        ("ArrowRight", hand[1]),
        ("End", hand[-1]),
        ("ArrowRight", hand[0]),
        ("ArrowLeft", hand[-1]),
        ("Home", hand[0]),
        ("ArrowUp", firsts[-1]),
        ("ArrowDown", firsts[0]),
        ("ArrowDown", firsts[1]),
    ):
        page.keyboard.press(key)
        expect(card(page, goal)).to_be_focused()
    page.keyboard.press("Enter")
    assert cards(page, CHOSEN) == [firsts[1]]


@pytest.mark.full
@pytest.mark.parametrize("rules", [{"pass_size": 2}, {"kitty": True, "removed": ["2D"]}])
def test_under_other_rules_the_engine_deals(watch, site, rules):
    page = player.preset(watch.context(), rules).new_page()
    kept = json.dumps({"key": [1] * 32, "chosen": [], "has_passed": False})
    page.add_init_script(
        f"localStorage['hearts:/:cache:first-hand:[null,null,null,null,null]'] = '{kept}'"
    )
    page.add_init_script(
        "new MutationObserver(() => (window.wasEarly = true)).observe(document, "
        "{ subtree: true, attributeFilter: ['data-early'] })"
    )
    release = without_python(page, site)
    page.locator(CONTINUE).click()
    expect(page.locator("#start")).to_have_text("Dealing in a moment…")
    release()
    until(page, "passing")
    game_rules = player.saved_game(page).match.rules
    assert (game_rules.to_json(), len(cards(page))) == (rules, game_rules.hand_size)
    assert not page.evaluate("window.wasEarly")
