"""Text for spreadsheets, in which nothing that a person typed can run as a formula."""

import re
from collections.abc import Iterable, Sequence

# A spreadsheet that expects another separator also starts a cell after each one inside a text.
_BEFORE_A_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])""")


def as_text(cell: str) -> str:
    """Put an apostrophe before each part of `cell` that a spreadsheet could run as a formula."""
    text = "".join(character if character.isprintable() else " " for character in cell)
    return _BEFORE_A_FORMULA.sub(r"\1'", text)


def as_csv(rows: Iterable[Sequence[object]], separator: str) -> str:
    """Write texts and numbers as CSV, with the mark by which Excel knows UTF-8.

    The `csv` module would add to every player's download.
    """

    def cell(value: object) -> str:
        if isinstance(value, str):
            return '"' + as_text(value).replace('"', '""') + '"'
        return "" if value is None else str(value)

    return "\ufeff" + "".join(separator.join(map(cell, row)) + "\r\n" for row in rows)
