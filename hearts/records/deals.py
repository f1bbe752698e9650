"""Deals as people type them: a text for each hand, or one text for the whole deal."""

import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext

from hearts.game.cards import Cards, plain_spelling
from hearts.game.deal import Deal
from hearts.game.errors import MalformedError, quoted, within
from hearts.game.match import Match
from hearts.game.rules import STANDARD, Rules, Seat
from hearts.records import pbn
from hearts.records.layouts import hands_in
from hearts.records.record import Record, seat_names
from hearts.records.typed import COMPASS, MAX_CHARACTERS, check_length, parse_hand, split_label

_NAMES_NO_SEAT = (
    r"(?:(?:my|your|the) )?(?:hand|cards|holding|deal|dealt)(?: is| was| are)?|(?:i|you) h\w+"
)


def parse_hands(
    texts: Sequence[str],
    names: Sequence[str] = (),
    rules: Rules = STANDARD,
    *,
    compass: Sequence[str] = (),
    translate: Callable[[str], str] = str,
) -> Deal:
    """Read a text for each seat. One may be empty, and gets the remaining cards.

    A label seats its hand: a compass point, one of the players' `names`, or one of `compass`, the
    seats' own names in another language. `translate` turns that language's cards into English.
    """
    if len(texts) != rules.seats:
        raise MalformedError("deal_hands", wanted=rules.seats, found=len(texts))
    names = names or compass or seat_names(rules.seats)
    hands: list[Cards] = []
    for text, name in zip(seated_hands(texts, names, compass), names, strict=True):
        with within("in_typed_hand", name=name):
            cards = parse_hand(translate(text))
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


def parse_deal(
    text: str,
    names: Sequence[str] = (),
    rules: Rules = STANDARD,
    *,
    compass: Sequence[str] = (),
    translate: Callable[[str], str] = str,
) -> Deal:
    """Read a whole deal: PBN, a compass diagram, or hands one after another, as `parse_hands`."""
    boards = pbn.boards_in(text)
    if len(boards) > 1:
        raise MalformedError("pbn_several", found=len(boards))
    text = boards[0]["DEAL"] if boards else re.sub(r"(?i)^\s*(?:deal|pbn)\s*:", "", text)
    check_length(text)
    if boards or pbn.is_deal_string(text):
        return parse_hands(pbn.hands_of(text, rules.seats), names, rules, compass=compass)
    hands = hands_in(text, rules, [*names, *compass])
    if not hands:
        raise MalformedError("typed_no_deal")
    hands += [""] * (rules.seats - len(hands))
    return parse_hands(hands, names, rules, compass=compass, translate=translate)


def holds_deals(text: str) -> bool:
    """Whether a file's text is PBN or a typed deal, sound or not, rather than JSON or prose."""
    if '"format"' in text:
        return False
    if pbn.boards_in(text):
        return True
    if len(text) > MAX_CHARACTERS or text.lstrip().startswith("{"):
        return False
    # Most of a deal's words are cards; few of any other text's are.
    words = re.findall(r"[\w♣♦♥♠]+", text)
    ranks = [word for word in map(plain_spelling, words) if re.fullmatch("[2-9TJQKACDHS]+", word)]
    return len("".join(ranks)) >= 39 and 3 * len(ranks) > len(words)


def deals_in(text: str) -> list[dict[str, object]]:
    """Read a file that `holds_deals` as records: a standard game, just dealt, for each deal."""
    rules, seats = STANDARD, seat_names(4)
    boards = pbn.boards_in(text) or [{}]
    records = []
    for number, board in enumerate(boards, 1):
        with within("in_deal", number=number) if len(boards) > 1 else nullcontext():
            if board:
                check_length(board["DEAL"])
                deal = parse_hands(pbn.hands_of(board["DEAL"], rules.seats), seats, rules)
            else:
                deal = parse_deal(text, seats, rules)
        players = tuple(board.get(seat.upper(), "").strip("?# ") or seat for seat in seats)
        records.append(Record(Match(rules).deal(deal), players).to_json())
    return records


def seated_hands(texts: Sequence[str], names: Sequence[str], compass: Sequence[str]) -> list[str]:
    """Put the texts of cards in order of seat, by their labels. The others stay in place."""
    split = []
    for text, name in zip(texts, names, strict=True):
        with within("in_typed_hand", name=name):
            split.append(split_label(text))
    claims = _seats_named([label for label, _ in split], names, compass)
    given = [place for place, (_, cards) in enumerate(split) if cards.strip()]
    unlabelled = [place for place in given if claims[place] is None]
    free = [seat for seat in range(len(texts)) if seat not in claims]
    if len(unlabelled) == len(free) == 1:
        claims[unlabelled[0]] = free[0]
    seated = [""] * len(texts)
    for place in given:
        seat = place if (claim := claims[place]) is None else claim
        if seated[seat]:
            raise MalformedError("typed_seat_twice", name=names[seat])
        seated[seat] = split[place][1]
    return seated


def _seats_named(
    labels: Sequence[str], names: Sequence[str], compass: Sequence[str]
) -> list[Seat | None]:
    own = seat_names(len(labels))
    initials = ["".join(re.findall("^.|w(?=est)|e(?=ast)", name)) for name in own]
    known = {
        _key(name): seat
        for spellings in (initials, own, compass, names)
        for seat, name in enumerate(spellings)
    }
    numbers = {
        place: int(found[1])
        for place, label in enumerate(labels)
        if (found := re.fullmatch(r"(?i)(?:hand|player|seat) #?(\d)", label))
    }
    from_zero = 0 in numbers.values() or all(place == n for place, n in numbers.items())
    seats: list[Seat | None] = []
    for place, label in enumerate(labels):
        words = [label, *re.findall(rf"(?i)\b(?:{COMPASS})\b", label), *re.findall(r"^\w+", label)]
        seat = next((known[_key(word)] for word in words if _key(word) in known), None)
        if seat is None and place in numbers:
            seat = numbers[place] - (not from_zero)
        is_plain = not label or re.fullmatch(_NAMES_NO_SEAT, label, re.IGNORECASE)
        if seat not in range(len(labels)) and not is_plain:
            choices = ", ".join(compass or own)
            raise MalformedError("typed_unknown_seat", found=quoted(label), choices=choices)
        seats.append(seat if label else None)
    return seats


def _key(name: str) -> str:
    return re.sub(r"[\s-]", "", name).casefold()
