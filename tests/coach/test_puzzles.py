from collections import Counter

import pytest

from hearts.coach.ideas import IDEAS
from hearts.coach.puzzles import FILE, GRADES, Puzzle, confirmed, from_mistake
from hearts.coach.review import review_hand
from hearts.game.cards import cards_in, holds
from hearts.robots import finished
from hearts.words.cards import card_label
from hearts.words.coach.puzzles import why_not
from tests.coach.positions import GAMES, NAMES, played_hand

LINES = FILE.read_text().splitlines()
PUZZLES = list(map(Puzzle.from_line, LINES))
POSED = [puzzle for puzzle in PUZZLES if puzzle.is_posed]


def test_there_are_enough_of_every_grade_and_many_ideas():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= len(POSED) >= 3000
    assert min(Counter(p.grade for p in POSED)[grade] for grade in GRADES) >= 30
    by_idea = Counter(puzzle.idea for puzzle in POSED)
    assert set(by_idea) <= set(IDEAS)
    assert sum(count >= 20 for count in by_idea.values()) >= 12
    assert all(puzzle.rating for puzzle in POSED)
    assert {"159e8e7b", "94d975c3", "a216650c"} <= {puzzle.id for puzzle in PUZZLES}


def test_most_have_three_choices_and_hundreds_turn_on_the_totals():
    assert sum(puzzle.real_choices >= 3 for puzzle in POSED) >= 0.7 * len(POSED)
    assert sum(finished(puzzle.turns_on_totals()) for puzzle in POSED) >= 300


def test_each_reads_back_as_it_was_written_and_its_answer_can_be_chosen():
    for line, puzzle in zip(LINES, PUZZLES, strict=True):
        assert puzzle.to_line() == line
        assert holds(puzzle.choices, puzzle.answer)


@pytest.mark.parametrize("step", [50, pytest.param(5, marks=pytest.mark.full)])
def test_the_coach_confirms_the_answers_and_a_wrong_try_never_gives_one_away(step):
    """New weights overturn a few, which `hearts puzzles --check` withdraws."""
    agreed = []
    for puzzle in POSED[::step]:
        solution = finished(puzzle.solve())
        assert set(solution.options) == set(cards_in(puzzle.choices))
        agreed.append(confirmed(puzzle, solution).is_posed)
        for card in solution.options:
            if not solution.is_right(card):
                assert card_label(solution.answer) not in why_not(solution, card, NAMES[:4])
    assert sum(agreed) > 0.7 * len(agreed)


def test_in_every_game_own_mistakes_become_puzzles_with_the_reviews_own_figures():
    games = set()
    for number, rules in enumerate(GAMES * 4):
        seat = number % rules.seats
        match = played_hand(["easy"], "own", number, rules)
        for decision in finished(review_hand(match, 0, seat)).decisions:
            puzzle = from_mistake(decision)
            assert (puzzle is None) == (decision.view.is_passing or decision.severity < 2.95)
            if puzzle:
                games.add(rules)
                solution = finished(Puzzle.from_line(puzzle.to_line()).solve())
                played = decision.played.bit_length() - 1
                assert solution.is_right(puzzle.answer)
                assert not solution.is_right(played)
                assert solution.why(played).worse.cards == decision.played
    assert len(games) >= 4
