"""How the cards of the hand look: their rows, their labels, and which stand forward."""

import pytest

from tests.browser import player
from tests.browser.player import HAND, LEGAL
from tests.browser.staging import stage

pytestmark = pytest.mark.full

ROWS = """(all) => Object.values(Object.groupBy(all, (one) => `y${one.getBoundingClientRect().y}`))
    .map((row) => row.map((card) => card.dataset.card[1]).join(""))"""
# A label is a pseudo-element or takes no taps, so its box is worked out and its corners are probed.
LABELS = """(all) => all.flatMap((card) => {
    const face = card.firstChild, { x, y } = face.getBoundingClientRect();
    const tag = face.dataset.tag && getComputedStyle(face, "::after");
    const px = (key) => parseFloat(tag[key]);
    const boxes = [
        tag && new DOMRect(x + px("left"), y + px("top"), px("width"), px("height")),
        face.querySelector(".worth")?.getBoundingClientRect(),
    ].filter(Boolean);
    const isOnCard = (x, y) => document.elementFromPoint(x, y)?.closest("button") === card;
    return boxes.map((box) => ({
        card: card.dataset.card,
        shows: isOnCard(box.left + 1, box.top + 1) && isOnCard(box.right - 1, box.bottom - 1),
        covers: boxes.some((one) => one !== box && one.top < box.bottom && box.top < one.bottom),
    }));
})"""
LOOK = """(card) => {
    const style = getComputedStyle(card.firstChild);
    const lift = card.getBoundingClientRect().y - card.firstChild.getBoundingClientRect().y;
    return { lift, filter: style.filter, opacity: style.opacity, picture: style.backgroundImage,
        ink: getComputedStyle(card.firstChild, "::before").backgroundImage };
}"""
EVERY_CARD = 2**52 - 1


@pytest.fixture
def phone(page, site):
    page.set_viewport_size({"width": 390, "height": 844})
    player.visit(page, f"{site}?pace=instant")
    return page


def test_rows_labels_and_legal_cards(phone):
    stage(phone, variant="spot", tricks=0, extra=2)
    assert phone.locator(HAND).evaluate_all(ROWS) == ["CCDDSS", "HHHHHHH"]
    legal = phone.locator(LEGAL).first.evaluate(LOOK)
    court = player.card(phone, "QS").evaluate(LOOK)
    assert (court["filter"], court["opacity"], court["lift"]) == ("none", "1", 0)
    assert legal["lift"] > 5
    stage(phone, variant="spot", tricks=0, extra=2, settings={"plain_deck": True})
    plain = player.card(phone, "QS").evaluate(LOOK)
    assert plain["picture"] == "none" != court["picture"]
    assert plain["ink"] != court["ink"]

    for size in {"width": 360, "height": 640}, {"width": 390, "height": 844}:
        phone.set_viewport_size(size)
        for variant in "spot", "three":
            for settings in {}, {"plain_deck": True}, {"large_print": True}:
                stage(phone, variant=variant, tricks=0, hinted=EVERY_CARD, settings=settings)
                labels = phone.locator(HAND).evaluate_all(LABELS)
                assert len(labels) >= 17
                hidden = [one for one in labels if one["covers"] or not one["shows"]]
                assert hidden == [], (size, variant, settings)
