"""Every sentence that a player reads or hears, as whole gettext messages.

A module declares messages at its top level, and calling one gives its text in the language in use.
Placeholders are named, and take names, cards and numbers, never part of a sentence.
"""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from hearts.words.language.catalogue import Catalogue

_catalogue: "Catalogue | None" = None


def use(catalogue: "Catalogue | None") -> None:
    """Speak this catalogue's language from now on, or with None, English."""
    global _catalogue
    _catalogue = catalogue


class Message(NamedTuple):
    text: str
    context: str = ""  # sets it apart from the same text in another sense

    def __call__(self, **facts: object) -> str:
        return _catalogue.say(self, facts) if _catalogue else self.text.format(**facts)


class Plural(NamedTuple):
    """Chosen by a number, which the texts show as `{n}`."""

    one: str
    many: str

    def __call__(self, number: int, /, **facts: object) -> str:
        facts["n"] = signed(number)
        if _catalogue:
            return _catalogue.count(self, abs(number), facts)
        return self[abs(number) != 1].format(**facts)


DECIMAL_MARK = Message(".", "decimal mark")


def signed(number: int, plus: str = "") -> str:
    """Write a number with a real minus sign, which screen readers speak."""
    return f"−{-number}" if number < 0 else f"{plus if number else ''}{number}"


def tenths(number: float) -> str:
    return f"{round(number, 1) + 0:.1f}".replace("-", "−").replace(".", DECIMAL_MARK())


def in_english(typed: str) -> str:
    """Turn a typed command or cards into the English that the parsers read."""
    return _catalogue.in_english(typed) if _catalogue else typed
