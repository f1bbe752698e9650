"""The daily deal: four hands that are the same for everyone on a date, scored against par."""

import re
from collections.abc import Container, Generator, Mapping
from typing import NamedTuple

from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import MAX_TARGET, Rules
from hearts.robots import think

HANDS = 4  # one for each pass
LEVEL = "master"
RULES = Rules(target=MAX_TARGET)  # out of reach, so that all four hands are played


class Day(NamedTuple):
    scores: list[int]
    par: list[int]

    @property
    def over_par(self) -> int:
        return sum(self.scores) - sum(self.par)


def seed_for(date: str) -> str:
    """`date` is the player's own, as year-month-day."""
    return f"daily:{date}"


def par(date: str) -> Generator[None, None, list[int]]:
    """What Master scores on each hand from the player's seat."""
    return [row.scores[0] for row in (yield from masters_game(date)).sheet]


def masters_game(date: str) -> Generator[None, None, Match]:
    match = Match(RULES)
    for index in range(HANDS):
        match = match.deal(seeded_deal(seed_for(date), index))
        while match.hand.to_act:
            seat = match.hand.to_act[0]
            match = match.act(seat, (yield from think(LEVEL, match.view(seat))))
            yield
    return match


def read_days(entries: Mapping[str, object]) -> dict[str, Day]:
    """Return the entries that are whole; they may have come from a file."""

    def is_scores(value: object) -> bool:
        if not isinstance(value, list) or len(value) != HANDS:
            return False
        return all(type(score) is int and abs(score) < 100 for score in value)

    return {
        date: Day(entry["scores"], entry["par"])
        for date, entry in entries.items()
        if is_date(date)
        and isinstance(entry, dict)
        and is_scores(entry.get("scores"))
        and is_scores(entry.get("par"))
    }


def is_date(text: str) -> bool:
    """Say whether `text` is a real day, written as 2026-12-26."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        return False
    year, month, day = map(int, text.split("-"))
    return 1 <= month <= 12 and 1 <= day <= days_in_month(year, month)


def days_in_month(year: int, month: int) -> int:
    if month == 2:
        return 28 + (year % 4 == 0 and (year % 100 != 0 or year % 400 == 0))
    return 30 if month in (4, 6, 9, 11) else 31


def day_before(date: str) -> str:
    """By hand, since `datetime` would add to everyone's download."""
    year, month, day = map(int, date.split("-"))
    if day == 1:
        year, month = (year, month - 1) if month > 1 else (year - 1, 12)
        day = days_in_month(year, month) + 1
    return f"{year:04}-{month:02}-{day - 1:02}"


def streak(days: Container[str], today: str) -> int:
    """Days in a row up to today, or up to yesterday while today is still to be played."""
    date, length = today if today in days else day_before(today), 0
    while date in days:
        date, length = day_before(date), length + 1
    return length
