"""Between the library's views and cards and the environment's observations and actions."""

from collections.abc import Callable
from typing import SupportsIndex

from hearts.env.observations import Observation, encode
from hearts.game.cards import parse_card
from hearts.game.errors import IllegalError, MalformedError, quoted
from hearts.library.cards import CARDS, Card, CardSet, CardsLike, mask_from
from hearts.library.levels import Robot
from hearts.library.view import View, engine_view
from hearts.records import fields


def observation(view: View, chosen: CardsLike = ()) -> Observation:
    """Return what the environment shows an agent with this view: `observation` and `action_mask`.

    `chosen` holds the cards already picked for a pass, which takes an action for each card.
    """
    seen, picked = engine_view(view), mask_from(chosen)
    if picked & ~(seen.legal * seen.is_passing) or picked.bit_count() >= seen.rules.pass_size:
        raise IllegalError(
            "not_part_of_a_pass", f"{fields.written(picked)} is no unfinished pass of {view}"
        )
    return encode(seen, picked)


def card_of(action: SupportsIndex) -> Card:
    """Return the card that an action stands for."""
    return CARDS[card_number(action)]


def action_of(card: str) -> int:
    """Return the action that stands for a card."""
    return parse_card(Card(card))


def as_robot(policy: Callable[[Observation], SupportsIndex]) -> Robot:
    """Make a robot of a trained agent: any function from an observation to an action."""
    if not callable(policy):
        raise MalformedError(
            "not_a_policy", f"expected a function of an observation, not {quoted(policy)}"
        )

    def agent(view: View) -> CardSet:
        seen, chosen = engine_view(view), CardSet()
        for _ in range(seen.rules.pass_size if seen.is_passing else 1):
            card = card_of(policy(observation(view, chosen)))
            if card not in (allowed := view.legal - chosen):
                raise IllegalError(
                    "action_masked",
                    f"action {action_of(card)} is {card}, but the mask allows only {allowed}",
                )
            chosen |= card
        return chosen

    return agent


def card_number(action: object) -> int:
    number = fields.whole(action)
    if type(number) is not int or not 0 <= number < len(CARDS):
        raise MalformedError(
            "not_an_action", f"an action is a card's number, from 0 to 51, not {quoted(action)}"
        )
    return number
