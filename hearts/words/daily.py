"""The daily deal."""

from hearts.coach.daily import Day
from hearts.words import Message, Plural, app

INVITATION = Message(
    "Four hands against three Masters, the same for everyone today, with no hints or undo. "
    "Par is what Master scores from your seat."
)
PLAY = Message("Play the daily deal")
CARRY_ON = app.CARRY_ON
FINDING_PAR = Message("Master is playing your cards…")
NO_PAR_YET = Message("Your result is kept. Its par needs Master, which could not be loaded.")
RESULT = Message("The result")
COPY = Message("Copy the result")
MASTERS_LINE = Message("See how Master played these cards")
HAND = Message("Hand")
TOTAL = Message("Total")
PAR = Message("Par")
AT_PAR = Message("par")
STREAK = app.STREAK
EARLIER = Message("Earlier")
LATER = Message("Later")
WEEKDAYS = (
    *(Message("Mon"), Message("Tue"), Message("Wed"), Message("Thu")),
    *(Message("Fri"), Message("Sat"), Message("Sun")),
)
MONTHS = (
    *(Message("January {year}"), Message("February {year}"), Message("March {year}")),
    *(Message("April {year}"), Message("May {year}"), Message("June {year}")),
    *(Message("July {year}"), Message("August {year}"), Message("September {year}")),
    *(Message("October {year}"), Message("November {year}"), Message("December {year}")),
)
_OVER = Plural("{n} over par", "{n} over par")
_UNDER = Plural("{n} under par", "{n} under par")
_LEVEL = Message("Level with par")
_SHARED = Message("Hearts daily deal, {date}\n{marks} {verdict}\nStreak: {streak}")


def verdict(day: Day) -> str:
    over = day.over_par
    return (_OVER if over > 0 else _UNDER)(abs(over)) if over else _LEVEL()


def share_text(day: Day, date: str, streak: int) -> str:
    """Say how each hand went against par, and nothing of its cards or points."""
    pairs = zip(day.scores, day.par, strict=True)
    marks = "".join("🟢" if s < p else "⬜" if s == p else "🔺" for s, p in pairs)
    return _SHARED(date=app.date(date), marks=marks, verdict=verdict(day), streak=streak)
