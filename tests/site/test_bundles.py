import pytest

from hearts.app.core.registry import MODES, PANELS
from hearts.site.bundles import BUNDLES, Bundle, bundle_sources, divided
from hearts.site.files import BuildError

PLAN = {
    "game": Bundle(("hearts/app",), after=()),
    "panels": Bundle(("hearts/app/panels",)),
    "coach": Bundle(("hearts/app/coach",), after=("game", "panels")),
    "online": Bundle(("hearts/online",)),
}
EMPTY = dict.fromkeys(["hearts/app/panels/menu.py", "hearts/cli/run.py"], b"")


def test_a_shared_module_goes_where_it_is_first_needed():
    shared = {f"hearts/records/{name}.py": b"" for name in ("links", "views", "late", "unused")}
    bundles = divided(
        shared
        | {
            "hearts/app/home.py": b"def f():\n import hearts.records.links, hearts.records.late",
            "hearts/app/panels/menu.py": b"from hearts.records import links",
            "hearts/app/coach/mode.py": b"from ...records import links, views",
            "hearts/online/seat.py": b"from hearts.records.views import encode",
        },
        PLAN,
    )
    names = {name: {path.split("/")[-1][:-3] for path in files} for name, files in bundles.items()}
    assert names == {
        "game": {"home", "late"},
        "panels": {"menu", "links"},
        "coach": {"mode", "views"},
        "online": {"seat", "views"},
    }


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("hearts/app/home.py", "from hearts.app.panels.menu import Menu"),
        ("hearts/app/home.py", "from .panels import menu"),
        ("hearts/app/home.py", "class Home: import hearts.app.panels.menu"),
        ("hearts/online/seat.py", "import hearts.app.panels.menu"),
        ("hearts/app/home.py", "def later(): import hearts.cli.run"),
    ],
)
def test_an_import_of_what_has_not_been_loaded_fails_the_build(path, line):
    with pytest.raises(BuildError, match=f"{path}, line 2: .* not been loaded before it"):
        divided(EMPTY | {path: f"import sys\n{line}".encode()}, PLAN)


def test_an_import_for_types_alone_is_free():
    source = b"if TYPE_CHECKING:\n from hearts.cli import run"
    assert set(divided(EMPTY | {"hearts/app/a.py": source}, PLAN)["game"]) == {"hearts/app/a.py"}


def test_each_screen_asks_for_every_bundle_that_its_code_needs():
    bundles = bundle_sources()
    for entry in (*MODES.values(), *PANELS.values()):
        path = entry.load().__module__.replace(".", "/") + ".py"
        (name,) = (name for name, files in bundles.items() if path in files)
        assert {name, *BUNDLES[name].after} <= {"game", *entry.bundles}, path
