"""The check against blunders: keep no card that another beats on some deals and seldom trails.

Hard, Master and the coach all use it. It compares two cards deal by deal, so it finds a clear gap
in far fewer playouts than their means would need.
"""

from collections.abc import Generator, Sequence
from itertools import permutations

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import SUIT_CARDS, CardId, suit_of
from hearts.game.view import SeatView
from hearts.robots.montecarlo.lanes import add_up, block_sums, terms_of
from hearts.robots.montecarlo.sampling import STARTING_DEALS
from hearts.robots.montecarlo.search import Alternative, Search, Tally, may_shoot
from hearts.robots.roles import in_scale

DEALS = 8 * STARTING_DEALS
LAST_CARDS = 3  # with this few in hand, every card is checked
_LEAST_GAIN = 1  # points a deal, in a pack of 26


def gain_if_dominant(view: SeatView, better: Tally, worse: Tally, loss_weight: int) -> float:
    """The points a deal by which `better` leads on the same deals, or 0 unless it dominates.

    It dominates if it is clearly ahead even when each point that it loses counts `loss_weight`.
    """
    deals = better.deals
    terms = terms_of(better.worth) + terms_of(worse.worth, -1)
    gap = add_up(terms, 0, len(better.worth) + 1, (1 << deals) - 1)
    (net,) = block_sums(terms_of(gap), deals, 1)
    (losses,) = block_sums(terms_of([lanes & gap[-1] for lanes in gap], -1), deals, 1)
    unit = deals * (len(view.rules.sides) - 1)
    least = unit * max(in_scale(_LEAST_GAIN, view.rules), 1)
    return net / unit if net - (loss_weight - 1) * losses >= least else 0.0


def is_worth_checking(view: SeatView, card: CardId) -> bool:
    """Whether `card` settles something for good: points, the lead, or the last few tricks."""
    rules, board = view.rules, view.board
    counting = rules.penalty_cards | rules.bonus_cards
    if view.is_passing or not counting & ~sum(view.taken):
        return False
    higher_out = rules.deck & ~board.gone & ~view.held & SUIT_CARDS[suit_of(card)] & -(1 << card)
    is_last = len(board.trick) == rules.seats - 1
    is_top = winning_play((*board.trick, (view.seat, card)))[1] == card
    moves_points = (trick_cards(board.trick) | 1 << card) & counting
    wins = is_top and not is_last and not higher_out
    return bool(moves_points) or wins or view.held.bit_count() <= LAST_CARDS


def gains_between(
    view: SeatView, cards: Sequence[CardId], loss_weight: int
) -> Generator[None, None, dict[tuple[CardId, CardId], float]]:
    """Play the cards out, and map each pair in which the first dominates to its gain.

    While the seat can still shoot the moon, a card is dominated only if it is under both plans.
    """
    if len(cards) < 2 or not any(is_worth_checking(view, card) for card in cards):
        return {}
    plans = (False, True) if may_shoot(view) else (False,)
    options = [Alternative(1 << card, shooting) for card in cards for shooting in plans]
    search = Search(view, 0)
    yield
    tallies = yield from search.tally(options, DEALS)
    by_card = {card: tallies[i * len(plans) :][: len(plans)] for i, card in enumerate(cards)}
    gains = {}
    for better, worse in permutations(cards, 2):
        gains[better, worse] = min(
            max(gain_if_dominant(view, one, other, loss_weight) for one in by_card[better])
            for other in by_card[worse]
        )
        if worse == cards[-1]:
            yield
    return {pair: gain for pair, gain in gains.items() if gain}
