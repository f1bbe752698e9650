"""The table itself, played in the page: every game of the family, touch, the result, the cast."""

import pytest
from playwright.sync_api import expect

from hearts.game.cards import DECK, cards_in, codes
from hearts.game.scoring import hand_scores
from hearts.game.variants import VARIANTS
from hearts.site.portraits import portrait_styles
from hearts.words.cards import card_names
from tests.browser import player
from tests.browser.player import CONTINUE, HAND, LEGAL, TRICK, start, until
from tests.support import cards

pytestmark = pytest.mark.full

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_a_hand_of_each_variant(page, site):
    for name, rules in VARIANTS.items():
        start(page, f"{site}?pace=instant&level=easy&seed=family&variant={name}")
        assert len(player.cards(page)) == rules.hand_size, name
        assert page.locator("[data-seat]").count() == rules.seats
        assert page.locator("#removed").is_visible() == (rules.deck != DECK)
        assert page.locator(".seat[data-team=ours]").count() == 2 * rules.teams
        marked = player.cards(page, f"{HAND}:has(.worth)")
        unusual = {code for code, _ in rules.values} | {"JD" * rules.jack_of_diamonds}
        assert set(marked) == unusual & set(player.cards(page)), name
        assert player.hurry(page, "hand-over") == "hand-over"
        taken = [
            cards(" ".join(player.cards(page, f"[data-taken='{seat}'] [data-card]")))
            for seat in range(rules.seats)
        ]
        assert codes(sum(taken)) == codes(rules.penalty_cards | rules.bonus_cards), name
        plates = (page.locator(f"[data-seat='{seat}']") for seat in range(rules.seats))
        totals = tuple(int(plate.get_attribute("data-total")) for plate in plates)
        assert totals == hand_scores(taken, rules.zeros, rules), name


def test_a_kitty_and_a_pass_of_four(watch, site):
    settings = {"seats": 5, "kitty": True, "pass_size": 4, "tracker": True}
    page = player.preset(watch.context(**PHONE), settings).new_page()
    start(page, f"{site}?pace=instant&level=easy&seed=kitty")
    expect(page.locator("#slots > *")).to_have_count(4)
    expect(page.locator("#kitty .back")).to_have_count(2)
    for code in player.cards(page)[:4]:
        player.card(page, code).tap()
    page.locator(CONTINUE).tap()
    player.hurry(page, "hand-over")
    kitty = player.saved_game(page).match.hand.kitty
    expect(page.locator("#result .remarks")).to_contain_text(f"the kitty: {card_names(kitty)}")
    expect(page.locator("[data-taken] [data-card]")).to_have_count(14)


def test_the_result_leads_to_the_deal_the_last_trick_and_undo_by_touch(watch, site):
    page = watch.context(**PHONE).new_page()
    start(page, f"{site}?pace=instant&seed=b")
    player.hurry(page, "hand-over")
    hand = player.saved_game(page).match.hand
    result = page.locator("#result")
    result.get_by_role("button", name="All hands").tap()
    for seat in range(4):
        held = hand.deal[seat] & ~hand.passed(seat) | hand.received(seat)
        assert sorted(player.cards(page, f"[data-dealt='{seat}'] *[data-card]")) == sorted(
            codes(held)
        )
    result.get_by_role("button", name="Tricks").tap()
    expect(page.locator("#panel .mini").first).to_be_visible()
    page.locator("#panel-close").tap()
    result.get_by_role("button", name="Undo").tap()
    until(page, "playing")
    player.hurry(page, "hand-over")
    expect(page.locator("[data-taken] [data-card]")).to_have_count(14)


def test_a_refusal_is_shown_again_after_another_card_was_lifted(watch, site):
    page = watch.context(**PHONE).new_page()
    start(page, f"{site}?pace=instant&seed=trick")
    player.hurry(page, "playing")
    illegal, prompt = page.locator(f"{HAND}[aria-disabled=true]").last, page.locator("#prompt")
    for _ in range(2):
        illegal.tap(force=True)
        expect(prompt).to_have_text("Follow suit: you still have clubs")
        expect(page.locator("[data-lifted]")).to_have_count(0)
        page.locator(LEGAL).first.tap()
        expect(prompt).to_contain_text("again to play it")


def test_one_tap_plays_a_card_and_large_print_enlarges_it(watch, site):
    sizes = []
    for settings in ({"sound": False}, {"one_tap": True, "large_print": True}):
        page = player.preset(watch.context(**PHONE), settings).new_page()
        start(page, f"{site}?pace=instant&seed=trick")
        player.hurry(page, "playing")
        card = page.locator(LEGAL).first
        text = page.locator("#heading").bounding_box()["height"]
        sizes.append((card.bounding_box()["height"], text))
        card.tap()
        expect(page.locator(HAND)).to_have_count(12 if "one_tap" in settings else 13)
    assert all(large > 1.1 * usual for usual, large in zip(*sizes, strict=True))


def test_received_cards_wait_and_robots_wait_behind_a_dialog(page, site):
    page.clock.install()
    start(page, f"{site}?seed=trick&level=easy")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    player.move(page)
    expect(page.locator("#laid-out .face")).to_have_count(3)
    received = cards_in(player.saved_game(page).match.hand.received(0))
    assert (len(received), len(player.cards(page)), player.cards(page, TRICK)) == (3, 10, [])
    page.locator("#tricks").click()
    expect(page.locator("#panel")).to_be_visible()
    page.clock.run_for(20_000)
    assert player.saved_game(page).match.hand.board.plays == ()
    page.locator("#panel-close").click()
    page.clock.resume()
    until(page, "playing")
    expect(page.locator(f"{HAND}[data-fresh]")).to_have_count(3)


def test_the_portraits_are_small_and_the_game_does_not_wait_for_them(page, site):
    held = []
    page.route("**/art*.css", lambda route: held.append(route))
    player.visit(page, f"{site}?pace=instant")
    page.locator(CONTINUE).click()
    player.hurry(page, "playing")
    face = page.locator(".seat [data-portrait]").first
    expect(face).to_have_css("background-image", "none")
    (request,) = held
    request.continue_()
    expect(face).not_to_have_css("background-image", "none")
    assert len(portrait_styles()) < 60_000


def test_the_rules_open_at_a_section_whose_id_the_table_has_too(watch, site):
    page = watch.context(**PHONE).new_page()
    player.visit(page, f"{site}#/rules/tricks")
    expect(page.locator("article #tricks")).to_be_in_viewport()
    expect(page.locator("article #pass")).not_to_be_in_viewport()
