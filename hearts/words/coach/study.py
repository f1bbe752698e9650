"""The analysis board, and sharing from it."""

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
COSTING_CHANCE = Message("{verdict}, {n} in 100")
CHOSE = Message("{name} chose: {cards}.")
COSTING = Message("{verdict}, {cost}")
WEIGHING = Message("Weighing the cards…")
HOW_TO_STEP = Message("At each of your turns, every card shows the points that it would cost.")
REVIEWING = Message("Analysing the hand…")
DEAL_WORTH = Message("The deal was worth")
GIVEN_UP = Message("Your play gave up")
OUTCOME = Message("The hand cost")
GRAPH = Message("Expected points after each choice, and the result")
ABOUT_POINTS = Message(
    "Expected points after each choice, then the result; an average deal is worth "
    "{average}. Points count against the table, so a moon is below zero for its shooter."
)
PLAY_OF_GAVE_UP = Message("{name}’s play gave up")
CHANCE_GIVEN_UP = Message(
    "This hand could end the game. These choices cost {n} in 100 of the chance to win it."
)
WHOLE_GAME = Plural("Over {n} hand", "Over {n} hands")
LUCK_SAVED = Message("Luck saved")
LUCK_COST = Message("Luck cost")
ABOUT_LUCK = Message("Luck is all the rest: the deals, and the lie of the cards.")
REST_SAVED = Message("Luck and the others’ play saved")
REST_COST = Message("Luck and the others’ play cost")
ABOUT_THE_REST = Message("The coach expects Masters at the table, so others’ slips count here too.")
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
NOTES = Message("A note, which the reader sees after answering")
ADD_TO_STUDY = Message("Add to a study")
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
