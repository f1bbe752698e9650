"""Whether a learner who plays a lesson's hand meets a choice that turns on its idea."""

from random import Random

from hearts.app.coach.lessons import IDEAS_TAUGHT
from hearts.app.course.modes import OPPONENTS
from hearts.coach.review import advise, verdict_of
from hearts.game.actions import action_for
from hearts.game.cards import QUEEN_OF_SPADES, SPADES, holds
from hearts.robots import choose, finished

_IDEAS = {name: ideas[:1] for name, ideas in IDEAS_TAUGHT.items()} | {
    "stop": IDEAS_TAUGHT["stop"],
    # The lessons on the rules have no idea of the coach's. These come nearest to what they teach.
    "tricks": ("duck",),
    "points": ("drop_queen",),
}


def is_needed(name, match, seed):
    """The learner chooses at random among whatever the coach would let through."""
    rng = Random(seed)
    while match.hand.to_act:
        seat = match.hand.to_act[0]
        view = match.view(seat)
        if seat or view.legal.bit_count() == 1:
            match = match.act(seat, choose(OPPONENTS, view))
            continue
        decision = finished(advise(view))
        allowed = [one for one in decision.options if not _is_caught(one)]
        if _is_about(name, decision):
            return True
        match = match.act(seat, action_for(view.phase, rng.choice(allowed).cards))
    return False


def _is_caught(option):
    return verdict_of(option.severity) in ("mistake", "blunder")


def _is_about(name, decision):
    view, worst = decision.view, decision.options[-1]
    # The coach is slow to believe in a moon, so there a smaller fault is enough.
    if not (verdict_of(worst.severity) != "good" if name == "stop" else _is_caught(worst)):
        return False
    if name != "passed":
        return decision.idea in _IDEAS[name]
    knows_her = holds(view.passed & ~view.board.gone, QUEEN_OF_SPADES)
    return knows_her and view.board.led_suit == SPADES and view.legal >> QUEEN_OF_SPADES
