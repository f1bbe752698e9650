import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from hearts import Game, Rules
from hearts.cli import main
from hearts.game.cards import RANK_CODES, SUIT_CARDS, codes

MOON = {
    "deal": [codes(suit) for suit in SUIT_CARDS],
    "passes": [[], [], [], []],
    "plays": [rank + suit for rank in RANK_CODES for suit in "CDHS"],
}


def record_file(tmp_path, hands, **fields):
    path = tmp_path / "game.json"
    rules = {"passing": "none", "target": 50}
    data = {"format": "hearts-record", "version": 1, "rules": rules, "hands": hands, **fields}
    path.write_text(json.dumps(data), encoding="utf-16")
    return str(path)


def test_json_gives_finished_hands_totals_and_winners(tmp_path, capsys):
    main(["replay", record_file(tmp_path, [MOON, MOON | {"plays": ["2C"]}]), "--json"])
    expected = {"hands": [[0, 26, 26, 26]], "totals": [0, 26, 26, 26], "winners": None}
    assert json.loads(capsys.readouterr().out) == expected
    main(["replay", record_file(tmp_path, [MOON, MOON]), "--json"])
    assert json.loads(capsys.readouterr().out)["winners"] == [0]


def test_a_backup_is_replayed_past_a_damaged_game(tmp_path, capsys):
    good = {"format": "hearts-record", "version": 1, "rules": {"passing": "none"}, "hands": [MOON]}
    games = [good | {"hands": [MOON | {"plays": ["3C"]}]}, good]
    path = tmp_path / "backup.json"
    path.write_text(json.dumps({"format": "hearts-backup", "version": 1, "games": games}))
    assert main(["replay", str(path), "--json"]) == 2
    out, err = capsys.readouterr()
    assert [(game["game"], game["totals"]) for game in json.loads(out)["games"]] == [
        (2, [0, 26, 26, 26])
    ]
    assert "backup.json: game 1: hand 1, trick 1, seat 0 plays 3C" in err


def test_csv_has_a_row_for_each_card_and_names_stay_text(tmp_path, capsys):
    main(
        ["replay", record_file(tmp_path, [MOON], players=["=1+1", 'Zoë, "Z"', "-2", "D"]), "--csv"]
    )
    rows = list(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    assert [row["player"] for row in rows] == ["'=1+1", 'Zoë, "Z"', "'-2", "D"] * 13
    assert list(rows[-3].values()) == ["1", "1", "13", "1", 'Zoë, "Z"', "AD", "AD", "AD", "26"]


def test_the_sheet_shows_names_as_plain_text(tmp_path, capsys):
    main(["replay", record_file(tmp_path, [MOON, MOON], players=["Ana\x1b[2J", "\ud800", "", "D"])])
    out = capsys.readouterr().out
    assert "Winner: Ana [2J" in out
    assert out.count("shot the moon") == 2


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["replay", "missing.json"], "cannot read missing.json: No such file"),
        (["replay", "."], "cannot read ."),
        (["replay", "README.md"], "README.md: the file is not a Hearts game"),
        (["replay"], "required: FILE"),
        (["shuffle"], "invalid choice: 'shuffle'"),
        ([], "required: COMMAND"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(words, message):
    done = subprocess.run([sys.executable, "-m", "hearts", *words], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert len(done.stderr.splitlines()) == 1
    assert message in done.stderr


def test_a_hand_after_the_end_is_refused(tmp_path, capsys):
    assert main(["replay", record_file(tmp_path, [MOON] * 3)]) == 2
    assert "hand 3, deal: The game is over" in capsys.readouterr().err


def test_a_huge_file_is_refused_unread(tmp_path, capsys):
    (tmp_path / "big").write_bytes(b" " * 5_000_001)
    assert main(["replay", str(tmp_path / "big")]) == 2
    assert "limit of 5 MB" in capsys.readouterr().err


def test_the_sheet_shows_earlier_totals_and_where_the_kitty_went(tmp_path, capsys):
    game = Game(Rules(seats=3, kitty=True, pass_size=2, hands=1), seed=1, totals=[5, 0, 70])
    game.play_out("easy")
    game.save(path := tmp_path / "game.json")
    main(["replay", str(path)])
    _, before, hand, total, _ = capsys.readouterr().out.splitlines()
    taker = next(seat for seat, cards in enumerate(game.view(0).taken) if game.kitty <= cards)
    assert before.split() == ["Before", "5", "0", "70"]
    assert hand.endswith(f"kitty {game.kitty} to {game.players[taker]}")
    assert total.split()[1:] == [
        str(a + b) for a, b in zip(game.scores[0], (5, 0, 70), strict=True)
    ]


def test_a_pbn_file_is_a_game_just_dealt(tmp_path, capsys):
    path = tmp_path / "deal.pbn"
    path.write_text(
        f'[West "Bo"]\n[Deal "N:.{RANK_CODES}.. {RANK_CODES}... ...{RANK_CODES} ..{RANK_CODES}."]'
    )
    assert main(["replay", str(path), "--json"]) == main(["review", str(path), "--seat", "1"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        '{"hands": [], "totals": [0, 0, 0, 0], "winners": null}',
        "Bo has made no choice yet.",
    ]


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: f"```json\n{text}\n```\n",
        lambda text: f'// Tuesday, "table 2"\n{text} // the end',
        lambda text: text.replace("]}", "], // so far\n}").replace('"AS"]', '"AS",]'),
        lambda text: text.replace(": 1,", ": 1.0,").replace(": 50", ": 5e1"),
    ],
)
def test_a_record_from_a_chat_or_an_editor_reads_as_the_clean_one(tmp_path, edit):
    path = Path(record_file(tmp_path, [MOON], players=["a//b", "c,]", '\\",}', "```"]))
    clean, text = Game.load(path).to_json(), path.read_text(encoding="utf-16")
    path.write_text(edit(text))
    assert edit(text) != text
    assert Game.load(path).to_json() == clean
