"""How hard a puzzle is, from which of a panel of rated solvers find its answer."""

from hearts.coach.puzzle_progress import solving_chance
from hearts.coach.puzzles import GRADES, Puzzle
from hearts.coach.rating import LANDMARKS
from hearts.robots import choose

GUESSER = 460  # the rating of a player who picks any legal card


def graded(puzzle: Puzzle) -> Puzzle:
    """Give a puzzle its grade, and the rating at which the panel would score what it does score."""
    right = puzzle.answers
    easy, normal, hard = (
        bool(choose(level, puzzle.view).cards & right) for level in ("easy", "normal", "hard")
    )
    guesser = right.bit_count() / puzzle.choices.bit_count()
    score = guesser + easy + normal + hard + 1  # and Master, since an answer is also the coach's
    panel = (GUESSER, *LANDMARKS.values())
    rating = min(
        range(10, 3000, 10),
        key=lambda rating: abs(sum(solving_chance(each, rating) for each in panel) - score),
    )
    return puzzle._replace(grade=GRADES[0 if normal else 1 if hard else 2], rating=rating)
