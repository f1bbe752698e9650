"""Single items that the first release stored open in every later one."""

import json

from hearts.coach.daily import read_days
from hearts.coach.puzzle_progress import Listing, Progress
from hearts.coach.puzzles import FILE, Puzzle
from hearts.robots import finished
from hearts.storage import backup
from hearts.storage.game import SavedGame
from hearts.storage.progress import Ledger
from hearts.storage.statistics import Summary
from tests.released.surface import FIRST
from tests.table.sitting import Sitting, SmallStore

STORED = FIRST / "stored"


def test_version_1_save_and_settings():
    store = SmallStore()
    for key, text in json.loads((STORED / "storage-1.json").read_text()).items():
        store.set(key, text)
    sitting = Sitting(store, level="easy", seed="table", target="50")
    settings = sitting.context.settings
    assert (settings.theme, settings.tracker, settings.rules.jack_of_diamonds) == (
        "dark",
        True,
        True,
    )
    assert [plate.name for plate in sitting.scene.plates] == ["Ana", "Bo", "Cy", "Di"]
    assert sitting.match.totals == (21, 4, 0, -9)
    assert (sitting.scene.phase, sitting.table.chosen.bit_count()) == ("passing", 1)
    assert sitting.mode.game.marks == ("undo",)


def test_version_1_backup():
    imported = finished(backup.read_file((STORED / "backup-1.json").read_bytes()))
    assert imported.settings == {"pace": "slow"}
    assert backup.read_game(imported.games[0], 1).match.totals == (4, 0, 21, 1)


def test_version_1_history_entry():
    entry = json.loads((STORED / "history-entry-1.json").read_text())
    game = SavedGame.from_json(json.loads(entry["text"]))
    assert Summary(**json.loads(entry["summary"])) == Summary.of(game)._replace(variant="")
    assert game.match.totals == (4, 0, 21, 1)


def test_version_1_daily_results_and_puzzle_progress():
    store = SmallStore()
    for key, text in json.loads((STORED / "ledgers-1.json").read_text()).items():
        store.set(key, text)
    assert read_days(Ledger(store, "daily").values())["2026-12-25"].over_par == -5
    progress = Progress(Ledger(store, "puzzles").values())
    puzzles = [Listing.of(Puzzle.from_line(line)) for line in FILE.read_text().splitlines()]
    assert [progress.has_solved(puzzle) for puzzle in puzzles[:2]] == [True, False]
    assert progress.has_missed(puzzles[295])
