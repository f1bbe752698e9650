"""Deals as people type them: four hands, or a PBN deal string."""

import re
from collections.abc import Sequence

from hearts.game.cards import (
    DECK,
    RANK_CODES,
    SUIT_CODES,
    Cards,
    parse_cards,
    plain_spelling,
    spoken,
)
from hearts.game.deal import Deal
from hearts.game.errors import MalformedError, quoted
from hearts.game.rules import SEATS
from hearts.records.record import SEAT_NAMES

MAX_CHARACTERS = 20_000  # room for a pasted PBN game with its tags and commentary

_PBN_SUITS = "SHDC"
_PBN_SEATS = "SWNE"  # our seats 0 to 3
_FILLER = re.compile(r"""[\s,;:/|\[\]"'“”‘’–—-]+""")
_DEAL_TAG = re.compile(r"""\[\s*DEAL\s*["“]([^"”]*)["”]""")


def parse_hand(text: str) -> Cards:
    """One hand, as `QS 10h`, as `♠AQ4 ♥109`, or in PBN's suit order as `AQ4.T9..532`."""
    _check_length(text)
    letters = _FILLER.sub("", plain_spelling(text))
    if stray := re.search(f"[^.{RANK_CODES}{SUIT_CODES}]", letters):
        raise MalformedError(f"{quoted(stray[0])} is neither a rank nor a suit")
    if not letters:
        return 0
    if not re.search(f"[{SUIT_CODES}]", letters):
        groups = letters.split(".")
        if len(groups) != 4:
            raise MalformedError("name each card's suit, or put three dots between the four suits")
        holdings = list(zip(_PBN_SUITS, groups, strict=True))
    else:
        letters = letters.replace(".", "")
        if letters[0] in SUIT_CODES:
            holdings = re.findall(f"([{SUIT_CODES}])([{RANK_CODES}]*)", letters)
        elif letters[-1] in SUIT_CODES:
            pairs = re.findall(f"([{RANK_CODES}]*)([{SUIT_CODES}])", letters)
            holdings = [(suit, ranks) for ranks, suit in pairs]
        else:
            raise MalformedError(f"the last card, {letters[-1]}, has no suit")
    return parse_cards([rank + suit for suit, ranks in holdings for rank in ranks])


def parse_hands(texts: Sequence[str], names: Sequence[str] = SEAT_NAMES) -> Deal:
    """Four hands by seat. One may be left empty, and gets the remaining cards."""
    hands: list[Cards] = []
    for text, name in zip(texts, names, strict=True):
        try:
            cards = parse_hand(text)
        except MalformedError as error:
            raise MalformedError(f"{name}: {error}") from None
        for other, other_name in zip(hands, names, strict=False):
            if both := cards & other:
                card = spoken(both.bit_length() - 1)
                raise MalformedError(f"the {card} is in two hands: {other_name} and {name}")
        if cards and cards.bit_count() != 13:
            raise MalformedError(f"{name}: {cards.bit_count()} cards, where a hand has 13")
        hands.append(cards)
    if hands.count(0) > 1:
        raise MalformedError("give at least three hands; the fourth gets the remaining cards")
    return tuple(cards or DECK ^ sum(hands) for cards in hands)


def parse_pbn(text: str) -> Deal:
    """`N:AKQ.JT9.876.5432 …`, bare or inside a `[Deal "…"]` tag. South is seat 0."""
    _check_length(text)
    plain = plain_spelling(text)
    tags = _DEAL_TAG.findall(plain)
    if len(tags) > 1:
        raise MalformedError(f"the text holds {len(tags)} deals; paste one")
    found = re.fullmatch(r"""[\s"“]*([NESW])\s*:([^"”]*)[\s"”]*""", tags[0] if tags else plain)
    if not found:
        raise MalformedError(
            "a PBN deal starts with the first hand's seat, like N:AKQ.JT9.876.5432"
        )
    hands = found[2].split()
    if len(hands) != 4:
        hands = re.sub(r" ?\. ?", ".", " ".join(hands)).split()
    if len(hands) != 4:
        raise MalformedError(f"a PBN deal has four hands with spaces between, not {len(hands)}")
    first = _PBN_SEATS.index(found[1])
    return parse_hands([hands[(seat - first) % 4] for seat in SEATS])


def _check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise MalformedError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")
