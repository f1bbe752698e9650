"""Finding the hands in a text that holds a whole deal: a compass diagram, columns or a list."""

import re
from collections.abc import Iterator, Sequence

from hearts.game.errors import MalformedError
from hearts.records.typed import (
    COMPASS,
    FILLER,
    RANK,
    SUIT,
    as_letters,
    is_card_word,
    split_label,
    without_numbering,
)

_READING_ORDER = ("North", "West", "East", "South")  # of a diagram
# What bridge diagrams print in a corner.
_NOTES = re.compile(
    r"(?i)\b(?:dealer|dlr|vul|vulnerable|board)\b[:. ]+[\w/-]+|\b[\w/-]{1,20} (?:deals|vul\w*)\b\.?"
)


def hands_in(text: str, hand_size: int, labels: Sequence[str] = ()) -> list[str]:
    """Return the text of each hand, with its label. `labels` are seats' names besides the compass.

    Titles and remarks are left out. That loses no card unseen, since every hand is counted later.
    """
    text = _NOTES.sub(lambda note: " " * len(note[0]), without_numbering(text))
    names = "|".join([COMPASS, *(re.escape(name) for name in labels if not is_card_word(name))])
    lines = text.expandtabs().splitlines()
    rows = [_holdings(re.sub(rf"(?i)\b(?:{names})\b", " ", line)) for line in lines]
    if sum(len(row) > 1 for row in rows) > 2:
        return _side_by_side(rows, re.findall(rf"(?i)\b(?:{names})\b", text))
    return _one_after_another(lines, hand_size, names)


def _holdings(line: str) -> list[str]:
    """The holdings of a line that shows one suit, for one hand or several: `S AK72    S QJT`."""
    letters = re.sub(r"\b[NEW]\b", " ", re.sub(FILLER, " ", as_letters(line)))
    if not re.fullmatch(rf" *{SUIT}(?:{SUIT}|{RANK}| )*", letters):
        return []
    found = [part.strip() for part in re.findall(f"{SUIT}(?:{RANK}| )*", letters)]
    # A lone S among another suit's holdings is part of a drawn compass.
    found = [part for part in found if part != "S" or part[0] == found[0][0]]
    return found if all(part[0] == found[0][0] for part in found) else []


def _side_by_side(rows: list[list[str]], labels: list[str]) -> list[str]:
    bands: list[list[list[str]]] = []  # each holds the rows of hands that stand side by side
    for row in filter(None, rows):
        band = bands[-1] if bands else []
        if band and len(band[0]) == len(row) and all(row[0][0] != old[0][0] for old in band):
            band.append(row)
        else:
            bands.append([row])
    bands = [band for band in bands if re.search(RANK, "".join(map("".join, band)))]
    hands = [" ".join(column) for band in bands for column in zip(*band, strict=True)]
    if len(labels) != len(hands):
        if [len(band[0]) for band in bands] != [1, 2, 1]:
            raise MalformedError("typed_diagram")
        labels = list(_READING_ORDER)
    return [f"{label}: {hand}" for label, hand in zip(labels, hands, strict=True)]


def _one_after_another(lines: list[str], hand_size: int, names: str) -> list[str]:
    hands: list[str] = []
    indents: list[int] = []
    waiting = heading = ""  # text without ranks, and a label, for the cards that come next
    held = hand_size
    for piece in _pieces(lines, names):
        label, cards = split_label(piece)
        is_seat = re.search(rf"(?i)\b(?:{names}|[nsew]|[ns][ew])\b", label)
        has_suits = re.search(rf"{SUIT}|\.", as_letters(cards))
        if _is_prose(cards) or (label and not is_seat and not has_suits):
            # Between two hands, it can only be the next one's label.
            if hands and held >= hand_size and not heading:
                heading = " ".join(re.findall(r"\w+", piece))[:39]
            continue
        heading = label or heading
        if not (ranks := len(re.findall(RANK, re.sub(r"\bOF\b", "", as_letters(cards))))):
            waiting = f"{waiting * (not label)} {cards}"
            continue
        if heading or held >= hand_size:
            hands.append(f"{heading}:" * bool(heading))
            indents.append(len(piece) - len(piece.lstrip()))
            held = 0
        hands[-1] += f"{waiting} {cards}\n"
        waiting, heading, held = "", "", held + ranks
    if len(hands) == 4 and indents[1] < indents[0] < indents[2] > indents[3] > indents[1]:
        labelled = zip(_READING_ORDER, hands, strict=True)
        return [hand if split_label(hand)[0] else f"{seat}: {hand}" for seat, hand in labelled]
    return hands


def _pieces(lines: list[str], names: str) -> Iterator[str]:
    """Each line, cut before any seat's label within it."""
    for line in lines:
        starts = [found.start() for found in re.finditer(rf"(?i)\b(?:{names}|[nsew])[*_ ]*:", line)]
        cuts = [start for start in starts if re.search(r"\w", line[:start])]
        for start, end in zip([0, *cuts], [*cuts, len(line)], strict=True):
            yield line[start:end]


def _is_prose(text: str) -> bool:
    """Whether a line is words. One that starts as a suit's holding is cards, if with a slip."""
    words = re.findall(r"[^\W\d_]{3,}", text)
    starts_as_cards = re.match(rf"(?i)\W*(?:[♣♦♥♠]|{SUIT}\b|{RANK}{SUIT}\b)", text)
    return not starts_as_cards and not all(map(is_card_word, words))
