"""Storage, export and import."""

from hearts.words import Message, Plural

BLOCKED = Message("This browser blocks storage here, so the game won't be saved.")
FULL = Message(
    "Storage is full. Your latest moves are held by this page alone until there is room, "
    "so export a copy before you close it."
)
NOT_IN_HISTORY_YET = Message(
    "A finished game is not in your history yet: {cause}. It is kept, and will be tried again."
)
FROM_NEWER_RELEASE = Message(
    "Some settings or progress here come from a newer version of Hearts. This version cannot show "
    "them, but leaves them untouched and includes them in exports."
)
DOCUMENT_DAMAGED = Message("Some settings or progress could not be read, and have been set aside.")
SAVE_UNREADABLE = Message("Your saved game could not be read ({cause}).")
MAY_BE_CLEARED = Message("This browser may clear your games.")
HOW_IT_IS_CLEARED = Message(
    "This browser may clear your games; Safari does after seven days without a visit. Export a "
    "copy, or install Hearts from the browser's menu. A Home Screen app has storage of its own, "
    "so import the copy there."
)
HOW_A_FRAME_FORGETS = Message(
    "A game inside another page has storage of its own, which the browser may clear when it closes."
)
EXPORT_A_COPY = Message("Export a copy")
DOWNLOAD_IT = Message("Download it")

MOVED_ON_ELSEWHERE = Message("This game moved on in another tab, and has caught up here.")
HAS_OWN_ADDRESS = Message(
    "Another game is saved at this address, so this one has its own. "
    "The menu lists both under Unfinished games."
)
KEPT_BESIDE = Message("Your other game stays saved, under Unfinished games in the menu.")

FOUND_ELSEWHERE = Message("This browser has Hearts games at another address of this site: {paths}")
BRING_THEM_IN = Message("Bring them in")
NO_THANKS = Message("No, thanks")
BRING_IN_FROM = Message("Bring in the games from {path}")

FILES = Message("Export and import")
FILES_NOTE = Message("Games are kept only in this browser. A file takes them anywhere.")
EXPORT_THIS_GAME = Message("Export this game")
EXPORT_EVERYTHING = Message("Export everything")
EXPORT_LACKS_HISTORY = Message("The history is not in this export: {cause}.")
NO_DOWNLOAD = Message("If no file arrived, this frame may block downloads.")
COPY_INSTEAD = Message("Copy the text instead")
IMPORT = Message("Import a game, a backup or a file of deals")
READING = Message("Reading…")
CHECKING = Message("Checking the games: {percent}%")
NOT_IMPORTED = Message("Nothing was imported: {cause}.")
ADDED_GAMES = Plural("Added {n} game to the history.", "Added {n} games to the history.")
ALREADY_THERE = Plural("{n} game was already there.", "{n} games were already there.")
UNFINISHED_IN_HISTORY = Plural(
    "{n} game is unfinished: open it in the history to play on.",
    "{n} games are unfinished: open them in the history to play on.",
)
SKIPPED_GAMES = Plural("Skipped {n} damaged game; {cause}.", "Skipped {n} damaged games; {cause}.")
ADDED_UNFINISHED = Plural(
    "Added {n} game in progress, under Unfinished games.",
    "Added {n} games in progress, under Unfinished games.",
)
SKIPPED_DAYS = Plural(
    "Skipped the daily result {found}: it needs a date like 2026-12-26, four scores and four pars.",
    "Skipped {n} daily results, such as {found}: each needs a date like 2026-12-26, four scores "
    "and four pars.",
)
ADDED_PROGRESS = {
    "daily": Plural("Added {n} daily result.", "Added {n} daily results."),
    "puzzles": Plural("Added {n} puzzle result.", "Added {n} puzzle results."),
    "challenges": Plural("Added to your challenges.", "Added to your challenges."),
    "studies": Plural("Added {n} study.", "Added {n} studies."),
    "answers": Plural("Added {n} answer in studies.", "Added {n} answers in studies."),
}
SETTINGS_RESTORED = Message("Settings that you had not changed here were restored.")
UNREAD_KEPT = Plural(
    "{n} item that this version cannot read is set aside.",
    "{n} items that this version cannot read are set aside.",
)
NOTHING_NEW = Message("The file holds nothing that is not already here.")
SET_ASIDE = Message("Set aside")
SET_ASIDE_NOTE = Message("These could not be read, and are kept exactly as they were.")
DOWNLOAD_UNREADABLE = Message("Download unreadable data {number}")

DELETE_HISTORY = Message("Delete the history")
DELETE_QUESTION = Message("Delete the history?")
DELETE_DETAIL = Message(
    "Every past game and all statistics will be deleted. An export keeps a copy."
)
DELETE_IT = Message("Delete it")
KEEP_IT = Message("Keep it")
NOT_DELETED = Message("The history was not deleted: {cause}.")
