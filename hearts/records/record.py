"""The record: a game as its rules, deals, passes and plays. Reading one replays it."""

from typing import NamedTuple

from hearts.game.actions import PassCards, Phase, PlayCard
from hearts.game.cards import Cards, code, codes, parse_card, parse_cards
from hearts.game.errors import HeartsError, IllegalError, MalformedError, placed, quoted, within
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rules import STANDARD, Rules
from hearts.records import fields
from hearts.records.files import MEGABYTE, check_format

FORMAT = "hearts-record"
VERSION = 1
MAX_BYTES = 5 * MEGABYTE  # a game to 500, indented and in UTF-16, is under 1 MB

_NAMES = {
    3: ("South", "West", "East"),
    4: ("South", "West", "North", "East"),
    5: ("South", "West", "Northwest", "Northeast", "East"),
    6: ("South", "Southwest", "Northwest", "North", "Northeast", "Southeast"),
}


def seat_names(seats: int) -> tuple[str, ...]:
    """The players of a record that names none."""
    return _NAMES[seats]


class Record(NamedTuple):
    match: Match
    players: tuple[str, ...] = ()  # none, for the seats' own names

    def to_json(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": self.match.rules.to_json(),
            "players": list(self.players or seat_names(self.match.rules.seats)),
            **({"totals": list(self.match.start)} if self.match.start else {}),
            "hands": [hand_to_json(hand) for hand in self.match.hands],
        }

    @classmethod
    def from_json(cls, data: object) -> "Record":
        data = check_format(data, FORMAT, VERSION)
        fields.check_spelling(data, ("rules", "players", "totals", "hands"))
        rules = STANDARD if data.get("rules") is None else Rules.from_json(data["rules"])
        match = fields.field(data, "totals", _with_totals, rules, default=Match(rules))
        for hand in fields.field(data, "hands", fields.sequence):
            match = replay_hand(match, hand)
        return cls(match, _read_players(data.get("players"), rules.seats))


def hand_to_json(hand: Hand) -> dict[str, object]:
    return {
        "deal": [codes(cards) for cards in hand.deal],
        "passes": [codes(hand.passed(seat)) for seat in range(hand.rules.seats)],
        "plays": [code(card) for _, card in hand.board.plays],
    }


def replay_hand(match: Match, data: object) -> Match:
    """Add a recorded hand to `match`. A refusal names the hand, trick, card and rule."""
    number, seats = len(match.hands) + 1, match.rules.seats
    with within("in_hand", hand=number):
        data = fields.mapping(data)
        fields.check_spelling(data, ("deal", "passes", "plays"))
        if len(match.hands) > len(match.sheet):
            raise IllegalError("hand_unfinished", hand=number - 1)
    with within("in_hand_key", hand=number, key="deal"):
        match = match.deal(_sets(data.get("deal"), seats), past_the_longest=True)
    with within("in_hand_key", hand=number, key="passes"):
        passes = () if data.get("passes") in (None, []) else _sets(data["passes"], seats)
    for seat, cards in enumerate(passes):
        if cards:
            with within("in_pass", hand=number, seat=seat, cards=fields.written(cards)):
                match = match.act(seat, PassCards(cards))
    with within("in_hand_key", hand=number, key="plays"):
        plays = fields.sequence(data.get("plays", []))
    for index, text in enumerate(plays):
        match = _replay_card(match, text, hand=number, trick=index // seats + 1)
    return match


def _replay_card(match: Match, text: object, **place: int) -> Match:
    try:
        card = parse_card(text)
    except HeartsError as error:
        raise placed(error, "in_trick", **place) from None
    hand = match.hand
    if hand.phase is not Phase.PLAYING:
        cause = IllegalError("hand_over" if hand.phase is Phase.OVER else "still_passing")
        raise placed(cause, "in_trick_card", card=card, **place)
    seat = hand.to_act[0]
    try:
        return match.act(seat, PlayCard(card))
    except HeartsError as error:
        raise placed(error, "in_play", seat=seat, card=card, **place) from None


def _with_totals(totals: object, rules: Rules) -> Match:
    return Match.from_totals(rules, fields.each(fields.score, totals, rules.seats))


def _sets(data: object, seats: int) -> tuple[Cards, ...]:
    if not isinstance(data, list) or len(data) != seats:
        raise MalformedError("expected_hands", seats=seats, found=quoted(data))
    return tuple(parse_cards(cards) for cards in data)


def _read_players(data: object, seats: int) -> tuple[str, ...]:
    if data is None:
        return seat_names(seats)
    if not (isinstance(data, list) and [type(name) for name in data] == [str] * seats):
        raise MalformedError("expected_names", seats=seats, found=quoted(data))
    return tuple(data)
