"""Finds the English that is left on a page in the made-up language."""

import re
from pathlib import Path

from hearts.online.table_state import ROBOT_NAMES
from hearts.table.cast import CAST

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_NOT_WORDS = re.compile(r"<\w.*>|\w+://\S+|N:AKQ\S+")
_NAMES = {character.name for character in CAST} | {*ROBOT_NAMES}


def english(page, names=()):
    """In the pseudo-language, any two plain letters together are English, or one of `names`."""
    found = []
    for text in page.evaluate(f"() => {{ {_SCRIPT}; return texts(); }}"):
        words = re.findall(r"\w*[A-Za-z]{2}\w*", _NOT_WORDS.sub("", text))
        found += [f"English: {text[:60]}"] * bool({*words} - _NAMES - {*names})
    return found
