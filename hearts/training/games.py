"""Which games the networks are trained on: the named ones, with house rules, and made-up ones."""

from collections.abc import Mapping
from functools import cache
from math import lcm
from random import Random
from typing import Any

from hearts.game.cards import HEARTS, SUIT_CARDS, cards_in, code
from hearts.game.errors import MalformedError
from hearts.game.rules import CHOICES, Rules, directions_for
from hearts.game.variants import VARIANTS
from hearts.training.setups import GameHand

_GAMES = 6000
# In every hundred hands. None is a made-up game.
_SHARES = {
    "standard": 6,
    "omnibus": 4,
    "partnership": 9,
    "three": 4,
    "five": 17,
    "six": 19,
    "black_maria": 4,
    "spot": 3,
    "hooligan": 9,
    None: 25,
}
_REHEARSED_SHARES = {"standard": 75, "omnibus": 25}
_SWITCHES = ("queen_breaks_hearts", "first_trick_points", "sun", "exact_target_halves")


def hands_of(rules: Rules) -> list[GameHand]:
    """One hand of a game for each of its passes and openers, each as the first of a game."""
    cycle = lcm(len(rules.directions), rules.seats if rules.opening_lead == "rotating" else 1)
    return [(rules.starting_with(index), 0) for index in range(cycle)]


@cache
def training_games() -> list[GameHand]:
    return _drawn(_SHARES)


@cache
def rehearsed_games() -> list[GameHand]:
    """The games that have had the most training, and that more of it would only wear away."""
    return _drawn(_REHEARSED_SHARES)


def played_games() -> list[GameHand]:
    """The games for the coach and the beliefs, where the standard one needs its full share."""
    return training_games() + rehearsed_games()[: _GAMES * 2 // 3]


def _drawn(shares: Mapping[Any, int]) -> list[GameHand]:
    random, hands = Random(0), []
    for name in random.choices(list(shares), list(shares.values()), k=_GAMES):
        rules = _strange_rules(random) if name is None else VARIANTS[name]
        if name and random.random() < 0.25:
            rules = with_house_rules(rules, random)
        if random.random() < 0.15:
            target = rules.target // 2 if random.random() < 0.6 else random.randint(1, 200)
            rules = rules._replace(target=max(1, target))
        hands.append((rules, random.randrange(rules.hands or 30)))
    return hands


def _strange_rules(random: Random) -> Rules:
    """Draw a made-up game, leaning to the strangest: those where a few cards make a moon."""
    drawn = [made_up_rules(random) for _ in range(random.choice((1, 1, 1, 10)))]
    return min(drawn, key=lambda rules: rules.penalty_cards.bit_count())


def with_house_rules(rules: Rules, random: Random) -> Rules:
    """Change some of the rules that leave the seats and the cards' values as they are."""
    keys: dict[str, Any] = {key: random.random() < 0.4 for key in _SWITCHES}
    keys["moon"] = random.choices(CHOICES["moon"], (4, 3, 3, 1))[0]
    keys["ties"] = random.choice(CHOICES["ties"])
    seldom = {
        "jack_of_diamonds": True,
        "lead_hearts_freely": True,
        "opening_lead": "rotating",
        "pass_size": random.choice((1, 2, 4)),
        "passing": [random.choice(directions_for(rules.seats))],
        "hands": random.randint(1, 12),
    }
    keys |= {key: value for key, value in seldom.items() if random.random() < 0.15}
    if rules.seats != 4 and random.random() < 0.5:
        keys |= {"kitty": True, "removed": None}
    return rules._replace(**keys)


def made_up_rules(random: Random) -> Rules:
    """Draw a game with any seats, teams, card values, removed cards and house rules."""
    seats, kitty = random.choice((3, 4, 4, 5, 6)), random.random() < 0.35
    values = {}
    if random.random() < 0.2:
        each = random.choice((0, 2, 3))
        values = {code(card): each for card in cards_in(SUIT_CARDS[HEARTS])}
    if random.random() < 0.2:
        values["QS"] = random.choice((0, 5, 8, 20, 26))
    widest = random.choice((5, 13, 13, 25, 50))
    for card in random.sample(range(52), random.randint(0, 5)):
        values[code(card)] = random.randint(1, widest) * random.choice((1, 1, -1))
    uneven = random.randrange(seats) if kitty else 52 % seats
    removed = random.sample(range(52), uneven + seats * random.choice((0, 0, 0, 1, 2)))
    try:
        rules = Rules(
            seats=seats,
            teams=seats == 4 and random.random() < 0.4,
            kitty=kitty,
            removed=[code(card) for card in removed],
            values=values,
        )
        target = min(max(4 * rules.moon_points, 10), 500)
        return with_house_rules(rules._replace(target=target), random)
    except MalformedError:
        return made_up_rules(random)
