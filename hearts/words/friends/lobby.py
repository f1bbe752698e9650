"""The way in, the lobby and the way out."""

from hearts.words import Message, Plural

TITLE = Message("Play with friends")
MENU = Message("Menu")
LEAVE_THE_TABLE = Message("Leave the table")
# Suggested to friends, and given to strangers with a number. The order is part of the protocol.
ANIMALS = (
    *(Message("Otter"), Message("Robin"), Message("Fox"), Message("Heron")),
    *(Message("Badger"), Message("Lynx"), Message("Wren"), Message("Panda")),
    *(Message("Owl"), Message("Beaver"), Message("Koala"), Message("Falcon")),
    *(Message("Zebra"), Message("Tiger"), Message("Swan"), Message("Dolphin")),
)

INVITED = Message("You’re invited")
A_SEAT_FOR_YOU = Message("A friend has a seat for you at a game of Hearts.")
WELCOME_BACK = Message("Welcome back")
YOU_LEFT = Message("You left this table. If it is still open, you can sit down again.")
MOVING_HERE = Message("Move your seat here")
OTHER_DEVICE_LEAVES = Message("This device takes over, and your other one leaves the table.")
TAKE_MY_SEAT = Message("Take my seat")
YOUR_NAME = Message("Your name")
JOIN = Message("Join the table")
SEATED_ELSEWHERE = Message("You already have a seat here, in another tab.")
USE_THAT_SEAT = Message("Use that seat here")
THROUGH = Message("Encrypted, through {relays}")
NOT_NOW = Message("Not now")
JOINING = Message("Joining…")
LOOKING = Message("Looking for the table.")
CANCEL = Message("Cancel")
ONE_MOMENT = Message("One moment…")
NO_TABLE = Message("No table to show")
TRY_AGAIN = Message("Try again")
PLAY_ROBOTS = Message("Play against robots")
WATCH = Message("Watch the game")
NO_SEAT_TO_MOVE = Message(
    "Your other device has not handed the seat over. It must have the table open, "
    "and this link works only once."
)
OLD_GAME = Message("An unfinished game")
OLD_GAME_KEPT = Plural(
    "This table is from an older release, and cannot open again. Its {n} finished hand is kept.",
    "This table is from an older release, and cannot open again. Its {n} finished hands are kept.",
)
AT_A_NEW_TABLE = Message("Go on at a new table")
SEAT_UNREADABLE = Message("Your seat at this table could not be read ({cause}).")

# A title and a line, by the reason why there is no seat.
ENDINGS = {
    "full": (Message("The table is full"), Message("Every seat is taken.")),
    "removed": (Message("You have no seat here"), Message("You were taken off this table.")),
    "cheated": (
        Message("You have no seat here"),
        Message("The others’ check found that this browser broke the rules."),
    ),
    "over": (Message("The game is over"), Message("Its finished hands are in your history.")),
    "moved": (Message("Your seat has moved"), Message("It is now on your other device.")),
    "other-tab": (
        Message("Moved to another tab"),
        Message("Your seat is now in use in another tab."),
    ),
}

INVITE_WITH_LINK = Message("Invite friends with this link")
INVITATION = Message("Invitation")
INVITATION_LINK = Message("Invitation link")
COPY = Message("Copy")
SHARE = Message("Share")
SHARE_TITLE = Message("Play Hearts with me")
QR_CODE = Message("QR code")
QR_OF_LINK = Message("QR code of the link")
NO_QR_CODE = Message("The QR code could not be made. Send the link instead.")
POINT_A_CAMERA = Message("Point a phone's camera here to join.")

SEATS = Message("Seats")
LEVEL_OF = Message("{name}'s level")
MOVE = Message("Move", "to the next seat")
MOVE_TO_NEXT_SEAT = Message("Move {name} to the next seat")
REMOVE_NAME = Message("Remove {name}")
MOVED_TO = Message("{name}: {place}.")
YOU = Message("You")
ON_YOUR_LEFT = Message("On your left")
SECOND_ON_YOUR_LEFT = Message("Second on your left")
OPPOSITE = Message("Across")
YOUR_PARTNER = Message("Your partner")
SECOND_ON_YOUR_RIGHT = Message("Second on your right")
ON_YOUR_RIGHT = Message("On your right")
HAS_POINTS = Plural("{n} point", "{n} points")
PRESENCES = {
    "away": Message("away"),
    "covered": Message("robot standing in"),
    "robot": Message("robot"),
}

HOUSE_RULES = Message("House rules")
CHANGE = Message("Change")
SEE = Message("See")
START = Message("Start the game")
CONNECTING = Message("Connecting…")
START_WITHOUT = Plural(
    "{names} is away. If you start, a robot plays for them until they are back.",
    "{names} are away. If you start, robots play for them until they are back.",
)
GOES_ON_FROM = Message("The game goes on with hand {number}. Move each friend to their own score.")
MASTER_IS_NEEDED = Message("This table has agreed on Master, so no other robot can play for it.")
WAITING_FOR_START = Message("Waiting for {name} to start the game.")
ROBOTS_FILL = Message("Robots play the seats that friends leave empty.")
EVERYONE_IS_HERE = Message("Everyone is here.")

LEAVE_TITLE = Message("Leave the table?")
ROBOT_WILL_PLAY = Message("A robot will play your cards. The same link gives you your seat back.")
LEAVE = Message("Leave")
STAY = Message("Stay")
NOBODY_ELSE_HERE = Message("Nobody else is here. The finished hands go into your history.")
ENDED_MEANWHILE = Message("{title}. {line}")
INTERRUPTS = Message("You are at an online table.")
