"""More positions, from robots' play, for an exercise that no puzzle fits."""

from hearts.coach.puzzles import Puzzle, from_seat_zero
from hearts.game.cards import cards_in
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.robots import choose, finished
from tools.course.facts import Facts

_HANDS = 4000
_LEAD = 2.0  # by which the coach must put the answer ahead, before playouts are spent on it


def fresh_positions(exercise, numbers, *, is_pass):
    """Yield positions that fit, with the coach's answer. `numbers` names the deals."""
    for _, number in zip(range(_HANDS), numbers, strict=False):
        for puzzle in _candidates(number, is_pass=is_pass):
            if exercise.fits(facts := Facts(puzzle)):
                options = finished(puzzle.solve()).options
                others = [one for card, one in options.items() if not puzzle.answers >> card & 1]
                if others and min(one.severity for one in others) >= _LEAD:
                    yield facts
                    break


def _candidates(number, *, is_pass):
    match = Match().deal(seeded_deal("course", number))
    while match.hand.to_act and (match.view(0).is_passing or not is_pass):
        seat = match.hand.to_act[0]
        view = match.view(seat)
        action = choose("normal", view)
        if view.is_passing == is_pass:
            chosen = action.cards * is_pass
            for card in cards_in(chosen or view.legal):
                yield Puzzle(from_seat_zero(view), chosen & ~(1 << card), card, None, "easy")
        match = match.act(seat, action)
