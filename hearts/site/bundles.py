"""The game's own Python and data, in the bundles that the page installs."""

from hearts.site.bytecode import compiled
from hearts.site.files import PACKAGE, WEB, Files, pack
from hearts.site.puzzle_parts import puzzle_bundles

# A file goes to the first bundle that matches it, and to any that names it in full.
# Only "game" is needed before the first card.
_PATTERNS = {
    "language": ("hearts/words/language/*.py",),  # packed with each catalogue
    "master": ("hearts/robots/neural/**/*.py", "hearts/robots/neural/weights/*.bin"),
    "online": (
        "hearts/online/*.py",
        "hearts/app/friends/*.py",
        "hearts/words/friends/*.py",
        "hearts/records/views.py",
        "page/online/*.py",
    ),
    "challenges": (
        "hearts/app/challenges/*.py",
        "hearts/records/spreadsheet.py",
        "hearts/words/challenges.py",
    ),
    "robot": (
        "hearts/app/robot_file/*.py",
        "hearts/records/views.py",
        "hearts/words/robot_file.py",
        "page/robot_file.py",
    ),
    "panels": (
        "hearts/app/panels/*.py",
        "hearts/records/deals.py",
        "hearts/records/links.py",
        "hearts/storage/backup.py",
        "hearts/words/daily.py",
        "hearts/words/menu.py",
        "hearts/words/settings.py",
    ),
    "game": (
        "hearts/__init__.py",
        "hearts/app/__init__.py",
        "hearts/app/core/*.py",
        "hearts/app/play/*.py",
        "hearts/coach/__init__.py",
        "hearts/coach/daily.py",
        "hearts/game/*.py",
        "hearts/records/*.py",
        "hearts/robots/**/*.py",
        "hearts/words/*.py",
        "hearts/words/table/*.py",
        "hearts/storage/*.py",
        "hearts/table/*.py",
        "page/*.py",
        "page/table/*.py",
    ),
    "coach": (
        "hearts/app/coach/**/*.py",
        "hearts/coach/*.py",
        "hearts/coach/weights/*.bin",
        "hearts/words/coach/*.py",
    ),
}
_FOR_THE_BUILD = {"hearts/words/page.py", "hearts/words/site.py"}


def bundle_sources() -> dict[str, Files]:
    bundles: dict[str, Files] = {}
    taken = set(_FOR_THE_BUILD)
    for bundle, patterns in _PATTERNS.items():
        files = bundles[bundle] = {}
        for pattern in patterns:
            root = PACKAGE.parent if pattern.startswith("hearts/") else WEB
            for path in root.glob(pattern):
                if (name := path.relative_to(root).as_posix()) not in taken or name == pattern:
                    files[name] = path.read_bytes()
        taken.update(files)
    return bundles | puzzle_bundles()


def python_sources(bundles: dict[str, Files]) -> Files:
    return {n: data for files in bundles.values() for n, data in files.items() if n.endswith(".py")}


def packed_bundles(bundles: dict[str, Files]) -> Files:
    built = compiled(python_sources(bundles))  # all at once: starting the compiler is the cost
    return {
        bundle: pack(
            {
                f"{name}c" if f"{name}c" in built else name: built.get(f"{name}c", data)
                for name, data in files.items()
            }
        )
        for bundle, files in bundles.items()
    }
