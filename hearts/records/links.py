"""A game, or a position in one, packed small enough for a link's fragment.

The bytes, wrapped by `sealed`: version, kind, seat, the hand to open at (two bytes), the length of
a JSON header (two bytes) and that header, and the hands. A hand is each card's
owner in two bits (13 bytes), a count, and then that many cards: those passed, then those played.
The header holds the rules and the names. A link has the lowest version that can carry its game:
version 2 has three bits an owner (20 bytes), for other numbers of seats than four, and version 3
adds the owner 7 for a kitty's cards, and the totals before the first hand to the header.
"""

import json
from typing import NamedTuple

from hearts.game.cards import cards_in, code, codes, mask_of
from hearts.game.errors import HeartsError, MalformedError
from hearts.game.hand import Hand
from hearts.game.rules import Rules, Seat
from hearts.records import record
from hearts.records.files import check_version, parse_json
from hearts.records.record import Record
from hearts.records.sealed import seal, unseal

VERSION = 3
MAX_CHARACTERS = 140_000  # over 1,000 hands, and no game has more than 550
KINDS = ("game", "hand", "position")
_OWNER_BITS = {1: 2, 2: 3, 3: 3}  # by version
_KITTY = 7


class Shared(NamedTuple):
    """What a link holds. That of a hand has the hands before it, which decide its totals."""

    kind: str
    record: Record
    seat: Seat
    hand_index: int


def encode(shared: Shared) -> str:
    match = shared.record.match
    players = shared.record.players or record.seat_names(match.rules.seats)
    version = 3 if match.start or match.rules.kitty else 1 if match.rules.seats == 4 else 2
    parts = [match.rules.to_json(), players, *([match.start or None] if version == 3 else [])]
    header = json.dumps(parts, separators=(",", ":")).encode()
    data = bytes([version, KINDS.index(shared.kind), shared.seat])
    data += shared.hand_index.to_bytes(2, "big") + len(header).to_bytes(2, "big") + header
    data += b"".join(_packed_hand(hand, _OWNER_BITS[version]) for hand in match.hands)
    return seal(data)


def decode(text: str) -> Shared:
    """Read the game that `text` starts with, or raise `MalformedError` with the cause."""
    return unpacked(split(text)[0])


def split(text: str) -> tuple[bytes, str]:
    """Return the bytes of the game that `text` starts with, and the text after it."""
    if len(text) > MAX_CHARACTERS:
        raise MalformedError("link_too_long", limit=MAX_CHARACTERS)
    return unseal(text)


def unpacked(data: bytes) -> Shared:
    """Replay the game in a link's bytes."""
    check_version(data[0], "link", VERSION)
    start = 7 + int.from_bytes(data[5:7], "big")
    try:
        header = parse_json(data[7:start].decode(errors="replace"))
    except MalformedError as error:
        if error.code == "nested_too_deeply":
            raise MalformedError("in_link", cause=error) from None
        raise MalformedError("link_damaged") from None
    if data[1] >= len(KINDS) or not isinstance(header, list) or len(header) != 2 + (data[0] == 3):
        raise MalformedError("link_damaged")
    document = {"format": record.FORMAT, "version": 1, "rules": header[0], "players": header[1]}
    document["totals"] = header[2] if data[0] == 3 else None
    try:
        hands = _unpacked_hands(data[start:], Rules.from_json(header[0]), _OWNER_BITS[data[0]])
        game = Record.from_json(document | {"hands": hands})
    except HeartsError as error:
        raise MalformedError("in_link", cause=error) from None
    hand_index = int.from_bytes(data[3:5], "big")
    if hand_index >= len(game.match.hands) or data[2] >= game.match.rules.seats:
        raise MalformedError("link_damaged")
    return Shared(KINDS[data[1]], game, data[2], hand_index)


def _packed_hand(hand: Hand, bits: int) -> bytes:
    holdings = (*enumerate(hand.deal), (_KITTY, hand.kitty))
    owners = sum(owner << bits * card for owner, held in holdings for card in cards_in(held))
    passed = cards_in(sum(made.cards for made in hand.passes if made))
    # The top bit tells a passed card from a played one.
    cards = [card | 0x80 for card in passed] + [card for _, card in hand.board.plays]
    return owners.to_bytes(_owner_bytes(bits), "little") + bytes([len(cards), *cards])


def _owner_bytes(bits: int) -> int:
    return (52 * bits + 7) // 8


def _unpacked_hands(data: bytes, rules: Rules, bits: int) -> list[object]:
    hands: list[object] = []
    size, deck = _owner_bytes(bits), cards_in(rules.deck)
    while data:
        if len(data) <= size or len(data) <= size + data[size]:
            raise MalformedError("link_hand_cut")
        owners, cards = int.from_bytes(data[:size], "little"), data[size + 1 :][: data[size]]
        if any(card & 0x7F >= 52 for card in cards):
            raise MalformedError("link_card")
        deal = [
            mask_of(card for card in deck if (owners >> bits * card) % (1 << bits) == seat)
            for seat in range(rules.seats)
        ]
        passed = mask_of(card & 0x7F for card in cards if card & 0x80)
        hands.append(
            {
                "deal": [codes(held) for held in deal],
                "passes": [codes(held & passed) for held in deal],
                "plays": [code(card) for card in cards if card < 0x80],
            }
        )
        data = data[size + 1 + len(cards) :]
    return hands
