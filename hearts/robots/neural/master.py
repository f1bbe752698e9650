"""Master: a network trained by self-play. docs/master.md tells how it works."""

from collections.abc import Generator
from typing import NamedTuple

from hearts.game.cards import SUITS, CardId
from hearts.game.view import SeatView
from hearts.robots import Thinking
from hearts.robots.montecarlo.dominance import check
from hearts.robots.neural.features import card_features, suit_features, table_features
from hearts.robots.neural.game_endings import best_for_the_game
from hearts.robots.neural.network import Network
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.weights_file import load_network


class Choice(NamedTuple):
    card: CardId
    first_thought: CardId  # the network's own card
    gain: float = 0.0  # the points by which `card` dominates that one, if they differ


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
    first = max(cards, key=scores.__getitem__)
    yield
    gains = yield from check(outlook.view, first, cards)
    near_best = [card for card, gain in gains.items() if 2 * gain >= max(gains.values())]
    card = max(near_best, key=scores.__getitem__, default=first)
    return Choice(card, first, gains.get(card, 0.0))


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
