"""The home screen, the modes, and getting from one to another."""

from hearts.words import Message, Plural

YOU = Message("You")
BACK = Message("Back")
LEAVE = Message("Leave")
DONE = Message("Done")
DISMISS = Message("Dismiss")
COPIED = Message("Copied.")
NOT_COPIED = Message("The browser would not copy. Select the text, and copy it yourself.")

DEAL = Message("Deal the cards")
CARRY_ON = Message("Carry on")
NEW_GAME = Message("New game")
CHANGE = Message("Change")
GAME_AND_LENGTH = Message("{game} · {length}")
OTHER_GAMES = Plural("{n} more unfinished game", "{n} more unfinished games")
UNFINISHED_GAMES = Plural("{n} unfinished game", "{n} unfinished games")
STREAK = Plural("Streak: {n} day", "Streak: {n} days")

OWN_GAME = Message("{game}, with {names}")
SIDE_GAMES = {
    "daily": Message("Daily deal of {date}"),
    "challenge": Message("Challenge"),
    "guide": Message("Guided hand"),
    "practice": Message("Practice hand"),
    "robot": Message("Hands against the robot {name}"),
}
WITH_FRIENDS = Message("A table with {names}")
OPEN_TABLE = Message("A table for friends")
SEAT_IS_KEPT = Message("Your seat is kept")
STATE = Message("Hand {hand}, your total {total}")
DAILY_DEAL = Message("Daily deal")
AGAINST_PAR = Message("Compare with par")
LESSONS = Message("Lessons")
LESSON_NUMBER = Message("Lesson {number}")
PRACTICE = Message("Practice")
PRACTICE_IS_GONE = Message("That practice hand is not saved in this browser.")
SHARED_POSITION = Message("Shared position")
NOTES_ARE_DAMAGED = Message("This link's question and notes are damaged or cut short.")
BAD_LINK = Message("That link cannot be opened: {cause}.")
NOTHING_TO_REVIEW = Message("There is no finished hand here to analyse yet.")

THINKING = Message("Thinking…")
NO_HINTS = Message("There are no hints in this game")
HINT_NEEDS_TURN = Message("A hint needs your turn")
HINT_DID_NOT_LOAD = Message("The coach could not be loaded. Check the connection, and ask again")

ONE_MOMENT = Message("One moment")
LOADING = Message("Loading…")
DID_NOT_LOAD = Message("That could not be loaded. Check the connection.")
TRY_AGAIN = Message("Try again")
MASTER_IS_SLOW = Message("Master is taking long to load.")
MASTER_DID_NOT_LOAD = Message("Master could not be loaded. Check the connection.")
PLAY_HARD_INSTEAD = Message("Play Hard instead")

NO_SUCH_SCREEN = Message("There is no screen at that address.")
BAD_CHOICE = Message("Ignored {name}={value} in the address: use {choices}.")
BAD_TEXT = Message("Ignored {name}={value} in the address: use 1 to {limit} characters.")
BAD_NUMBER = Message("Ignored {name}={value} in the address: use a whole number from 1 to {limit}.")

# Translators: in digits, as 2026, 03 and 09.
_DATE = Message("{year}-{month}-{day}")


def date(written: str) -> str:
    """Write a year-month-day date in the order of the language in use."""
    return _DATE(year=written[:4], month=written[5:7], day=written[8:])


COACH_ME = Message("Coach me")
ABOUT_COACH_ME = Message(
    "The coach catches a mistake as you make it, and says why. Coached play is not rated."
)
