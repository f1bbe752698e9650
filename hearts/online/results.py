"""How each hand of a game ended, and the score sheet and the records that follow from that."""

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from hearts.game.cards import CardId
from hearts.game.errors import IllegalError
from hearts.game.match import Match, Row
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores, next_totals
from hearts.online.group import Work
from hearts.online.identity import PersonId
from hearts.records import fields
from hearts.records.fields import Json
from hearts.records.record import replay_hand
from hearts.storage.settings import clean_name

# What a page can be caught at.
SHUFFLE, SWAP, FALSE_KEY, TWO_STORIES = "shuffle", "swap", "false_key", "two_stories"
FALSE_ALARM, UNREADABLE, BAD_PASS, OPENING = "false_alarm", "unreadable", "bad_pass", "opening"
NOT_HELD, REVOKE, STEERED, NOT_SETTLED = "not_held", "revoke", "steered", "not_settled"
WITHHELD = "withheld"
FAULTS = (
    *(SHUFFLE, SWAP, FALSE_KEY, TWO_STORIES, FALSE_ALARM, UNREADABLE),
    *(BAD_PASS, OPENING, NOT_HELD, REVOKE, STEERED, NOT_SETTLED, WITHHELD),
)
# A hand that is lost has no row on the sheet: it is dealt again.
CHECKED, UNCHECKED, FORFEITED, LOST = OUTCOMES = ("checked", "unchecked", "forfeited", "lost")


class Fault(NamedTuple):
    person: PersonId
    name: str
    seat: Seat  # the person's own, which pays for it
    code: str
    card: CardId | None = None

    @classmethod
    def from_json(cls, data: object) -> "Fault":
        person, name, seat, code, card = fields.sequence(data, 5)
        return cls(
            fields.hexadecimal(person),
            read_name(name),
            fields.seat(seat, 6),
            fields.one_of(code, FAULTS),
            fields.optional(lambda value: fields.number(value, 0, 51), card),
        )


class HandOutcome(NamedTuple):
    kind: str
    scores: Scores = ()
    shooter: Seat | None = None
    hand: Json | None = None  # as in a record, if it was checked
    fault: Fault | None = None

    @classmethod
    def forfeit(cls, fault: Fault, rules: Rules) -> "HandOutcome":
        """The cheat's side scores a moon's worth, and the others nothing."""
        side = rules.side(fault.seat)
        scores = tuple(rules.moon_points * (seat in side) for seat in range(rules.seats))
        return cls(FORFEITED, scores, fault=fault)

    @classmethod
    def from_json(cls, data: object, rules: Rules) -> "HandOutcome":
        kind, scores, shooter, hand, fault = fields.sequence(data, 5)
        return cls(
            fields.one_of(kind, OUTCOMES),
            fields.each(fields.score, scores, 0 if kind == LOST else rules.seats),
            fields.optional(lambda seat: fields.seat(seat, rules.seats), shooter),
            fields.mapping(hand) if kind == CHECKED else None,
            Fault.from_json(fault) if kind == FORFEITED else None,
        )


def read_name(data: object) -> str:
    return clean_name(fields.text(data), "Guest")


def sheet_of(results: Sequence[HandOutcome], rules: Rules) -> tuple[Row, ...]:
    rows, totals = [], rules.zeros
    for result in results:
        totals = next_totals(totals, result.scores, rules)
        rows.append(Row(result.scores, totals, result.shooter))
    return tuple(rows)


def totals_of(results: Sequence[HandOutcome], rules: Rules) -> Scores:
    return sheet_of(results, rules)[-1].totals if results else rules.zeros


def match_from(results: Sequence[HandOutcome], rules: Rules) -> Match:
    """A game with no hands yet, which goes on from these results. Raises if they end it."""
    played = len(results)
    if rules.hands and played >= rules.hands:
        raise IllegalError("game_over")
    if played:
        rules = rules.starting_with(played)._replace(hands=rules.hands and rules.hands - played)
    return Match.from_totals(rules, totals_of(results, rules))


def matches_of(results: Sequence[HandOutcome], rules: Rules) -> Work[list[Match]]:
    """The game as records. A hand with no cards on record ends one, and the next has its totals."""
    matches: list[Match] = []
    for start, first in enumerate(results):
        if first.hand and not (start and results[start - 1].hand):
            with contextlib.suppress(IllegalError, ValueError):
                matches.append(match_from(results[:start], rules))
                for result in results[start:]:
                    if not result.hand:
                        break
                    matches[-1] = replay_hand(matches[-1], result.hand)
                    yield
    return [match for match in matches if match.hands]
