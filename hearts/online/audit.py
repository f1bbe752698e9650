"""A guest's check of each hand: was it the agreed deal, played by the rules, as it was shown?"""

from typing import NamedTuple

from hearts.game.cards import Cards, mask_of
from hearts.game.errors import HeartsError
from hearts.game.match import Match
from hearts.game.rules import RANGES, Rules, Seat
from hearts.game.view import SeatView
from hearts.online.shuffle import BySeat, commitment, deal_from, read_by_seat
from hearts.online.views import read_game_id, read_players
from hearts.records import fields
from hearts.records.fields import Json
from hearts.records.record import replay_hand
from hearts.storage.game import Player, SavedGame
from hearts.table.table_view import TableView
from hearts.words.friends import checks as words

FAIR, PARTLY, FAILED = OUTCOMES = ("fair", "partly", "failed")


class Proof(NamedTuple):
    """Everything about a finished hand."""

    deal: int
    game: str
    hand_index: int
    seat: Seat  # of the guest, in that game
    rules: Rules
    players: tuple[Player, ...]
    values: BySeat | None  # None for a hand that an earlier host dealt
    hand: Json  # as in a record

    def to_json(self) -> Json:
        return self._asdict() | {"rules": self.rules.to_json()}

    @classmethod
    def from_json(cls, data: object) -> "Proof":
        get = fields.mapping(data).get
        rules = Rules.from_json(get("rules"))
        return cls(
            deal=fields.number(get("deal")),
            game=read_game_id(get("game")),
            hand_index=fields.number(get("hand_index")),
            seat=fields.seat(get("seat"), rules.seats),
            rules=rules,
            players=read_players(get("players"), rules.seats),
            values=fields.optional(lambda values: read_by_seat(values, rules.seats), get("values")),
            hand=fields.mapping(get("hand")),
        )


class Verdict(NamedTuple):
    game: str  # "" if the hand was never shown
    hand_index: int
    outcome: str
    reason: str

    @classmethod
    def from_json(cls, data: object) -> "Verdict":
        game, index, outcome, reason = fields.sequence(data, 4)
        outcome = fields.one_of(outcome, OUTCOMES)
        return cls(fields.text(game), fields.number(index), outcome, fields.text(reason, 500))


class Witness(NamedTuple):
    """What a guest saw and did during one deal."""

    seat: Seat
    commitments: BySeat | None = None  # those seen before revealing
    dealt: Cards = 0
    passed: Cards = 0
    received: Cards = 0
    plays: tuple[int, ...] = ()
    moves: int = 0  # how many of this seat's moves were the guest's own
    contradicted: bool = False

    def shown(self, view: SeatView) -> "Witness":
        """Each view must carry on from the one before."""
        own = mask_of(card for seat, card in view.board.plays if seat == view.seat)
        dealt = (view.held | own) & ~view.received | view.passed
        plays = tuple([card for _, card in view.board.plays])
        agrees = (
            view.seat == self.seat
            and self.dealt in (0, dealt)
            and self.passed in (0, view.passed)
            and self.received in (0, view.received)
            and plays[: len(self.plays)] == self.plays
        )
        if not agrees:
            return self._replace(contradicted=True)
        return self._replace(dealt=dealt, passed=view.passed, received=view.received, plays=plays)

    @classmethod
    def from_json(cls, data: object) -> "Witness":
        seat, promises, dealt, passed, received, plays, moves, wrong = fields.sequence(data, 8)
        return cls(
            fields.seat(seat, RANGES["seats"][1]),
            fields.optional(read_by_seat, promises),
            fields.number(dealt),
            fields.number(passed),
            fields.number(received),
            fields.each(fields.number, plays),
            fields.number(moves),
            fields.flag(wrong),
        )


def check(
    proof: Proof,
    game: SavedGame | None,
    witness: Witness,
    value: str,
    seen: TableView | None,
    host: Seat = 0,
    earlier: Match | None = None,
) -> tuple[SavedGame | None, Verdict]:
    """The guest's own record with this hand added, or None if it cannot be, and the verdict.

    `value` is the guest's share of this shuffle, `seen` the newest view from the host, and
    `earlier` the guest's record from before the host changed.
    """

    def verdict(outcome: str, reason: str) -> Verdict:
        return Verdict(proof.game, proof.hand_index, outcome, reason)

    match = game.match if game and game.id == proof.game else Match(proof.rules)
    if len(match.hands) != proof.hand_index or match.rules != proof.rules:
        return None, verdict(FAILED, words.EARLIER_HAND_MISSING())
    try:
        match = replay_hand(match, proof.hand)
    except HeartsError as error:
        return None, verdict(FAILED, words.BREAKS_THE_RULES(cause=error))
    if not match.hand.board.is_over:
        return None, verdict(FAILED, words.UNFINISHED())
    game = SavedGame(proof.game, match, proof.players, proof.seat)
    if proof.values is None:
        return game, verdict(*_carried_over(match, witness, earlier))
    if fault := _unfair_deal(proof.deal, proof.values, match, witness, host):
        return game, verdict(FAILED, fault)
    if witness.shown(match.view(proof.seat)).contradicted:
        return game, verdict(FAILED, words.OTHER_CARDS_SHOWN())
    if seen and seen.game_id == proof.game:
        sheet = seen.sheet[: len(match.sheet)]
        if sheet != match.sheet or seen.view.rules != match.rules:
            return game, verdict(FAILED, words.OTHER_SCORES_SHOWN())
    if witness.commitments is None or proof.values[witness.seat] != value:
        return game, verdict(PARTLY, words.SHUFFLED_WITHOUT_YOU())
    if any(p and not v for p, v in zip(witness.commitments, proof.values, strict=True)):
        return game, verdict(PARTLY, words.SHARE_UNUSED())
    if others := match.rules.hand_size + (match.hand.direction != "hold") - witness.moves:
        return game, verdict(PARTLY, words.ROBOT_MOVED(others))
    return game, verdict(FAIR, words.ALL_WELL())


def _carried_over(match: Match, witness: Witness, earlier: Match | None) -> tuple[str, str]:
    """A hand that an earlier host dealt has no shuffle to show, but the guest may remember it."""
    if witness.commitments or witness.moves:
        return FAILED, words.WITHHELD()
    index = len(match.hands) - 1
    if earlier is None or index >= len(earlier.sheet):
        return PARTLY, words.FROM_AN_EARLIER_HOST()
    if earlier.hands[index] != match.hand:
        return FAILED, words.NOT_AS_PLAYED()
    return FAIR, words.AS_PLAYED()


def _unfair_deal(deal: int, values: BySeat, match: Match, witness: Witness, host: Seat) -> str:
    promises = witness.commitments
    if promises and len(promises) != len(values):
        return words.OTHER_VALUE()
    for seat, promise in enumerate(promises or ()):
        # The host knows every value first, so it may never withdraw its own.
        if (values[seat] or seat == host) and promise != commitment(deal, seat, values[seat] or ""):
            return words.OTHER_VALUE()
    return "" if match.hand.deal == deal_from(values, match.rules) else words.OTHER_DEAL()
