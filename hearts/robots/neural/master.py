"""Master: a network trained by self-play. docs/master.md tells how it works."""

from collections.abc import Generator
from typing import NamedTuple

from hearts.game.cards import SUITS, CardId
from hearts.game.view import SeatView
from hearts.robots import Thinking
from hearts.robots.montecarlo.dominance import gains_between
from hearts.robots.montecarlo.search import may_shoot
from hearts.robots.neural.features import card_features, suit_features, table_features
from hearts.robots.neural.game_endings import best_for_the_game
from hearts.robots.neural.network import ACTIVATION_UNIT, Network
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.weights_file import load_network

# Hard's simulated players are weaker than the network, so they judge only among the cards that it
# scores nearly alike. That is where its blind spots are. They shoot moons badly, so while the seat
# may be shooting, the scores must be closer still.
_NEARLY_ALIKE, _WHILE_IT_MAY_SHOOT = 10 * ACTIVATION_UNIT, 3 * ACTIVATION_UNIT
_LOSS_WEIGHT = 2


class Choice(NamedTuple):
    card: CardId
    dominated: dict[CardId, float]  # the cards that it dominates, each with the points gained


def think(view: SeatView, seed: int) -> Thinking:
    """Choose Master's cards. The seed is not needed.

    Raises `WeightsError` while the weights are missing or damaged.
    """
    network, chosen = (yield from load_network("master")), 0
    for _ in range(view.rules.pass_size if view.is_passing else 1):
        outlook = Outlook(view, chosen)
        cards = outlook.candidates()
        scores = (yield from score_cards(network, outlook, cards)) if len(cards) > 1 else [0]
        chosen |= 1 << (yield from decide(outlook, dict(zip(cards, scores, strict=True)))).card
    return chosen


def decide(outlook: Outlook, scores: dict[CardId, int]) -> Generator[None, None, Choice]:
    """Take the card with the best score, unless it provably loses the game or another dominates."""
    cards = best_for_the_game(outlook, list(scores))
    cards.sort(key=scores.__getitem__, reverse=True)
    near = _WHILE_IT_MAY_SHOOT if may_shoot(outlook.view) else _NEARLY_ALIKE
    cards = [card for card in cards if scores[cards[0]] - scores[card] <= near]
    yield
    gains = yield from gains_between(outlook.view, cards, _LOSS_WEIGHT)
    best = max(cards, key=lambda card: gains.get((card, cards[0]), 0))
    return Choice(best, {worse: gain for (better, worse), gain in gains.items() if better == best})


def score_cards(
    network: Network, outlook: Outlook, cards: list[CardId]
) -> Generator[None, None, list[int]]:
    """The network's score for each card. Higher is better."""
    return [score for (score,) in (yield from network.outputs(*inputs_for(outlook, cards)))]


def inputs_for(
    outlook: Outlook, cards: list[CardId]
) -> tuple[list[list[int]], list[int], list[tuple[int, list[int]]]]:
    return (
        [suit_features(outlook, suit) for suit in SUITS],
        table_features(outlook),
        [(card // 13, card_features(outlook, card)) for card in cards],
    )
