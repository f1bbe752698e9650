"""Master's playouts in C, and the puzzles that they measure."""

from itertools import pairwise

import pytest

from hearts.cli import main
from hearts.coach.puzzles import FILE, Puzzle
from hearts.coach.values import against_the_table
from hearts.game.cards import POINT_CARDS, QUEEN_OF_SPADES, cards_in, holds, parse_card
from hearts.game.rules import Rules
from hearts.game.scoring import penalty
from hearts.robots import finished
from hearts.training.playouts import Playouts
from hearts.training.run import Run
from tests.coach.positions import queen_on_the_table
from tests.support import CHECKPOINT, random_states


@pytest.fixture(scope="module")
def playouts():
    return Playouts(Run.load(CHECKPOINT).average)


@pytest.mark.parametrize("rules", [Rules(), Rules(jack_of_diamonds=True, moon="subtract")])
def test_playouts_keep_what_has_happened_and_score_as_the_engine_does(playouts, rules):
    checked, states = 0, list(random_states(rules, seed=3, max_hands=4))
    for match, after in pairwise(states):
        if len(after.sheet) > len(match.sheet):
            view = match.view(match.hand.to_act[0])
            (found,) = playouts.compare(view, [view.legal], 1, 0)
            assert found.points == against_the_table(after.sheet[-1].scores, view.seat, rules)
    for match in states[::5]:
        if not match.hand.to_act:
            continue
        seat = match.hand.to_act[0]
        view = match.view(seat)
        option = sum(1 << card for card in cards_in(view.legal)[: 3 if view.is_passing else 1])
        (found,) = playouts.compare(view, [option], 33, 0)
        taken = view.board.taken
        if holds(sum(taken), QUEEN_OF_SPADES):
            assert set(found.queen) == {holds(taken[seat], QUEEN_OF_SPADES)}
        if sum(bool(pile & POINT_CARDS) for pile in taken) > 1:
            assert not found.moon.any()
            assert not found.rival_moon.any()
            assert found.points.min() >= penalty(taken[seat], rules) - 10 * rules.jack_of_diamonds
        checked += 1
    assert checked > 30


def test_shipped_answers_beat_the_runner_up_on_fresh_deals(playouts):
    posed = [one for one in map(Puzzle.from_line, FILE.read_text().splitlines()) if one.is_posed]
    ahead = []
    for puzzle in posed[::150]:
        options = finished(puzzle.solve()).options
        rival = next(one for card, one in options.items() if not holds(puzzle.answers, card))
        pair = options[puzzle.answer].cards, rival.cards
        best, second = playouts.compare(puzzle.view, pair, 128, 0)
        ahead.append((second.severity - best.severity).mean() > 0)
    assert sum(ahead) >= 0.85 * len(ahead)


def test_a_check_withdraws_an_overturned_puzzle_and_keeps_its_line(tmp_path, capsys):
    file, view = tmp_path / "puzzles.jsonl", queen_on_the_table().view(0)
    right, wrong = (Puzzle(view, 0, parse_card(text), "stop_moon", "easy") for text in ("4D", "QD"))
    file.write_text(f"{right.to_line()}\n{wrong.to_line()}")
    assert main(["puzzles", "--check", str(file)]) == 0
    assert "1 of 2 are posed" in capsys.readouterr().out
    assert [Puzzle.from_line(line).idea for line in file.read_text().splitlines()] == ["duck", None]


def test_mining_adds_to_a_file_and_never_twice(tmp_path, capsys):
    file = tmp_path / "puzzles.jsonl"
    first = FILE.read_text().splitlines()[0]
    file.write_text(first)
    command = ["puzzles", str(CHECKPOINT), str(file), "--hands", "8"]
    assert main([*command, "--seed", "test"]) == 0
    kept, *mined = file.read_text().splitlines()
    assert kept == first
    assert {(one.is_posed, one.real_choices >= 3) for one in map(Puzzle.from_line, mined)} == {
        (True, True)
    }
    assert main([*command, "--seed", "test"]) == 0
    ids = [Puzzle.from_line(line).id for line in file.read_text().splitlines()]
    assert len(set(ids)) == len(ids)

    file.write_text("my notes\n")
    assert main(command) == 2
    assert "line 1 of the file is not a puzzle" in capsys.readouterr().err
    assert file.read_text() == "my notes\n"
    assert main([*command[:2], str(tmp_path)]) == 2


def test_late_mining_finds_answers_that_would_be_wrong_in_a_first_hand(tmp_path):
    file = tmp_path / "puzzles.jsonl"
    assert main(["puzzles", str(CHECKPOINT), str(file), "--late", "--hands", "320"]) == 0
    mined = [Puzzle.from_line(line) for line in file.read_text().splitlines()]
    assert mined
    for puzzle in mined:
        first_hand = puzzle._replace(view=puzzle.view._replace(totals=(0, 0, 0, 0)))
        assert finished(puzzle.solve()).is_right(puzzle.answer)
        assert not finished(first_hand.solve()).is_right(puzzle.answer)
