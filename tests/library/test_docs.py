"""The examples in the docs run as they are printed."""

import doctest
import re
import sys
from pathlib import Path

import pytest

import hearts
from hearts.cli import main

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["docs/library.md", "README.md"])
def test_the_examples_run(page, tmp_path, monkeypatch):
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    (tmp_path / "mine.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried > 0 == failed


def test_the_example_of_the_package_runs():
    assert doctest.testmod(
        hearts, globs={name: getattr(hearts, name) for name in hearts.__all__}
    ) == (0, 2)


def test_the_manuals_robot_and_engine_play_a_game_with_a_kitty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for page, name in ("library", "mine.py"), ("protocol", "first.py"):
        manual = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
        Path(name).write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    rules = '{"seats": 5, "kitty": true, "pass_size": 2, "passing": ["two_left", "right"]}'
    players = "mine.py", f'cmd:"{sys.executable}" first.py'
    options = "--deals", "2", "--jobs", "1", "--rules", rules, "--save", "games"
    assert main(["arena", *players, *options]) == 0
    game = hearts.Game.load("games/deal-2-1.json")
    game.undo()
    assert (len(game.kitty), len(game.view().passed), game.view().direction) == (2, 2, "right")
