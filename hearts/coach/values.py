"""What each of a seat's options leads to, by a network that has watched Masters finish hands.

Points are counted against the table, so an ordinary hand counts what the seat's side takes, while
a moon in the standard game counts −13 for its shooter and 13 for each of the others.
"""

from collections.abc import Generator, Sequence
from math import exp
from pathlib import Path
from typing import NamedTuple

from hearts.coach.certainties import chances_after, is_settled
from hearts.game.cards import CardId, Cards, cards_in
from hearts.game.rules import Rules
from hearts.game.view import SeatView
from hearts.robots.montecarlo.outcomes import can_end
from hearts.robots.neural.game_endings import best_for_the_game, sure_chance
from hearts.robots.neural.master import Choice, decide, inputs_for
from hearts.robots.neural.network import ACTIVATION_UNIT
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.pack import STANDARD_POINTS, pack_of
from hearts.robots.neural.weights_file import load_network

FOLDER = str(Path(__file__).with_name("weights"))
POINTS_PER_OUTPUT = 4
CLEAR = 1.2  # the least severity of a choice that is not a good one
# Where a hand can end the game, severity is the chance of winning: 2 in 100 count as one. Points
# count for a fifth, which tells cards apart in a game that is all but decided.
WIN_WORTH, LATE_POINT_WORTH = 50, 0.2
# Where the values put a card ahead of Master's, this much of the lead is their own error.
BENEFIT_OF_THE_DOUBT = 1.7
# A card that only seems better than Master's is charged nothing, so the errors of the values add up
# on one side. Taking this much of each gap for error, and never over half, makes a hand's sum come
# out right. It is measured apart for hands that can end the game.
_ERROR, _LATE_ERROR = 0.25, 0.1
_PLAYOUT_SHARE = 0.6  # of a gain that Hard's simulated players find, is real among Masters


class Option(NamedTuple):
    """A card or a pass. The fields from `queen` on are chances, from 0 to 1."""

    cards: Cards
    cost: float  # expected points more than with the best option; never discounted
    points: float  # expected from the whole hand
    queen: float  # that this seat's side takes the costliest card
    moon: float
    rival_moon: float
    win: float  # of the game
    win_cost: float = 0.0  # the chance of winning that it gives up
    # What verdicts and the order go by: the cost, scaled to a pack of 26 points. Where this hand
    # can end the game, it is mostly `win_cost`.
    severity: float = 0.0


def per_cent(chance: float) -> int:
    """Round a chance so that only a certainty reads as 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def point_scale(rules: Rules) -> float:
    """How many of this game's points stand for one of the standard game's."""
    return pack_of(rules).size / STANDARD_POINTS


def average_points(rules: Rules) -> float:
    """What a side takes in an average hand."""
    return sum(rules.card_values) / len(rules.sides)


def against_the_table(scores: Sequence[float], seat: int, rules: Rules) -> float:
    return scores[seat] - sum(scores) / rules.seats + average_points(rules)


def may_end_the_game(view: SeatView) -> bool:
    return can_end(view.totals, view.rules, view.hand_index)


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
    return tuple(
        one._replace(
            cost=round(one.cost, 2),
            win_cost=round(one.win_cost, 4),
            severity=round(one.severity, 2),
        )
        for one in options
    )


def weigh_cards(outlook: Outlook) -> Generator[None, None, dict[CardId, Option]]:
    """The candidates for one play, or for one pick of a pass. The best comes first."""
    view, cards = outlook.view, outlook.candidates()
    master = yield from load_network("master")
    network = yield from load_network("coach", FOLDER)
    suits, table, by_card = inputs_for(outlook, cards)
    scores = [score for (score,) in (yield from master.outputs(suits, table, by_card))]
    likings = dict(zip(cards, scores, strict=True))
    for (_, features), score in zip(by_card, scores, strict=True):
        features[:2] = opinion(max(scores) - score)
    rows = yield from network.outputs(suits, table, by_card)
    options = {card: _option(outlook, card, row) for card, row in zip(cards, rows, strict=True)}

    choice = yield from decide(outlook, likings)
    masters, challenger = options[choice.card], min(options.values(), key=lambda one: one.severity)
    lead = masters.severity - challenger.severity
    best, mark = masters, masters
    if lead > BENEFIT_OF_THE_DOUBT and _may_overrule(outlook, choice, challenger):
        # Only the part of the lead that is beyond doubt is charged.
        best, mark = challenger, _between(challenger, masters, BENEFIT_OF_THE_DOUBT / lead)
    for card, option in options.items():
        options[card] = _against(view, mark, option)
    # Both networks have learnt from the same hands, so where one is blind the other is too.
    for card, gain in choice.dominated.items():
        options[card] = _dominated(view, options[card], gain)
    for card in set(cards) - set(best_for_the_game(outlook, cards)):
        options[card] = _provably_worse(view, options[card], best.win - options[card].win)
    options[best.cards.bit_length() - 1] = _against(view, best, best)
    cards.sort(key=lambda card: (1 << card != best.cards, options[card].severity, -likings[card]))
    return {card: options[card] for card in cards}


def opinion(gap: int) -> tuple[int, int]:
    """Two features from how far under its best Master scores a card: coarse, and fine.

    They take the place of "is a club" and "is a diamond", which the suit's code also tells.
    """
    return min(gap // ACTIVATION_UNIT, 48), 96 * ACTIVATION_UNIT // (gap + 3 * ACTIVATION_UNIT)


def _option(outlook: Outlook, card: CardId, outputs: Sequence[int]) -> Option:
    """Read the network's outputs. The three costs have meaning only beside another card's."""
    view, rules = outlook.view, outlook.view.rules
    win_loss, points, *odds = (output / ACTIVATION_UNIT for output in outputs)
    win_loss, points = win_loss * POINTS_PER_OUTPUT, points * POINTS_PER_OUTPUT
    expected = points * point_scale(rules)
    if is_settled(view):
        win_loss = points = 0
    guesses = [min(max(1 / (1 + exp(min(-each, 30))), 0.001), 0.999) for each in odds]
    if (sure := sure_chance(outlook, card)) is not None:
        guesses[3] = sure
    return Option(
        1 << card,
        points * point_scale(rules),
        expected,
        *chances_after(view, card, *guesses),
        win_cost=win_loss / WIN_WORTH,
        severity=win_loss + LATE_POINT_WORTH * points if may_end_the_game(view) else points,
    )


def _may_overrule(outlook: Outlook, choice: Choice, challenger: Option) -> bool:
    card = challenger.cards.bit_length() - 1
    return card not in choice.dominated and card in best_for_the_game(outlook, outlook.candidates())


def _between(first: Option, second: Option, share: float) -> Option:
    mixed = (a + share * (b - a) for a, b in zip(first[1:], second[1:], strict=True))
    return Option(first.cards, *mixed)


def _against(view: SeatView, mark: Option, option: Option) -> Option:
    """Turn an option's costs into what it gives up against `mark`."""
    error = _LATE_ERROR if may_end_the_game(view) else _ERROR

    def beyond_error(gap: float, unit: float) -> float:
        return max(gap - error * unit, gap / 2, 0.0)

    cost = beyond_error(option.cost - mark.cost, point_scale(view.rules))
    return option._replace(
        cost=cost,
        points=option.points if cost else max(option.points, mark.points),
        win_cost=min(beyond_error(option.win_cost - mark.win_cost, 1 / WIN_WORTH), 1.0),
        severity=beyond_error(option.severity - mark.severity, 1),
    )


def _dominated(view: SeatView, option: Option, gain: float) -> Option:
    """Raise the costs of a card that the check has caught to what its playouts found."""
    scale = point_scale(view.rules)
    severity = max(option.severity, _PLAYOUT_SHARE * gain / scale)
    if may_end_the_game(view):
        win_cost = (severity - LATE_POINT_WORTH * option.cost / scale) / WIN_WORTH
        return option._replace(win_cost=min(max(win_cost, 0.0), 1.0), severity=severity)
    points = option.points + severity * scale - option.cost
    return option._replace(cost=severity * scale, points=points, severity=severity)


def _provably_worse(view: SeatView, option: Option, win_cost: float) -> Option:
    """Charge a card that loses the game for certain, or misses a certain win, the whole chance."""
    severity = WIN_WORTH * win_cost + LATE_POINT_WORTH * option.cost / point_scale(view.rules)
    return option._replace(win_cost=win_cost, severity=severity)


def _passes(view: SeatView, also: Cards) -> Generator[None, None, list[Option]]:
    """Weigh passes. Each costs what its picks cost, taken in the order that is best for it."""
    picks: dict[Cards, dict[CardId, Option]] = {}

    def passing(allowed: Cards) -> Generator[None, None, Option]:
        picked, made = 0, []
        for _ in range(view.rules.pass_size):
            if picked not in picks:
                picks[picked] = yield from weigh_cards(Outlook(view, picked))
                yield
            made.append(next(each for each in picks[picked].values() if each.cards & allowed))
            picked |= made[-1].cards
        return made[-1]._replace(
            cards=picked,
            cost=sum(pick.cost for pick in made),
            win_cost=min(sum(pick.win_cost for pick in made), 1.0),
            severity=sum(pick.severity for pick in made),
        )

    best = yield from passing(view.legal)
    all_but_one = list(picks)[-1]
    wanted = [all_but_one | 1 << card for card in picks[all_but_one]]
    others = []
    for cards in dict.fromkeys([*wanted, also]):
        if cards and cards != best.cards:
            other = yield from passing(cards)
            others.append(other._replace(points=best.points + other.cost))
    return [best, *sorted(others, key=lambda option: option.severity)]
