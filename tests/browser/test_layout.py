"""Nothing overlaps, clips or scrolls, at any of the sizes that the table is designed for."""

import itertools

import pytest

from tests.browser import player
from tests.browser.staging import stage

pytestmark = pytest.mark.full

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1280, 800), (1920, 1080), (600, 450)]
NARROWEST = (320, 640)
TABLE = (
    ".bar > *, #banner, .plate, .pile > *, .shown, #trick > *, #slots > *, #pass, #laid-out > *, "
    "#prompt, #next-trick, .aids > *, .near > button, #hand .face, #side"
)
RESULT = ".bar > *, #banner, #result > .paper"
BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility() && part.getBoundingClientRect().width > 0)
    .filter((part) => part.id !== "prompt" || part.textContent)
    .map((part) => ({
        ...part.getBoundingClientRect().toJSON(),
        name: [part.closest("[data-place]")?.dataset.place, part.id || part.className].join(" "),
        group: part.closest("#hand, #laid-out")?.id
            ?? part.closest(".pile")?.parentNode.dataset.place,
    }))"""
OVERFLOWING = """() => [...document.querySelectorAll("html, #table, .stage, #result, .plate")]
    .filter((part) => part.checkVisibility())
    .filter((part) => part.scrollHeight > part.clientHeight + 1
        || part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.id || part.className)"""
SMALL_TEXT = """() => [...document.querySelectorAll("#table *")]
    .filter((part) => [...part.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
    .filter((part) => part.checkVisibility() && !part.closest("svg, #side"))
    .filter((part) => parseFloat(getComputedStyle(part).fontSize) < 13.99)
    .map((part) => part.id || part.className || part.tagName)"""
PICTURE = """(selector) => [document.querySelector("#table").outerHTML,
    document.documentElement.hasAttribute("data-large-print"), selector]"""
# In one task, so that nothing is painted.
MEASURE_EACH = """(pictures) => {
    const found = Object.entries(pictures).map(([name, [html, isLarge, selector]]) => {
        document.querySelector("#table").outerHTML = html;
        document.documentElement.toggleAttribute("data-large-print", isLarge);
        return [name, ...[%s].map((measure) => measure(selector))];
    });
    document.querySelector("#table").hidden = true;
    return found;
}"""
# The cards that show no square 44 px wide, where a finger would touch nothing else.
MISSED = """() => [...document.querySelectorAll("#hand > button")].filter((card) => {
    const box = card.getBoundingClientRect();
    const isOnCard = (x, y) => document.elementFromPoint(x, y)?.closest("button") === card;
    for (let y = box.top + 1; y + 42 < box.bottom; y += 4) {
        for (let x = box.left + 1; x + 42 < box.right; x += 1) {
            const corners = [[41.5, 0], [41.5, 41.5], [0, 0], [0, 41.5]];
            if (corners.every(([across, down]) => isOnCard(x + across, y + down))) return false;
        }
    }
    return true;
}).map((card) => card.dataset.card)"""

NAMES = ["Wilhelmina Maxim", "Bartholomew Jnr.", "Maximiliana Wood", "Montgomery Wells"] * 2
RESTING = {"resting": True, "awaits_key": True}
DAILY = {"label": "Daily deal", "back": "Back to my game", "last_hand": 4}
TIP = {"label": "Guided hand", "back": "Leave", "tip": "A sentence of the guide. " * 6}
TRACKER = {"tracker": True}
LARGE = {"large_print": True}


def crowded(variant, seats, **position):
    """Long names, the tracker, and totals of three digits."""
    rules = {"target": 500, "sun": True, "jack_of_diamonds": True}
    facts = {"names": NAMES[:seats], "settings": TRACKER, "rules": rules, "hands": 14}
    return {"variant": variant, **facts, **position}


POSITIONS = {
    "pass": {},
    "received": {"tricks": 0, "laid_out": 3},
    "claim": {"tricks": 1, "laid_out": 12},
    "trick": {"tricks": 1, **RESTING},
    "late, crowded": crowded("standard", 4, tricks=12, **RESTING),
    "early, crowded": crowded("partnership", 4, tricks=1, **RESTING),
    "daily": {"tricks": 9, "framing": DAILY, **RESTING},
    "guide": {"framing": TIP},
    "guide's trick": {"tricks": 9, "framing": TIP, **RESTING},
    "analysis": {"tricks": 0, "study": "open", "framing": DAILY},
    "analysis of a pass": {"study": "open", "framing": DAILY},
    "analysis, hands hidden": {"study": True, "framing": DAILY},
    "puzzle": {"tricks": 4, "extra": 2, "study": True, "framing": DAILY, "settings": TRACKER},
    "large print": {"tricks": 9, "settings": LARGE, **RESTING},
    "large print's pass": {"settings": LARGE},
    "three's pass": {"variant": "three"},
    "three, crowded": crowded("black_maria", 3, tricks=16, **RESTING),
    "three, large": {"variant": "three", "tricks": 1, "settings": LARGE, **RESTING},
    "five, crowded": crowded("five", 5, tricks=9, **RESTING),
    "five's pass": {"variant": "five", "hands": 2},
    "six, crowded": crowded("six", 6, tricks=7, **RESTING),
    "six, practice": {"variant": "six", "tricks": 7, "framing": DAILY, **RESTING},
    "six, large": {"variant": "six", "tricks": 7, "settings": LARGE, **RESTING},
    "six's analysis": {"variant": "six", "tricks": 0, "study": "open", "framing": DAILY},
    "kitty, pass of four": {
        "variant": "three",
        "rules": {"kitty": True, "removed": (), "pass_size": 4},
    },
    "spot": {"variant": "spot", "tricks": 12, "hands": 8, **RESTING},
}
RESULTS = {
    "result": crowded("standard", 4, tricks=13, can_undo=True),
    "last result": {"tricks": 13, "hands": 30, "names": NAMES[:4]},
    "daily's result": {
        "tricks": 13,
        "hands": 3,
        "framing": DAILY | {"note": "A line from the mode."},
    },
    "three's result": crowded("black_maria", 3, tricks=17, can_undo=True),
    "six's result": crowded("six", 6, tricks=8, can_undo=True),
    "large result": {"tricks": 13, "hands": 2, "settings": LARGE, "can_undo": True},
}


@pytest.fixture
def table(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    player.visit(page, f"{site}?pace=instant")
    return page


def faults(boxes, overflowing, small, width, height):
    assert boxes
    found = [f"{name} overflows" for name in overflowing]
    found += [f"{name} is under 14 px" for name in small]
    for box in boxes:
        if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < -0.5:
            found.append(f"{box['name']} is clipped")
    for one, other in itertools.combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if min(across, down) > 1 and not (one["group"] and one["group"] == other["group"]):
            found.append(f"{one['name']} overlaps {other['name']}")
    return list(dict.fromkeys(found))


def measured(page, pictures, measures, sizes=SIZES):
    """Layout is CSS alone, so a copy of the markup stands for a position, and resizing is slow."""
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for name, *found in page.evaluate(MEASURE_EACH % ", ".join(measures), pictures):
            yield f"{name}, {width}x{height}", *found, width, height


def test_every_position_and_result_fits(table):
    pictures = {}
    for name, position in (POSITIONS | RESULTS).items():
        stage(table, **position)
        pictures[name] = table.evaluate(PICTURE, RESULT if name in RESULTS else TABLE)
        if name in RESULTS:
            table.locator("#show-deal").dispatch_event("click")
            pictures[f"{name}, the deal"] = table.evaluate(PICTURE, RESULT)
    narrow = {name: pictures[name] for name in POSITIONS if name.startswith(("early", "late"))}
    measures = BOXES, OVERFLOWING, SMALL_TEXT
    cases = [*measured(table, pictures, measures), *measured(table, narrow, measures, [NARROWEST])]
    found = [f"{name}: {fault}" for name, *facts in cases for fault in faults(*facts)]
    assert not found, "\n".join(found)


def test_every_card_has_a_44_pixel_target(table):
    pictures = {}
    for variant, settings in itertools.product(("standard", "three", "five", "six"), ({}, LARGE)):
        stage(table, variant=variant, tricks=0, settings=settings, resting=True)
        pictures[f"{variant} {settings}"] = table.evaluate(PICTURE, "#hand > button")
    cases = list(measured(table, pictures, (BOXES, MISSED)))
    assert all(len(boxes) >= 8 for _, boxes, *_ in cases)
    assert {name: missed for name, _, missed, *_ in cases if missed} == {}


def test_the_home_screen_fits_with_a_game_to_carry_on(page, site):
    player.start(page, f"{site}?variant=six")
    page.evaluate("location.hash = '#/home'")
    page.locator("#home-extras button").first.wait_for()
    page.evaluate(
        """() => {
            const playNow = document.getElementById("play-now");
            friends.hidden = relays.hidden = playNow.hidden = false;
            relays.textContent = "broker ".repeat(10);
            playNow.lastElementChild.append(relays);
        }"""
    )
    too_tall = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        excess = page.evaluate("welcome.scrollHeight - welcome.clientHeight")
        too_tall += [(width, height, excess)] * (excess > 1)
    assert too_tall == []
