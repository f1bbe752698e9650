"""Announcements, for a screen reader and the log."""

from hearts.words import Message, Plural
from hearts.words.table import About

_FULL_STOP = Message("{line}.")

DEALT = {
    "left": Plural("Hand {number}. Pass {n} card left.", "Hand {number}. Pass {n} cards left."),
    "right": Plural("Hand {number}. Pass {n} card right.", "Hand {number}. Pass {n} cards right."),
    "across": Plural(
        "Hand {number}. Pass {n} card across.", "Hand {number}. Pass {n} cards across."
    ),
    "two_left": Plural(
        "Hand {number}. Pass {n} card two seats to the left.",
        "Hand {number}. Pass {n} cards two seats to the left.",
    ),
    "two_right": Plural(
        "Hand {number}. Pass {n} card two seats to the right.",
        "Hand {number}. Pass {n} cards two seats to the right.",
    ),
}
NO_PASSING = Message("Hand {number}. No passing.")
KITTY_WAITS = Plural(
    "The kitty's {n} card goes with the first trick.",
    "The kitty's {n} cards go with the first trick.",
)
KITTY_UNSEEN = Message("{name} has the kitty, face down.")
KITTY_HOLDS = About(
    Message("You took the kitty: {cards}."), Message("{name} took the kitty: {cards}.")
)
YOUR_PARTNER = Message("Your partner is {name}.")
RESUMED = Message("Hand {number}, trick {trick}.")
ON_THE_TABLE = Message("On the table: {plays}.")
PLAY = Message("{name} {card}")
READY_BY_KEY = Plural(
    "{n} card is chosen. To pass it, press N or the button “{button}”.",
    "{n} cards are chosen. To pass them, press N or the button “{button}”.",
)
READY = Plural(
    "{n} card is chosen. To pass it, press the button “{button}”.",
    "{n} cards are chosen. To pass them, press the button “{button}”.",
)
PASSED = Message("Passed {cards} to {name}.")
RECEIVED = Message("Received {cards} from {name}.")
BROKEN = Message("Hearts are broken.")
UNBROKEN = Message("Hearts are not broken.")
HINT = Message("Hint: {cards}. {reason}")
CARD_TAKEN_BACK = Message("You took back the {card}.")
PASS_TAKEN_BACK = Message("You took back your pass of {cards}.")
HAND_OVER = Message("Hand over.")
GAME_OVER = Message("Game over.")
STANDING = Message("{name} {score}, total {total}.")


def sentence(line: str) -> str:
    """End a prompt or a title with a full stop, to be spoken."""
    return line if line.endswith((".", "!", "?")) else _FULL_STOP(line=line)
