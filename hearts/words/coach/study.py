"""The analysis board, the puzzles' screens, and progress."""

from hearts.words import Message, Plural

ANALYSIS = Message("Analysis")
TRYING = Message("Analysis: a line you are trying")
NOTHING_OPEN = Message("No game is open in the analysis.")
TRY_A_CARD = Message("Choose any card to try it")
TRY_A_PASS = Plural("Choose {n} card to try that pass", "Choose {n} cards to try that pass")
ONLY_CARD = Message("Only one card is legal")
NO_SUCH_COMMAND = Message("That is neither a card nor a question about this position.")
STEP_BACK = Message("Step back")
STEP_FORWARD = Message("Step forward")
NEXT_MISTAKE = Message("Next mistake")
BACK_TO_GAME = Message("Back to the game")
MORE = Message("More")
ALL_HANDS = Message("All hands")
PLAY_FROM_HERE = Message("Play from here")
SHARE = Message("Share")
HAND = Message("Hand")
TRICKS = Message("Tricks")
TRICK = Message("Trick {number}")
THE_PASS = Message("The pass")
PASS = Message("Pass")
YOURS = Message("{card}, yours")
YOU_CHOSE = Message("You chose: {cards}.")
COSTING = Message("{verdict}, {cost}")
WEIGHING = Message("Weighing the cards…")
HOW_TO_STEP = Message("At each of your turns, every card shows the points that it would cost.")
NO_COACH = Message("The coach was not trained for this game, so no costs are shown.")
REVIEWING = Message("Reviewing the hand…")
DEAL_WORTH = Message("The deal was worth")
GIVEN_UP = Message("Your play gave up")
OUTCOME = Message("The hand cost")
GRAPH = Message("Your expected points after each choice, and the result")
ABOUT_POINTS = Message(
    "Expected points after each of your choices, then the result; an average deal is worth "
    "{average}. A moon counts −13, and 13 for the others."
)
WHOLE_GAME = Plural("Over {n} hand", "Over {n} hands")
LUCK_SAVED = Message("Luck saved you")
LUCK_COST = Message("Luck cost you")
ABOUT_LUCK = Message("Luck is all the rest: the deals, the lie of the cards, and the others' play.")
COSTLIEST = Message("Costliest moments")
NO_MISTAKES = Message("The coach found no mistake in this game.")
MOMENT = Message("Hand {hand}, trick {trick}")
MOMENT_OF_PASS = Message("Hand {hand}, the pass")

WHAT_TO_SHARE = Message("What to share")
KINDS = {
    "position": Message("This position"),
    "hand": Message("This hand"),
    "game": Message("The whole game"),
}
NOTHING_UPLOADED = Message("The cards and names are in the link itself. Nothing is uploaded.")
QUESTION = Message("A question for the reader, if you like")
NOTES = Message("Notes, which the reader opens when ready")
SAVE_PICTURE = Message("Save the position as a picture")
PICTURE_SCORE = Message("{total} ({points})")
LINK = Message("The link")
COPY_LINK = Message("Copy the link")
SNIPPET = Message("The line for a blog")
COPY_SNIPPET = Message("Copy the line for a blog")
DIAGRAM = Message("The position as text")
COPY_DIAGRAM = Message("Copy the position as text")
DIAGRAM_HEAD = Message("Hearts: {game}, hand {hand}. {passing}.")
DIAGRAM_SEAT = Message("{name} ({points} this hand, total {total})")
DIAGRAM_PASS = Message("{name} passed {passed} and received {received}.")
DIAGRAM_TRICK = Message("Trick {number}, led by {name}: {cards}")

SOLVED = Message("Solved")
FIRST_TRY = Message("At the first try")
PUZZLE_RATING = Message("Puzzle rating")
PUZZLE_RATED = Message("{theme}. This puzzle is rated {rating}, and you are now {yours}.")
SO_MANY_OF = Message("{count:,} of {total:,}")
DIFFICULTY = Message("Difficulty")
YOUR_LEVEL = Message("Your level")
BY_THEME = Message("By theme")
OWN_MISTAKES = Message("Your own mistakes")
NEXT_PUZZLE = Message("Next puzzle")
ALL_PUZZLES = Message("All puzzles")
ALL_SOLVED = Message("There is no unsolved puzzle of this kind.")
SHOW_ANSWER = Message("Answer")
SKIP = Message("Skip")
PUZZLE = Message("Puzzle: {grade}")
FIND_BEST = Message("Find the best card.")
PASSING_TWO = Message("You pass the {cards}. Find the best third card.")
WHICH_THIRD = Message("Which card goes with these two?")
WHICH_PLAY = Message("Which card do you play?")
WHICH_LEAD = Message("Which card do you lead?")
ABOUT_PUZZLES = Message("Your opponents play as Master does.")
PICK_ANOTHER = Message("Choose one of the other cards in your hand")
RIGHT = Message("Right: the {card}.")
WRONG = Message("The {card} costs {cost} points more than the best card. Try again.")
THE_ANSWER = Message("The answer is the {card}.")

RATING = Message("{value} ± {error}")
NO_RATING = Message(
    "Finish a game, and the coach will rate your play. It knows the four-player game, with or "
    "without the jack of diamonds."
)
ABOUT_RATING = Plural(
    "From the points that your choices gave up in your last {n} hand, so luck hardly moves it. "
    "Choices with a hint or an undo do not count. The robots' ratings:",
    "From the points that your choices gave up in your last {n} hands, so luck hardly moves it. "
    "Choices with a hint or an undo do not count. The robots' ratings:",
)
RATING_GAMES = Plural("Rating your past games: {n} to go.", "Rating your past games: {n} to go.")
RATING_TREND = Message("Your rating went from {first} to {last}")
AFTER_EACH_GAME = Message("Your rating after each game")
WHERE_POINTS_GO = Message("Where your points go")
A_HAND = Message("{points} a hand")
READ = Message("Read")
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
