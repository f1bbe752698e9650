"""At a shared table: the other people, the connection and the chat."""

from hearts.words import Message, Plural

LABEL = Message("With friends")
PUBLIC_LABEL = Message("Public table")
AT_THE_TABLE = Message("At the table")
NOT_AT_A_TABLE = Message("You are not at a table with friends.")
SAY_SOMETHING = Message("Say something")
REACTIONS = {
    "hello": ("👋", Message("Hello!")),
    "nice": ("👏", Message("Nice one!")),
    "ouch": ("😖", Message("Ouch!")),
    "sorry": ("😇", Message("Sorry!")),
    "wait": ("⏳", Message("Hang on")),
    "thanks": ("🤝", Message("Good game")),
}
SAYS = Message("{name} says: {text}")
CHAT = Message("Chat")
YOUR_MESSAGE = Message("Your message")
SEND = Message("Send")
REPLY = Message("Reply")
MUTE = Message("Mute chat and reactions")
TOO_FAST = Message("One message at a time. Send it again in a moment.")

PLAYERS = Message("Players")
MUTE_ONE = Message("Mute")
MUTE_NAME = Message("Mute {name}")
KEEP_NAME = Message("Let {name} stay")
REMOVE_TITLE = Message("Remove {name}?")
REMOVE_MEANS = Message("A robot takes the seat, and {name} cannot have it back.")
REMOVE_BY_VOTE = Message("If everyone else agrees, a robot takes the seat of {name} for good.")
WANTS_TO_REMOVE = Message("{asker} wants to remove {name} from the table.")
REMOVE = Message("Remove")
KEEP = Message("Keep")
WATCHERS = Plural("{n} person is watching.", "{n} people are watching.")
CHANGE_SEATS = Message("Change seats or rules")
TURN_CLOCK = Message("Turn clock")
NO_CLOCK = Message("Off")
SECONDS = Plural("{n} second", "{n} seconds")
CLOCK_MEANS = Message("When someone's time is up, a robot makes that one move for them.")
CLOCK_IS = Plural(
    "Each move has {n} second. After that, a robot makes it.",
    "Each move has {n} seconds. After that, a robot makes it.",
)
HURRY = Message("Your time is nearly up. A robot is about to make this move for you.")
TAKING_SEAT_BACK = Message("A robot is playing for you. You get your seat back in a moment.")
BACK_NEXT_HAND = Message("A robot plays this hand for you. You get your seat back after it.")
CARDS_SEEN = Plural(
    "{names} ran a robot in your seat, so their browser has seen your cards in this hand.",
    "{names} ran a robot in your seat, so their browsers have seen your cards in this hand.",
)
TAKE_SEAT_BACK = Message("Take my seat back")

MOVE_SEAT = Message("Move my seat to another device")
MOVE_TITLE = Message("Move your seat")
MOVE_HOW = Message(
    "Open this link on your other device, or point its camera at the code. "
    "It works once. Keep it to yourself: whoever opens it gets your seat and your cards."
)
MOVE_LINK = Message("Link to your seat")
COPY_LINK = Message("Copy the link")

NO_RELAY = Message(
    "No relay answers. Check the connection. Nothing is lost, and this page keeps trying."
)
NO_ANSWER = Message(
    "Nobody at this table is answering. Their pages may be asleep, or everyone may have left. "
    "This page keeps trying."
)
CANNOT_GO_ON = Message(
    "The table cannot go on without {names}. You can wait, or go on against robots: "
    "the totals and your cards stay, and the cards that you have not seen are dealt again."
)
GO_ON = Message("Go on against robots")
DEALT_AGAIN = Message("Keys to this hand went with those who left, so it is dealt again.")
GO_ON_WITHOUT = Message("Go on without {names}")
AWAY_AGREED = Plural(
    "{names} is away. The table goes on as soon as the others agree too.",
    "{names} are away. The table goes on as soon as the others agree too.",
)
AWAY_ROBOT_SOON = Plural(
    "{names} is away. After a minute, a robot plays for them.",
    "{names} are away. After a minute, the hand is dealt again and robots play for them.",
)
STALLED = Message("{name} held the table up, so a robot plays for them.")
AWAY = Plural("{names} is away.", "{names} are away.")
WAITING_FOR = Message("Waiting for {names}.")
HAS_LEFT = Message("{name} has left.")
HAS_JOINED = Message("{name} has joined.")
IS_BACK = Message("{name} is back.")
ROBOT_PLAYS_FOR = Message("A robot plays for {name}.")
RUN_BY = Message("run by {name}")
RUN_BY_YOU = Message("run by your browser")
VIA = Message("via {name}")
VIA_YOU = Message("via you")
PLAYED_BY_ROBOT = Message("{description}, {runner}")
OTHER_RELEASE = Plural(
    "{names} has a different release of the game. You can still play together.",
    "{names} have a different release of the game. You can still play together.",
)
COMMON_ROBOT = Message("Robot editions differ here, so Normal plays this hand.")
OWN_SETTINGS = Message(
    "That is for your games against robots. This table has its own rules and robots, "
    "which are set in its lobby."
)
SENDING = Message("Sending…")
SHUFFLING = Message("Shuffling…")
NEXT_HAND_SOON = Message("The next hand starts shortly.")
REMATCH_SOON = Message("A rematch starts shortly.")

STILL_OPEN = Message("Your online table is still open.")
YOUR_TURN_THERE = Message("It is your turn at the online table.")
SOMEONE_THERE = Message("Your online table is still open, with {names}.")
BACK_TO_IT = Message("Back to it")

WATCHING = Message("Watching")
TAKE_A_SEAT = Message("Take a free seat")
PASSING = Message("Hand {number}. The players are passing.")
TO_PLAY = Message("Hand {number}. {name} is to play.")
HAND_OVER = Message("Hand {number} is over.")
WON = Plural("{names} has won.", "{names} have won.")
COLUMNS = Message("Player"), Message("Card"), Message("This hand"), Message("Total")
LAST_TRICK = Message("Last trick, taken by {name}")
