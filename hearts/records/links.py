"""A game, or a position in one, packed small enough for a link's fragment.

The bytes, in URL-safe base64: version, kind, seat, the hand to open at (two bytes), the length of a
JSON header (two bytes) and that header, the hands, and a CRC-32 of all that. A hand is each card's
owner in two bits (13 bytes), a count, and then that many cards: those passed, then those played.
"""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple
from zlib import crc32

from hearts.game.cards import cards_in, code, codes, mask_of
from hearts.game.errors import HeartsError, MalformedError
from hearts.game.hand import Hand
from hearts.game.rules import SEATS, Seat
from hearts.records import record
from hearts.records.files import check_version, parse_json
from hearts.records.record import Record

VERSION = 1
MAX_CHARACTERS = 32_000  # some 300 hands
KINDS = ("game", "hand", "position")
_DAMAGED = "the link is damaged or cut short"


class Shared(NamedTuple):
    """A hand's link also holds the hands before it, which decide its pass and its totals."""

    kind: str
    record: Record
    seat: Seat
    hand_index: int


def encode(shared: Shared) -> str:
    match, players = shared.record
    header = json.dumps([match.rules.to_json(), players], separators=(",", ":")).encode()
    data = bytes([VERSION, KINDS.index(shared.kind), shared.seat])
    data += shared.hand_index.to_bytes(2, "big") + len(header).to_bytes(2, "big") + header
    data += b"".join(map(_packed_hand, match.hands))
    return urlsafe_b64encode(data + crc32(data).to_bytes(4, "big")).decode().rstrip("=")


def decode(text: str) -> Shared:
    if len(text) > MAX_CHARACTERS:
        raise MalformedError(f"the link is longer than the limit of {MAX_CHARACTERS:,} characters")
    text = text.strip().rstrip(".,;:!?)>=")  # what a sentence leaves stuck to a link
    if not re.fullmatch(r"[\w-]{16,}", text, re.ASCII) or len(text) % 4 == 1:
        raise MalformedError(_DAMAGED)
    data = urlsafe_b64decode(text + "==")
    data, checksum = data[:-4], data[-4:]
    if crc32(data).to_bytes(4, "big") != checksum:
        raise MalformedError(_DAMAGED)
    check_version(data[0], "link", VERSION)
    start = 7 + int.from_bytes(data[5:7], "big")
    header = parse_json(data[7:start].decode(errors="replace"))
    if data[1] >= len(KINDS) or data[2] > 3 or not isinstance(header, list) or len(header) != 2:
        raise MalformedError(_DAMAGED)
    document = {"format": record.FORMAT, "version": 1, "rules": header[0], "players": header[1]}
    try:
        game = Record.from_json(document | {"hands": _unpacked_hands(data[start:])})
    except HeartsError as error:
        raise MalformedError(f"the link's game is not valid: {error}") from None
    hand_index = int.from_bytes(data[3:5], "big")
    if hand_index >= len(game.match.hands):
        raise MalformedError(_DAMAGED)
    return Shared(KINDS[data[1]], game, data[2], hand_index)


def _packed_hand(hand: Hand) -> bytes:
    owners = sum(seat << 2 * card for seat in SEATS for card in cards_in(hand.deal[seat]))
    passed = cards_in(sum(hand.passes))
    # The top bit tells a passed card from a played one.
    cards = [card | 0x80 for card in passed] + [card for _, card in hand.board.plays]
    return owners.to_bytes(13, "little") + bytes([len(cards), *cards])


def _unpacked_hands(data: bytes) -> list[object]:
    hands: list[object] = []
    while data:
        if len(data) < 14 or len(data) < 14 + data[13]:
            raise MalformedError("a hand is cut short")
        owners, cards = int.from_bytes(data[:13], "little"), data[14 : 14 + data[13]]
        if any(card & 0x7F >= 52 for card in cards):
            raise MalformedError("a card is not in the deck")
        deal = [mask_of(c for c in range(52) if owners >> 2 * c & 3 == seat) for seat in SEATS]
        passed = mask_of(card & 0x7F for card in cards if card & 0x80)
        hands.append(
            {
                "deal": [codes(held) for held in deal],
                "passes": [codes(held & passed) for held in deal],
                "plays": [code(card) for card in cards if card < 0x80],
            }
        )
        data = data[14 + len(cards) :]
    return hands
