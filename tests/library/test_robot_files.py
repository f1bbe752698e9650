import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hearts import Game
from hearts.arena.protocol import encode
from hearts.cli import main
from hearts.library.served import ServedRobot
from hearts.library.view import engine_view
from hearts.records.views import view_to_request

FIRST_LEGAL = "def choose(view):\n    return view.legal[: 3 if view.is_passing else 1]\n"


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(source, *words):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8-sig")
        status = main(["arena", "mine.py", "easy", "--deals", "4", "--jobs", "1", *words])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["standard", "black_maria", "five"])
def test_saved_records_hold_the_match(arena, tmp_path, name):
    _, out, _ = arena(FIRST_LEGAL, "--variant", name, "--save", "games/new", "--json")
    games = [Game.load(path) for path in sorted(tmp_path.glob("games/new/deal-?-?.json"))]
    assert len(games) == 8
    assert {game.rules.direction(0) for game in games} >= set(games[0].rules.directions[:4])
    ours = [
        score
        for game in games
        for player, score in zip(game.players, game.scores[0], strict=True)
        if player.startswith("mine")
    ]
    assert json.loads(out)["points"][0] == pytest.approx(sum(ours) / len(ours), abs=1e-4)


def test_a_file_may_print_import_a_neighbour_and_run_in_workers(arena, tmp_path):
    (tmp_path / "my_habits.py").write_text(FIRST_LEGAL)
    source = "from my_habits import choose\nprint('hello')\nif __name__ == '__main__': 1 / 0\n"
    status, out, err = arena(source, "--json", "--jobs", "2")
    assert (status, out) == arena(FIRST_LEGAL, "--json")[:2]
    assert "hello" in err


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return 1 / 0", "line 4: ZeroDivisionError: division by zero; seat 0, trick 1"),
        ("return view.hand.of_suit('X')", "line 4: MalformedError: 'X' is not a suit"),
        ("return view.hand[-1]", "line 4: it chose "),
        ("return view.unseen[0]", "(You do not hold the "),
        ("return view.hand", "asked for one card to play"),
        ("return 3", "line 4: expected a card or cards, like 'QS' or 'QS 10H', not 3"),
        ("pass", "line 4: expected a card or cards, like 'QS' or 'QS 10H', not None"),
        ("exit()", "line 4: SystemExit"),
        ("while True: pass", "line 4: no answer in 0.5 s"),
    ],
)
def test_a_fault_names_the_line_and_the_position(arena, body, told):
    source = (
        f"def choose(view):\n    if view.is_passing:\n        return view.hand[:3]\n    {body}\n"
    )
    status, _, err = arena(source, "--timeout", "0.5" if "while" in body else "60")
    (line,) = err.splitlines()
    assert status == 2
    assert line.startswith("hearts: mine.py, line 4: ")
    assert told in line
    assert ", holding " in line
    assert line.endswith("(deal 1)")


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("\ndef choose(view)\n", "mine.py, line 2: SyntaxError"),
        ("import no_such_module", "mine.py, line 1: ModuleNotFoundError"),
        ("def play(view): ...", "mine.py must define a function choose(view)"),
        ("def choose(): ...", "mine.py: TypeError: choose() takes 0 positional arguments"),
    ],
)
def test_a_file_that_is_no_robot_is_refused(arena, source, told):
    status, _, err = arena(source)
    assert status == 2
    assert told in err


def test_a_missing_file_and_an_unusable_folder_are_named(arena, capsys):
    assert "cannot write to mine.py" in arena(FIRST_LEGAL, "--save", "mine.py")[2]
    assert main(["arena", "nowhere.py", "easy"]) == 2
    assert "cannot read nowhere.py" in capsys.readouterr().err


def test_saving_never_writes_over_an_earlier_match(arena, tmp_path):
    arena(FIRST_LEGAL, "--save", "games")
    before = {path: path.read_bytes() for path in tmp_path.glob("games/*")}
    status, out, err = arena(FIRST_LEGAL, "--save", "games", "--seed", "other")
    assert (status, out, len(before)) == (2, "", 8)
    assert "games already holds records, such as deal-1-1.json" in err
    assert {path: path.read_bytes() for path in tmp_path.glob("games/*")} == before


def test_a_loop_is_stopped_where_there_is_no_alarm_as_on_windows(arena, monkeypatch):
    monkeypatch.delattr(signal, "setitimer")
    handler = signal.getsignal(signal.SIGINT)
    assert arena(FIRST_LEGAL)[0] == 0
    err = arena("def choose(view):\n    while True: pass\n", "--timeout", "0.2")[2]
    assert "mine.py, line 2: no answer in 0.2 s" in err
    assert signal.getsignal(signal.SIGINT) is handler


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


IMPORTING = {
    "at the top": ("from strategy import choose", "strategy.py"),
    "when asked": (
        "def choose(v):\n    import strategy\n    return strategy.choose(v)",
        "strategy.py",
    ),
    "a package": ("from brain.strategy import choose", "brain/strategy.py"),
    "its own path": (
        "import sys\nsys.path.append(__file__[:-6] + 'lib')\nfrom strategy import choose",
        "lib/strategy.py",
    ),
}


@pytest.mark.parametrize(("bot", "helper"), IMPORTING.values(), ids=IMPORTING)
def test_each_file_runs_its_own_helper(tmp_path, monkeypatch, capsys, bot, helper):
    monkeypatch.chdir(tmp_path)
    for folder, level in ("a", "normal"), ("b", "easy"):
        own = f"import random\nrandom.seed\nfrom hearts import {level} as choose"
        write(tmp_path / folder, {"bot.py": bot, helper: own, "random.py": "1 / 0"})
    path, margins = sys.path[:], []
    for players in ("a/bot.py", "b/bot.py"), ("normal", "easy"):
        assert main(["arena", *players, "--deals", "3", "--jobs", "1", "--json"]) == 0
        margins.append(json.loads(capsys.readouterr().out)["margin"])
    assert margins[0] == margins[1] != 0
    assert (sys.path, {"strategy", "brain"} & sys.modules.keys()) == (path, set())


def test_in_workers_the_current_folder_does_not_replace_a_helper(tmp_path, monkeypatch):
    for folder, level in (".", "normal"), ("old", "easy"):
        own = f"from hearts import {level} as choose"
        write(tmp_path / folder, {"bot.py": "from strategy import choose", "strategy.py": own})
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))

    def margin(*words):
        command = [sys.executable, "-m", "hearts", "arena", *words, "--deals", "4", "--json"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path))["margin"]

    assert margin("bot.py", "old/bot.py") == margin("normal", "easy", "--jobs", "1") != 0


@pytest.mark.parametrize(
    ("helper", "told"),
    [
        ("def pick(view):\n    return 1 / 0", "line 2 (from mine.py, line 3): ZeroDivisionError"),
        ("\n\ndef pick(view)", "line 3 (from mine.py, line 1): SyntaxError"),
        ("import json\njson.loads('')", "line 2 (from mine.py, line 1): JSONDecodeError"),
        ("def pick(view):\n    while True: pass", "line 2 (from mine.py, line 3): no answer"),
    ],
)
def test_a_fault_in_a_helper_names_its_file_and_line(arena, tmp_path, helper, told):
    write(tmp_path, {"habits.py": helper})
    source = "import habits\ndef choose(view):\n    return habits.pick(view)"
    err = arena(source, "--timeout", "0.5" if "while" in helper else "60")[2]
    assert err.startswith(f"hearts: habits.py, {told}")


def test_served_robots_keep_their_own_helpers_and_notice_a_changed_one(tmp_path):
    view = Game(seed=1).view()
    request = encode(view_to_request(engine_view(view)))

    def teach(folder, first):
        helper = f"def choose(view): return view.hand[{first}:][:3]"
        write(tmp_path / folder, {"bot.py": "from strategy import choose", "strategy.py": helper})
        return str(tmp_path / folder / "bot.py")

    def firsts():
        return [view.hand.index(json.loads(one.answer(request))["cards"][0]) for one in robots]

    robots = ServedRobot(teach("a", 1)), ServedRobot(teach("b", 2))
    assert firsts() == [1, 2]
    teach("a", 5)
    assert firsts() == [5, 2]
