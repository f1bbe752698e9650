"""How clearly a lesson's answers beat the wrong ones, when Masters finish the hand."""

from hearts.game.cards import cards_in

POINTS, CHANCE = 2, 0.04  # what is asked of an answer; the chance to win, in a lesson on the score


def margin(playouts, view, step, *, deals, seed):
    """The worst answer's lead over the best wrong one, as a multiple of what is asked."""
    options = [step.picked | 1 << card for card in cards_in(view.legal & ~step.picked)]
    right, wrong = [], []
    for cards, found in zip(options, playouts.compare(view, options, deals, seed), strict=True):
        worth = found.win.mean() / CHANCE if any(view.totals) else -found.points.mean() / POINTS
        (right if cards in step.answers else wrong).append(worth)
    return min(right) - max(wrong)
