"""Playing against robots, in the built site with the real runtime."""

import re

import pytest
from playwright.sync_api import expect

from hearts.game.actions import PassCards, PlayCard
from hearts.game.cards import codes
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.robots import choose
from tests.browser import player
from tests.browser.player import CONTINUE, HAND, LEGAL, TRICK, card, cards, hurry, start, until

COUNT_NOTES = """const start = AudioBufferSourceNode.prototype.start;
window.notes = 0;
AudioBufferSourceNode.prototype.start = function (...at) { notes++; start.apply(this, at); };"""


def test_a_whole_game_by_mouse(page, site):
    start(page, f"{site}?pace=instant&seed=whole&target=27")
    assert sorted(cards(page)) == sorted(codes(seeded_deal("whole", 0)[0]))
    while player.play_hand(page) == "hand-over":
        assert player.totals(page) == player.saved_game(page).match.totals
        expect(page.locator("[data-taken] [data-card]")).to_have_count(14)
        page.locator(CONTINUE).click()
    match = player.saved_game(page).match
    assert max(player.totals(page)) >= 27
    assert player.totals(page) == match.totals
    expect(page.locator("#result-title")).to_contain_text("win")
    page.locator(".bar [data-action=scores]").click()
    expect(page.locator("#panel tbody tr")).to_have_count(len(match.sheet))
    expect(page.locator("#panel .chart > svg polyline")).to_have_count(4)
    page.keyboard.press("Escape")
    page.locator(CONTINUE).click()
    assert (until(page, "passing"), player.totals(page)) == ("passing", (0, 0, 0, 0))


def test_each_level_plays_the_same_cards_as_on_cpython(watch, site):
    levels = ["easy", "hard", "master"]
    page = player.preset(watch.context(), {"levels": levels}).new_page()
    start(page, f"{site}?pace=instant&seed=same&target=1")
    hurry(page, "game-over")
    game = player.saved_game(page)
    hand = game.match.hands[0]
    match = Match(game.match.rules).deal(hand.deal)
    passes = [(seat, PassCards(hand.passed(seat))) for seat in range(4)]
    for seat, action in passes + [(seat, PlayCard(one)) for seat, one in hand.board.plays]:
        assert seat == 0 or choose(levels[seat - 1], match.view(seat), game.robot_seed) == action
        match = match.act(seat, action)


@pytest.mark.full
def test_a_returning_player_sees_the_table_before_python(page, site):
    start(page, f"{site}?pace=instant")
    hand = cards(page)
    held = []
    page.route("**/python_stdlib.bin", lambda route: held.append(route))
    page.reload()
    expect(page.locator(HAND).first).to_be_visible()
    assert (player.phase(page), cards(page)) == ("loading", hand)
    held[0].continue_()
    assert player.move(page) == "passing"
    until(page, "playing")


def test_double_clicks_and_clicks_out_of_turn_do_nothing(page, site):
    start(page, f"{site}?pace=instant&seed=trick")
    page.locator(HAND).first.dblclick()
    assert len(cards(page, f"{HAND}[aria-pressed=true]")) == 1
    page.locator(HAND).first.click()
    player.move(page)
    until(page, "playing")
    page.locator(f"{HAND}[aria-disabled=true]").last.click(force=True)
    expect(page.locator("#prompt")).to_have_text("Follow suit: you still have clubs")
    page.locator(LEGAL).first.dblclick(delay=120)
    until(page, "playing")
    assert len(cards(page)) == 12

    player.visit(page, f"{site}?pace=slow&seed=trick")
    left = page.evaluate(
        """([legal, hand]) => {
            document.querySelector(legal).click();
            document.querySelectorAll(hand).forEach((card) => card.click());
            return [document.body.dataset.phase, document.querySelectorAll(hand).length];
        }""",
        [LEGAL, HAND],
    )
    assert left == ["waiting", 11]


def test_new_game_asks_first_and_works_in_mid_animation(page, site):
    page.clock.install()
    start(page, f"{site}?pace=slow")
    first = player.saved_game(page).id
    player.open_menu(page, "New game")
    page.get_by_text("Keep it").click()
    player.move(page)
    until(page, "waiting")
    assert player.saved_game(page).id == first
    player.open_menu(page, "New game")
    page.get_by_text("Discard it").click()
    until(page, "welcome")
    page.clock.run_for(10_000)  # a robot of the discarded game would play, and save it again
    assert not any(":save:" in key for key in player.stored(page))
    page.locator(CONTINUE).click()
    until(page, "passing")
    assert (len(cards(page)), cards(page, TRICK), player.phase(page)) == (13, [], "passing")
    assert player.saved_game(page).id != first
    expect(page.locator("#flying > *")).to_have_count(0)


def test_a_finger_lifts_a_card_before_it_plays(watch, site):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    page = watch.context(**phone).new_page()
    start(page, f"{site}?pace=instant&seed=trick")
    for code in cards(page)[-3:]:
        card(page, code).tap()
    page.locator(CONTINUE).tap()
    until(page, "playing")
    first, *_, other = cards(page, LEGAL)
    for code in (first, other):
        card(page, code).tap()
        assert len(cards(page)) == 13
    card(page, other).tap()
    assert other not in cards(page)

    until(page, "playing")
    code = cards(page, LEGAL)[0]
    box = card(page, code).bounding_box()
    session = page.context.new_cdp_session(page)
    for rise, is_played in ((25, False), (160, True)):
        x, y = box["x"] + 15, box["y"] + 20
        for kind, points in (
            ("touchStart", [{"x": x, "y": y}]),
            ("touchMove", [{"x": x, "y": y - rise / 2}]),
            ("touchMove", [{"x": x, "y": y - rise}]),
            ("touchEnd", []),
        ):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        expect(card(page, code)).to_have_count(0 if is_played else 1)


@pytest.mark.full
def test_a_finished_trick_rests_with_reduced_motion_and_sounds_are_made(watch, site):
    page = watch.context(reduced_motion="reduce").new_page()
    page.add_init_script(COUNT_NOTES)
    start(page, f"{site}?pace=normal&seed=trick")
    player.move(page)
    player.move(page)
    moving = page.wait_for_function(
        f"() => document.querySelectorAll('{TRICK}')[3] && [document.getAnimations().length]"
    )
    assert moving.json_value() == [0]
    player.open_menu(page, "Sound")
    page.keyboard.press("Escape")
    notes = page.evaluate("notes")
    player.move(page)
    assert page.evaluate("notes") == notes > 0


@pytest.mark.full
def test_a_resumed_game_is_silent_until_touched_even_if_the_browser_allows_sound(page, site):
    page.add_init_script(COUNT_NOTES)
    page.add_init_script(
        "Object.defineProperty(AudioContext.prototype, 'state', {value: 'running'})"
    )
    start(page, f"{site}?pace=slow&seed=trick")
    player.move(page)
    player.move(page)
    page.reload()
    until(page, "waiting")
    until(page, "playing")
    assert page.evaluate("notes") == 0
    player.move(page)
    page.wait_for_function("() => notes > 0")


@pytest.mark.full
def test_cards_fly_when_dealt_passed_played_and_gathered(page, site):
    page.add_init_script(
        """const animate = Element.prototype.animate;
        window.flights = { hand: [], flying: [], trick: [] };
        Element.prototype.animate = function (...given) {
            flights[this.closest("#hand, #flying, #trick")?.id]?.push(this.dataset.face);
            return animate.apply(this, given);
        };"""
    )

    def flown(zone, count):
        page.wait_for_function(f"() => flights.{zone}.length >= {count}")
        return set(page.evaluate(f"flights.{zone}.splice(0, {count})"))

    start(page, f"{site}?pace=fast&seed=trick")
    dealt = cards(page)
    assert flown("hand", 13) == set(dealt)
    player.move(page)
    assert flown("flying", 3) == set(dealt[-3:])
    until(page, "playing")
    assert flown("hand", 3) == set(cards(page)) - set(dealt)
    player.move(page)
    trick = flown("trick", 4)
    assert "2C" in trick
    assert flown("flying", 4) == trick


def test_back_from_the_table_goes_home_and_only_then_off_the_site(page, site):
    page.goto(f"{site}rules.html")
    start(page, f"{site}?pace=instant")
    page.locator("body[data-mode=game]").wait_for()
    hand = cards(page)
    page.reload()
    until(page, "passing")
    page.go_back()
    expect(page.locator(CONTINUE)).to_have_text("Carry on")
    page.locator(CONTINUE).click()
    until(page, "passing")
    assert cards(page) == hand
    page.go_back()
    until(page, "welcome")
    page.go_back()
    expect(page).to_have_url(f"{site}rules.html")


def test_every_screen_has_an_address_and_back_leaves_it(page, site):
    body, title = page.locator("body"), page.locator("#panel[open] h2").first
    player.visit(page, f"{site}?level=<b>x</b>&pace=instant&theme=dark#/rules")
    expect(page.locator("#panel .notice")).to_contain_text("Ignored level='<b>x</b>'")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.locator("#panel article a[href^='passing.html']").first.click()
    expect(page).to_have_url(re.compile("#/read/passing"))
    page.keyboard.press("Escape")
    page.locator(CONTINUE).click()
    until(page, "passing")
    hand = cards(page)
    player.open_menu(page, "Daily deal")
    expect(page.locator(CONTINUE)).to_have_count(1)
    page.locator(CONTINUE).click()
    expect(body).to_have_attribute("data-mode", "daily")
    player.open_menu(page, "Settings")
    page.reload()
    expect(title).to_have_text("Settings", timeout=player.PATIENCE_MS)
    page.go_back()
    expect(title).to_have_count(0)
    expect(body).to_have_attribute("data-mode", "daily")
    player.open_menu(page, "Keys and commands")
    page.locator("#panel-close").click()
    page.locator("[data-action=back]").click()
    expect(body).to_have_attribute("data-mode", "game")
    expect(page).to_have_url(re.compile("dark#/$"))
    assert (cards(page), page.locator(CONTINUE).count()) == (hand, 1)
    page.evaluate("location.hash = '#/history'")
    expect(title).to_have_text("Statistics and history")
    assert not any(key.endswith("settings") for key in player.stored(page))
