import csv
import io
import json
import sys

import pytest

from hearts.cli import main
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.records.record import Record, seat_names
from tests.coach.positions import played_hand, queen_on_the_table

BLUNDER = Record(queen_on_the_table("QD"), ("=1+1", "West", "North", "East")).to_json()
THREE = Rules(seats=3)
OF_THREE = Record(Match(THREE).deal(seeded_deal("three", 0, THREE)), seat_names(3)).to_json()


@pytest.fixture
def review(tmp_path, capsys):
    def run(document, *options):
        (tmp_path / "file.json").write_text(json.dumps(document))
        status = main(["review", str(tmp_path / "file.json"), *options])
        return status, *capsys.readouterr()

    return run


def backup(*games):
    return {"format": "hearts-backup", "version": 1, "games": games}


def test_json_has_each_option_and_what_each_hand_gave_up(review):
    found = json.loads(review(BLUNDER, "--seat", "0", "--json")[1])
    (decision,) = found["decisions"]
    cost = decision.pop("cost")
    assert "Q♦ wins the trick, with 13 points in it" in decision.pop("reason")
    assert decision.pop("idea") == "duck"
    assert 0 < decision.pop("win_cost") < 1
    assert decision == {
        "hand": 1,
        "trick": 2,
        "played": ["QD"],
        "best": ["4D"],
        "verdict": "blunder",
        "options": [{"cards": ["4D"], "cost": 0}, {"cards": ["QD"], "cost": cost}],
    }
    assert found["hands"] == [{"hand": 1, "given_up": cost}]
    assert review(BLUNDER)[1].startswith("Hand 1, trick 2: QD blunder, costing ")


def test_a_backup_is_reviewed_from_each_players_seat_past_damaged_games(review):
    mine = Record(played_hand(["easy"] * 4, "backup", 0)).to_json() | {"table": {"seat": 2}}
    status, out, err = review(backup(OF_THREE, mine, BLUNDER), "--json")
    games = json.loads(out)["games"]
    seats = [(game["game"], game["seat"]) for game in games]
    assert (status, seats, err) == (0, [(1, 0), (2, 2), (3, 0)], "")
    assert (
        games[1]["decisions"] == json.loads(review(mine, "--seat", "2", "--json")[1])["decisions"]
    )
    status, out, err = review(backup({}, BLUNDER))
    assert (status, out.splitlines()[0], "game 1" in err) == (2, "Game 2", True)


def test_csv_has_a_row_for_each_decision_and_names_stay_text(review):
    rows = list(csv.DictReader(io.StringIO(review(backup(BLUNDER, BLUNDER), "--csv")[1])))
    assert [(row["game"], row["player"], row["best"], row["topic"]) for row in rows] == [
        (number, "'=1+1", "4D", "queen") for number in "12"
    ]
    assert float(rows[0]["cost"]) > 6


@pytest.mark.parametrize(
    ("document", "seat", "cause"), [(BLUNDER, "4", "from 0 to 3"), (OF_THREE, "3", "from 0 to 2")]
)
def test_refusals_name_the_cause_and_print_nothing_else(review, document, seat, cause):
    status, out, err = review(document, "--seat", seat, "--csv")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("style", [(), ("--csv",), ("--json",)])
def test_each_game_of_a_backup_is_printed_before_the_next_is_read(review, monkeypatch, style):
    printed, read = [], Record.from_json

    def reading(data):
        printed.append(sys.stdout.getvalue().count("blunder"))
        return read(data)

    monkeypatch.setattr(Record, "from_json", reading)
    assert review(backup(BLUNDER, BLUNDER, BLUNDER), *style)[0] == 0
    assert printed == [0, 1, 2]
