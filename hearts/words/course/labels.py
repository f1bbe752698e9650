"""The list of lessons."""

from hearts.words import Message

PARTS = {
    "game": Message("The game", "part of the course"),
    "trouble": Message("Staying out of trouble"),
    "pass": Message("The pass"),
    "queen": Message("The queen", "part of the course"),
    "reading": Message("Reading the cards"),
    "moons": Message("Moons", "part of the course"),
    "score": Message("The score", "part of the course"),
}
ABOUT = Message(
    "Each lesson takes about five minutes: one idea, a few positions, and a hand with the coach."
)
NEXT = Message("Next: {title}")
LESSON_ON = Message("Lesson: {title}")
FINISHED = Message("You have finished “{title}”.")
ALL_FINISHED = Message("You have finished every lesson.")
PUZZLES = Message("Practise with puzzles")
PLAY_THE_HAND = Message("Play the hand")
