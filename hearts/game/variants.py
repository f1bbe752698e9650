"""The named games of the family. Each is only a set of rules; nothing branches on its name."""

from hearts.game.cards import RANK_CODES
from hearts.game.errors import MalformedError, quoted
from hearts.game.rules import STANDARD, Rules

CUSTOM = "custom"
VARIANTS = {
    "standard": STANDARD,
    "omnibus": Rules(jack_of_diamonds=True),
    "partnership": Rules(teams=True),
    "three": Rules(seats=3),
    "five": Rules(seats=5),
    "six": Rules(seats=6),
    "black_maria": Rules(
        seats=3,
        removed=["2C"],
        values={"KS": 10, "AS": 7},
        passing="right",
        opening_lead="rotating",
        lead_hearts_freely=True,
        first_trick_points=True,
    ),
    "spot": Rules(
        target=500,
        values={f"{rank}H": pips for pips, rank in enumerate(RANK_CODES, 2)} | {"QS": 25},
    ),
    "hooligan": Rules(values={"7C": 7, "TD": -10}),
}


def variant(name: str) -> Rules:
    if name not in VARIANTS:
        raise MalformedError("unknown_variant", found=quoted(name), choices=", ".join(VARIANTS))
    return VARIANTS[name]


def variant_of(rules: Rules) -> str:
    """The game with these seats, teams, cards and values, whatever the house rules; or `CUSTOM`."""
    alike = [name for name, other in VARIANTS.items() if _game(other) == _game(rules)]
    same_jack = (n for n in alike if VARIANTS[n].jack_of_diamonds == rules.jack_of_diamonds)
    return next(same_jack, alike[0] if alike else CUSTOM)


def house_rules(rules: Rules) -> tuple[str, ...]:
    """The keys in which `rules` depart from their variant, or if `CUSTOM`, the standard game."""
    base = VARIANTS.get(variant_of(rules), STANDARD)
    return tuple(key for key in Rules._fields if getattr(rules, key) != getattr(base, key))


def _game(rules: Rules) -> tuple[object, ...]:
    return rules.seats, rules.teams, rules.removed, rules.values
