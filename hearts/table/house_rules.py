"""The house rules in words, for the settings, the table and the rules page."""

from typing import NamedTuple

from hearts.game.rules import Rules


class RuleText(NamedTuple):
    label: str
    explanation: str
    choices: tuple[tuple[str, str], ...] = ()  # value and label


RULE_TEXTS = {
    "target": RuleText("Play to", "The game ends after the hand in which a total reaches this."),
    "passing": RuleText(
        "Passing",
        "Where three cards go before each hand.",
        (
            ("cycle", "Left, right, across, hold"),
            ("no_hold", "Left, right, across"),
            ("left", "Always left"),
            ("none", "No passing"),
        ),
    ),
    "jack_of_diamonds": RuleText("Jack of diamonds", "Whoever takes it scores −10."),
    "queen_breaks_hearts": RuleText(
        "Queen breaks hearts", "Hearts may be led once the queen of spades has been played."
    ),
    "first_trick_points": RuleText(
        "Points on the first trick", "With no clubs, you may discard a heart or the queen at once."
    ),
    "moon": RuleText(
        "Shooting the moon",
        "“Add unless that loses” subtracts only when adding would end the game in another's win.",
        (
            ("add", "Adds 26 to the others"),
            ("subtract", "Takes 26 off the shooter"),
            ("best", "Add unless that loses"),
        ),
    ),
    "sun": RuleText("Shooting the sun", "Taking all thirteen tricks counts 52 in place of 26."),
    "exact_target_halves": RuleText(
        "Exact target halves", "A total that lands exactly on the target drops to half of it."
    ),
    "ties": RuleText(
        "A tie for first",
        "What happens when the game would end with the lowest total tied.",
        (("share", "Share the win"), ("play_on", "Play another hand")),
    ),
}

PRESETS = {
    "Standard": Rules(),
    "Short": Rules(target=50),
    "Omnibus": Rules(jack_of_diamonds=True),
}


def departures(rules: Rules) -> list[str]:
    """A line for each house rule in force, the target aside."""
    lines = []
    for key, text in RULE_TEXTS.items():
        value = getattr(rules, key)
        if key != "target" and value != Rules._field_defaults[key]:
            detail = f"{dict(text.choices)[value]}." if text.choices else text.explanation
            lines.append(f"{text.label}: {detail[0].lower()}{detail[1:]}")
    return lines


def summary(rules: Rules) -> str:
    """Short enough for the table's top bar."""
    extra = len(departures(rules))
    if extra == 1 and rules.jack_of_diamonds:
        return f"To {rules.target}, J♦"
    return f"To {rules.target}" + (f", +{extra}" if extra else "")
