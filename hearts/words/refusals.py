"""Why something was refused.

The code `follow_suit` is told by `FOLLOW_SUIT` below, and `storage.full` by `FULL` in
`hearts.words.storage`. A message gets the error's facts: `card` and `suit` as their names, with
`code` for the card as it is written, and `cause` as its own sentence. `n` chooses a plural.
"""

from importlib import import_module
from typing import Any

from hearts.game.cards import code
from hearts.game.errors import HeartsError
from hearts.words import Message, Plural
from hearts.words.cards import card_name, suit_name

# At the table
NOT_HELD = Message("You do not hold the {card}")
OPENING_CARD = Message("The {card} leads the first trick")
HEARTS_NOT_BROKEN = Message("Hearts are not broken yet: lead another suit")
FOLLOW_SUIT = Message("Follow suit: you still have {suit}")
FIRST_TRICK_HEARTS = Message("No hearts or queen of spades on the first trick")
FIRST_TRICK_POINTS = Message("No discarding a card that costs points on the first trick")
NO_PASS = Message("No cards are passed on this hand")
ALREADY_PASSED = Message("You have already passed")
PASS_SIZE = Plural("Pass {n} card, not {found}", "Pass {n} cards, not {found}")
PLAY_SIZE = Message("Play one card, not {found}")
STILL_PASSING = Message("Play starts when everyone has passed")
NOT_YOUR_TURN = Message("It is not your turn")
HAND_OVER = Message("The hand is over")
HAND_NOT_OVER = Message("The hand is not over")
GAME_OVER = Message("The game is over")
NOT_DEALT = Message("No cards have been dealt")

# Robots
UNKNOWN_LEVEL = Message("unknown level {found}; choose from {choices}")
NOTHING_TO_DECIDE = Message("This seat has nothing to decide")
NO_DEAL_FITS = Message("No deal fits the cards played")

# Cards and deals
NOT_A_CARD = Message("{found} is not a card; write rank then suit, like QS or 10H")
EXPECTED_CARDS = Message("expected a list of cards, not {found}")
LISTED_TWICE = Message("{code} is listed twice")
CARD_REMOVED = Message("the {card} is not in the deck for this game")
DEAL_HANDS = Message("A deal has {wanted} hands, not {found}")
DEAL_SIZE = Plural(
    "Seat {seat} is dealt {n} card, not {wanted}", "Seat {seat} is dealt {n} cards, not {wanted}"
)
DEALT_TWICE = Message("{code} is dealt twice")

# Rules
RULES_NOT_OBJECT = Message("rules must be an object, not {found}")
UNKNOWN_RULE = Message("unknown rule {found}")
UNKNOWN_VARIANT = Message("unknown variant {found}; choose from {choices}")
IN_RULE = Message("rule {rule}: {cause}")
RULE_CHOICE = Message("rule {rule} must be one of {choices}, not {found}")
RULE_NUMBER = Message("rule {rule} must be a whole number from {low} to {high}, not {found}")
RULE_FLAG = Message("rule {rule} must be true or false, not {found}")
EXPECTED_VALUES = Message('expected points by card, like {{"KS": 10}}, not {found}')
CARD_VALUE = Message("{code} must be worth a whole number from −{limit} to {limit}, not {found}")
TEAMS_NEED_FOUR = Message("teams need four seats, not {seats}")
RULE_DIRECTIONS = Message("rule passing must list 1 to {limit} of {choices}, not {found}")
NO_SUCH_DIRECTION = Message("{seats} seats cannot pass {direction}")
UNEQUAL_HANDS = Plural(
    "the removed cards leave {n} card, which makes unequal hands for {seats} seats",
    "the removed cards leave {n} cards, which make unequal hands for {seats} seats",
)
HANDS_TOO_SMALL = Message("the removed cards must leave at least {least} cards for each seat")
NO_CLUB_TO_OPEN = Message("the lowest club opens, so enough clubs must be left for one to be dealt")
ENDLESS_TIE = Message("no card counts for points, so ties could never be played off")

# Fields of JSON
IN_KEY = Message("{key}: {cause}")
MISSING_KEY = Message('"{key}" is missing')
MISSPELT_KEY = Message('the key {found} is not known; did you mean "{key}"?')
REPEATED_KEY = Message("the key {found} appears twice in one object")
EXPECTED_OBJECT = Message("expected a JSON object, not {found}")
EXPECTED_NUMBER = Message("expected a whole number from {low} to {high}, not {found}")
EXPECTED_FLAG = Message("expected true or false, not {found}")
EXPECTED_TEXT = Message("expected a text of at most {limit} characters, not {found}")
EXPECTED_WORD = Message("expected 1 to {limit} printable characters, not {found}")
EXPECTED_CHOICE = Message("expected one of {choices}, not {found}")
EXPECTED_HEXADECIMAL = Message("expected {digits} hexadecimal digits, not {found}")
EXPECTED_LIST = Message("expected a list, not {found}")
EXPECTED_LIST_OF = Message("expected a list of {length}, not {found}")

# Files
IN_FILE = Message("{name}: {cause}")
IN_FILE_GAME = Message("{name}: game {number}: {cause}")
FILE_TOO_LARGE = Message("the file is larger than the limit of {limit} MB")
FILE_EMPTY = Message("the file is empty")
FILE_NOT_TEXT = Message("the file is not text, so it is not a Hearts game or backup")
FILE_FOREIGN = Message("the file is not a Hearts game or backup")
FILE_DAMAGED = Message(
    "the file is damaged or cut short: it is not valid JSON at line {line}, column {column}"
)
NESTED_TOO_DEEPLY = Message("it is nested too deeply: the limit is {limit} levels")
NUMBER_TOO_LONG = Message("the file is damaged: a number is too long")
FORMAT_MISSING = Message('this is not a Hearts file: it lacks "format": "{name}"')
FORMAT_OTHER = Message('this is another kind of file: expected "format": "{name}", not {found}')
VERSION_INVALID = Message("{name} version must be a whole number from 1, not {found}")
VERSION_NEWER = Message(
    "{name} version {found} is newer than this release reads (version {newest})"
)

# Records
IN_HAND = Message("hand {hand}: {cause}")
IN_HAND_KEY = Message("hand {hand}, {key}: {cause}")
IN_CHOICE = Message("seat {seat} cannot choose '{cards}': {cause}")
IN_PASS = Message("hand {hand}, seat {seat} passes {cards}: {cause}")
IN_TRICK = Message("hand {hand}, trick {trick}: {cause}")
IN_TRICK_CARD = Message("hand {hand}, trick {trick}, {code}: {cause}")
IN_PLAY = Message("hand {hand}, trick {trick}, seat {seat} plays {code}: {cause}")
HAND_UNFINISHED = Message("hand {hand} is unfinished; only the last may be")
EXPECTED_HANDS = Message("expected {seats} lists of cards, one a seat, not {found}")
TOTALS_OF_PARTNERS = Message("partners must have the same total: each shows the team's")
TOTALS_END_THE_GAME = Message("with these totals the game is already over")
EXPECTED_NAMES = Message('"players" must be a list of {seats} names, not {found}')

# Links
LINK_DAMAGED = Message("the link is damaged or cut short")
LINK_TOO_LONG = Message("the link is longer than the limit of {limit:,} characters")
IN_LINK = Message("the link's game is not valid: {cause}")
LINK_HAND_CUT = Message("a hand is cut short")
LINK_CARD = Message("a card is not in the deck")

# Typed cards and deals
TEXT_TOO_LONG = Message("the text is longer than the limit of {limit:,} characters")
TYPED_STRAY = Message("{found} is neither a rank nor a suit")
TYPED_NO_SUITS = Message("name each card's suit, or put three dots between the four suits")
TYPED_LAST_CARD = Message("the last card, {rank}, has no suit")
TYPED_TWO_READINGS = Message(
    "{found} can be read in two ways; which suit is meant? Write each card with its own, like 8D"
)
TYPED_LABEL = Message("does “S:” mean South or spades? Write the word, or leave it out")
IN_TYPED_HAND = Message("{name}: {cause}")
IN_DEAL = Message("deal {number}: {cause}")
IN_TWO_HANDS = Message("the {card} is in two hands: {first} and {second}")
TYPED_HAND_SIZE = Plural(
    "{name}: {n} card, where a hand has {wanted}", "{name}: {n} cards, where a hand has {wanted}"
)
TYPED_TOO_FEW_HANDS = Message("give at least {least} hands; the last gets the remaining cards")
TYPED_KITTY_UNKNOWN = Message("give every hand; the remaining cards are the kitty")
TYPED_UNKNOWN_SEAT = Message("{found} names no seat here; write one of {choices}, or no label")
TYPED_SEAT_TWICE = Message("two hands are given for {name}; label each hand with its own seat")
TYPED_NO_DEAL = Message("no deal was found; give a PBN deal, a diagram, or a hand on each line")
TYPED_DIAGRAM = Message("the diagram does not show whose hand is whose; label each with its seat")
PBN_SEATS = Message("a PBN deal has four hands, and this game has {seats} seats")
PBN_SEVERAL = Message("the text holds {found} deals; paste one")
PBN_START = Message("a PBN deal starts with the first hand's seat, like N:AKQ.JT9.876.5432")
PBN_HANDS = Message("a PBN deal has four hands with spaces between, not {found}")

# Views
VIEW_DIRECTION = Message("direction {direction} never comes with these seats and passing {passing}")
VIEW_HOLD = Message("no cards are passed when direction is hold")
VIEW_TARGET = Message("target is {target}, but rules gives {found}")
VIEW_PLAY = Message("each is [seat, card], not {found}")
VIEW_PLAYED_TWICE = Message("{code} is played twice")
VIEW_OUT_OF_TURN = Message("seat {seat} plays {code} on seat {turn}'s turn")
VIEW_BEFORE_PASS = Message("passed, received and plays must be empty before the pass")
VIEW_HOLDS_PLAYED = Message("hand holds {cards}, already played")
VIEW_COUNT = Plural(
    "{key} must have {n} card by now, not {found}", "{key} must have {n} cards by now, not {found}"
)
VIEW_KITTY = Message("the kitty cannot hold {cards}")


def message_for(error_code: str) -> Any:
    """The `Message`, `Plural` or function of the facts that tells a code."""
    module, _, name = error_code.rpartition(".")
    return getattr(import_module(f"hearts.words.{module or 'refusals'}"), name.upper())


def describe(error: HeartsError) -> str:
    message = message_for(error.code)
    facts: dict[str, Any] = dict(error.facts)
    if "card" in facts:
        facts |= {"card": card_name(facts["card"]), "code": code(facts["card"])}
    if "suit" in facts:
        facts["suit"] = suit_name(facts["suit"])
    counted = (facts.pop("n"),) if isinstance(message, Plural) else ()
    return str(message(*counted, **facts))
