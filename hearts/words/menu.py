"""The menu, and the small panels that it leads to."""

from hearts.words import Message

MENU = Message("Menu")
PLAY = Message("Play")
LEARN = Message("Learn")
PEOPLE = Message("People", "way in")
YOURS = Message("Yours")
ABOUT = Message("This site")
HOME = Message("Home")
UNFINISHED = Message("Unfinished games")
LEAVE_THE_TABLE = Message("Leave the table")
CHALLENGES = Message("Challenges")
PLAY_NOW = Message("Play now")
FRIENDS = Message("Play with friends")
EDITOR = Message("Position editor")
PUZZLES = Message("Puzzles")
STUDIES = Message("Studies")
RULES = Message("Rules")
LESSONS = Message("Lessons")
LESSON = Message("Lesson")
KEYS = Message("Keys and commands")
PROGRESS = Message("Rating and progress")
HISTORY = Message("Statistics and history")
SETTINGS = Message("Settings")
FILES = Message("Export and import")
NEW_TAB = Message("Open in a new tab")
ONE_FILE = Message("Download the game as one file")
EMBED = Message("Put it in your blog")
READY_OFFLINE = Message("Hearts is now ready to play offline.")
CREDITS = Message("Credits")

NONE_UNFINISHED = Message("You have no unfinished game.")
STATE_AND_DATE = Message("{state} · {date}")
DISCARD = Message("Discard")
DISCARD_NAMED = Message("Discard: {name}")
DISCARD_QUESTION = Message("Discard this game?")
DISCARD_DETAIL = Message("It cannot be brought back. Any other game stays saved.")
DISCARD_IT = Message("Discard it")
KEEP_PLAYING = Message("Keep it")
ALREADY_GONE = Message("That game is no longer saved here.")

ADD_QUESTION = Message("Add this game?")
ADD_DETAIL = Message("It comes from a link. Your other games stay saved.")
ADDED_AS_PRACTICE = Message("It comes from a link, so it goes on as practice, with no result kept.")
ADD_IT = Message("Add it")


IN_FORCE = Message("In force at this table")
IN_FORCE_NEXT = Message("In force in your next game")
NO_SUCH_PAGE = Message("There is no such page.")

KEY = Message("Key")
DOES = Message("Does")
WORD = Message("Word")
GIVES = Message("Gives")
MOVING_KEYS = (
    (Message("Left, Right"), Message("Move through your hand by card; in an analysis, step")),
    (Message("Up, Down"), Message("Move by suit")),
    (Message("Enter, Space"), Message("Choose or play the card")),
    (Message("/"), Message("Go to the command field; Escape comes back")),
)
ABOUT_COMMANDS = Message(
    "In the command field, type a card such as qs or 10h to play it, or a whole pass to make it. "
    "An empty line presses the main button. The field works in a screen reader's browse mode, and "
    "takes each key or word below."
)
LOG = Message("Announcements")
LOG_ORDER = Message("The newest is first.")
LOG_EMPTY = Message("Nothing has happened yet.")
