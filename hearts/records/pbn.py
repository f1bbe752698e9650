"""Portable Bridge Notation, in which card players exchange deals. Bids and plays are not read."""

import re

from hearts.game.cards import plain_spelling
from hearts.game.errors import MalformedError

_SEATS = "SWNE"  # our seats 0 to 3
# A tag, or a comment, in which a tag means nothing.
_TAG = re.compile(
    r"""\[[ \t]*(\w+)\s*["“]((?:\\.|[^"”\\]){0,1000})["”]|\{[^{}]*\}|(?:^%|;).*|(^[ \t]*$)""",
    re.MULTILINE,
)


def boards_in(text: str) -> list[dict[str, str]]:
    """Return the tags of each game that has a deal, by their names in capitals."""
    boards: list[dict[str, str]] = [{}]
    for found in _TAG.finditer("\n".join(text.splitlines())):
        name = (found[1] or "").upper()
        # A game ends at an empty line, or where its tags begin again.
        if "DEAL" in boards[-1] and (found[3] is not None or name in boards[-1]):
            boards.append({})
        if name:
            boards[-1][name] = re.sub(r'\\(["\\])', r"\1", found[2])
    return [board for board in boards if "DEAL" in board]


def is_deal_string(text: str) -> bool:
    """Whether a text is a deal without its tag: several dotted hands after one seat, or none."""
    plain = plain_spelling(text)
    starts_well = re.match(r"""[\s"“]*[NESW]\s*:""", plain) or len(plain.strip().splitlines()) == 1
    return bool(starts_well) and plain.count(":") < 2 and plain.count(".") > 5


def hands_of(deal: str, seats: int) -> list[str]:
    """Split `N:AKQ.JT9.876.5432 …` into the hands' texts by seat. South is seat 0."""
    if seats != len(_SEATS):
        raise MalformedError("pbn_seats", seats=seats)
    found = re.fullmatch(r"""[\s"“]*([NESW])\s*:([^"”]*)[\s"”]*""", plain_spelling(deal))
    if not found:
        raise MalformedError("pbn_start")
    # As it stands; wrapped in the middle of a hand; with spaces round its dots.
    readings = found[2], re.sub(r"[\r\n]", "", found[2]), re.sub(r"\s?\.\s?", ".", found[2])
    hands = next((one.split() for one in readings if len(one.split()) == 4), found[2].split())
    if len(hands) != 4:
        raise MalformedError("pbn_hands", found=len(hands))
    first = _SEATS.index(found[1])
    return [hands[(seat - first) % 4] for seat in range(4)]
