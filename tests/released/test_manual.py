"""The programs in the manual of commit 0a1a205 still run, and its agents see the same numbers."""

import doctest
import hashlib
import io
import json
import shlex
import sys
from pathlib import Path

import numpy as np
import pytest

import hearts
from hearts.cli import main, serve
from hearts.env import env

PROGRAMS = Path(__file__).with_name("programs")
OBSERVATIONS = json.loads((PROGRAMS / "observations.json").read_text())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_bytes((PROGRAMS / "mine.py.txt").read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "mine", raising=False)


@pytest.mark.usefixtures("folder")
def test_the_sessions_print_what_they_printed():
    sessions = str(PROGRAMS / "sessions.txt")
    failed, tried = doctest.testfile(sessions, module_relative=False, encoding="utf-8")
    assert tried > 0 == failed


@pytest.mark.usefixtures("folder")
def test_the_commands_run_in_order(monkeypatch):
    game = hearts.Game(hearts.Rules(target=1), seed=1)
    game.play_out(hearts.easy)
    game.save("game.json")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    monkeypatch.setattr(serve, "assemble", lambda *_, **__: {})
    monkeypatch.setattr(serve.SiteServer, "serve_forever", lambda _: None)
    # Short matches, and no browser.
    additions = {"arena": ["--deals", "2", "--jobs", "1"], "serve": ["--no-open", "--port", "0"]}
    for line in (PROGRAMS / "commands.txt").read_text().splitlines():
        line = line.removeprefix("python -m ").replace("deal-007-1", "deal-2-1")
        _, *words = shlex.split(line, comments=True)
        assert main([*words, *additions.get(words[0], [])]) == 0, line


def episode_digest(variant):
    """A digest of all that agents are shown in a game of two hands, and an observation's length."""
    table, digest = (
        env(hearts.VARIANTS[variant]._replace(hands=2), whole_game=True),
        hashlib.sha256(),
    )
    table.reset(seed=1)
    for step, agent in enumerate(table.agent_iter()):
        seen, reward, terminated, _, _ = table.last()
        digest.update(f"{agent} {reward:.6f}".encode())
        digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        legal = np.flatnonzero(seen["action_mask"])
        table.step(None if terminated else legal[step % len(legal)])
    return [len(seen["observation"]), digest.hexdigest()[:16]]


@pytest.mark.parametrize("variant", OBSERVATIONS)
def test_an_agent_sees_what_it_saw(variant):
    assert episode_digest(variant) == OBSERVATIONS[variant]
