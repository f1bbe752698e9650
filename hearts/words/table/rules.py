"""The games of the family and their rules: for the settings, the table and the rules page."""

from typing import NamedTuple

from hearts.words import Message, Plural


class VariantText(NamedTuple):
    name: Message
    line: Message  # how it differs


class RuleText(NamedTuple):
    label: Message
    explanation: Message
    choices: tuple[tuple[str, Message], ...] = ()  # value and label


VARIANT_TEXTS = {
    "standard": VariantText(
        Message("Standard"), Message("Four players. Each heart costs 1, the queen of spades 13.")
    ),
    "omnibus": VariantText(
        Message("Omnibus"), Message("The jack of diamonds takes 10 off your score.")
    ),
    "partnership": VariantText(
        Message("Partners"), Message("You and the player opposite score as one team.")
    ),
    "three": VariantText(
        Message("Three players"), Message("Seventeen cards each, without the two of diamonds.")
    ),
    "five": VariantText(Message("Five players"), Message("Ten cards each, and five passes.")),
    "six": VariantText(Message("Six players"), Message("Eight cards each, and big tricks.")),
    "black_maria": VariantText(
        Message("Black Maria"),
        Message("Three players. The king of spades also costs 10, and the ace 7."),
    ),
    "spot": VariantText(
        Message("Spot"), Message("Each heart costs its pips and the queen of spades 25, to 500.")
    ),
    "hooligan": VariantText(
        Message("Hooligan"),
        Message("The seven of clubs costs 7. The ten of diamonds takes 10 off."),
    ),
    "custom": VariantText(Message("Your own game"), Message("Seats, cards or values of your own.")),
}

RULE_TEXTS = {
    "seats": RuleText(
        Message("Players"), Message("From three to six. Low cards are removed to make equal hands.")
    ),
    "teams": RuleText(
        Message("Partners"), Message("With four players, those opposite pool their tricks.")
    ),
    "target": RuleText(
        Message("Play to"), Message("The game ends after the hand in which a total reaches this.")
    ),
    "hands": RuleText(
        Message("Number of hands"), Message("The game ends after this many, whatever the totals.")
    ),
    "passing": RuleText(
        Message("Passing"),
        Message("Where the passed cards go before each hand."),
        (
            ("cycle", Message("Each way, then hold")),
            ("no_hold", Message("Each way, no hold")),
            ("left", Message("Always left")),
            ("right", Message("Always right")),
            ("none", Message("No passing")),
            ("list", Message("In an order of my own")),
        ),
    ),
    "pass_size": RuleText(Message("Cards in a pass"), Message("From one to four.")),
    "opening_lead": RuleText(
        Message("Opening lead"),
        Message("Who plays the first card of a hand."),
        (("lowest_club", Message("The lowest club")), ("rotating", Message("Each seat in turn"))),
    ),
    "jack_of_diamonds": RuleText(
        Message("Jack of diamonds"), Message("Whoever takes it scores −10.")
    ),
    "values": RuleText(
        Message("Card values"), Message("Any card can count from −50 to 50 for whoever takes it.")
    ),
    "removed": RuleText(
        Message("Removed cards"),
        Message(
            "Cards that stay out of the game. Without a kitty, the rest must make equal hands."
        ),
    ),
    "kitty": RuleText(
        Message("Kitty"),
        Message(
            "Cards left over from an even deal lie face down, and go to the first trick's winner. "
            "With four players none are left over, unless some are removed."
        ),
    ),
    "lead_hearts_freely": RuleText(
        Message("Lead hearts freely"), Message("Hearts may be led without being broken.")
    ),
    "queen_breaks_hearts": RuleText(
        Message("Queen breaks hearts"),
        Message("Hearts may be led once the queen of spades has been played."),
    ),
    "first_trick_points": RuleText(
        Message("Points on the first trick"),
        Message("If you cannot follow to the first trick, you may discard any card."),
    ),
    "moon": RuleText(
        Message("Shooting the moon"),
        Message(
            "A moon is every card that costs points, and is worth their sum: 26 in the standard "
            "game. “Add unless that loses” subtracts only when adding would end the game in "
            "another's win."
        ),
        (
            ("add", Message("Adds to the others")),
            ("subtract", Message("Comes off the shooter")),
            ("best", Message("Add unless that loses")),
            ("none", Message("No moon")),
        ),
    ),
    "sun": RuleText(
        Message("Shooting the sun"), Message("Taking every trick counts twice as much as a moon.")
    ),
    "exact_target_halves": RuleText(
        Message("Exact target halves"),
        Message("A total that lands exactly on the target drops to half of it."),
    ),
    "ties": RuleText(
        Message("A tie for first"),
        Message("What happens when the game would end with the lowest total tied."),
        (("share", Message("Share the win")), ("play_on", Message("Play another hand"))),
    ),
}

# The top bar.
TO_TARGET = Message("To {target}")
HANDS = Plural("{n} hand", "{n} hands")
WITH_HOUSE_RULES = Plural("{length}, {n} house rule", "{length}, {n} house rules")

# The game in force, a line for each fact.
GAME = Message("The game: {name}.")
SEATS = Message("{seats} players, with {cards} cards each.")
TEAMS = Message("Partners sit opposite, pool their tricks and win together.")
REMOVED = Message("Removed from the deck: {cards}.")
KITTY = Plural(
    "{n} card lies face down as a kitty. The first trick's winner takes it, and alone sees it.",
    "{n} cards lie face down as a kitty. The first trick's winner takes them, and alone sees them.",
)
FULL_DECK = Message("No cards are removed.")
ENDS_AT = Message("The game is played to {target}.")
ENDS_AT_OR_AFTER = Message("The game is played to {target}, or for at most {hands} hands.")
ENDS_AFTER = Plural("The game ends after {n} hand.", "The game ends after hand {n}.")
VALUES = Message("Points: {values}.")
BETWEEN_VALUES = Message("{first}; {next}")
NO_VALUES = Message("No card counts.")
VALUE = Message("{cards} {value}")
EACH_HEART = Message("each heart {value}")
HEARTS_BY_PIPS = Message("each heart its pips, from 2 up to 14 for the ace")
DIRECTIONS = {
    "left": Message("left"),
    "right": Message("right"),
    "across": Message("across"),
    "two_left": Message("two left"),
    "two_right": Message("two right"),
    "hold": Message("hold"),
}
PASSES = Message("The pass, hand by hand: {directions}.")
PASS_SIZE = Plural("A pass is {n} card.", "A pass is {n} cards.")
ONLY_PASS = {
    "left": Message("The pass always goes left."),
    "right": Message("The pass always goes right."),
    "across": Message("The pass always goes across."),
    "two_left": Message("The pass always goes two seats to the left."),
    "two_right": Message("The pass always goes two seats to the right."),
}
NO_PASSING = Message("No cards are passed.")
STARTS_AT = Message("The game starts at hand {number} of the cycle of passes and leads.")
HOLD_FIRST = Message("The first hand has no pass.")
OPENS = Message("The {card} leads the first trick.")
LOWEST_CLUB_OPENS = Message("The lowest club that anyone holds leads the first trick.")
OPENS_IN_TURN = Message("Each player in turn opens a hand.")
FREE_HEARTS = Message("Hearts may be led at any time.")
HEART_BREAKS = Message("Hearts may not be led until one has been played.")
QUEEN_BREAKS = Message("Hearts may not be led until one, or the queen of spades, has been played.")
FIRST_TRICK = {
    True: Message("Any card may be discarded on the first trick."),
    False: Message("No card that costs points may be discarded on the first trick."),
}
MOONS = {
    "add": Message("A moon adds {points} to each opponent."),
    "subtract": Message("A moon takes {points} off the shooter."),
    "best": Message(
        "A moon adds {points} to each opponent, or comes off the shooter if adding would lose."
    ),
    "none": Message("There is no shooting the moon."),
}
SUN = Message("Taking every trick is a sun, worth {points}.")
HALVES = Message("A total of exactly {target} drops to {half}.")
TIE_PLAYS_ON = Message("A tie for first is settled by another hand.")
