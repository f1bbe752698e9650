"""Deals as people type them: a text for each hand, or a PBN deal string."""

import re
from collections.abc import Sequence

from hearts.game.cards import Cards, plain_spelling
from hearts.game.deal import Deal
from hearts.game.errors import MalformedError, within
from hearts.game.rules import STANDARD, Rules
from hearts.records.record import seat_names
from hearts.records.typed import check_length
from hearts.records.typed import parse_hand as parse_hand

_PBN_SEATS = "SWNE"  # our seats 0 to 3
_DEAL_TAG = re.compile(r"""\[\s*DEAL\s*["“]([^"”]*)["”]""")


def parse_hands(texts: Sequence[str], names: Sequence[str] = (), rules: Rules = STANDARD) -> Deal:
    """The hands by seat. One may be left empty, and gets the remaining cards."""
    if len(texts) != rules.seats:
        raise MalformedError("deal_hands", wanted=rules.seats, found=len(texts))
    names = names or seat_names(rules.seats)
    hands: list[Cards] = []
    for text, name in zip(texts, names, strict=True):
        with within("in_typed_hand", name=name):
            cards = parse_hand(text)
            if removed := cards & ~rules.deck:
                raise MalformedError("card_removed", card=removed.bit_length() - 1)
        for other, first in zip(hands, names, strict=False):
            if both := cards & other:
                card = both.bit_length() - 1
                raise MalformedError("in_two_hands", card=card, first=first, second=name)
        if cards and cards.bit_count() != rules.hand_size:
            size = rules.hand_size
            raise MalformedError("typed_hand_size", name=name, n=cards.bit_count(), wanted=size)
        hands.append(cards)
    if rules.kitty_size and 0 in hands:
        raise MalformedError("typed_kitty_unknown")
    if hands.count(0) > 1:
        raise MalformedError("typed_too_few_hands", least=rules.seats - 1)
    return tuple(cards or rules.deck ^ sum(hands) for cards in hands)


def parse_pbn(text: str, rules: Rules = STANDARD, names: Sequence[str] = ()) -> Deal:
    """`N:AKQ.JT9.876.5432 …`, bare or inside a `[Deal "…"]` tag. South is seat 0."""
    check_length(text)
    if rules.seats != len(_PBN_SEATS):
        raise MalformedError("pbn_seats", seats=rules.seats)
    plain = plain_spelling(text)
    tags = _DEAL_TAG.findall(plain)
    if len(tags) > 1:
        raise MalformedError("pbn_several", found=len(tags))
    found = re.fullmatch(r"""[\s"“]*([NESW])\s*:([^"”]*)[\s"”]*""", tags[0] if tags else plain)
    if not found:
        raise MalformedError("pbn_start")
    hands = found[2].split()
    if len(hands) != 4:
        hands = re.sub(r" ?\. ?", ".", " ".join(hands)).split()
    if len(hands) != 4:
        raise MalformedError("pbn_hands", found=len(hands))
    first = _PBN_SEATS.index(found[1])
    return parse_hands([hands[(seat - first) % 4] for seat in range(4)], names, rules)
