"""The coach at the table: "Coach me" and "Show me"."""

from hearts.words import Message

SHOW_ME = Message("Show me")
TAKE_BACK = Message("Take it back")
PLAY_ANYWAY = Message("Play it anyway")
PASS_ANYWAY = Message("Pass anyway")
CAUGHT = Message("Wait! {plan}")
WELL_PLAYED = Message(
    "Well played! {cards} was hard to find: {other} would have cost {cost} points."
)
WELL_JUDGED = Message("Well played! {cards} gives you the best chance to win the game.")

AFTER = Message("After {cards}")
DEALING = Message("Finding a likely deal…")
YOU_SCORE = Message("Played to its end, this hand scores you {n}, against {other} after {cards}.")
YOUR_MOON = Message("You shoot the moon.")
THEIR_MOON = Message("{name} shoots the moon.")
GAME_WON = Message("You win the game.")
GAME_LOST = Message("You lose the game.")
ONE_DEAL = Message(
    "This is one deal that fits what you had seen, picked to show the difference if one did. "
    "Masters play every seat."
)
