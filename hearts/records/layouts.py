"""Finding the hands in a text that holds a whole deal: a compass diagram, columns or a list."""

import re
from collections.abc import Iterator, Sequence

from hearts.game.errors import MalformedError
from hearts.game.rules import Rules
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
    r"|\b(?:opening )?lead ?:.*"
)


def hands_in(text: str, rules: Rules, labels: Sequence[str] = ()) -> list[str]:
    """Return the text of each hand, with its label. `labels` are seats' names besides the compass.

    Titles and remarks are left out. That loses no card unseen, since every hand is counted later.
    """
    text = _NOTES.sub(lambda note: " " * len(note[0]), without_numbering(text))
    compass = COMPASS if rules.seats > 4 else "north|south|east|west"  # "South West" is two
    own = [
        re.escape(name) for name in labels if len(as_letters(name)) > 2 or not is_card_word(name)
    ]
    names = "|".join([compass, *own])
    if own:  # a name that starts a line is a label, with or without its colon
        text = re.sub(rf"(?im)^(\W{{0,40}}(?:{'|'.join(own)}))(?=[ *]*\r?$| +[♣♦♥♠])", r"\1:", text)
    any_name, hand_size = re.compile(rf"(?i)\b(?:{names})\b"), rules.hand_size
    lines = text.replace("\t", " \t").expandtabs().splitlines()
    rows = [_holdings(any_name.sub(" ", line)) for line in lines]
    if sum(len(row) > 1 for row in rows) > 2:
        bare = [re.sub(r"\([^()]*\)", "", line) for line in lines]
        heads = [line for line in bare if not _is_prose(any_name.sub(" ", line))]
        return _side_by_side(rows, any_name.findall("\n".join(heads)))
    held = [line for line in lines if _ranks_in(line) >= hand_size]
    if [_ranks_in(line) // hand_size for line in held] == [1, 2, 1]:
        top, middle, bottom = held
        gap = max(re.finditer(r"\s+|$", middle.strip()), key=lambda found: len(found[0]))
        sides = middle.strip()[: gap.start()], middle.strip()[gap.end() :]
        return _as_a_diagram([top, *sides, bottom])
    return _one_after_another(lines, hand_size, names)


def _as_a_diagram(hands: list[str]) -> list[str]:
    """Label the hands that have no label by their places, in the order of reading."""
    placed = zip(_READING_ORDER, hands, strict=False)
    return [hand if split_label(hand)[0] else f"{seat}: {hand}" for seat, hand in placed]


def _ranks_in(text: str) -> int:
    words = re.findall(r"[^\W_]+", text)
    return len(re.findall(RANK, as_letters(" ".join(filter(is_card_word, words)))))


def _holdings(line: str) -> list[str]:
    """The holdings of a line that shows one suit, for one hand or several: `S AK72    S QJT`."""
    # A table names the suit once, and its row holds all of that suit.
    between = r"\s*\|\s*|\s\s+" if re.search(r"\||\S\s\s", line) else r"\s"
    cells = re.split(between, line.strip(" |"))
    suit = as_letters(cells[0]).strip(" *:")
    is_named_once = re.fullmatch(SUIT, suit) and len(re.findall(SUIT, as_letters(line))) == 1
    if is_named_once and 3 < len(cells) < 8 and _ranks_in(line) > 10:
        return [f"{suit} {cell}" for cell in cells[1:]]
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
        if [len(band[0]) for band in bands] not in ([1, 2, 1], [1, 2]):
            raise MalformedError("typed_diagram")
        labels = list(_READING_ORDER[: len(hands)])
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
        return _as_a_diagram(hands)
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
