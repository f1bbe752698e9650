"""The package, installed outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser import player
from tests.browser.harness import built_site

pytestmark = pytest.mark.full

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "-q"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted changes are tested."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("hearts", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "build.py"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Test"]):
        subprocess.run(["git", *words], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_hearts_build_and_serve(page, repository, tmp_path, source):
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        subprocess.run([*PIP, "wheel", *OFFLINE, "-w", tmp_path, repository], check=True)
        (package,) = tmp_path.glob("hearts_table-*.whl")
    subprocess.run([*PIP, "install", *OFFLINE, "--target", tmp_path / "lib", package], check=True)
    hearts = tmp_path / "lib" / "bin" / "hearts"
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "lib")}}

    robot = "import hearts\ndef choose(view):\n    return hearts.values(view)[0].cards\n"
    (tmp_path / "mine.py").write_text(robot)
    arena = [hearts, "arena", "mine.py", "master", "--deals", "1", "--save", "games"]
    subprocess.run(arena, check=True, **elsewhere)
    program = "import hearts; print(hearts.__file__, hearts.Game.load('games/deal-1-2.json'))"
    printed = subprocess.check_output([sys.executable, "-c", program], text=True, **elsewhere)
    assert printed.startswith(str(tmp_path / "lib"))
    assert (tmp_path / "lib" / "hearts" / "py.typed").exists()

    subprocess.run([hearts, "build", "--relay", "none"], check=True, **elsewhere)
    assert (tmp_path / "_site" / "index.html").read_bytes() == built_site()["index.html"]

    command = [hearts, "serve", "--port", "0", "--no-open", "--relay", "none"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            player.start(page, re.search(r"http://\S+", server.stdout.readline())[0])
            assert len(player.cards(page)) == 13
        finally:
            page.close()  # first, as it goes on fetching
            server.terminate()
