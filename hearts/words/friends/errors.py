"""Refusals, by their codes `friends.errors.…`."""

from hearts.words import Message, Plural

BAD_NUMBERS = Message("its keys are damaged")
SEATS_DO_NOT_FIT = Message("its seats do not fit its game")
TOO_MANY_PEOPLE = Plural(
    "{n} person is here, and that game seats {seats}.",
    "{n} people are here, and that game seats {seats}. Remove someone first.",
)
LINK_CUT_SHORT = Message("This invitation is cut short or damaged. Ask for the link again.")
LINK_OF_OLDER_RELEASE = Message(
    "This invitation is from an older release of the game. "
    "Ask its sender to reload, accept the update and open a new table."
)
LINK_OF_NEWER_RELEASE = Message(
    "This invitation is from a newer release of the game. Reload, accept the update and try again."
)
INSECURE = Message("Playing with friends needs a secure address: open this site with https://.")
NOT_LOADED = Message("Online play could not be loaded. Check the connection, and try again.")
