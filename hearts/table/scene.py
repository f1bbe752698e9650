"""Everything that the table shows at one moment, ready to draw, and what a mode adds to it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from hearts.game.board import Trick
from hearts.game.cards import CardId, Cards, Suit
from hearts.game.rules import Seat


class TablePhase(StrEnum):
    """What the table asks of its player. Each value is a `data-phase` of the page."""

    PASSING = "passing"
    PLAYING = "playing"
    WAITING = "waiting"
    HAND_OVER = "hand-over"
    GAME_OVER = "game-over"

    @property
    def is_turn(self) -> bool:
        return self in (TablePhase.PASSING, TablePhase.PLAYING)

    @property
    def shows_result(self) -> bool:
        return self in (TablePhase.HAND_OVER, TablePhase.GAME_OVER)


class Framing(NamedTuple):
    """What a mode says about its table. The defaults are the player's own game."""

    label: str = ""  # "Daily deal"
    heading: str = ""  # in place of the hand's number
    back: str = ""  # the caption of the way back; "" for none
    button: str = ""  # the primary button's label at the game's end, or on a still Scene
    last_hand: int = 0  # from 1: the game ends with this hand, whatever the totals
    title: str = ""  # in place of the last result's own
    subtitle: str = ""
    waits: bool = False  # each trick waits for Continue, whatever the settings
    note: str = ""  # a line on the result, and the prompt while others are awaited


class StillPosition(NamedTuple):
    """What a Scene needs to be a still position, for analysis or a puzzle."""

    costs: Mapping[CardId, float] = {}  # expected points lost against the best choice
    chances: Mapping[CardId, int] = {}  # of winning, lost in 100, where the points would mislead
    best: Cards = 0
    played: Cards = 0
    hands: tuple[Cards, ...] = ()  # by seat, to show face up
    choosable: bool = False


class Pointing(NamedTuple):
    """What the coach's words speak of, to be marked on the table."""

    cards: Cards = 0
    seats: tuple[Seat, ...] = ()
    plan: str = ""  # the start of the prompt, to stand out


class Trophy(NamedTuple):
    """Face up on a pile: one card, or all that were taken of a suit in which many count."""

    suit: Suit
    card: CardId | None
    number: int = 1


class Plate(NamedTuple):
    seat: Seat
    name: str
    portrait: str  # "" for a person
    detail: str  # the robot's level, "Partner" or "Away"
    team: str  # "ours", "theirs", or "" without partners
    total: int
    points: int | None  # this hand; None while points are hidden
    tricks: int
    trophies: tuple[Trophy, ...]
    voids: tuple[Suit, ...]  # empty unless the tracker is on
    card_count: int
    shown: Cards  # the hand, when it is face up
    on_turn: bool
    says: str
    description: str  # the facts above, spoken


class HandCard(NamedTuple):
    card: CardId
    legal: bool
    chosen: bool
    fresh: bool  # has just arrived in the pass
    hinted: bool
    cost: float | None = None
    chance: int = 0  # as in `StillPosition.chances`
    best: bool = False
    played: str = ""  # "played" or "passed", in words, on the card that was


class ScorePart(NamedTuple):
    """A term of a hand's score: some cards, or something else that counts."""

    points: int
    text: str  # "+13", or "+26 for the moon"; "" where the cards say it all
    cards: tuple[CardId, ...] = ()


class ResultLine(NamedTuple):
    seat: Seat
    name: str
    portrait: str
    team: str
    parts: tuple[ScorePart, ...]
    dealt: tuple[CardId, ...]  # after the pass
    before: int  # the total until this hand
    score: int
    total: int
    note: str
    says: str
    is_best: bool

    @property
    def taken(self) -> tuple[CardId, ...]:
        """The cards that count."""
        return tuple(card for part in self.parts for card in part.cards)


class Kitty(NamedTuple):
    """The cards left over from the deal."""

    caption: str
    size: int
    cards: tuple[CardId, ...]  # none while they lie face down
    description: str  # the facts above, spoken


class Tracker(NamedTuple):
    """The cards in play that the player has yet to see."""

    caption: str
    cards: Cards
    description: str


class TotalsGraph(NamedTuple):
    lines: tuple[tuple[str, tuple[int, ...]], ...]  # each name, with its totals from the start
    top: int  # the scale reaches at least this


class HandResult(NamedTuple):
    kind: str  # "hand", "win" or "loss"
    title: str
    subtitle: str
    notes: tuple[str, ...]
    lines: tuple[ResultLine, ...]
    deal_caption: str
    feat: str  # "moon", "sun" or ""
    feat_told: str  # who shot it, in words
    shot_with: tuple[CardId, ...]


class Scene(NamedTuple):
    phase: TablePhase
    seat: Seat
    deal_key: str  # changes with each new hand
    label: str
    back: str
    heading: str  # "Hand 2"
    direction: str
    rules_summary: str
    hearts_broken: bool | None  # None where they need no breaking
    hand_size: int  # as dealt
    values: tuple[tuple[CardId, int], ...]  # those that differ from the standard game's
    removed: Cards
    kitty: Kitty | None
    pass_size: int
    receiver: Seat  # of the player's pass
    source: Seat | None  # of cards that arrive in the hand or are laid out; None for the middle
    plates: tuple[Plate, ...]
    hand: tuple[HandCard, ...]
    rows: Mapping[str, tuple[int, int]]  # by width: where the hand's second and third rows start
    trick: Trick
    trick_winner: Seat | None  # set while a finished trick rests
    laid_out: tuple[CardId, ...]  # in the middle of the table, in place of the trick
    prompt: str
    tone: str  # "", "turn", "refusal", "answer" or "moment"
    button: str  # the primary button's label; "" if the phase has none
    button_ready: bool
    can_undo: bool
    can_hint: bool
    tracker: Tracker | None  # None unless that setting is on
    is_still: bool
    pointing: Pointing
    result: HandResult | None


class Event(NamedTuple):
    """Something that has just happened, to be spoken and perhaps sounded."""

    kind: str
    text: str = ""
    card: CardId | None = None  # the one that was refused
