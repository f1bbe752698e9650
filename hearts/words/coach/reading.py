"""Reading the cards. "You" is the seat that reads them."""

from collections.abc import Sequence

from hearts.coach.ideas import Fact
from hearts.coach.reading import Whereabouts
from hearts.coach.values import per_cent
from hearts.words import Message, Plural, signed
from hearts.words.cards import card_label, series, suit_name
from hearts.words.table.labels import KITTY

READ_THE_CARDS = Message("Read the cards")
NOTHING_YET = Message("The cards have nothing to tell yet.")
NOT_NOW = Message(
    "The coach reads the cards in the analysis, and at your turn where hints are allowed."
)
ABOUT = Message("From what this seat has seen, and from how players usually pass and play.")
_CHANCE = Message("{name} {n}%")
_SENTENCES: dict[str, Message | Plural] = {
    "moon_brewing": Message("Watch for a moon: {name} has all {n} points so far."),
    "aim_to_end": Message(
        "You are in the lead, and the game ends if {name} goes from {n} to {of}."
    ),
    "spare_the_last": Message("Keep points off {name}, on {n} of {of}, until you are in the lead."),
    "aim_at_leader": Message("Aim at {name}, who leads on {n}."),
    "aim_at_rival": Message("Aim at {name}, your nearest rival, on {n}."),
    "passed": Message("You passed {key} to {name}."),
    "led_below": Plural(
        "{name} led {suit} below {key} once, which its holder seldom does.",
        "{name} led {suit} below {key} {n} times, which its holder seldom does.",
    ),
    "held_back": Plural(
        "{name} had a safe moment to drop {key}, and it did not fall.",
        "{name} had {n} safe moments to drop {key}, and it did not fall.",
    ),
    "ducked": Plural("{name} ducked one round of {suit}.", "{name} ducked {n} rounds of {suit}."),
    "none_out": Message("Nobody else has {suit}."),
    "is_void": Message("{name} has no {suit}."),
    "is_short": Message("{name} is probably short of {suit}."),
}


def sentence(fact: Fact, names: Sequence[str]) -> str:
    parts = {
        "key": "" if fact.key is None else card_label(fact.key),
        "suit": "" if fact.suit is None else suit_name(fact.suit),
        "name": "" if fact.seat is None else names[fact.seat],
        "of": fact.of,
    }
    message = _SENTENCES[fact.kind]
    return (
        message(fact.n, **parts)
        if isinstance(message, Plural)
        else message(n=signed(fact.n), **parts)
    )


def holders(whereabouts: Whereabouts, names: Sequence[str]) -> str:
    return series(
        [
            _CHANCE(name=KITTY() if seat is None else names[seat], n=per_cent(chance))
            for seat, chance in whereabouts.chances
        ]
    )
