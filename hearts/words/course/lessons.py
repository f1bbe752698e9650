"""What the lessons say. `tools/course` puts these texts into the studies that the course ships."""

from hearts.words import Message

TITLES = {
    "tricks": Message("Following suit"),
    "points": Message("Points, and breaking hearts"),
    "duck": Message("Ducking high"),
    "shed": Message("Shedding high cards"),
    "exit": Message("Getting off lead"),
    "pass": Message("What to pass"),
    "void": Message("Making a void"),
    "flush": Message("Driving out the queen"),
    "queen": Message("Living with the queen"),
    "count": Message("Spotting voids"),
    "passed": Message("What a pass tells you"),
    "stop": Message("Stopping a moon"),
    "moon": Message("Shooting the moon"),
    "leader": Message("Aiming at the leader"),
    "last": Message("The last hand"),
}
IDEAS = {
    "tricks": Message(
        "Each player plays one card, in the suit that was led if they have one. The highest card "
        "of that suit wins the trick and leads next; aces are high."
    ),
    "points": Message(
        "Each heart that you take costs 1 point and the queen of spades 13, and the lowest score "
        "wins. Hearts may not be led until one has been played, which “breaks” them."
    ),
    "duck": Message(
        "To duck is to play under the card that is winning. Duck with the highest card that "
        "still loses, and keep your low ones for later."
    ),
    "shed": Message(
        "A high card wins a trick sooner or later. Play it while the trick has no points, before "
        "others run out of the suit and can throw some."
    ),
    "exit": Message(
        "Late in a hand, whoever leads collects the others’ discards. Get off lead with a card "
        "that someone must beat."
    ),
    "pass": Message(
        "Before most hands you pass three cards. With few low spades to guard them, pass the "
        "queen, king or ace of spades, and keep the low ones."
    ),
    "void": Message(
        "You are void in a suit when you have none of it. Empty a short suit, in the pass or the "
        "play, and you may throw your worst cards when it is led."
    ),
    "flush": Message(
        "If you have no queen, king or ace of spades, a spade lead cannot catch the queen. Keep "
        "leading spades, until her holder has to play her."
    ),
    "queen": Message(
        "The queen of spades is harmless on a trick that you cannot win. Drop her when you are "
        "void, or under the king or ace."
    ),
    "count": Message(
        "A player who fails to follow suit has none of it left, and can throw points on it. "
        "Here their plate shows the suit, as it does in a game with the card tracker on."
    ),
    "passed": Message(
        "If you passed the queen of spades, you know who has her until she is played. Your king "
        "or ace of spades is safe once that player has played to the trick."
    ),
    "stop": Message(
        "A player who takes every heart and the queen shoots the moon, and everyone else gets 26. "
        "When one player has all the points so far, take a few yourself."
    ),
    "moon": Message(
        "Take every heart and the queen, and you score 0 while the others get 26. One lost point "
        "ends it, so lead cards that nobody can beat."
    ),
    "leader": Message(
        "The lowest total wins when someone reaches 100. Late in a game, points help you most "
        "when they go to the player with the lowest total."
    ),
    "last": Message(
        "The game ends with the hand in which someone reaches 100. Do not push a player over "
        "unless your own total will be the lowest."
    ),
}
NOW_A_HAND = Message(
    "Now play a whole hand, dealt so that you will need this idea. The coach stops you before a "
    "mistake."
)

# Questions
WIN_IT = Message("You play last. Follow suit, and win this trick.")
LOSE_IT = Message("You play last. Follow suit, and lose this trick.")
THROW_HIGHEST = Message("You have none of the suit led, so any card will do. Play your highest.")
DODGE_POINTS = Message("There are points in this trick. Do not take them.")
GIVE_MOST = Message("You cannot follow suit. Give away the card that costs the most points.")
FIRST_TRICK = Message(
    "It is the first trick, and you have no clubs. Play the highest card you may."
)
LEAD_LOWEST = Message("Lead the lowest card that the rules allow.")
WHICH_PLAY = Message("Which card do you play?")
WHICH_LEAD = Message("Which card do you lead?")
WHICH_TWO = Message("One card is chosen. Choose two more, and pass.")
WHICH_THREE = Message("Which three cards do you pass?")
PASSED_LEFT = Message("You passed the queen of spades to West. Which card do you play?")
PASSED_ACROSS = Message("You passed the queen of spades to North. Which card do you play?")
PASSED_RIGHT = Message("You passed the queen of spades to East. Which card do you play?")
LOOK_AT_POINTS = Message("Look at who has taken points. Which card do you choose?")
LOOK_AT_TOTALS = Message("Look at the totals, and at who wins this trick. Which card do you play?")

# After a right answer
WON = Message("Yours is the highest card of the suit led, so the trick is yours.")
LOST = Message("A higher card of the suit led is on the table, so someone else takes the trick.")
CANNOT_WIN = Message("A card of another suit never wins, however high it is.")
DODGED = Message("The points go to whoever wins the trick, and that is not you.")
GAVE_QUEEN = Message("The queen of spades costs the trick’s winner 13, as much as all the hearts.")
NO_POINTS_FIRST = Message("On the first trick you may not throw a heart or the queen of spades.")
UNBROKEN = Message("Your lowest card is a heart, but hearts are not broken yet.")
BROKEN = Message("A heart has been played, so now hearts may be led like any other suit.")
DUCKED = Message("It is your highest card that still loses the trick.")
FREE_TRICK = Message(
    "No duck this time: you play last and the trick has no points, so a high card goes for free."
)
SHED = Message("The trick has no points so far, so this is the time for your high card.")
TOO_LATE_TO_SHED = Message("No shedding this time: there are points in the trick already, so duck.")
EXITED = Message("Every card still out in that suit is higher, so someone must take the lead.")
WINNER_FIRST = Message(
    "Win first this time, while others can still follow, and keep a low card as a way out."
)
PASSED_SPADES = Message(
    "With one low spade, the second spade lead would force a high one from you."
)
PASSED_UNGUARDED = Message("Those are the high cards that have too few low ones beneath them.")
GUARDED = Message("This time your high spade can stay: you have enough low ones to guard it.")
MADE_VOID = Message("That empties the suit, unless the pass brings you more of it.")
PLAYED_VOID = Message("That empties the suit. If someone else leads it, you can throw the queen.")
DANGER_FIRST = Message("This time the void must wait: high spades with one guard are worse.")
FLUSHED = Message("Your spade is below the queen, so she cannot land on you in this trick.")
NO_FLUSH = Message("No spade this time: you need your low ones to guard the king or ace.")
DROPPED = Message("You cannot win this trick, so the queen goes to someone else.")
HELD = Message("Keep the queen this time: no higher spade is on the table to cover her.")
AVOIDED = Message("Nobody has shown out of that suit yet, so it is the safer lead.")
VOID_IS_HARMLESS = Message("Here the void does no harm: someone else must beat your card.")
HOLDER_HAS_PLAYED = Message("The queen’s holder has played already, so she cannot fall on it.")
HOLDER_TO_PLAY = Message("The queen’s holder plays after you, so stay below the queen.")
STOPPED = Message("Once you take a point, nobody else can shoot. A few points are better than 26.")
NO_MOON = Message("Two players have points already, so there is no moon to stop. Just duck.")
SHOOTING = Message("You have every point so far, and nobody can beat that card.")
MOON_IS_GONE = Message("Someone else has a point, so the moon is gone. Get off lead.")
HIT_LEADER = Message("The player with the lowest total wins this trick, and 13 points with it.")
NOT_THE_LEADER = Message("Save the queen this time: the trick is not the leader’s.")
PROLONGED = Message("The queen would take that player to 100 while you are behind. Keep her.")
ENDED = Message("This time your total is the lowest, so take that player to 100.")

# After a wrong answer
TOO_LOW_TO_WIN = Message("That is lower than a card on the table, so it loses the trick.")
WINS_IT = Message("That is the highest card of the suit led, so it wins the trick.")
HAVE_HIGHER = Message("The rules allow that, but they also allow a higher card.")
HAVE_LOWER = Message("The rules allow that, but they also allow a lower card.")
ONLY_ONE_POINT = Message("A heart costs only 1 point. You hold a card that costs 13.")
NO_POINT_AT_ALL = Message("That card costs nothing. You hold one that costs 13.")
TAKES_POINTS = Message("That wins the trick, and the points in it.")
MAY_WIN = Message("That beats every card played so far, so the trick may be yours.")
MUST_LEAD = Message("That wins the trick, so you must lead next.")
OWN_QUEEN = Message("Your queen is the highest spade on the table, so you may take her yourself.")
TAKES_QUEEN = Message("Nobody can beat your queen, so you take her 13 points yourself.")
CATCHES_QUEEN = Message("That spade is above the queen, who is still out and may fall on it.")
WASTES_LOW = Message("That spends a low card, and leaves you a higher one to win a trick with.")
KEEPS_QUEEN = Message("That leaves the queen in your hand, and this chance may not come again.")
LEADS_WINNER = Message("No higher card of that suit is out, so you win the trick and lead again.")
LEADS_TO_VOID = Message("Someone has shown out of that suit, and can throw points on your card.")
LEADS_HIGH = Message("Lower cards of that suit are still out, so the others may duck under it.")
SPENDS_EXIT = Message("That card would lose the trick, but you will need it more later.")
SPENDS_GUARD = Message("Low spades are your guards: they let you follow suit below the queen.")
KEEPS_HIGH_SPADE = Message("That leaves you a high spade with few low ones to guard it.")
KEEPS_HIGH_HEART = Message("That leaves you a high heart, with no low one to play in its place.")
NO_VOID_YET = Message("That leaves you a heart. Pass all three, and the suit is empty.")
PASSES_GUARDED = Message(
    "Your low spades guard your high one well. Other cards are more dangerous."
)
NO_VOID = Message("That empties no suit, though one card would.")
LETS_MOON = Message("That loses the trick, so it does not stop the moon.")
RISKS_MOON = Message("That gives the others a better chance to take a point and end your moon.")
SPARES_LEADER = Message("That lets the leader off lightly, when you could give them 13 points.")
ENDS_IT_BADLY = Message(
    "That takes the trick’s winner to 100, and ends a game you are not winning."
)
LETS_IT_GO_ON = Message("That keeps the queen, when she could end the game with you in front.")
