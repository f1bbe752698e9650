"""The editor's form."""

from hearts.words import Message, Plural

HOW = Message("Tap your cards, or type them like qs 10h 2♣ or ♠AQ4 ♥109. All else is optional.")
TAPS_GO_TO = Message("Tapped cards go to")
YOUR_HAND = Message("Your hand")
THE_PASS = Message("The pass")
PASSED = Message("You passed")
RECEIVED = Message("You received")
TRICKS = Message("Cards played, in order")
LEADER = Message("First trick led by")
WORK_IT_OUT = Message("As the cards show")
KITTY = Message("Kitty")
PASS_AND_TRICKS = Message("The pass and the tricks")
OTHER_HANDS = Message("The other hands")
ABOUT_OTHERS = Message("Give as much as you know. Once the pass is made, give them as after it.")
WHOLE_DEAL = Message("Or paste the whole deal, as PBN or a diagram (you sit South)")
A_FILE = Message("Or open a file of deals, such as a .pbn")
WHICH_DEAL = Message("Which of the file's deals")
NAMES_AND_TOTALS = Message("Names and totals")
NAME_OF = Message("Name: {seat}")
TOTAL_OF = Message("Total: {seat}")
RULES = Message("Rules: {game}")
CHOSEN = Message("{n} of {count} cards")
UNKNOWN = Plural(
    "{n} card is unknown, and is dealt to fit.", "{n} cards are unknown, and are dealt to fit."
)
IMPOSSIBLE = Message("That cannot be used: {cause}.")
NOT_YOUR_TURN = Message("The coach advises on your turn. Add the cards played up to it.")
ASK = Message("Ask the coach")
PLAY = Message("Play this deal")
CLEAR = Message("Clear the cards")
