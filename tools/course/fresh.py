"""More positions, from robots' play, for an exercise that no puzzle fits."""

from pathlib import Path

from hearts.coach.puzzles import Puzzle, from_seat_zero
from hearts.game.cards import cards_in
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.robots import choose, finished
from tools.course.facts import Facts

MADE_UP = Path(__file__).with_name("made_up.jsonl")  # of a kind that robots seldom reach
_HANDS = 4000
_LEAD = 2.2  # by which the coach must put the answer ahead, before playouts are spent on it


def fresh_positions(exercise, numbers):
    """Yield positions that fit, with the coach's answer. `numbers` names the deals."""
    for _, number in zip(range(_HANDS), numbers, strict=False):
        for puzzle in _candidates(number):
            if exercise.fits(facts := Facts(puzzle)):
                options = finished(puzzle.solve()).options
                others = [one for card, one in options.items() if not puzzle.answers >> card & 1]
                if others and min(one.severity for one in others) >= _LEAD:
                    yield facts
                    break


def _candidates(number):
    match = Match().deal(seeded_deal("course", number))
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        view = match.view(seat)
        for card in () if view.is_passing else cards_in(view.legal):
            yield Puzzle(from_seat_zero(view), 0, card, None, "easy")
        match = match.act(seat, choose("normal", view))
