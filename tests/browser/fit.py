"""Measures screens at every size and in both sizes of print.

Layout is CSS alone, so a copy of a screen's markup stands for it. A screen is reached once, which
is slow, and its copy is then laid out many times in a page that runs no game.
"""

import fnmatch
from pathlib import Path

SIZES = (
    *((320, 568), (360, 640), (390, 844), (844, 390)),
    *((600, 450), (820, 1180), (1280, 800), (1920, 1080)),
)
_DIALOGS = (320, 360, 390, 600, 844)  # in any wider window, a dialog is as it is in the last
SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_STILL = "*, ::before, ::after { animation: none !important; transition: none !important; }"


def copy_of(page):
    return page.evaluate(f"() => {{ {SCRIPT}; return copyOfPage(); }}")


def prepare(page, files, is_game):
    """Make `page` an empty one with the styles of the game, or of the pages beside it."""
    styles = ""
    for sheet in ("first", "table", "art", "online") if is_game else ("pages",):
        for name in fnmatch.filter(files, f"assets/{sheet}-*.css"):
            styles += files[name].decode()
    assert styles
    page.goto("about:blank")
    page.set_content(f"<!doctype html><style>{styles}{_STILL}</style><script>{SCRIPT}</script>")


def measured(page, files, copies, measure, sizes=SIZES):
    """Yield a name for each copy, size and print, with the value of the expression `measure`."""
    for is_game in {copy["isGame"] for copy in copies.values()}:
        alike = {name: copy for name, copy in copies.items() if copy["isGame"] == is_game}
        prepare(page, files, is_game)
        page.evaluate("(all) => void (window.copies = all)", alike)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            names = [name for name, copy in alike.items() if copy["isScreen"] or width in _DIALOGS]
            found = page.evaluate(f"(n) => inEach(n.map((x) => copies[x]), () => {measure})", names)
            for name, (usual, large) in zip(names, found, strict=True):
                yield f"{name}, {width}x{height}", usual
                yield f"{name}, {width}x{height}, large print", large


def misfits(page, files, copies, names=(), sizes=SIZES):
    """List what does not fit. Only people's `names` may end in an ellipsis."""
    measure = f"[...new Inspection({list(names)}).found]"
    cases = measured(page, files, copies, measure, sizes)
    return [f"{name}: {fault}" for name, faults in cases for fault in faults]
