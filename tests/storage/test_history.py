import json

import pytest
from hypothesis import given, settings

from hearts.game.cards import QUEEN_OF_SPADES
from hearts.game.errors import HeartsError
from hearts.game.rules import Rules
from hearts.records.record import Record
from hearts.robots import finished
from hearts.storage import backup
from hearts.storage.game import Player, SavedGame
from hearts.storage.history import History, HistoryEntry
from hearts.storage.settings import clean_name
from hearts.storage.statistics import ALL, MAX_PLOT_POINTS, Figures, Summary
from tests.app.browser import FakeDatabase
from tests.support import damaged
from tests.table.sitting import PLAYERS, finished_game

GAMES = [finished_game(seed) for seed in range(12)]


class Database(FakeDatabase):
    """Answers at once, and counts the summaries that it is asked for."""

    read = 0

    def __getattribute__(self, name):
        found = super().__getattribute__(name)
        if name not in ("state", "put", "summaries", "texts"):
            return found

        async def answer(*arguments):
            result = found(*arguments)
            self.read += len(result) if name == "summaries" else 0
            return result

        return answer


def run(coroutine):
    """Playwright may own this thread's event loop; nothing here really waits."""
    with pytest.raises(StopIteration) as done:
        coroutine.send(None)
    return done.value.value


def test_statistics_kept_game_by_game_equal_those_rebuilt_and_need_no_reading():
    database = Database()
    history = History(database)
    for game in [*GAMES, GAMES[-1]]:
        run(history.add([HistoryEntry.of(game)]))
    database.read = 0
    kept = run(history.statistics())
    assert database.read == 0
    database.note = ""
    rebuilt = run(history.statistics())
    assert {k: vars(v) for k, v in kept.items()} == {k: vars(v) for k, v in rebuilt.items()}
    figures = kept["standard", "easy"]
    hands = [hand for game in GAMES for hand in game.match.hands]
    rows = [row for game in GAMES for row in game.match.sheet]
    assert (figures.games, figures.hands) == (12, len(hands))
    assert figures.places[0] == sum(0 in game.match.winners for game in GAMES)
    assert figures.points == sum(game.match.totals[0] for game in GAMES)
    assert figures.queens == sum(hand.board.taken[0] >> QUEEN_OF_SPADES & 1 for hand in hands)
    assert figures.moons_shot == sum(row.scores == (0, 26, 26, 26) for row in rows)
    assert figures.moons_suffered == sum(row.scores[0] == 26 for row in rows) > 0


def test_unfinished_games_are_kept_but_not_counted():
    game = GAMES[0]
    unfinished = game._replace(
        id="u", match=game.match._replace(hands=game.match.hands[:1], sheet=())
    )
    history = History(Database())
    assert len(run(history.add([HistoryEntry.of(game), HistoryEntry.of(unfinished)]))) == 2
    assert run(history.statistics())["standard", ALL].games == 1


def test_streaks_marks_and_a_plot_that_stays_small():
    figures = Figures()
    base = Summary.of(GAMES[0])._replace(hands=2)
    for index in range(1000):
        place = 0 if index in (5, 6, 7, 998, 999) else 2
        figures.add(base._replace(place=place, points=index, marks=["undo"] * (index % 500 == 5)))
    assert (figures.streak, figures.best_streak, figures.places) == (2, 3, [5, 0, 995, 0, 0, 0])
    assert (figures.helped, figures.helped_wins) == (2, 1)
    assert MAX_PLOT_POINTS / 2 <= len(figures.plot) <= MAX_PLOT_POINTS
    assert figures.points_per_hand[0] == sum(range(32)) / 64


@pytest.mark.parametrize(
    ("level", "group"), [("easy", "easy"), ("hard", "mixed"), (None, "people")]
)
def test_games_are_grouped_by_their_opponents(level, group):
    game = GAMES[0]._replace(players=(*PLAYERS[:3], Player("East", level)))
    assert Summary.of(game).level == group


def imported(data):
    result = finished(backup.read_file(data))
    return result.settings, [backup.read_game(text, n) for n, text in enumerate(result.games, 1)]


def backup_text(games):
    names = {"names": ['"games": [', "b", "c", "d"]}
    return "".join(backup.Backup([game.to_text() for game in games], names).parts())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("count", [0, 3])
def test_a_backup_survives_being_reformatted(encoding, count):
    text = json.dumps(json.loads(backup_text(GAMES[:count])), indent=2, sort_keys=True)
    values, games = imported(text.replace("\n", "\r\n").encode(encoding))
    assert games == GAMES[:count]
    assert values["names"][1] == "b"


def test_an_exported_game_is_a_record_and_a_bare_record_is_named_by_its_content():
    assert Record.from_json(GAMES[0].to_json()).match == GAMES[0].match
    bare = Record(GAMES[0].match).to_json()
    first = imported(json.dumps(bare).encode())[1][0]
    assert first == imported(json.dumps(bare, indent=1).replace('"TH"', '"10h"').encode())[1][0]
    assert first.id != SavedGame.from_json(Record(GAMES[1].match).to_json()).id


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (backup_text(GAMES[:3])[:-900], "cut short at game 3"),
        (backup_text([]).replace('"version": 1', '"version": 7'), "version 7 is newer"),
        (backup_text(GAMES[:2]).replace('"seat":0', '"seat":9'), "game 1: .*seat.* 9"),
        ('{"format": "hearts-backup", "version": 1}', "games"),
        ("name,score\nAna,3", "not a Hearts game"),
        (" " * 5_000_001, "limit of 5 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_file_is_refused_with_its_cause(text, message):
    with pytest.raises(HeartsError, match=message):
        imported(text.encode())


@settings(max_examples=200)
@given(damaged(json.loads(backup_text([finished_game(1, target=1)]))))
def test_a_fuzzed_backup_is_read_or_refused(data):
    try:
        _, games = imported(json.dumps(data).encode())
    except HeartsError:
        return
    for game in games:
        assert SavedGame.from_json(json.loads(HistoryEntry.of(game).text)) == game


def test_an_old_summary_is_filed_under_the_game_that_its_rules_make():
    database, game = Database(), GAMES[0]
    omnibus = game._replace(match=game.match._replace(rules=Rules(30, jack_of_diamonds=True)))
    summary = json.loads(HistoryEntry.of(omnibus).summary)
    del summary["variant"]
    run(database.put([HistoryEntry.of(omnibus)._replace(summary=json.dumps(summary))], 0, ""))
    assert set(run(History(database).statistics())) == {("omnibus", ALL), ("omnibus", "easy")}


def test_names_become_one_short_line():
    assert clean_name(" A\u202e\ud800\tb ", "x") == "A b"
    assert clean_name("n" * 99, "x") == "n" * 16
    assert clean_name("👩\u200d🚀", "x") == "👩\u200d🚀"
