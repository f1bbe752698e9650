"""Master's playouts in C, and the puzzles that they measure."""

import numpy as np
import pytest

from hearts.cli import main
from hearts.coach.estimates import against_the_table
from hearts.coach.puzzles import FILE, Progress, Puzzle
from hearts.game.cards import POINT_CARDS, cards_in
from hearts.game.rules import Rules
from hearts.game.scoring import hand_scores
from hearts.training.mining import MARGIN
from hearts.training.playouts import Playouts
from hearts.training.run import Run
from tests.support import CHECKPOINT, random_states


@pytest.fixture(scope="module")
def playouts():
    return Playouts(Run.load(CHECKPOINT).average)


@pytest.mark.parametrize("rules", [Rules(), Rules(jack_of_diamonds=True, moon="subtract")])
def test_playouts_keep_what_has_happened_and_score_as_the_engine_does(playouts, rules):
    checked = 0
    for match in list(random_states(rules, seed=3, max_hands=4))[::5]:
        if not match.hand.to_act:
            continue
        seat = match.hand.to_act[0]
        view = match.view(seat)
        option = sum(1 << card for card in cards_in(view.legal)[: 3 if view.is_passing else 1])
        (endings,) = playouts.compare(view, [option], 33, 0)
        for points, turned in zip(endings.points, endings.taken.tolist(), strict=True):
            taken = [turned[(other - seat) % 4] for other in range(4)]
            assert sum(taken) == (1 << 52) - 1
            assert not any(was & ~now for was, now in zip(view.board.taken, taken, strict=True))
            assert points == against_the_table(hand_scores(taken, view.totals, rules), seat, rules)
        moons = [POINT_CARDS & row[0] == POINT_CARDS for row in endings.taken.tolist()]
        assert endings.chance_to_take(POINT_CARDS) == np.mean(moons)
        checked += 1
    assert checked > 30


def test_shipped_answers_are_still_best_on_fresh_deals(playouts):
    for puzzle in Progress({}).counted(map(Puzzle.from_line, FILE.read_text().splitlines()[::12])):
        options = [puzzle.picked | 1 << card for card in list(puzzle.options)[:2]]
        best, second = playouts.compare(puzzle.view, options, 256, 0)
        assert (second.points - best.points).mean() > MARGIN / 4, puzzle.to_line()


def test_mining_adds_to_a_file_and_never_twice(tmp_path, capsys):
    file = tmp_path / "puzzles.jsonl"
    first = FILE.read_text().splitlines()[0]
    file.write_text(first)
    command = ["puzzles", str(CHECKPOINT), str(file), "--hands", "8", "--theme", "queen"]
    assert main([*command, "--seed", "test"]) == 0
    kept, *mined = file.read_text().splitlines()
    assert kept == first
    assert {Puzzle.from_line(line).theme for line in mined} == {"queen"}
    assert main([*command, "--seed", "test"]) == 0
    ids = [Puzzle.from_line(line).id for line in file.read_text().splitlines()]
    assert len(set(ids)) == len(ids)

    file.write_text("my notes\n")
    assert main(command) == 2
    assert "line 1 of the file is not a puzzle" in capsys.readouterr().err
    assert file.read_text() == "my notes\n"
    assert main([*command[:2], str(tmp_path)]) == 2
