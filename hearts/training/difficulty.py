"""How hard a puzzle is, from which of a panel of rated solvers find its answer."""

from hearts.coach.puzzle_progress import solving_chance
from hearts.coach.puzzles import GRADES
from hearts.coach.rating import LANDMARKS
from hearts.coach.values import equivalents
from hearts.game.cards import CardId, Cards
from hearts.game.view import SeatView
from hearts.robots import choose

GUESSER = 460  # the rating of a player who picks any legal card
HARD_TRIES = 3  # its playouts depend on the seed


def answers(view: SeatView, answer: CardId) -> Cards:
    """The answer, and the cards that nothing separates from it."""
    if view.is_passing:
        return 1 << answer
    return sum(1 << card for card, top in equivalents(view).items() if top == answer)


def grade_of(view: SeatView, answer: CardId) -> str:
    right = answers(view, answer)
    return GRADES[
        0
        if choose("normal", view).cards & right
        else 1
        if choose("hard", view).cards & right
        else 2
    ]


def rating_of(view: SeatView, picked: Cards, answer: CardId) -> int:
    """The rating at which the panel would be expected to score what it does score."""
    right = answers(view, answer)
    score = (
        right.bit_count() / (view.legal ^ picked).bit_count()
        + sum(bool(choose(level, view).cards & right) for level in ("easy", "normal"))
        + sum(bool(choose("hard", view, seed).cards & right) for seed in range(HARD_TRIES))
        / HARD_TRIES
        + 1  # Master's, since an answer is also the coach's
    )
    panel = (GUESSER, *LANDMARKS.values())
    return min(
        range(10, 3000, 10),
        key=lambda rating: abs(sum(solving_chance(each, rating) for each in panel) - score),
    )
