"""The record: a game as its rules, deals, passes and plays. Reading one replays it."""

from typing import NamedTuple

from hearts.game.cards import Cards, code, codes, parse_card, parse_cards
from hearts.game.errors import HeartsError, IllegalError, MalformedError, quoted
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.records.files import MEGABYTE, check_format

FORMAT = "hearts-record"
VERSION = 1
MAX_BYTES = 5 * MEGABYTE  # a game to 500, indented and in UTF-16, is under 1 MB
SEAT_NAMES = ("South", "West", "North", "East")


class Record(NamedTuple):
    match: Match
    players: tuple[str, ...] = SEAT_NAMES

    def to_json(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": self.match.rules.to_json(),
            "players": list(self.players),
            "hands": [hand_to_json(hand) for hand in self.match.hands],
        }

    @classmethod
    def from_json(cls, data: object) -> "Record":
        fields = check_format(data, FORMAT, VERSION)
        rules = fields.get("rules")
        match = Match(Rules() if rules is None else Rules.from_json(rules))
        hands = fields.get("hands")
        if not isinstance(hands, list):
            raise MalformedError(f'"hands" must be a list, not {quoted(hands)}')
        for hand in hands:
            match = replay_hand(match, hand)
        return cls(match, _read_players(fields.get("players")))


def hand_to_json(hand: Hand) -> dict[str, object]:
    return {
        "deal": [codes(cards) for cards in hand.deal],
        "passes": [codes(cards) for cards in hand.passes],
        "plays": [code(card) for _, card in hand.board.plays],
    }


def replay_hand(match: Match, data: object) -> Match:
    """`match` with one more hand. A refusal names the hand, the trick, the card and the rule."""
    place = hand_place = f"hand {len(match.hands) + 1}"
    try:
        if not isinstance(data, dict):
            raise MalformedError(f"expected an object, not {quoted(data)}")
        if len(match.hands) > len(match.sheet):
            raise IllegalError(f"hand {len(match.hands)} is unfinished; only the last may be")
        place = f"{hand_place}, deal"
        match = match.deal(_four_sets(data.get("deal")))
        place = f"{hand_place}, passes"
        passes = data.get("passes")
        for seat, cards in enumerate(() if passes in (None, []) else _four_sets(passes)):
            if cards:
                place = f"{hand_place}, seat {seat} passes {' '.join(codes(cards))}"
                if match.hand.direction == "hold":
                    raise IllegalError("No cards are passed on a hold hand")
                match = match.act(seat, cards)
        place = f"{hand_place}, plays"
        plays = data.get("plays", [])
        if not isinstance(plays, list):
            raise MalformedError(f"expected a list of cards, not {quoted(plays)}")
        for index, text in enumerate(plays):
            place = f"{hand_place}, trick {index // 4 + 1}"
            card = parse_card(text)
            if match.hand.is_passing or match.hand.board.is_over:
                place += f", {code(card)}"
                raise IllegalError(
                    "The hand is over" if index else "Play starts when everyone has passed"
                )
            seat = match.hand.to_act[0]
            place += f", seat {seat} plays {code(card)}"
            match = match.act(seat, 1 << card)
    except HeartsError as error:
        raise type(error)(f"{place}: {error}") from None
    return match


def _four_sets(data: object) -> tuple[Cards, ...]:
    if not isinstance(data, list) or len(data) != 4:
        raise MalformedError(f"expected four lists of cards, one a seat, not {quoted(data)}")
    return tuple(parse_cards(cards) for cards in data)


def _read_players(data: object) -> tuple[str, ...]:
    if data is None:
        return SEAT_NAMES
    if not isinstance(data, list) or len(data) != 4 or not all(isinstance(n, str) for n in data):
        raise MalformedError(f'"players" must be a list of four names, not {quoted(data)}')
    return tuple(data)
