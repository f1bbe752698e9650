"""Results as a duplicate table, as a ladder over several challenges, and as CSV."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hearts.app.challenges.book import PAR, ChallengeResult
from hearts.app.challenges.challenge import Challenge
from hearts.records.spreadsheet import as_csv
from hearts.words import challenges as words

COUNTED, CHECKING, UNSOUND, REPEATED = "counted", "checking", "unsound", "repeated"
SHORT = "short"


class Standing(NamedTuple):
    entry: ChallengeResult
    total: int
    status: str
    place: int | None = None
    points: int = 0  # 2 for each player beaten, and 1 for each tied


class LadderRow(NamedTuple):
    name: str
    points: int
    played: int
    over_par: int


def par_of(entries: Iterable[ChallengeResult]) -> ChallengeResult | None:
    return next((entry for entry in entries if entry.tag == PAR), None)


def standings(entries: Iterable[ChallengeResult]) -> list[Standing]:
    """Rank the results. Of several sound ones under one name, the first to arrive counts."""
    rows, names = [], set()
    for entry in entries:
        if entry.tag != PAR:
            name = entry.line.name.casefold()
            status = {None: CHECKING, False: UNSOUND, True: COUNTED}[entry.is_sound]
            if entry.is_short:
                status = SHORT
            elif entry.is_sound:
                status = REPEATED if name in names else COUNTED
                names.add(name)
            rows.append(Standing(entry, sum(entry.line.scores), status))
    totals = [row.total for row in rows if row.status == COUNTED]

    def placed(row: Standing) -> Standing:
        points = sum(2 * (total > row.total) + (total == row.total) for total in totals) - 1
        return row._replace(place=1 + sum(total < row.total for total in totals), points=points)

    rows = [placed(row) if row.status == COUNTED else row for row in rows]
    return sorted(rows, key=lambda row: (row.place is None, row.total))


def ladder(tables: Iterable[Sequence[ChallengeResult]]) -> list[LadderRow]:
    """Rank people by points, then against par. A challenge counts once it has a par."""
    rungs: dict[str, LadderRow] = {}
    for entries in tables:
        par = par_of(entries)
        for row in standings(entries) if par else ():
            if par and row.status == COUNTED:
                name = row.entry.line.name
                rung = rungs.get(name.casefold(), LadderRow(name, 0, 0, 0))
                over_par = rung.over_par + row.total - sum(par.line.scores)
                rungs[name.casefold()] = LadderRow(
                    rung.name, rung.points + row.points, rung.played + 1, over_par
                )
    return sorted(rungs.values(), key=lambda rung: (-rung.points, rung.over_par))


def table_csv(challenge: Challenge, entries: Sequence[ChallengeResult], separator: str) -> str:
    par = par_of(entries)
    hands = [words.HAND(number=number + 1) for number in range(challenge.hands)]
    head = [
        words.PLACE(),
        words.PLAYER(),
        words.TOTAL(),
        words.OVER_PAR(),
        words.POINTS(),
        words.STATUS(),
        *hands,
    ]
    rows: list[Sequence[object]] = [head]
    for row in standings(entries):
        line = row.entry.line
        over_par = (
            row.total - sum(par.line.scores) if par and row.status not in (SHORT, UNSOUND) else None
        )
        rows.append(
            [
                row.place,
                line.name,
                row.total,
                over_par,
                row.points,
                words.STATUSES[row.status](),
                *line.scores,
            ]
        )
    if par:
        rows.append([None, words.PAR(), sum(par.line.scores), 0, None, None, *par.line.scores])
    return as_csv(rows, separator)


def ladder_csv(rungs: Iterable[LadderRow], separator: str) -> str:
    head = words.PLAYER(), words.POINTS(), words.PLAYED(), words.OVER_PAR()
    return as_csv([head, *rungs], separator)
