"""A study in a blog, the editor and a lesson, on a phone."""

from playwright.sync_api import expect

from hearts.game.cards import cards_in, code
from hearts.records import study_link
from hearts.records.study import Study
from tests.browser.harness import built_site
from tests.browser.player import CONTINUE, HAND, PATIENCE_MS, TRICK, until
from tests.browser.test_access import violations
from tests.studies.samples import CHOICES, MATCH, study_with

PHONE = {"viewport": {"width": 360, "height": 640}}


def test_a_poster_asks_without_python_and_the_table_gives_the_verdict(watch):
    at, view = min(CHOICES.items())
    right = code(cards_in(view.legal)[0])
    question = "Ça va, <b>now</b>?"
    study = study_with({"at": at, "question": question, "answers": [[right]], "note": "Yes."})
    element = f'<hearts-game study="{study_link.encode(Study.from_json(study))}"></hearts-game>'
    head = '<!doctype html><link rel="icon" href="data:,"><script src="embed.js"></script>'
    server = watch.serve(built_site() | {"blog.html": (head + element).encode()})
    page, asked = watch.context(**PHONE).new_page(), []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.goto(f"{server.address}blog.html")
    poster = page.locator("hearts-game button")
    expect(poster).to_contain_text(question)
    expect(poster.locator("p").last.locator("i")).to_have_count(view.held.bit_count())
    assert asked == ["blog.html", "embed.js"]
    poster.click()
    frame = page.frame_locator("iframe")
    frame.locator(f"body[data-mode=study] {HAND}[data-card='{right}']").click()
    expect(frame.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")


def test_the_editor_and_a_lesson(watch, site):
    page = watch.context(**PHONE).new_page()
    page.goto(f"{site}?pace=fast#/editor")
    for card in cards_in(MATCH.hand.deal[0]):
        page.locator(f".pack [data-card='{code(card)}']").dispatch_event("click")
    expect(page.locator("#editor footer")).to_contain_text("39 cards are unknown")
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.locator("[data-verdict]")).to_contain_text("The answer")

    page.evaluate("location.hash = '#/learn'")
    page.locator("[data-lesson=exit]").click()
    expect(page.locator("#side")).to_contain_text("Get off lead")
    page.locator(CONTINUE).click()
    until(page, "playing")
    expect(page.locator(TRICK)).to_have_count(4)  # the trick that gave the learner the lead
    page.locator(f"{HAND}[data-card=QS]").click()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "wrong")
    expect(page.locator("#side")).to_contain_text("scores you")
    page.locator(CONTINUE).click()
    assert until(page, "playing") == "playing"


def test_the_courses_words_arrive_in_the_readers_language(watch, site):
    page = watch.context(**PHONE).new_page()
    page.goto(f"{site}?lang=de#/lesson")
    expect(page.locator("body")).to_have_attribute("data-mode", "study", timeout=PATIENCE_MS)
    expect(page.locator("#side")).to_contain_text("Farbe bedienen")


def test_a_lesson_by_keyboard_and_axe_on_the_course_and_the_editor(watch, site):
    page = watch.context(**PHONE).new_page()
    page.goto(f"{site}?pace=instant#/learn")
    page.locator("[data-lesson=tricks]").focus()
    assert violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator("#side")).to_contain_text("Each player plays one card")
    page.keyboard.press("Enter")
    expect(page.locator("#side")).to_contain_text("win this trick")
    expect(page.locator(f"{HAND}:focus")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "wrong")
    expect(page.locator(TRICK)).to_have_count(4)
    assert violations(page) == []
    expect(page.locator(f"{HAND}:focus, {CONTINUE}:focus")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict]")).to_have_count(0)
    page.evaluate("location.hash = '#/editor'")
    page.locator(".pack").wait_for()
    assert violations(page) == []


def test_a_strategy_page_leads_to_its_lesson_by_itself_and_in_the_game(watch, site):
    page = watch.context(**PHONE).new_page()
    page.goto(f"{site}de/playing.html")
    page.locator("a[href$='lesson/duck']").click()
    expect(page.locator("body")).to_have_attribute("data-mode", "study", timeout=PATIENCE_MS)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.evaluate("location.hash = '#/read/moons'")
    page.locator("#panel a[href='#/lesson/stop']").click()
    expect(page.locator("#side")).to_contain_text("Durchmarsch")
    expect(page.locator("#panel")).to_be_hidden()
