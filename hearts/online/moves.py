"""The passes, claims and cards of one hand, as everyone can see them."""

from typing import NamedTuple

from hearts.game.cards import CardId, cards_in
from hearts.game.errors import IllegalError
from hearts.game.rules import Rules, Seat
from hearts.game.seat_hand import PublicHand
from hearts.online.editions import RobotEdition
from hearts.online.entries import LogEntry, LogStep
from hearts.online.group import Point, Scalar
from hearts.online.identity import PersonId, short_id
from hearts.online.table_state import TableState
from hearts.records import fields
from hearts.records.fields import field

# A seat claims the opening card, or not, or says that its cards cannot be right.
YES, NO, ALARM = CLAIMS = ("yes", "no", "alarm")


class Mover(NamedTuple):
    """Who made a move for a seat."""

    person: PersonId
    robot: RobotEdition | None  # that should have chosen it


class SealedPass(NamedTuple):
    mover: Mover
    epoch: int
    point: Point  # a random number times the base point
    content: Scalar  # the cards, under a pad that takes every dealer's key to this pass
    entry: str


class OpeningClaim(NamedTuple):
    person: PersonId
    answer: str
    entry: str


class Halt(NamedTuple):
    """Why play stopped for an early check: an alarm, or a card that cannot be right."""

    person: PersonId
    card: CardId | None = None


class Moves:
    def __init__(self, rules: Rules, index: int, after: str) -> None:
        self.public = PublicHand.dealt(rules, index)
        self.passes: dict[Seat, SealedPass] = {}
        self.claims: list[dict[Seat, OpeningClaim]] = [{}]  # a round for each club that may open
        self.movers: list[Mover] = []  # of each card
        self.halt: Halt | None = None
        self.settled_at: int | None = None  # the card with which a leader said the rest is decided
        self.is_claiming = True
        self.head = after  # the hash of everything that the next move follows
        self.after_passes = after

    @property
    def has_ended(self) -> bool:
        return self.halt is not None or self.public.board.is_over

    @property
    def opening_card(self) -> CardId:
        """The club that this round of claims is about."""
        clubs = cards_in(self.public.rules.opening_cards) or [0]
        return clubs[len(self.claims) - 1]

    def next_steps(self, table: TableState) -> list[LogStep]:
        public, holders = self.public, table.holders
        if self.has_ended:
            return []
        if public.to_pass:
            return [LogStep(holders[seat], "pass", seat) for seat in public.to_pass]
        if self.is_claiming:
            seats = (seat for seat in range(len(holders)) if seat not in self.claims[-1])
            return [LogStep(holders[seat], "claim", seat, len(self.claims)) for seat in seats]
        return [LogStep(holders[seat], "play", seat, len(self.movers)) for seat in public.to_act]

    def add_pass(self, entry: LogEntry, mover: Mover, point: Point, content: Scalar) -> None:
        seat = entry.step.seat
        self.passes[seat] = SealedPass(mover, entry.epoch, point, content, entry.id)
        self.public = self.public.after_pass(seat)
        if not self.public.to_pass:
            ids = (made.entry for _, made in sorted(self.passes.items()))
            self.head = self.after_passes = short_id(self.head, *ids)

    def add_claim(self, entry: LogEntry) -> None:
        answer, rules = field(entry.body, "answer", fields.one_of, CLAIMS), self.public.rules
        claims = self.claims[-1]
        claims[entry.step.seat] = OpeningClaim(entry.step.person, answer, entry.id)
        if len(claims) < rules.seats:
            return
        ordered = [claims[seat] for seat in range(rules.seats)]
        self.head = short_id(self.head, *(claim.entry for claim in ordered))
        openers = [seat for seat, claim in enumerate(ordered) if claim.answer == YES]
        if alarms := [claim.person for claim in ordered if claim.answer == ALARM]:
            self.halt = Halt(alarms[0])
        elif self.public.opener is not None:
            self.is_claiming = False
        elif len(openers) == 1:
            self.public, self.is_claiming = self.public.opened_by(openers[0]), False
        elif openers or len(self.claims) == rules.opening_cards.bit_count():
            self.halt = Halt(ordered[0].person)  # the check will find the false claim
        else:
            self.claims.append({})

    def add_play(self, entry: LogEntry, mover: Mover) -> None:
        """A play with no card is an alarm."""
        card = field(entry.body, "card", fields.number, 0, 51, default=None)
        is_settled = field(entry.body, "settled", fields.flag, default=False)
        self.head = entry.id
        if card is None:
            self.halt = Halt(mover.person)
            return
        try:
            self.public = self.public.after_play(entry.step.seat, card)
        except IllegalError:
            self.halt = Halt(mover.person, card)
            return
        if is_settled and self.settled_at is None:
            self.settled_at = len(self.movers)
        self.movers.append(mover)
