"""Master: a network trained by self-play. docs/master.md tells how it works."""

from collections.abc import Generator

from hearts.game.cards import SUITS, CardId
from hearts.game.view import SeatView
from hearts.robots import Thinking
from hearts.robots.neural.features import card_features, suit_features, table_features
from hearts.robots.neural.game_endings import best_for_the_game
from hearts.robots.neural.network import Network
from hearts.robots.neural.outlook import Outlook
from hearts.robots.neural.second_look import second_look
from hearts.robots.neural.standard import PASS_SIZE
from hearts.robots.neural.weights_file import read_weights, unpack_network

_network: Network | None = None


def think(view: SeatView, seed: int) -> Thinking:
    """Raises `WeightsError` while the weights are missing or damaged. The seed is not needed."""
    network = yield from load_network()
    return (yield from think_with(network, view))


def load_network() -> Generator[None, None, Network]:
    """Only a whole network is kept, so a failed or abandoned load is simply tried again."""
    global _network
    if _network is None:
        yield  # importing this module has used up the slice
        _network = yield from unpack_network(read_weights())
    return _network


def think_with(network: Network, view: SeatView, *, looks_again: bool = True) -> Thinking:
    chosen = 0
    for _ in range(PASS_SIZE if view.is_passing else 1):
        outlook = Outlook(view, chosen)
        cards = best_for_the_game(outlook, outlook.candidates())
        if len(cards) > 1:
            scores = yield from score_cards(network, outlook, cards)
            choice = cards[scores.index(max(scores))]
            yield
            costs = (yield from second_look(outlook, cards, choice)) if looks_again else None
            cards = [min(costs, key=costs.__getitem__) if costs else choice]
        chosen |= 1 << cards[0]
    return chosen


def score_cards(
    network: Network, outlook: Outlook, cards: list[CardId]
) -> Generator[None, None, list[int]]:
    """Higher is better."""
    return [score for (score,) in (yield from network.outputs(*inputs_for(outlook, cards)))]


def inputs_for(
    outlook: Outlook, cards: list[CardId]
) -> tuple[list[list[int]], list[int], list[tuple[int, list[int]]]]:
    return (
        [suit_features(outlook, suit) for suit in SUITS],
        table_features(outlook),
        [(card // 13, card_features(outlook, card)) for card in cards],
    )
