"""The house rules that a player has chosen, kept apart from the rules that a game comes with."""

import contextlib
from collections.abc import Mapping
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.game.rules import STANDARD, Rules
from hearts.game.variants import VARIANTS, variant, variant_of
from hearts.records import fields

OF_THE_GAME = ("seats", "removed", "teams", "values")  # these make a variant what it is


class OwnRule(NamedTuple):
    value: object  # as a record writes it
    game: str  # the variant that was picked when it was chosen


OwnRules = Mapping[str, OwnRule]  # by the rule's key


def rule_values(rules: Rules) -> dict[str, object]:
    """Return every rule as it is stored, the standard ones too."""
    return STANDARD._asdict() | {"values": {}} | rules.to_json()


def with_own_rules(name: str, own_rules: OwnRules) -> Rules:
    """Return the variant `name` with the player's own rules on top.

    Its own rules, such as Spot's target, give way only to a choice that was made in it. A choice
    that is impossible in it, or that would make it another variant, is left out.
    """
    rules = variant(name)
    fixed = rules.to_json()
    for key, (value, game) in own_rules.items():
        if key not in fixed or game == name:
            with contextlib.suppress(MalformedError):
                changed = Rules.from_json(rules.to_json() | {key: value})
                rules = changed if variant_of(changed) == name else rules
    return rules


def after_choosing(own_rules: OwnRules, key: str, rules: Rules) -> OwnRules:
    """Return `own_rules` once the player has set `key`, which has led to `rules`."""
    if key in OF_THE_GAME:
        return own_rules
    return {**own_rules, key: OwnRule(rule_values(rules)[key], variant_of(rules))}


def own_rules_in(rules: Rules) -> OwnRules:
    """Work out the player's choices where none were kept: what `rules` change in their variant."""
    name = variant_of(rules)
    alike = (game for game in VARIANTS.values() if game.values == rules.values)
    usual = rule_values(VARIANTS.get(name) or next(alike, STANDARD))
    values = rule_values(rules).items()
    return {k: OwnRule(v, name) for k, v in values if v != usual[k] and k not in OF_THE_GAME}


def read_own_rules(stored: object) -> OwnRules:
    """Read what was stored. A value that is no good is passed over when it comes to be used."""
    pairs = {key: fields.sequence(pair, 2) for key, pair in fields.mapping(stored).items()}
    return {key: OwnRule(value, fields.text(game)) for key, (value, game) in pairs.items()}
