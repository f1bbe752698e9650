"""Reading a study at the table."""

from hearts.words import Message

UNTITLED = Message("Untitled study")
CHAPTER = Message("Chapter {number}")
PLACE = Message("{number} of {count}")
CONTENTS = Message("Contents")
NEXT = Message("Next", "step of a study")
RIGHT = Message("Right: {cards}.")
WRONG = Message("Not {cards}.")
THE_ANSWER = Message("The answer: {cards}.")
COACH = Message("The coach:")
COACH_DIFFERS = Message("The coach would choose {cards}.")
NOT_THE_AUTHORS = Message("I have nothing against it, but the author chose otherwise.")
SEE_IT = Message("Play it out")
YOU_SCORE = Message("Played to its end on this deal, the hand scores you {n}.")
HANDS_UNKNOWN = Message("The unknown cards are dealt to fit. The verdict does not depend on them.")
ANSWERED = Message("{n} of {count} right")
KEEP_A_COPY = Message("Keep a copy among my studies")
