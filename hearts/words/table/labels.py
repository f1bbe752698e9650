"""The table's headings, buttons and name plates."""

from hearts.words import Message, Plural
from hearts.words.table import About

# By the `data-text` and `data-label` keys of table.html.
FIXED = {
    "title": Message("Hearts"),
    "table": Message("Table"),
    "menu": Message("Menu"),
    "rules": Message("Rules"),
    "scores": Message("Scores"),
    "trick": Message("Trick"),
    "tricks": Message("Tricks"),
    "undo": Message("Undo"),
    "hint": Message("Hint"),
    "review": Message("Analysis"),
    "all-hands": Message("All hands"),
    "hand": Message("Your cards"),
    "side": Message("About this position"),
    "command": Message("Card or command (? for help)"),
}

YOU = Message("You")
HAND = Message("Hand {number}")
HAND_OF = Message("Hand {number} of {last}")
PASSES = {
    "left": Message("Pass left"),
    "right": Message("Pass right"),
    "across": Message("Pass across"),
    "two_left": Message("Pass two left"),
    "two_right": Message("Pass two right"),
    "hold": Message("No pass"),
}
BROKEN = Message("Broken")
UNBROKEN = Message("Unbroken")
CONTINUE = Message("Continue")
NEXT_HAND = Message("Next hand")
PLAY_AGAIN = Message("Play again")
DONE = Message("Done")

LEVELS = {
    "easy": Message("Easy", "robot"),
    "normal": Message("Normal", "robot"),
    "hard": Message("Hard", "robot"),
    "master": Message("Master"),
}
ROBOT = Message("robot")
AWAY = Message("Away")
PARTNER = Message("Partner")
TOTAL = Message("total {total}")
THIS_HAND = Message("{points} this hand")
TRICKS = Plural("{n} trick", "{n} tricks")
TOOK_CARD = Message("took the {card}")
TOOK_OF_SUIT = (
    Plural("took {n} club", "took {n} clubs"),
    Plural("took {n} diamond", "took {n} diamonds"),
    Plural("took {n} heart", "took {n} hearts"),
    Plural("took {n} spade", "took {n} spades"),
)
VOID = Message("no {suit}")
HOLDS = Message("{name} holds {cards}")
PLAY = Message("{name}: {card}")

OTHERS_HOLD = Message("Others hold")
OTHERS_HOLD_SPOKEN = Message("The others hold these cards. {cards}")
UNSEEN = Message("Others or the kitty hold")
UNSEEN_SPOKEN = Message("The others and the kitty hold these cards. {cards}")
KITTY = Message("Kitty")
WHOSE_KITTY = About(Message("Your kitty"), Message("{name} has the kitty"))
KITTY_CARDS = Message("Kitty: {cards}")
REMOVED = Message("Removed: {cards}")

# Tags on a card, and what a screen reader is told in their place.
# Translators: a tag on a card, of up to five letters.
NEW = Message("new")
JUST_RECEIVED = Message("just received")
# Translators: a tag on a card, of up to five letters.
HINT = Message("hint")
HINTED = Message("the hint's choice")
# Translators: a tag on a card, of up to five letters.
BEST = Message("best")
# Translators: a tag on a card, of up to six letters.
PLAYED = Message("played")
# Translators: a tag on a card, of up to six letters.
PASSED = Message("passed")
COSTS_CHANCE = Message("costs {n} in 100 of the chance to win")
COSTS = Message("costs {cost} more than the best")
WORTH = Plural("counts {n} point", "counts {n} points")
