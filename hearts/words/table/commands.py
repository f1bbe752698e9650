"""Typed commands: what each is for, and their answers."""

from hearts.words import Message

MEANINGS = {
    "hand": Message("All your cards"),
    "clubs": Message("Your clubs"),
    "diamonds": Message("Your diamonds"),
    "hearts": Message("Your hearts"),
    "spades": Message("Your spades"),
    "options": Message("What you may play"),
    "trick": Message("The cards on the table"),
    "last": Message("The last trick"),
    "scores": Message("Points this hand, and totals"),
    "received": Message("What you received and passed"),
    "broken": Message("Whether hearts are broken"),
    "gone": Message("The cards played so far, known voids and any kitty"),
    "rules": Message("The rules and card values in force"),
    "next": Message("Pass, continue, or deal the next hand"),
    "undo": Message("Take back your last decision"),
    "hint": Message("The best card, and why"),
    "log": Message("Reread the announcements"),
    "help": Message("This list"),
}

OF_SUIT = (
    Message("Clubs: {ranks}."),
    Message("Diamonds: {ranks}."),
    Message("Hearts: {ranks}."),
    Message("Spades: {ranks}."),
)
NONE_OF_SUIT = Message("No {suit}.")
NO_CARDS = Message("No cards.")
NOT_YOUR_TURN = Message("It is not your turn.")
EMPTY_TABLE = Message("No cards are on the table.")
WINNING = Message("{plays}. Winning: {name}.")
NO_TRICK_YET = Message("No trick has been taken yet.")
SCORE = Message("{name}: {points} this hand, total {total}.")
TOTAL_ONLY = Message("{name}: total {total}.")
NO_PASS = Message("No cards are passed on this hand.")
NOTHING_YET = Message("Nothing yet.")
GONE = Message("Gone. {cards}")
NOTHING_GONE = Message("Nothing is gone.")
VOID = Message("{name}: no {suit}.")
UNKNOWN = Message("{typed} is neither a card nor a command. Type ? for the list.")
CHOSEN = Message("Chosen: {card}. {count} of {size}.")
PUT_BACK = Message("Put back: {card}. {count} of {size}.")
ONE_AT_A_TIME = Message("Play one card at a time.")
