"""The coach's values for a decision, and its beliefs about the unseen cards."""

from typing import NamedTuple

from hearts.coach.review import advise
from hearts.library.cards import Card, CardSet, set_of
from hearts.library.view import View, engine_view
from hearts.robots import finished
from hearts.robots.neural import beliefs as reading


class Value(NamedTuple):
    cards: CardSet
    cost: float  # in expected points, against the best choice
    points: float  # expected from the whole hand


def values(view: View) -> list[Value]:
    """Weigh every legal card, or the likeliest passes. The best comes first."""
    options = finished(advise(engine_view(view))).options
    return [Value(set_of(option.cards), option.cost, option.points) for option in options]


def beliefs(view: View) -> dict[Card, tuple[float, ...]]:
    """Map each unseen card to its chance of lying with each seat.

    What a card's chances leave short of 1 is its chance of being in the kitty.
    """
    seen = engine_view(view)
    return {
        card: tuple(chances[: seen.rules.seats])
        for index, chances in finished(reading.beliefs(seen)).items()
        for card in set_of(1 << index)
    }
