"""The game inside someone else's page, on another origin."""

import pytest
from playwright.sync_api import expect

from hearts.site.sharing import FRAME_ALLOW
from tests.browser import player
from tests.browser.embedding import blog, frame_of
from tests.browser.player import CONTINUE, cards, hurry, until

pytestmark = pytest.mark.full

BLOCK_STORAGE = """if (window !== parent) {
    const deny = () => { throw new DOMException("denied", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get: deny });
    // As in browsers, this denial comes later, not as an exception.
    IDBFactory.prototype.open = () => {
        const request = { error: new DOMException("denied", "UnknownError") };
        setTimeout(() => request.onerror?.({ target: request }));
        return request;
    };
}"""


def test_two_elements_load_on_demand_fit_their_columns_and_report_scores(page, site):
    requests = []
    page.on(
        "request", lambda request: request.url.startswith(site) and requests.append(request.url)
    )
    game = '<hearts-game level="easy" target="1" pace="instant"></hearts-game>'
    body = f"""<script src="{site}embed.js" async></script>
        <div style="width:360px">{game}</div><div style="width:700px">{game}</div>
        <script>heard = []; for (const type of ["hand-over", "game-over"]) addEventListener(type,
            (e) => heard.push([type, e.target.offsetWidth, e.detail]))</script>"""
    with blog(page, body):
        expect(page.get_by_role("button", name="Play Hearts")).to_have_count(2)
        assert requests == [f"{site}embed.js"]
        frames = []
        for index, width in enumerate((360, 700)):
            page.get_by_role("button", name="Play Hearts").first.click()
            assert page.locator("iframe").nth(index).bounding_box()["width"] == width
            frames.append(frame_of(page.locator("iframe").nth(index)))
            until(frames[-1], "passing")
        untouched = cards(frames[0])
        hurry(frames[1], "game-over")
        page.wait_for_function("heard.length === 2")
        totals = list(player.totals(frames[1]))
        winners = [seat for seat in range(4) if totals[seat] == min(totals)]
        detail = {"hand": 1, "scores": totals, "totals": totals, "winners": winners}
        assert page.evaluate("heard") == [["hand-over", 700, detail], ["game-over", 700, detail]]
        assert (player.phase(frames[0]), cards(frames[0])) == ("passing", untouched)

        steps = page.evaluate("history.length")
        player.open_menu(frames[0], "Lessons")
        frames[0].locator("[data-lesson]").first.click()
        expect(frames[0].locator("body")).to_have_attribute("data-mode", "study")
        frames[0].locator("[data-action=back]").click()
        expect(frames[0].locator("body")).to_have_attribute("data-mode", "game")
        assert (page.evaluate("history.length"), cards(frames[0])) == (steps, untouched)


def test_two_frames_keep_separate_games_and_leave_focus_and_scroll_alone(page, site):
    frame = f'<iframe src="{site}?pace=instant" width="600" height="450"></iframe>'
    with blog(page, f'<div style="height:2000px"></div>{frame}{frame}'):
        frames = [frame_of(element) for element in page.locator("iframe").all()]
        for each in frames:
            until(each, "welcome")
        for each in frames:
            each.locator(CONTINUE).evaluate("(button) => button.click()")
        assert cards(frames[0]) != cards(frames[1])
        for each in frames:
            hurry(each, "hand-over")
        assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
        assert sum(":save:" in key for key in player.stored(frames[0])) == 2


@pytest.mark.parametrize("kind", ["blocked", "sandboxed"])
def test_play_goes_on_without_storage(watch, page, site, kind):
    if kind == "blocked":
        page.add_init_script(BLOCK_STORAGE)
        source = f'src="{site}?pace=instant&target=1"'
    else:
        watch.expect("Failed to read the 'serviceWorker'")  # from Playwright's own script
        source = f'src="{site}hearts.html?pace=instant&target=1" sandbox="allow-scripts"'
    with blog(page, f'<iframe {source} width="600" height="450"></iframe>', "127.0.0.1"):
        frame = frame_of(page.locator("iframe"))
        until(frame, "welcome")
        expect(frame.locator("#toasts")).to_contain_text("won't be saved")
        frame.locator(CONTINUE).click()
        assert player.play_hand(frame) == "game-over"
        player.open_menu(frame, "Statistics and history")
        expect(frame.locator("#panel")).to_contain_text("blocks storage")


def test_the_preview_page_writes_and_copies_a_snippet(watch, site):
    page = watch.context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(f"{site}embed.html")
    page.get_by_label("Robots").select_option("hard")
    page.get_by_label("Seed").fill('a"<b')
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == (
        f'<script src="{site}embed.js" async></script>'
        '<hearts-game level="hard" seed="a&#34;&#60;b"></hearts-game>'
    )
    page.get_by_role("button", name="Play Hearts").click()
    frame_of(page.locator("iframe")).locator("body[data-mode][data-phase=passing]").wait_for()
    assert player.saved_game(page).seed == 'a"<b'
    expect(page.locator("iframe")).to_have_attribute("allow", FRAME_ALLOW)
    expect(page.get_by_text("will not work for your readers")).to_be_visible()

    page.get_by_label("Play to").fill("900")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 500")
    expect(page.locator("#snippet")).to_have_value("")
    page.get_by_label("Play to").fill("")
    page.get_by_label("Kind").select_option("frame")
    page.locator("[name=variant]").select_option("black_maria")
    frame = page.locator("#preview > iframe")
    assert frame.get_attribute("src") == f"{site}?level=hard&variant=black_maria&seed=a%22%3Cb"
    assert f'allow="{FRAME_ALLOW}"' in page.locator("#snippet").input_value()
