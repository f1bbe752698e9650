"""Play now: the queue for a table with strangers."""

from hearts.words import Message, Plural

PLAY_NOW = Message("Play now")
WHAT_IT_IS = Message("A game to 50 with whoever else is here, at 30 seconds a move.")
FIND_PEOPLE = Message("Find people")
SEEN_BY = Message("Your network address is seen by {relays}.")
NO_LOBBY = Message("This site has no queue for playing with strangers.")
LOOKING = Message("Looking for people…")
CONNECTING = Message("Connecting…")
ONLY_YOU = Message("Nobody else is waiting yet.")
WAITING = Plural("{n} person is waiting, counting you.", "{n} people are waiting, counting you.")
THREE_BEGIN = Plural(
    "Without a fourth, three can begin in {n} second.",
    "Without a fourth, three can begin in {n} seconds.",
)
ROBOTS_BEGIN = Plural(
    "In {n} second you can play robots while you wait.",
    "In {n} seconds you can play robots while you wait.",
)
BEGIN_NOW = Message("Begin now")
CANCEL = Message("Cancel")
STILL_IN_QUEUE = Message(
    "You are still in the queue, and will be told when a table has three people."
)
TABLE_READY = Message("Enough people are waiting for a table. Your game here is kept.")
JOIN = Message("Join them")
SITTING_DOWN = Message("Everyone is sitting down.")
FOUND = Message("Table found")
OUT_OF_TIME = Message("Your time ran out twice, so a robot plays for you.")
AVOID = Message("Avoid")
AVOID_NAME = Message("Avoid {name} for this visit")
