"""What the check of a hand found."""

from hearts.words import Message

GRADES = {
    "fair": Message("Deal checked: fair"),
    "partly": Message("Deal partly checked"),
    "unchecked": Message("Deal not checked"),
    "failed": Message("Deal check failed"),
}
FAILED_BECAUSE = Message("Deal check failed. {reason}")
OF_HAND = Message("Hand {number}. {reason}")
CHECKING = Message("Checking the deal…")
FAIR_PLAY = Message("Fair play")
TRUST = Message(
    "Everyone shuffles, and only your browser can open your cards. A robot’s cards are known to "
    "the browser that runs it. After each hand, every browser checks the deal and every move."
)

FINDINGS = {
    "fair": Message("The deal was fair and every card was legal."),
    "latecomer": Message("The play was legal, but the shuffle was made without you."),
    "robots_unchecked": Message(
        "The deal was fair and every card was legal. The robots’ choices were not checked."
    ),
}
BY_OTHERS = Message("This browser did not check it.")
KEYS_MISSING = Message("It could not be checked, since keys were missing. Its scores stand.")

# By the code of a fault.
FAULTS = {
    "shuffle": Message("{name} made a false shuffle."),
    "swap": Message("{name} tampered with the locked cards."),
    "false_key": Message("{name} handed out a false key."),
    "two_stories": Message("{name} signed two different moves for one turn."),
    "false_alarm": Message("{name} raised a false alarm."),
    "unreadable": Message("{name} signed a move that cannot be read."),
    "bad_pass": Message("{name} made an illegal pass."),
    "opening": Message("{name} lied about holding the opening card."),
    "not_held": Message("{name} played a card that they did not hold."),
    "revoke": Message("{name} played a card that the rules did not allow."),
    "steered": Message("{name} changed a robot’s pass."),
    "not_settled": Message("{name} ended the hand before it was decided."),
    "withheld": Message("{name} held back their keys."),
}
FAULTS_WITH_CARD = {
    "bad_pass": Message("{name} passed the {card} without holding it."),
    "not_held": Message("{name} played the {card} without holding it."),
    "revoke": Message("{name} played the {card} when the rules did not allow it."),
    "steered": Message("{name} made a robot play the {card}, which was not its choice."),
}
