"""The check against blunders: keep no card that another beats on some deals and hardly ever trails.

Hard, Master and the coach all use it. The simulated players are weaker than Master, so their means
are no guide for it. But where one card is at least as good on nearly every deal that fits, how well
the rest of the hand is played hardly matters.
"""

from collections.abc import Generator, Mapping, Sequence

from hearts.game.board import trick_cards, winning_play
from hearts.game.cards import SUIT_CARDS, CardId, suit_of
from hearts.game.view import SeatView
from hearts.robots.montecarlo.lanes import add_up, block_sums, terms_of
from hearts.robots.montecarlo.sampling import STARTING_DEALS
from hearts.robots.montecarlo.search import Option, Search, Tally, may_shoot
from hearts.robots.roles import in_scale

DEALS = 8 * STARTING_DEALS
LAST_CARDS = 3  # with this few in hand, every card is checked
GAINS_PER_LOSS = 16  # a card "hardly ever trails" if its gains come to this many times its losses
LEAST_GAIN = 2.0  # points a deal, in a pack of 26


def gain_if_dominant(view: SeatView, better: Tally, worse: Tally) -> float:
    """The points a deal by which `better` leads on the same deals, or 0 unless it dominates."""
    deals = better.deals
    terms = terms_of(better.worth) + terms_of(worse.worth, -1)
    gap = add_up(terms, 0, len(better.worth) + 1, (1 << deals) - 1)
    (net,) = block_sums(terms_of(gap), deals, 1)
    (losses,) = block_sums(terms_of([lanes & gap[-1] for lanes in gap], -1), deals, 1)
    gain = net / deals / (len(view.rules.sides) - 1)
    is_clear = 26 * gain >= LEAST_GAIN * max(in_scale(26, view.rules), 1)
    return gain if is_clear and net + losses >= GAINS_PER_LOSS * losses else 0.0


def dominators(
    view: SeatView, card: CardId, tallies: Mapping[Option, Tally]
) -> dict[CardId, float]:
    """The cards that dominate `card` under each plan that it was tried with, and by how much."""
    by_card: dict[CardId, list[Tally]] = {}
    for option, tally in tallies.items():
        by_card.setdefault(option.cards.bit_length() - 1, []).append(tally)
    own = by_card.pop(card)
    gains = {
        other: min(max(gain_if_dominant(view, one, ours) for one in theirs) for ours in own)
        for other, theirs in by_card.items()
    }
    return {other: gain for other, gain in gains.items() if gain}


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


def check(
    view: SeatView, card: CardId, candidates: Sequence[CardId]
) -> Generator[None, None, dict[CardId, float]]:
    """Play out the candidates, and return those that dominate `card`, each with its gain."""
    if len(candidates) < 2 or not is_worth_checking(view, card):
        return {}
    plans = (False, True) if may_shoot(view) else (False,)
    options = [Option(1 << one, shooting) for shooting in plans for one in candidates]
    search = Search(view, 0)
    yield
    tallies = yield from search.tally(options, DEALS)
    yield
    return dominators(view, card, dict(zip(options, tallies, strict=True)))
