"""Playing without sight or a mouse, and WCAG 2.2 AA as far as axe can judge it."""

import re

import pytest
from playwright.sync_api import expect

from hearts.game.cards import code
from hearts.site.articles import ARTICLES
from hearts.site.packages import package_files
from hearts.storage.settings import CHOICES
from hearts.words.cards import card_name
from tests.browser import player
from tests.browser.harness import AXE
from tests.browser.player import CONTINUE, start, until
from tests.browser.staging import stage

pytestmark = pytest.mark.full

CODES = {card_name(card): code(card) for card in range(52)}
PANELS = (
    *("menu", "settings", "setup", "scores", "tricks", "rules", "keys", "studies", "files"),
    *("history", "daily", "puzzles", "progress", "learn"),
)


class Reader:
    """Knows only the browser's accessibility tree, and presses only keys."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)

    def nodes(self):
        for node in self._session.send("Accessibility.getFullAXTree")["nodes"]:
            if not node["ignored"] and "name" in node:
                facts = {p["name"]: p["value"].get("value") for p in node.get("properties", [])}
                yield {"role": node["role"]["value"], "name": node["name"]["value"], **facts}

    def focused(self):
        return [node for node in self.nodes() if node.get("focused")][-1]

    def buttons(self):
        return [n["name"] for n in self.nodes() if n["role"] == "button" and not n.get("disabled")]

    def press(self, key):
        self._page.keyboard.press(key)

    def go_to(self, name, key):
        for _ in range(30):
            if self.focused()["name"].startswith(name):
                return
            self.press(key)
        pytest.fail(f"{key} never reaches {name}")


def test_a_whole_game_by_keyboard_from_the_accessibility_tree(page, site):
    player.visit(page, f"{site}?pace=instant&seed=blind&target=35")
    reader = Reader(page)
    reader.go_to("Deal the cards", "Tab")
    reader.press("Enter")
    while player.until(page, *player.MY_MOVE) != "game-over":
        buttons, hands = reader.buttons(), len(player.saved_game(page).match.hands)
        playable = [name for name in buttons if name in CODES]
        if "Next hand" in buttons:
            assert reader.focused()["name"] == "Next hand"
            reader.press("Enter")
        elif any("pressed" in node for node in reader.nodes()):
            for _ in range(3):
                reader.press("ArrowLeft")
                reader.press("Space")
            reader.press("n")
        elif playable and hands == 1:
            assert reader.focused()["name"] in CODES  # the focus has survived the last play
            reader.go_to(playable[0], "ArrowRight")
            reader.press("Enter")
        elif playable:
            reader.press("/")
            assert reader.focused()["role"] == "textbox"
            page.keyboard.type(CODES[playable[-1]].lower().replace("t", "10") + "\n")
            reader.press("Escape")
    assert (hands > 1, "Play again" in reader.buttons()) == (True, True)
    assert any("Game over." in node["name"] for node in reader.nodes())


def test_keys_move_by_suit_and_speak(page, site):
    start(page, f"{site}?pace=instant&seed=trick")
    reader = Reader(page)
    said = page.locator("#speech p").last
    suits = []
    for _ in range(4):
        reader.press("ArrowDown")
        suits.append(reader.focused()["name"].split()[-1])
    assert suits == ["diamonds", "spades", "hearts", "clubs"]
    reader.press("b")
    expect(said).to_have_text("Hearts are not broken.")
    player.move(page)
    until(page, "playing")
    page.locator("#hand button").first.focus()
    reader.press("End")
    reader.press("Enter")
    expect(said).to_have_text("Follow suit: you still have clubs.")
    reader.press("m")
    expect(page.locator("#panel")).to_contain_text(re.compile("Follow suit.*Received.*Hand 1"))
    reader.press("Escape")
    assert reader.focused()["name"] in CODES
    reader.press("?")
    expect(page.locator("#panel")).to_contain_text("Whether hearts are broken")


def violations(page, only=None):
    if not page.evaluate("() => Boolean(window.axe)"):
        page.evaluate(package_files(AXE)["axe.min.js"].decode())
    return page.evaluate(
        """async (only) => {
            const rules = { "target-size": { enabled: true } };
            // Flat felt at its lightest, since axe passes over text on a gradient.
            document.body.style.background = document.body.dataset.phase ? "var(--felt-light)" : "";
            const which = only ? { runOnly: only } : { rules };
            const { violations } = await axe.run({ ...which, resultTypes: ["violations"] });
            return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target}`));
        }""",
        only,
    )


def violations_by_theme(page):
    """A theme changes only colours, so only contrast is checked again in the others."""
    first, *others = CHOICES["theme"]
    found = {}
    for theme in (*others, first):
        page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
        found[theme] = violations(page, None if theme == first else ["color-contrast"])
    return {theme: problems for theme, problems in found.items() if problems}


def test_axe_finds_nothing_at_the_table_in_any_theme(watch, site):
    page = watch.context(viewport={"width": 390, "height": 844}).new_page()
    player.visit(page, f"{site}?pace=instant")
    aids = {"tracker": True, "four_colour": True}
    practice = {"label": "Practice", "back": "Leave"}
    found = {}
    for name, position in {
        "pass": {"variant": "spot", "framing": practice},
        "trick": {"variant": "six", "tricks": 6, "settings": aids, "resting": True},
        "partners": {"variant": "partnership", "tricks": 9, "extra": 2, "can_undo": True},
        "still": {"tricks": 3, "study": True},
        "result": {"variant": "omnibus", "tricks": 13, "hands": 30},
    }.items():
        stage(page, **position)
        if problems := violations_by_theme(page):
            found[name] = problems
    assert found == {}


def test_axe_finds_nothing_on_the_other_screens_in_any_theme(watch, site):
    page = watch.context(viewport={"width": 390, "height": 844}).new_page()
    found = {}

    def check(screen):
        if problems := violations_by_theme(page):
            found[screen] = problems

    player.visit(page, f"{site}?pace=instant&seed=b&target=1&level=oops")
    check("home")
    page.locator(CONTINUE).click()
    player.hurry(page, "game-over")
    for panel in PANELS:
        page.evaluate("(panel) => (location.hash = `#/${panel}`)", panel)
        page.locator("#panel[open] #panel-content > *").first.wait_for()
        page.wait_for_load_state("networkidle")
        check(panel)
        page.keyboard.press("Escape")
        expect(page.locator("#panel")).to_be_hidden()
    page.locator("[data-action=review]").click()
    page.locator("[data-cost]").first.wait_for()
    check("analysis")
    assert found == {}


def test_the_static_pages_pass_axe_and_fit_a_narrow_screen(page, site):
    page.set_viewport_size({"width": 320, "height": 640})
    for name in [*ARTICLES, "embed.html"]:
        page.goto(site + name)
        assert violations(page) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") == 320, name


def test_a_hand_can_be_played_at_200_percent_zoom(watch, site):
    zoomed = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}
    page = watch.context(**zoomed).new_page()
    start(page, f"{site}?pace=instant")
    assert player.play_hand(page) == "hand-over"
    expect(page.locator(CONTINUE)).to_be_in_viewport(ratio=1)


def test_on_a_touch_screen_a_cards_focus_ring_waits_for_a_key(watch, site):
    page = watch.context(has_touch=True, is_mobile=True).new_page()
    player.start(page, f"{site}?pace=instant")
    page.reload()
    player.until(page, "passing")
    focused = page.locator("#hand > :focus .face")
    expect(focused).not_to_have_css("outline-width", "4px")
    page.keyboard.press("ArrowRight")
    expect(focused).to_have_css("outline-width", "4px")
