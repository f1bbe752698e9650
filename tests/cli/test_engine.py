import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from hearts.arena.protocol import encode
from hearts.cli import main
from hearts.game.cards import codes
from hearts.game.rules import Rules
from hearts.records.views import view_to_request
from hearts.robots import LEVELS, choose
from tests.support import random_states


@pytest.mark.parametrize("level", LEVELS)
def test_a_conversation_matches_the_robot_and_outlives_bad_lines(level):
    states = list(random_states(Rules(jack_of_diamonds=True), 3, max_hands=1))[:-1:9]
    views = [match.view(match.hand.to_act[0]) for match in states]
    with subprocess.Popen(
        [sys.executable, "-m", "hearts", "engine", "--level", level, "--seed", "5"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "random", "PYTHONUNBUFFERED": ""},
    ) as engine:

        def ask(line):
            engine.stdin.write(line)
            engine.stdin.flush()
            return json.loads(engine.stdout.readline())

        for view in [*views, views[0]]:
            assert ask(encode(view_to_request(view))) == {
                "cards": codes(choose(level, view, 5).cards)
            }
            assert ask(b"\xff\n") == {"error": "the line is not UTF-8"}
    assert engine.returncode == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [([], "--level"), (["--level", "wizard"], "wizard"), (["--level=easy", "--seed=x"], "--seed")],
)
def test_bad_arguments_get_one_line(words, cause, capsys):
    assert main(["engine", *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
