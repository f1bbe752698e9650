"""The phases of a hand, and what a seat can do in each."""

from dataclasses import dataclass
from enum import Enum

from hearts.game.cards import CardId, Cards
from hearts.game.errors import IllegalError


class Phase(Enum):
    PASSING = "passing"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class PassCards:
    cards: Cards


@dataclass(frozen=True, slots=True)
class PlayCard:
    card: CardId

    @property
    def cards(self) -> Cards:
        return 1 << self.card


Action = PassCards | PlayCard


def action_for(phase: Phase, cards: Cards) -> Action:
    """Turn chosen cards into the action of this phase: a pass of them, or a play of the one."""
    if phase is Phase.PASSING:
        return PassCards(cards)
    if cards.bit_count() != 1:
        raise IllegalError("play_size", found=cards.bit_count())
    return PlayCard(cards.bit_length() - 1)
