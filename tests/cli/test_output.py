"""What the commands print, and the commands that they read, on Windows and in spreadsheets."""

import csv
import io
import sys

import pytest

from hearts.arena import outside
from hearts.cli.output import complain, print_csv, print_in_any_encoding
from hearts.game.errors import HeartsError


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("utf-8", "Q♠ 10♥ −3 ± 1 Zoë Łucja"),
        ("cp1252", "QS 10H -3 ± 1 Zoë \\u0141ucja"),
        ("ascii", "QS 10H -3 +/- 1 Zo\\xeb \\u0141ucja"),
    ],
)
def test_what_an_encoding_lacks_is_spelt_out(monkeypatch, encoding, shown):
    for name in "stdout", "stderr":
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding))
    print_in_any_encoding()
    print("Q♠ 10♥ −3 ± 1 Zoë Łucja")
    complain(HeartsError("test", "Q♠ 10♥ −3 ± 1 Zoë Łucja"))
    for stream, start in (sys.stdout, ""), (sys.stderr, "hearts: "):
        stream.seek(0)
        assert stream.read() == f"{start}{shown}\n"


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "name", ["=1+1", "a;=1+1;", 'a;"=1+1";', "a; @A1", "a,+1", "a\t-1", "a\n=1"]
)
def test_no_name_is_a_formula_whatever_the_separator(capsys, name, separator):
    print_csv(("game", "player", "score"), [(1, name, 2)])
    rows = list(csv.reader(io.StringIO(capsys.readouterr().out), delimiter=separator))
    assert len(rows) == 2
    assert [cell for cell in rows[1] if cell.lstrip().startswith(tuple("=+-@"))] == []


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r'"C:\Program Files\bot.exe" -v', [r"C:\Program Files\bot.exe", "-v"]),
        (r"py 'C:\My bots\a.py'", ["py", r"C:\My bots\a.py"]),
        (r'py C:\O\'Neil\a.py --net="D:\a b" ""', ["py", r"C:\O\'Neil\a.py", r"--net=D:\a b", ""]),
    ],
)
def test_a_windows_command_loses_its_quotes_and_keeps_its_backslashes(monkeypatch, command, words):
    with monkeypatch.context() as windows:
        windows.setattr(outside.os, "name", "nt")
        found = outside.command_of(f"cmd:{command}")
    assert found == words
