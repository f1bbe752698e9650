"""Text that is safe to put in a spreadsheet's cell."""

import re


def as_text(cell: str) -> str:
    """Put an apostrophe wherever a spreadsheet could start a formula.

    That is also after a `;` or a `,`, since one with another list separator starts a cell there.
    """
    text = "".join(character if character.isprintable() else " " for character in cell)
    return re.sub(r"""(^|[;,])(?=[ "]*[=+@-])""", r"\1'", text)
