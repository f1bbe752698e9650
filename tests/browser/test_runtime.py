"""PyScript runs as its makers document it, and within the download budgets."""

import pytest

from hearts.site.online import DEFAULT_RELAYS
from tests.browser.downloads import downloads, sent
from tests.browser.harness import built_site, run_python
from tests.browser.player import start

# Whether anything is ever in the place of the browser's own.
WATCH_GLOBALS = """
const own = () => [fetch, indexedDB, WebAssembly.instantiateStreaming];
const before = own();
window.replaced = [];
const look = () => own().forEach((now, index) => now === before[index] || replaced.push(index));
addEventListener("py:progress", look);
addEventListener("py:ready", look);
addEventListener("py:progress", () => (window.looked = true));
"""
NEVER_ANSWERS = "IDBFactory.prototype.open = () => ({})"
THROWS = "IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); }"


def test_the_game_imports_pyscript_and_nothing_of_the_browsers_is_replaced(page, site):
    page.add_init_script(WATCH_GLOBALS)
    start(page, site)
    page.locator("body[data-mode]").wait_for()
    assert page.evaluate("[looked, replaced]") == [True, []]
    program = "import page.dom, pyscript\nresult = page.dom.document is pyscript.document"
    assert run_python(page, program)


@pytest.mark.full
def test_pyscripts_package_is_not_compiled_at_each_start(page, site):
    start(page, site)
    program = """import pathlib, sys
modules = [m for n, m in sys.modules.items() if n.startswith("pyscript") and type(m) is type(sys)]
result = [pathlib.Path(m.__cached__).read_bytes()[4] for m in modules if m.__spec__.has_location]
"""
    assert set(run_python(page, program)) == {1}  # our unchecked bytecode; Python's own has 0


@pytest.mark.full
@pytest.mark.parametrize("denial", [NEVER_ANSWERS, THROWS])
def test_python_starts_where_indexeddb_is_denied(page, site, denial):
    page.add_init_script(denial)
    start(page, site)
    assert page.evaluate("indexedDB instanceof IDBFactory")


def test_the_downloads_are_within_their_budgets(browser):
    """The budgets of docs/speed.md."""
    site = built_site(*DEFAULT_RELAYS)
    parts = downloads(browser, site)
    plain = {title: sum(len(site[name]) for name in names) for title, names in parts.items()}
    first_trick = parts["before the first trick"]
    assert len(parts["the home screen"]) == 3
    assert any(name.endswith(".wasm") for name in first_trick)
    assert plain["the home screen"] <= 60_000
    assert plain["the embed script"] <= 30_000
    assert plain["hearts.html"] <= 9_000_000
    assert sent(site, first_trick) <= 5_200_000
