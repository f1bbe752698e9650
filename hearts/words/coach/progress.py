"""The progress page: the rating, habits and achievements."""

from hearts.words import Message, Plural

RATING = Message("{value} ± {error}")
NO_RATING = Message("Finish a game without help, and the coach will rate your play.")
ABOUT_RATING = Plural(
    "From the points that your choices gave up in your last {n} hand, so luck hardly moves it. "
    "Choices with a hint or an undo do not count. The robots' ratings:",
    "From the points that your choices gave up in your last {n} hands, so luck hardly moves it. "
    "Choices with a hint or an undo do not count. The robots' ratings:",
)
RATING_GAMES = Plural("Rating your past games: {n} to go.", "Rating your past games: {n} to go.")
RATING_TREND = Message("Your rating went from {first} to {last}")
AFTER_EACH_GAME = Message("Your rating after each game")
HABITS = Message("What to work on")
A_HAND = Message("Missing this costs you {points} points a hand.")
TRENDS = {
    "better": Message("Getting better: from {earlier} to {lately}."),
    "worse": Message("Getting worse: from {earlier} to {lately}."),
    "steady": Message("That has been steady."),
}
READ = Message("Strategy")
EXAMPLE = Message("From one of your games")
RETRY_MISTAKES = Message("Try your own mistakes again")
ACHIEVEMENTS = Message("Achievements")
EARNED = Message("earned")
NOT_YET = Message("not yet")
FEATS = {
    "moon": Message("Shoot the moon in a whole game"),
    "hard": Message("Beat a table of Hards, with no hint or undo"),
    "master": Message("Beat a table of Masters, with no hint or undo"),
    "par": Message("Finish a daily deal under par"),
    "week": Message("Play the daily deal seven days running"),
    "puzzles": Message("Solve fifty puzzles"),
}
