"""The shipped weights, and what happens without them."""

import gzip
from pathlib import Path

import pytest

import hearts
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.robots import choose, think
from hearts.robots.neural import weights_file
from hearts.robots.neural.weights_file import WeightsError, file_name, read_weights

FIRST_PASS = Match().deal(seeded_deal("weights", 0)).view(0)


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """Master as in a fresh page, before its weights have been downloaded."""
    monkeypatch.setattr(weights_file, "_loaded", {})
    monkeypatch.setattr(weights_file, "FOLDER", str(tmp_path / "weights"))
    return tmp_path / "weights"


def install(folder, content, name=None):
    folder.mkdir(exist_ok=True)
    (folder / (name or file_name(content))).write_bytes(content)


def test_the_download_is_small():
    files = list(Path(hearts.__file__).parent.glob("**/weights/*.bin"))
    assert len(files) == 3
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 700_000


def test_missing_weights_are_reported_and_used_once_they_arrive(empty_folder):
    with pytest.raises(WeightsError, match="missing"):
        choose("master", FIRST_PASS)
    install(empty_folder, read_weights())
    assert choose("master", FIRST_PASS).cards.bit_count() == 3


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda content: content[:-1], lambda content: content[:-1] + b"?"],
    ids=["empty", "cut short", "altered"],
)
def test_damaged_weights_are_reported(empty_folder, damage):
    install(empty_folder, damage(read_weights()), file_name(read_weights()))
    with pytest.raises(WeightsError, match="damaged"):
        choose("master", FIRST_PASS)


def test_weights_in_another_format_are_reported(empty_folder):
    install(empty_folder, b"hearts-master-9\n")
    with pytest.raises(WeightsError, match="another version"):
        choose("master", FIRST_PASS)


def test_two_weights_files_are_not_guessed_between(empty_folder):
    install(empty_folder, read_weights())
    install(empty_folder, b"another")
    with pytest.raises(WeightsError, match="needs one weights file"):
        choose("master", FIRST_PASS)


def test_unpacking_pauses_and_can_be_abandoned(monkeypatch):
    expected = choose("master", FIRST_PASS)
    pauses_once_loaded = len(list(think("master", FIRST_PASS)))
    monkeypatch.setattr(weights_file, "_loaded", {})
    abandoned = think("master", FIRST_PASS)
    next(abandoned)
    abandoned.close()
    assert len(list(think("master", FIRST_PASS))) >= pauses_once_loaded + 6
    assert choose("master", FIRST_PASS) == expected
