"""The sheet that follows a hand."""

from hearts.words import Message, Plural
from hearts.words.table import About

PLACES = (
    *(Message("1st"), Message("2nd"), Message("3rd")),
    *(Message("4th"), Message("5th"), Message("6th")),
)

CLEAN = Message("A clean hand")
TOOK = Plural("You took {n} point", "You took {n} points")
TEAM_TOOK = Plural("Your team took {n} point", "Your team took {n} points")
SCORED = Message("You score {score}")
TEAM_SCORED = Message("Your team scores {score}")
BONUS = Message("{bonus} for the {cards}")
POINTS_AND_BONUS = Plural(
    "{n} point taken, and {bonus} for the {cards}", "{n} points taken, and {bonus} for the {cards}"
)
SHOT = {
    "moon": About(Message("You shot the moon!"), Message("{name} shot the moon!")),
    "sun": About(Message("You shot the sun!"), Message("{name} shot the sun!")),
}
TEAM_SHOT = {"moon": Message("{names} shot the moon!"), "sun": Message("{names} shot the sun!")}
FEATS = {"moon": Message("moon"), "sun": Message("sun")}
TO_THE_OTHERS = Plural("{n} point to everyone else", "{n} points to everyone else")
TO_YOUR_TEAM = Plural("{n} point to your team", "{n} points to your team")
TO_THE_OTHER_TEAM = Plural("{n} point to the other team", "{n} points to the other team")
OFF_THE_SHOOTER = About(
    Plural("{n} point off your total", "{n} points off your total"),
    Plural("{n} point off {name}’s total", "{n} points off {name}’s total"),
)
OFF_YOUR_TEAM = Plural("{n} point off your team’s total", "{n} points off your team’s total")
OFF_THE_OTHER_TEAM = Plural(
    "{n} point off the other team’s total", "{n} points off the other team’s total"
)
ADDING_WOULD_LOSE = Message("Adding them to the others would have lost the shooter the game.")
FOR_FEAT = {"moon": Message("{points} for the moon"), "sun": Message("{points} for the sun")}
ALL_FOR_FEAT = {"moon": Message("For the moon"), "sun": Message("For the sun")}
FROM_PARTNER = About(Message("{points} taken by you"), Message("{points} taken by {name}"))
HALVED = Message("halved")
HALVES = About(
    Message("You land on exactly {target}, and drop to {total}."),
    Message("{name} lands on exactly {target}, and drops to {total}."),
)
TIE_PLAYS_ON = Message("The lead is tied, so there is another hand.")
OUT_OF_HANDS = Message("No total is at {target}, but this game lasts at most {hands} hands.")
TIE_STANDS = Message("The lead is still tied after {hands} hands, so the win is shared.")

WINS = About(Message("You win!"), Message("{name} wins"))
TEAM_WINS = About(Message("You and {partner} win!"), Message("{name} and {partner} win"))
SHARE = Message("{names} share the win")
AFTER = Plural("After {n} hand", "After {n} hands")
YOU_FINISH = Plural("You finish {place} after {n} hand", "You finish {place} after {n} hands")

TAKEN = Message("Cards taken")
HELD = Message("Cards held")
HELD_AFTER_PASS = Message("Held after the pass")
HAND = Message("Hand")
TOTAL = Message("Total")
SCORES_SPOKEN = Message("{score} this hand, total {total}")
