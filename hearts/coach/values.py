"""What each of a seat's options leads to, by a network that has watched Masters finish hands.

Points are counted against the table, so an ordinary hand counts what the seat takes, while a moon
counts −13 for its shooter and 13 for each of the others.
"""

from collections.abc import Generator, Sequence
from math import exp
from pathlib import Path
from typing import NamedTuple

from hearts.coach.certainties import chances_after, is_settled
from hearts.game.cards import CardId, Cards, cards_in
from hearts.game.rules import Rules
from hearts.game.view import SeatView
from hearts.robots.neural.game_endings import best_for_the_game
from hearts.robots.neural.master import inputs_for, load_network
from hearts.robots.neural.network import ACTIVATION_UNIT, Network
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.second_look import may_end_the_game, second_look
from hearts.robots.neural.standard import PASS_SIZE
from hearts.robots.neural.weights_file import read_weights, unpack_network

FOLDER = str(Path(__file__).with_name("weights"))
POINTS_PER_OUTPUT = 4
# Where the values put a card ahead of Master's, this many points of the lead are their own error.
BENEFIT_OF_THE_DOUBT = 1.7
# People choose for reasons, so their cards cost a little less than the slips that it learnt from.
_SHARE, _ALLOWANCE = 0.92, 0.06
CLEAR = 1.2  # the least cost of a card that is not a good play
_PLAYOUT_SHARE = 0.4  # of a cost that a second look finds, is real
# In log odds. The likelier a seat's own moon, the more the network overrates it.
_MOON_OPTIMISM = 0.35

_network: Network | None = None


class Option(NamedTuple):
    """A card or a pass. The last four fields are chances, from 0 to 1."""

    cards: Cards
    cost: float  # against the best option
    points: float  # expected from the whole hand
    queen: float  # that this seat takes her
    moon: float
    rival_moon: float
    win: float  # of the game


def per_cent(chance: float) -> int:
    """Only a certainty reads as 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def points_in_a_hand(rules: Rules) -> int:
    return sum(rules.card_values)


def against_the_table(scores: Sequence[float], seat: int, rules: Rules) -> float:
    return scores[seat] - (sum(scores) - points_in_a_hand(rules)) / 4


def equivalents(view: SeatView) -> dict[CardId, CardId]:
    """Each legal card, and the highest of those that nothing in play separates from it."""
    distinct = Outlook(view).candidates()
    return {card: next(top for top in distinct if top >= card) for card in cards_in(view.legal)}


def weigh(view: SeatView, also: Cards = 0) -> Generator[None, None, tuple[Option, ...]]:
    """Every legal card, or for each card held a pass that has it, and `also`. The best is first."""
    if view.is_passing:
        options = yield from _passes(view, also)
    else:
        found = yield from weigh_cards(Outlook(view))
        same_as = equivalents(view)
        options = [
            option._replace(cards=1 << card)
            for top, option in found.items()
            for card in reversed(same_as)
            if same_as[card] == top
        ]
    return tuple(option._replace(cost=round(option.cost, 2)) for option in options)


def weigh_cards(outlook: Outlook) -> Generator[None, None, dict[CardId, Option]]:
    """The candidates for one play, or for one pick of a pass. The best comes first."""
    master = yield from load_network()
    network = yield from _load_values()
    cards = outlook.candidates()
    suits, table, by_card = inputs_for(outlook, cards)
    scores = [score for (score,) in (yield from master.outputs(suits, table, by_card))]
    likings = dict(zip(cards, scores, strict=True))
    for (_, features), score in zip(by_card, scores, strict=True):
        features[:2] = opinion(max(scores) - score)
    rows = yield from network.outputs(suits, table, by_card)
    options = {card: _option(outlook, card, row) for card, row in zip(cards, rows, strict=True)}
    sound = best_for_the_game(outlook, cards)
    choice = max(sound, key=likings.__getitem__)
    challenger = min(sound, key=lambda card: options[card].cost)
    if costs := (yield from second_look(outlook, sound, choice)):
        # Both networks have learnt from the same hands, so where one is blind the other is too.
        best = min(costs, key=costs.__getitem__)
        costs = {card: _PLAYOUT_SHARE * costs.get(card, max(costs.values())) for card in cards}
        costs[choice] = max(costs[choice], CLEAR)
    else:
        least = min(options[choice].cost, options[challenger].cost + BENEFIT_OF_THE_DOUBT)
        costs = {card: max(_SHARE * (options[card].cost - least) - _ALLOWANCE, 0) for card in cards}
        best = challenger if costs[choice] else choice
    level = options[best].points
    for card, option in options.items():
        points = option.points if may_end_the_game(outlook.view) else level + costs[card]
        options[card] = option._replace(cost=float(costs[card]), points=points)
    cards.sort(key=lambda card: (card != best, options[card].cost, -likings[card]))
    return {card: options[card] for card in cards}


def opinion(gap: int) -> tuple[int, int]:
    """Two features from how far under its best Master scores a card: coarse, and fine.

    They take the place of "is a club" and "is a diamond", which the suit's code also tells.
    """
    return min(gap // ACTIVATION_UNIT, 48), 96 * ACTIVATION_UNIT // (gap + 3 * ACTIVATION_UNIT)


def _option(outlook: Outlook, card: CardId, outputs: Sequence[int]) -> Option:
    """Its cost has no meaning yet, except beside the other cards'."""
    loss, points, *odds = (output / ACTIVATION_UNIT for output in outputs)
    odds[1] -= _MOON_OPTIMISM * _chance(odds[1])
    guesses = [min(max(_chance(each), 0.001), 0.999) for each in odds]
    view = outlook.view
    if is_settled(view):
        loss = 0
    chances = chances_after(view, card, *guesses)
    return Option(1 << card, loss * POINTS_PER_OUTPUT, points * POINTS_PER_OUTPUT, *chances)


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 30)))


def _passes(view: SeatView, also: Cards) -> Generator[None, None, list[Option]]:
    """A pass is three picks, and costs what they cost, taken in the order that is best for it."""
    picks: dict[Cards, dict[CardId, Option]] = {}

    def passing(allowed: Cards) -> Generator[None, None, Option]:
        picked, cost = 0, 0.0
        for _ in range(PASS_SIZE):
            if picked not in picks:
                picks[picked] = yield from weigh_cards(Outlook(view, picked))
                yield
            option = next(each for each in picks[picked].values() if each.cards & allowed)
            picked, cost = picked | option.cards, cost + option.cost
        return option._replace(cards=picked, cost=cost)

    best = yield from passing(view.legal)
    first_two = list(picks)[-1]
    wanted = [first_two | 1 << card for card in picks[first_two]]
    others = []
    for cards in dict.fromkeys([*wanted, also]):
        if cards and cards != best.cards:
            other = yield from passing(cards)
            points = other.points if may_end_the_game(view) else best.points + other.cost
            others.append(other._replace(points=points))
    return [best, *sorted(others, key=lambda option: option.cost)]


def _load_values() -> Generator[None, None, Network]:
    global _network
    if _network is None:
        yield
        _network = yield from unpack_network(read_weights(FOLDER, "coach"))
    return _network
