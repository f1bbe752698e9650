"""Nothing overlaps or is cut off: on any screen, at any size, in any language or size of print."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

import pytest

from hearts.app.core import registry
from hearts.site.files import WEB
from tests.browser import fit, player
from tests.browser.harness import built_site, chromium
from tests.browser.staging import stage
from tests.languages import pseudo, reading
from tests.languages.tour import NAMED, NAMES, Tour, site_with_pseudo_language

pytestmark = pytest.mark.full

CODES = ("en", *sorted(path.name for path in WEB.glob("languages/*")), pseudo.CODE)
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


def faults_of_a_walk(address, files, language, broker_lock):
    """Visit every screen once. The made-up language shows any English that is left."""
    copies, found = {}, []

    def look(page, name):
        copies[f"{language.code} {len(copies)} {name}"] = fit.copy_of(page)
        if language.code == pseudo.CODE:
            found.extend(f"{name}: {fault}" for fault in reading.english(page, NAMES))

    with chromium() as browser:
        watch = player.Watch(browser)
        tour = Tour(watch, address, language, look, is_painted=False)
        tour.broker_lock = broker_lock
        tour.walk()
        watch.close()
        if language.code != pseudo.CODE:
            found += fit.misfits(browser.new_page(), files, copies, NAMED)
    unseen = {*registry.MODES, *registry.PANELS} - tour.routes
    return found + watch.problems + [f"never opened: {name}" for name in unseen]


@pytest.fixture(scope="module")
def walks():
    """Each language's walk, by its code. Several go on at once."""
    processes = multiprocessing.get_context("spawn")
    with (
        site_with_pseudo_language() as (server, languages),
        processes.Manager() as manager,
        ProcessPoolExecutor(min(os.cpu_count(), 3), processes) as pool,
    ):
        styles = {name: data for name, data in server.files.items() if name.endswith(".css")}
        lock = manager.Lock()
        yield {
            code: pool.submit(faults_of_a_walk, server.address, styles, language, lock)
            for code, language in languages.items()
        }


@pytest.mark.parametrize("code", CODES)
def test_every_screen_is_translated_and_fits(walks, code):
    found = walks[code].result()
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("markup", "faults"),
    [
        ("<p>Ñáñá Rusty", ""),
        ("<p>Ñáñá and", "English"),
        ("<button aria-label=Close>×</button>", "English"),
        ("<p style='width:2em;overflow:hidden'>Ñáñáñáñá", "too wide"),
        ("<p style='width:3em;height:1em;overflow:hidden'>Ñáñá ñáñá", "too tall"),
        ("<p style='height:0'>Ñáñá<p>Ñáñá", "overlaps"),
        ("<p style='width:3em;overflow-wrap:anywhere'>Ñáñáñáñá", "broken word"),
        ("<p class=name style='width:1em'>Annabel", "a sliver"),
        ("<button>Ñáñá</button><button>Ñáñá</button>", "run together"),
        ("<button><svg width=9></svg></button>", "no label"),
        ("<button style='margin-left:100vw'>×</button>", "pushed out"),
        ("<select style='width:3em'><option>Ñáñáñáñá</select>", "too wide a choice"),
        ("<p class=plate></p><p class=notice style='margin-top:-9px'>", "covers"),
        ("<p class=plate style='top:-9px'>", "cut off"),
    ],
)
def test_the_walk_would_notice(page, markup, faults):
    page.set_content(markup)
    copies = {"a": fit.copy_of(page) | {"isGame": True}}
    english = reading.english(page, NAMES)
    found = fit.misfits(page, built_site(), copies, NAMED, fit.SIZES[:1])
    kinds = {fault.split(": ")[1] for fault in found} | {"English" for _ in english}
    assert kinds == {faults} - {""}


def test_every_card_has_a_44_pixel_target(page, site):
    player.visit(page, f"{site}?pace=instant")
    copies = {}
    for variant in ("standard", "three", "five", "six"):
        stage(page, variant=variant, tricks=0, resting=True)
        assert len(player.cards(page)) >= 8
        copies[variant] = fit.copy_of(page)
    cases = fit.measured(page, built_site(), copies, f"({MISSED})()", fit.SIZES[1:])
    assert {name: missed for name, missed in cases if missed} == {}


def test_a_brief_notice_leaves_the_cards_where_they_are(page, site):
    page.set_viewport_size({"width": 390, "height": 844})
    player.start(page, f"{site}?pace=instant")
    page.locator("body[data-mode=game]").wait_for()
    felt = page.locator(".felt").bounding_box()
    page.evaluate("location.hash = '#/nowhere'")
    page.locator(".notice.brief").wait_for()
    assert page.locator(".felt").bounding_box() == felt
    assert page.locator(".bar [data-action=menu]").is_visible()
