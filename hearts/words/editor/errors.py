"""Why a position is impossible, or cannot be used."""

from hearts.words import Message

AT_CARD = Message("trick {trick}, the {card} from {name}: {cause}")
COULD_FOLLOW = Message("that hand still had {suit}, and must follow suit")
NOT_IN_HAND = Message("that hand is full without it")
PASSED_MISSING = Message("give the cards that you passed too")
RECEIVED_MISSING = Message("give the cards that you received too")
PASSED_AND_RECEIVED = Message("the {card} is both passed and received")
LEADER_MISSING = Message("choose who led the first trick")
KITTY_MISSING = Message("you have seen the kitty, so give its cards")
BAD_TOTAL = Message("{name}: the total {found} is not a whole number")
NO_DEAL_IN_FILE = Message("the file holds neither PBN nor hands of cards")
