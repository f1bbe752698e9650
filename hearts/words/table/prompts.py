"""The line above the hand. Each is also spoken, as a sentence."""

from hearts.words import Message, Plural
from hearts.words.table import About

CHOOSE = Plural("Choose {n} card for {name}", "Choose {n} cards for {name}")
CHOOSE_MORE = Plural("Choose {n} more for {name}", "Choose {n} more for {name}")
PASS_THESE = Plural("Pass this card to {name}", "Pass these {n} cards to {name}")
PASSED_YOU = Plural("{name} passed you {n} card", "{name} passed you {n} cards")
WAITING_FOR = Message("Waiting for {names}")
TO_PLAY = About(Message("Your turn"), Message("{name} to play"))
OPEN_WITH = Message("Your lead: the {card}")
LEAD = Message("Your lead")
FOLLOW = Message("Your turn: follow {suit}")
DISCARD = Message("Your turn: no {suit}, so discard")
TAP_AGAIN = Message("Tap the {card} again to play it")

TAKES_TRICK = About(Message("You take the trick"), Message("{name} takes the trick"))
TAKES_POINTS = About(
    Plural("You take {n} point", "You take {n} points"),
    Plural("{name} takes {n} point", "{name} takes {n} points"),
)
TAKES_KITTY = About(
    Message("You take the trick and the kitty"), Message("{name} takes the trick and the kitty")
)
TAKES_POINTS_AND_KITTY = About(
    Plural("You take {n} point and the kitty", "You take {n} points and the kitty"),
    Plural("{name} takes {n} point and the kitty", "{name} takes {n} points and the kitty"),
)
YOUR_KITTY = Message("The kitty is yours")
KITTY_COUNTS = Plural("The kitty gives you {n} point", "The kitty gives you {n} points")
TAKES_QUEEN = About(Message("You take the queen!"), Message("{name} takes the queen!"))
QUEEN_FALLS = Message("The queen of spades falls!")
HEARTS_BREAK = Message("Hearts are broken!")

NOTHING_LEFT = Plural(
    "No points are left, so the last trick is skipped",
    "No points are left, so the last {n} tricks are skipped",
)
TAKES_THE_REST = About(
    Plural(
        "Nobody can beat your card: you take the last trick",
        "Nobody can beat your cards: you take the last {n} tricks",
    ),
    Plural(
        "Nobody can beat {name}, who takes the last trick",
        "Nobody can beat {name}, who takes the last {n} tricks",
    ),
)

NOT_HELD = Message("You do not hold the {card}")
CHOOSE_TO_PASS = Plural("Choose {n} card to pass", "Choose {n} cards to pass")
ALL_ARE_CHOSEN = Message("{count} cards are chosen: put one back first")
NOTHING_TO_UNDO = Message("There is nothing to take back")
