"""Cards as people type them. The text is read token by token, and two readings are refused."""

import re

from hearts.game.cards import (
    RANK_CODES,
    RANK_NAMES,
    SUIT_CODES,
    SUIT_NAMES,
    Cards,
    parse_cards,
    plain_spelling,
)
from hearts.game.errors import MalformedError, quoted

MAX_CHARACTERS = 20_000  # room for a pasted PBN game with its tags and commentary

RANK, SUIT = f"[{RANK_CODES}]", f"[{SUIT_CODES}]"
# Punctuation, bullets, Markdown's marks and the lines of a box.
FILLER = r"""[\s,;:/|\[\](){}"'“”‘’`*_+>#=•·∙◦‣⁃\uf0b7─-◿←-⇿✀-❣❥-➿★☆☐☑−–—-]+"""
COMPASS = r"(?:north|south)[ -]?(?:east|west)|north|south|east|west"

_KNOWN_LABEL = rf"""(?ix)
    (?:{COMPASS}|[ns][ew]|[new])\b (?:['’]s)? (?:[ ](?:hand|cards|holds|has)\b)?
    (?:[ ]?\([^()\n♣♦♥♠]*[b-z]{{2}}[^()\n♣♦♥♠]*\)(?=[*_ ]*(?::|$|\r?\n)))?  # a remark in brackets
    | (?:(?:my|your|the)[ ])? (?:hand|cards|holding|player|seat)\b (?:[ ](?:is|was|are)\b)?
    (?:[ ]\#?\d+(?=[*_ ]*(?::|$|\r?\n)))?  # its number
    | (?:i|you)[ ](?:hold|held|have|had)\b
"""
# Counts such as "Spades (3):" and "(13 cards)", which would pass for ranks.
_COUNT = r"(?i)\(\d+\)(?=[*_ ]*:| +[\dtjqka])|\(\d+ (?:cards?|points?|hcp)\)"
_WORDS = {
    **{name.upper(): rank for name, rank in zip(RANK_NAMES, RANK_CODES, strict=True)},
    **{name.upper(): name[0].upper() for name in SUIT_NAMES},
    **{name[:-1].upper(): name[0].upper() for name in SUIT_NAMES},
    **dict.fromkeys(("THE", "AND", "VOID", "NONE"), ""),
}


def parse_hand(text: str) -> Cards:
    """Read cards as `QS 10h`, `♠AQ4 ♥109`, `queen of spades` or `AQ4.T9..532`, after any label."""
    rest = split_label(text)[1]
    # Letters after a symbol's ranks, as in `♥J1098d`, leave no way to tell where one suit ends.
    if mixed := re.search(r"(?i)[♣♦♥♠♧♢♡♤❤]\W?[\dtjqka]{2,26}[cdhs](?![a-z])", rest):
        raise MalformedError("typed_two_readings", found=quoted(mixed[0]))
    return _read(_on_one_line(rest))


def split_label(text: str) -> tuple[str, str]:
    """Return a hand's label, such as `North` or `My hand`, and the text of its cards."""
    check_length(text)
    text = re.sub(_COUNT, "", without_numbering(text))
    labels: list[str] = []
    while len(labels) < 3:
        start = re.sub(f"^{FILLER}", "", text.lstrip("\ufeff"))
        if not (label := _label_of(start)):
            break
        labels.append(label)
        text = start[len(label) :].lstrip(" *_").removeprefix(":")
    return " ".join(labels), text


def without_numbering(text: str) -> str:
    """Drop the `1.`, `2.` of a numbered list, and the `o` that word processors use as a bullet."""
    is_numbered = re.search(r"(?m)^[ \t]*1[.)]\s", text)
    return re.sub(rf"(?m)^[ \t]*(?:o{'|[0-9]+[.)]' * bool(is_numbered)})[ \t]", "", text)


def as_letters(text: str) -> str:
    """Spell ranks and suits as single capitals, however they were written."""
    return re.sub("[A-Z]+", lambda word: _WORDS.get(word[0], word[0]), plain_spelling(text))


def is_card_word(word: str) -> bool:
    return re.fullmatch(f"(?:{RANK}|{SUIT})*|OF", as_letters(word)) is not None


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise MalformedError("text_too_long", limit=MAX_CHARACTERS)


def _on_one_line(text: str) -> str:
    return re.sub(rf" OF (?={SUIT}\b)", "", " ".join(as_letters(text).split()))


def _label_of(text: str) -> str:
    """The label with which a text starts, if any. An unknown one needs its colon."""
    if re.match(r"(?i)s[*_ ]*:|s\s+[s♠♤](?![a-z])", text):
        return text[0] * _means_south(_on_one_line(text))
    if any_label := re.match(r"(\w[\w '’.()#-]{0,39}?)[*_ ]*:(.*)", text, re.DOTALL):
        words = re.findall(r"\w+(?:['’]s)?", any_label[1])
        cards = [word for word in words if is_card_word(word) and as_letters(word)]
        # Ash and Jack are names, though their letters could be cards.
        if re.fullmatch("Jack|[ACDHJKQST][acdhjkqst]{2,}", any_label[1]):
            return any_label[1]
        if all(word.isdecimal() for word in cards) and not is_card_word(words[0]):
            # A misspelt suit is no label: the ranks after it would fall to the next suit.
            rest = re.sub(FILLER, "", as_letters(any_label[2]))
            if ":" not in any_label[2] or not re.match(RANK, rest):
                return any_label[1]
    known = re.match(_KNOWN_LABEL, text)
    return known[0] if known else ""


def _means_south(letters: str) -> bool:
    """Whether the `S` at the start is the seat, and not the suit."""
    rest = letters[1:].lstrip(" *_").removeprefix(":")
    first = re.sub(FILLER, "", rest)[:1]
    if first == "S":
        return True
    if ":" in rest or first in ("", "H"):
        return False
    try:
        as_south = _read(rest)
    except MalformedError:
        return False
    if re.search(SUIT, rest) and _read(letters) != as_south:
        raise MalformedError("typed_label")
    return True


def _read(letters: str) -> Cards:
    if stray := re.search(f"[^.{RANK_CODES}{SUIT_CODES}]", re.sub(FILLER, "", letters)):
        raise MalformedError("typed_stray", found=quoted(stray[0]))
    if re.search(SUIT, letters):
        holdings = _holdings(re.sub(FILLER, " ", letters).replace(".", " ").split())
    else:
        groups = re.sub(FILLER, "", letters).split(".")
        if len(groups) != 4 and groups != [""]:
            raise MalformedError("typed_no_suits")
        holdings = list(zip("SHDC", groups, strict=False))
    return parse_cards([rank + suit for suit, ranks in holdings for rank in ranks])


def _holdings(tokens: list[str]) -> list[tuple[str, str]]:
    """Suits with their ranks. Loose ranks go with the suit before or after; it cannot be both."""
    holdings: list[tuple[str, str]] = []
    heading = loose = ""
    for token in tokens:
        if re.fullmatch(f"(?:{RANK}+{SUIT}+)+", token):
            pairs = re.findall(f"({RANK}+)({SUIT})", token)
            if loose and heading not in ("", pairs[0][1]):
                raise MalformedError("typed_two_readings", found=quoted(f"{loose} {token}"))
            holdings += [(pairs[0][1], loose), *((suit, ranks) for ranks, suit in pairs)]
            heading = loose = ""
            continue
        for part in re.findall(f"{RANK}+|{SUIT}", token):
            if part not in SUIT_CODES:
                loose += part
            elif loose and not heading:
                if re.match(f"{SUIT}{RANK}+$", token):
                    raise MalformedError("typed_two_readings", found=quoted(f"{loose} {token}"))
                holdings.append((part, loose))
                loose = ""
            else:
                # In `♣2 3 ♦`, the three may be a club or a diamond.
                begun = (suit == heading and ranks for suit, ranks in holdings)
                if loose and token == part and any(begun):
                    raise MalformedError("typed_two_readings", found=quoted(f"{loose} {token}"))
                holdings.append((heading, loose))
                heading, loose = part, ""
        if heading and token.strip(RANK_CODES):
            holdings.append((heading, loose))  # ranks that touch their suit are not loose
            loose = ""
    if loose and not heading:
        raise MalformedError("typed_last_card", rank=loose[-1])
    # A last suit with nothing after it is a void, unless it has cards elsewhere.
    is_bare = heading and tokens[-1].endswith(heading)
    if is_bare and any(suit == heading and ranks for suit, ranks in holdings):
        raise MalformedError("typed_two_readings", found=quoted(tokens[-1]))
    return [*holdings, (heading, loose)]
