"""Score sheets, past games and statistics."""

from hearts.words import Message, Plural

POINTS = Plural("{n} point", "{n} points")
PERCENT = Message("{percent}%")

SCORE_SHEET = Message("Scores")
NO_GAME = Message("There is no game on the table.")
NO_SCORES = Message("No hand has been scored yet.")
HAND = Message("Hand")
TOTAL = Message("Total")
START = Message("Start", "score sheet")
TOTALS_GRAPH = Message("Graph of the totals after each hand")

TRICKS = Message("Tricks")
NO_TRICK = Message("No trick has been taken yet.")
LAST_TRICK = Message("Last trick: {outcome}.")
TRICK = Message("Trick")
TRICKS_NOTE = Message(
    "The newest trick is first. The underlined card took it, with the points shown."
)
TOOK = Message("{card}, took the trick")
LED = Message("led")
PASSED_TO = Message("You passed to {name}")
RECEIVED_FROM = Message("You received from {name}")

UNAVAILABLE = Message("The history cannot be shown: {cause}.")
EMPTY = Message("Finish a game and it will appear here.")
GAME = Message("Game")
LEVEL = Message("Level")
ALL = Message("All")
MIXED = Message("Mixed")
PEOPLE = Message("People")
GAMES = Message("Games")
WON = Message("Won", "share of games")
A_WIN = Message("Won", "one game")
POINTS_A_HAND = Message("Points a hand")
QUEENS = Message("Queens taken")
MOONS_SHOT = Message("Moons shot")
MOONS_SUFFERED = Message("Moons suffered")
STREAK = Message("Winning streak")
BEST_STREAK = Message("Best streak")
PLACE = Message("{place} place")
MARKED = Plural(
    "Marked games (undo, hints, the guide, own deals, starting totals): {games}, with {n} win.",
    "Marked games (undo, hints, the guide, own deals, starting totals): {games}, with {n} wins.",
)
TREND = Message("Points a hand went from {first} to {last}")
TREND_NOTE = Plural(
    "Points a hand over time, {n} game to a step. Lower is better.",
    "Points a hand over time, {n} games to a step. Lower is better.",
)
PAST_GAMES = Message("Past games")
EARLIER = Message("Earlier games")
DATE_UNKNOWN = Message("Date unknown")
UNFINISHED = Message("Unfinished")
MARKS = {
    "undo": Message("with undo"),
    "hint": Message("with hints"),
    "own-deal": Message("own deal"),
    "guided": Message("guided"),
    "dealt-again": Message("a hand dealt again"),
    "public": Message("public table"),
    "given-totals": Message("with starting totals"),
}

PAST_GAME = Message("A past game")
NOT_OPENED = Message("That game could not be opened: {cause}.")
REVIEW = Message("Analysis")
CONTINUE = Message("Carry on")
ALL_GAMES = Message("All games")
EXPORT = Message("Export")
