"""How clearly a lesson's answers beat the wrong ones, when Masters finish the hand."""

from itertools import combinations

from hearts.game.cards import cards_in, mask_of

POINTS, CHANCE = 2, 0.04  # what is asked of an answer; the chance to win, in a lesson on the score
_HEATS = ((40, 40), (200, 8))  # for a pass: on how many deals, and how many of the best go on


def wrong_answers(view, step):
    size = view.rules.pass_size if view.is_passing else 1
    choices = map(mask_of, combinations(cards_in(view.legal), size))
    return [cards for cards in choices if cards not in step.answers and not step.picked & ~cards]


def margin(playouts, view, step, *, deals, seed):
    """The worst answer's lead over the best wrong one, as a multiple of what is asked."""

    def worths(options, deals, seed):
        results = playouts.compare(view, options, deals, seed)
        if any(view.totals):
            return [found.win.mean() / CHANCE for found in results]
        return [-found.points.mean() / POINTS for found in results]

    wrong = wrong_answers(view, step)
    for few, kept in _HEATS if view.is_passing else ():
        ranked = sorted(zip(worths(wrong, few, seed + few), wrong, strict=True), reverse=True)
        wrong = [cards for _, cards in ranked[:kept]]
    return min(worths(step.answers, deals, seed)) - max(worths(wrong, deals, seed))
