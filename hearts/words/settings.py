"""The settings, and the choice of a game."""

from hearts.words import Message
from hearts.words.app import ABOUT_COACH_ME, COACH_ME

SETTINGS = Message("Settings")
MORE = Message("More")
LANGUAGE = Message("Language")
AUTOMATIC = Message("Automatic", "language")
RELOAD = Message("Reload now")
ON_RELOAD = Message("The language changes when the page is next loaded.")
RELOAD_LOSES = Message("A reload loses whatever this browser has not been able to save.")
LABELS = {
    "pace": Message("Pace"),
    "order": Message("Hand order"),
    "theme": Message("Theme"),
    "back": Message("Card backs"),
    "large_print": Message("Large print"),
    "plain_deck": Message("Plain deck"),
    "four_colour": Message("Four-colour deck"),
    "sound": Message("Sound"),
    "reactions": Message("Robots react"),
    "coach_me": COACH_ME,
    "one_tap": Message("Play with one tap"),
    "tracker": Message("Card tracker"),
    "hide_points": Message("Hide points"),
    "auto_play": Message("Play forced cards"),
    "auto_finish": Message("Finish early"),
    "wait_after_trick": Message("Wait after each trick"),
    "letter_keys": Message("Letter keys"),
}
EXPLANATIONS = {
    "plain_deck": Message("No pictures, and very large ranks and suits."),
    "four_colour": Message("Green clubs and blue diamonds."),
    "reactions": Message("A word from them at the queen, a moon or a win."),
    "coach_me": ABOUT_COACH_ME,
    "one_tap": Message("Otherwise a tap lifts a card, and a second plays it."),
    "tracker": Message("Shows the cards that the others still hold, and known voids."),
    "hide_points": Message("Until the hand is over, for those who like to count."),
    "auto_play": Message("When only one card is legal, it is played."),
    "auto_finish": Message("Ends a hand once its score is certain, however the rest is played."),
    "wait_after_trick": Message("It stays until you press Continue."),
    "letter_keys": Message("Single keys, such as T, read out the table."),
}
CHOICES = {
    "slow": Message("Slow"),
    "normal": Message("Normal"),
    "fast": Message("Fast"),
    "instant": Message("Instant"),
    "ascending": Message("Suits, low first"),
    "descending": Message("Suits, high first"),
    "by_rank": Message("By rank"),
    "classic": Message("Classic"),
    "light": Message("Light"),
    "dark": Message("Dark"),
    "high-contrast": Message("High contrast"),
    "blue": Message("Blue"),
    "red": Message("Red"),
    "plum": Message("Plum"),
}

NEXT_GAME = Message("Your next game")
GAME = Message("Game")
PLAYERS = Message("Players")
YOUR_NAME = Message("Your name")
_LEFT, _RIGHT, _ACROSS = Message("Left"), Message("Right"), Message("Across")
_FAR_LEFT, _FAR_RIGHT = Message("Two left"), Message("Two right")
PLACES = {
    3: (_LEFT, _RIGHT),
    4: (_LEFT, _ACROSS, _RIGHT),
    5: (_LEFT, _FAR_LEFT, _FAR_RIGHT, _RIGHT),
    6: (_LEFT, _FAR_LEFT, _ACROSS, _FAR_RIGHT, _RIGHT),
}
PARTNER = Message("Partner")
CHARACTER = Message("{name} · {level}")
ROBOT_AT = Message("{place}: robot")
NAME_AT = Message("{place}: name")
HOUSE_RULES = Message("House rules")
CHOOSE_A_CARD = Message("Choose a card…")
VALUE_OF = Message("Points for the {card}")
NOT_CHANGED = Message("Not changed: {cause}.")
ENTRY_REFUSED = Message("“{field}” was not changed: {cause}.")
NAME = Message("Name")
NAME_IS_TAKEN = Message("another seat has the name {name}")
START_AGAIN = Message("As from hand 1")
NOT_A_NUMBER = Message("it must be a whole number from {low} to {high}")
