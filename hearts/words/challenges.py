"""Challenges. The first four are refusals, by their codes `challenges.…`."""

from hearts.words import Message, Plural

OTHER_DEALS = Message("its deals or rules are not those of its challenge")
UNFINISHED = Message("its challenge was not played to the end")
TOO_MANY = Message("a challenge holds at most {limit} results")
TOO_LONG = Message("That is more than {limit:,} characters. Paste it in parts.")

CHALLENGES = Message("Challenges")
CHALLENGE = Message("Challenge")
UNTITLED = Message("Challenge {code}")
WHAT_IT_IS = Message(
    "Everyone plays the same deals against the same robots, whenever they like, and sends back a "
    "link with their result. There is no account, and nothing is uploaded."
)
TERMS = Plural(
    "{game}: {n} hand against {level} robots.", "{game}: {n} hands against {level} robots."
)
RESULTS = Plural("{n} result", "{n} results")
TO_PLAY = Message("To play")
ALL = Message("All challenges")
NOT_HERE = Message("There is nothing to show here. Open the challenge's link, and play it.")

NEW = Message("New challenge")
TITLE = Message("Title, if you like")
HANDS = Message("Hands")
ROBOTS = Message("Robots")
GAME_AND_RULES = Message("Game and house rules: {game}")
MAKE = Message("Make the challenge")

HOW_TO_PLAY = Message("You have one try, with no hints and no undo. The lowest total wins.")
HIDDEN = Plural(
    "{n} result has come in. It stays hidden until you have played.",
    "{n} results have come in. They stay hidden until you have played.",
)
PLAY = Message("Play the challenge")
CARRY_ON = Message("Carry on")
SEE_THE_TABLE = Message("See the results")
INVITE = Message("Invite")
CHALLENGE_LINK = Message("The challenge's link")
COPY_CHALLENGE = Message("Copy the challenge's link")
YOUR_RESULT = Message("Send your result")
YOUR_NAME = Message("Your name")
NAME_FIRST = Message("Give a name, and you get a link to send.")
RESULT_LINK = Message("Your result's link")
COPY_RESULT = Message("Copy your result's link")

GATHER = Message("Gather results")
PASTE_HERE = Message("Paste links here")
PASTE_ANY = Message("As many as you like, with any text around them, such as a whole chat.")
ADD = Message("Add them")
ADDED = Plural("Added {n} result.", "Added {n} results.")
KNOWN = Plural("{n} was here already.", "{n} were here already.")
BELONGS_TO = Message("Challenge: {title}.")
FAULT = Message("Link {number} was left out: {cause}.")
MORE_FAULTS = Plural("So was {n} more.", "So were {n} more.")
NO_LINKS = Message("There is no link to a challenge or a result in that text.")
REPLAYING = Message("Finding par and replaying the results…")
NO_MASTER = Message("Master could not be loaded, so there is no par yet. Check the connection.")

PLACE = Message("Place")
PLAYER = Message("Player")
TOTAL = Message("Total")
OVER_PAR = Message("Against par")
POINTS = Message("Points")
PLAYED = Message("Played")
STATUS = Message("Status")
HAND = Message("Hand {number}")
PAR = Message("Par")
PAR_BY = Message("Par ({level})")
STATUSES = {
    "counted": Message("checked"),
    "checking": Message("being checked"),
    "unsound": Message("other robots"),
    "short": Message("stopped early"),
    "repeated": Message("second result"),
}
UNSOUND_MEANS = Message(
    "“Other robots” has no place: it cannot be shown to have met the robots of this table. "
    "It was played on another release of the game, or it was altered."
)
PRESS_A_NAME = Message("Press a name to compare two players, card by card.")
EXPORT = Message("Export as CSV")
LADDER = Message("Ladder")
LADDER_MEANS = Message(
    "In each challenge that you have played: 2 points for every player beaten, and 1 for a tie."
)

FAIR_PLAY = Message("What a cheat could do")
WHAT_A_CHEAT_COULD_DO = Message(
    "Every result is replayed here, so a made-up score, an illegal card or a helpful robot is "
    "caught. But the link holds the deals. Someone could work out the hidden cards, practise or "
    "start again, get help, or send a result under any name. Play with people whom you trust."
)

FIRST_PLAYER = Message("First player")
SECOND_PLAYER = Message("Second player")
WHICH_HAND = Message("Hand")
PART_AT_PASS = Message("The two lines part at the pass.")
PART_IN_TRICK = Message("The two lines part in trick {number}.")
SAME_LINE = Message("The two lines are the same.")
ON_THE_BOARD = Message("Analyse: {name}")
TRICK = Message("Trick")
PASS = Message("Pass")
SCORE = Message("Score")
OWN_CARD = Message("{card}, the player's own")
BACK_TO_TABLE = Message("Back to the results")

REMOVE = Message("Remove {name}")
REMOVE_TITLE = Message("Remove the result of {name}?")
REMOVE_MEANS = Message("Its link brings it back.")
DELETE = Message("Delete this challenge")
DELETE_TITLE = Message("Delete “{title}”?")
DELETE_MEANS = Message("Your own play of it and every result go from this browser and its ladder.")
DELETE_IT = Message("Delete it")
KEEP = Message("Keep it")
