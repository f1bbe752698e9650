"""Why something could not be stored or read. Each follows a colon in a longer message."""

from hearts.words import Message

FULL = Message("storage is full")
BLOCKED = Message("this browser blocks storage")
NO_ANSWER = Message("the browser's database does not answer")
NO_VALUES = Message("it holds no values")
NO_HANDS = Message("the record has no hands")
NOT_AGAINST_ROBOTS = Message("it is not a game against robots")
NOT_IN_HISTORY = Message("it is not in the history")
BAD_SETTING = Message("the setting {key} cannot be {found}")
FOREIGN_FILE = Message("the file is neither a game of Hearts nor a backup")
FILE_UNREADABLE = Message("the file could not be read")
BACKUP_DAMAGED = Message("the backup is damaged or cut short at game {number}")
IN_GAME = Message("game {number}: {cause}")
