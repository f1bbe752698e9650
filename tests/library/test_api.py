import json
import pickle
import random
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import hearts
from hearts import Card, CardSet, Game, IllegalError, MalformedError
from hearts.game.cards import codes
from hearts.game.deal import seeded_deal

SUITS = [f"{suit}AKQJT98765432" for suit in "♣♦♥♠"]


def at_random(view):
    return random.Random(str(view)).sample(view.legal, 3 if view.is_passing else 1)


def test_importing_the_package_loads_next_to_nothing():
    program = "import sys, hearts; print(sorted(m for m in sys.modules if m.startswith('hearts')))"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert loaded == "['hearts', 'hearts.game', 'hearts.game.errors']\n"


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(hearts, "Deck")
    assert set(hearts.__all__) <= set(dir(hearts))


@pytest.mark.parametrize("text", ["TH", "10h", "10♥️", "♥10", "ten of hearts"])
def test_a_card_is_read_in_any_spelling(text):
    assert (str(Card(text)), Card(text).rank, Card(text).suit) == ("TH", 10, "H")


def test_cards_sort_by_rank_and_sets_by_suit():
    cards = CardSet("AC 2S TD 9D")
    assert list(cards) == ["AC", "9D", "TD", "2S"]
    assert sorted(cards) == ["2S", "9D", "TD", "AC"]
    assert Card("AC") > "KC" > Card("9S")


def test_sets_combine_with_anything_that_names_cards():
    cards = CardSet("QS KS 2H")
    assert cards & ["qs"] == cards - "KS 2H" == cards[1:2] == {"QS"}
    assert (cards | Card("3C")) ^ cards == {"3C"}
    assert {"QS", "4D"} - cards == {"4D"}
    assert len(~cards) == 49
    assert cards >= CardSet("QS")
    assert hash(cards) == hash(frozenset(cards))
    assert pickle.loads(pickle.dumps((cards, Card("QS")))) == (cards, "QS")


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: Card(36), "36 is not a card"),
        (lambda: Card("QS KS"), "'QS KS' is not a card"),
        (lambda: CardSet("QS 1X"), "'QS 1X': '1' is neither"),
        (lambda: CardSet(5), "not 5"),
        (lambda: "SQS" in CardSet("QS"), "'SQS' is not a card"),
        (lambda: CardSet().of_suit("X"), "'X' is not a suit"),
        (lambda: Game("bridge"), "unknown variant 'bridge'"),
        (lambda: Game({"seats": 3}), "expected Rules"),
        (lambda: Game("three", players="abc"), "3 names"),
        (lambda: Game().view(4), "seat: .* from 0 to 3, not 4"),
        (lambda: Game().play_out([hearts.easy]), "4 robots, not 1"),
        (lambda: Game().play_out("strong"), "one of easy, .* not 'strong'"),
        (lambda: Game().play_out(None), "a robot is a function.* not None"),
        (lambda: Game().play_out(["easy", 2, 3, 4]), "not 2"),
        (lambda: Game().view(True), "not True"),
        (lambda: Game().view(np.float64(1)), "whole number"),
        (lambda: Game(players=4), "4 names"),
        (lambda: Game(totals=[1, 2]), "totals: expected a list of 4"),
        (lambda: Game().deal(5), "a hand for each seat.* not 5"),
        (lambda: Game().deal({"Nord": SUITS[0]}), "'Nord' names no seat"),
        (lambda: Game.load(Game()), "expected a file's name, not <Game"),
        (lambda: Game().save(None), "expected a file's name"),
        (lambda: hearts.Rules(targt=50), "unknown rule 'targt'"),
        (lambda: hearts.duplicate("easy", "strong"), "not 'strong'"),
        (lambda: hearts.duplicate("easy", "easy", 0), "deals: .*not 0"),
    ],
)
def test_an_error_quotes_the_input(action, message):
    with pytest.raises(MalformedError, match=message):
        action()


def test_a_refused_card_is_named_and_changes_nothing():
    game = Game(hearts.Rules(passing="none"))
    game.deal(SUITS)
    before = game.to_json()
    with pytest.raises(IllegalError, match="seat 0 cannot choose '3C': The two of clubs leads"):
        game.play("3c")
    assert game.to_json() == before


def test_a_seed_gives_the_deals_of_the_page():
    assert [list(hand) for hand in Game(seed=7).hands] == list(map(codes, seeded_deal("7", 0)))


@pytest.mark.parametrize("name", hearts.VARIANTS)
def test_any_game_plays_saves_and_undoes_to_its_start(name, tmp_path):
    game = Game(hearts.VARIANTS[name]._replace(hands=2), seed=1)
    views = []
    while not game.is_over:
        views.append(game.view())
        game.play(at_random(views[-1]))
    game.save(tmp_path / "game.json")
    loaded, copy = Game.load(tmp_path / "game.json"), game.copy()
    assert (loaded.scores, loaded.winners) == (game.scores, game.winners)
    for view in reversed(views):
        assert loaded.undo() == copy.undo() == CardSet(at_random(view))
        assert loaded.view() == view
    assert game.is_over
    with pytest.raises(IllegalError, match="nothing to undo"):
        copy.undo()


def test_a_view_tells_the_position():
    game = Game(hearts.Rules(passing="none", first_trick_points=True))
    game.deal(SUITS)
    for card in ["2C", "AD", "AH", "QS", "3C", "KD"]:
        game.play(card)
    view = game.view()
    assert (view.seat, view.led_suit, view.winning) == (2, "C", (0, "3C"))
    assert (view.trick, len(view.tricks)) == (((0, "3C"), (1, "KD")), 1)
    assert (view.points(view.taken[0]), view.hearts_broken) == (14, True)
    assert view.hand | view.unseen == ~view.played
    assert str(view).startswith("seat 2, trick 2, after 3C KD, holding 2H 3H")


def test_a_notebook_draws_cards_and_keeps_names_as_text():
    game = Game(seed=1, players=["<b>Ana", "B", "C", "D"])
    assert game._repr_html_().count("<span") == 52
    assert "<b>" not in game._repr_html_()
    assert game.view()._repr_html_().count("<span") == 13
    assert 'title="queen of spades"' in CardSet("QS")._repr_html_() == Card("QS")._repr_html_()


def test_a_backup_is_read_as_a_list_of_games(tmp_path):
    path, games = tmp_path / "backup.json", [Game(name).to_json() for name in ("six", "spot")]
    path.write_text(json.dumps({"format": "hearts-backup", "version": 1, "games": games}))
    assert [game.to_json() for game in hearts.load_games(path)] == games
    with pytest.raises(MalformedError, match="load_games"):
        Game.load(path)


@pytest.mark.parametrize("name", hearts.VARIANTS)
def test_master_and_the_coach_know_every_game(name):
    view = hearts.Game(name, seed=1).view()
    assert hearts.values(view)[0].cards == hearts.master(view)


def test_a_duplicate_match_keeps_the_worst_deals():
    result = hearts.duplicate(at_random, hearts.normal, 20)
    assert result.margin == pytest.approx(result.points[1] - result.points[0])
    assert sum(result.sources[0].values()) == pytest.approx(result.points[0])
    first, second = (game.scores[0] for game in result.worst[0])
    ours = first[0] + first[2] + second[1] + second[3]
    assert ours - (sum(first) + sum(second) - ours) > -4 * result.margin > 0
    assert "at_random against normal" in repr(result)


@pytest.mark.parametrize("name", ["easy", "normal", "hard", "master", "values"])
def test_what_takes_a_view_says_so(name):
    with pytest.raises(TypeError, match=r"expected a View, such as game.view\(\), not Game"):
        getattr(hearts, name)(Game())


def test_a_view_is_not_made_by_hand():
    with pytest.raises(TypeError, match=r"comes from game.view"):
        hearts.View(Game())


def test_the_version_is_the_newest_in_the_changelog():
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.search(r"(?m)^## (\S+)", changelog)[1] == hearts.__version__


def test_numpy_integers_do_as_pythons():
    def results(whole):
        rules = hearts.Rules(target=whole(30), seats=whole(3), values={"KS": whole(5)})
        game = Game(rules, seed=whole(4), totals=[whole(1), whole(2), whole(3)])
        view = game.view(whole(1))
        match = hearts.duplicate("easy", "normal", whole(2), seed=whole(1))
        chosen = view.hand[whole(2)], hearts.hard(view, whole(7))
        return json.dumps(game.to_json()), view.seat, chosen, match.margin

    assert results(np.int64) == results(np.uint8) == results(int)


def test_a_game_is_played_out_by_levels_named_or_given():
    games = [Game(hearts.Rules(hands=1), seed=2) for _ in range(3)]
    seatings = "normal", ["normal", hearts.normal] * 2, hearts.normal
    for game, robots in zip(games, seatings, strict=True):
        game.play_out(robots)
    assert games[0].is_over
    assert games[0].to_json() == games[1].to_json() == games[2].to_json()


PBN = '[Deal "N:.{0}.. {0}... ...{0} ..{0}."]'.format("AKQJT98765432")


@pytest.mark.parametrize(
    "hands",
    [
        [f"North: {SUITS[2]}", f"East: {SUITS[3]}", f"South: {SUITS[0]}", f"West: {SUITS[1]}"],
        [f"Di: {SUITS[3]}", f"Ana: {SUITS[0]}", CardSet(SUITS[2]), f"Bo: {SUITS[1]}"],
        {"N": SUITS[2], "S": list(CardSet(SUITS[0])), np.int64(3): SUITS[3]},
        [SUITS[0], "", SUITS[2], SUITS[3]],
        np.array([list(CardSet(suit)) for suit in SUITS]),
        "\n".join(SUITS),
        PBN,
        "deal.pbn",
        Path("deal.pbn"),
    ],
)
def test_a_deal_is_taken_in_any_form(hands, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deal.pbn").write_text(PBN, encoding="utf-16")
    game = Game(players=["Ana", "Bo", "Cy", "Di"])
    game.deal(hands)
    assert game.hands == tuple(map(CardSet, SUITS))


def test_a_pbn_file_loads_as_games(tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text(PBN)
    assert Game.load(path).hands == tuple(map(CardSet, SUITS))
    path.write_text(f"{PBN}\n\n{PBN.replace('N:', 'S:')}")
    assert [game.hands[0] for game in hearts.load_games(path)] == list(map(CardSet, SUITS[::2]))
    with pytest.raises(MalformedError, match="load_games"):
        Game.load(path)
    with pytest.raises(MalformedError, match=r"club.pbn: the text holds 2 deals"):
        Game().deal(path)


def test_a_kitty_is_seen_by_its_winner_and_then_by_all(tmp_path):
    rules = hearts.Rules(seats=3, kitty=True, pass_size=1, passing=["right"], hands=1)
    game = Game(rules, seed=1, totals=(10, 20, 30))
    game.deal([(~CardSet("QS"))[seat::3] for seat in range(3)])
    assert (game.kitty, game._repr_html_().count("<span")) == ({"QS"}, 52)
    assert str(game).splitlines()[-1].split() == ["Kitty", "QS"]
    while not game.view().tricks:
        assert not game.view().kitty
        game.play(hearts.easy(game.view()))
    for view in map(game.view, range(3)):
        knows = view.seat == game.turn
        told = "QS" in view.kitty, "QS" in view.taken[game.turn], "QS" not in view.unseen
        assert (*told, "queen of spades" in view._repr_html_()) == (knows,) * 4
    game.play_out("normal")
    assert [game.view(seat).kitty for seat in range(3)] == [{"QS"}] * 3
    assert game.totals == tuple(np.add(game.scores[0], (10, 20, 30)))
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert (loaded.rules, loaded.totals) == (rules, game.totals)
    loaded.undo()
    assert loaded.totals == (10, 20, 30)
