"""Everything that the table shows at one moment, ready to draw."""

from typing import NamedTuple

from hearts.game.board import Trick
from hearts.game.cards import Card, Cards, Suit
from hearts.game.rules import Seat


class Plate(NamedTuple):
    seat: Seat
    name: str
    detail: str  # the robot's level, or "Away"
    total: int
    points: int  # this hand
    has_queen: bool
    has_jack: bool
    voids: tuple[Suit, ...]  # empty unless the tracker is on
    card_count: int
    on_turn: bool
    description: str  # all of the above, spoken


class HandCard(NamedTuple):
    card: Card
    legal: bool
    chosen: bool
    fresh: bool  # has just arrived in the pass
    hinted: bool


class ResultLine(NamedTuple):
    seat: Seat
    name: str
    cards: tuple[Card, ...]
    score: int
    total: int
    note: str
    is_best: bool


class Result(NamedTuple):
    kind: str  # "hand", "moon", "win" or "loss"
    title: str
    subtitle: str
    lines: tuple[ResultLine, ...]


class Scene(NamedTuple):
    phase: str  # "passing", "playing", "waiting", "hand-over" or "game-over"
    seat: Seat
    deal_key: str  # changes with each new hand
    heading: str  # "Hand 2"
    direction: str
    rules_summary: str
    hearts_broken: bool
    plates: tuple[Plate, ...]
    hand: tuple[HandCard, ...]
    trick: Trick
    trick_winner: Seat | None  # set while a finished trick rests
    prompt: str
    tone: str  # "", "turn", "refusal", "answer" or "moment"
    button: str  # the primary button's label; "" if the phase has none
    button_ready: bool
    can_undo: bool
    can_hint: bool
    gone: Cards | None  # None unless the tracker is on
    tip: str  # the guided hand's explanation
    result: Result | None


class Event(NamedTuple):
    """Something that has just happened, to be spoken and perhaps sounded."""

    kind: str
    text: str = ""
