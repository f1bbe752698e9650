"""The page's query options."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from hearts.app.core.address import Query
from hearts.game.errors import quoted
from hearts.game.rules import MAX_TARGET
from hearts.game.variants import VARIANTS
from hearts.robots import LEVELS
from hearts.storage.saves import SaveName
from hearts.storage.settings import CHOICES
from hearts.words import Message
from hearts.words import app as words

MAX_TEXT = 200


class Options(NamedTuple):
    save_name: SaveName = SaveName()
    pace: str | None = None
    theme: str | None = None
    language: str | None = None

    @property
    def overrides(self) -> dict[str, object]:
        """The settings that hold for this visit."""
        level, target, _, _, variant = self.save_name
        given = {"variant": variant, "levels": level and [level] * 5, "target": target}
        given |= {"pace": self.pace, "theme": self.theme, "language": self.language}
        return {key: value for key, value in given.items() if value}


def query_for(name: SaveName, query: Query) -> Query:
    """Return `query`, changed to lead to that save."""
    kept = [(key, value) for key, value in query if key not in name._fields]
    return (*kept, *((key, str(value)) for key, value in name._asdict().items() if value))


def read_options(
    query: Mapping[str, str], languages: Collection[str] = ("en",)
) -> tuple[Options, list[str]]:
    """Return the good options, and a sentence for each bad one. Unknown names are ignored."""
    complaints = []

    def checked(
        name: str, value: str, is_valid: bool, message: Message, **facts: object
    ) -> str | None:
        if name in query and not is_valid:
            complaints.append(message(name=name, value=quoted(query[name], 24), **facts))
        return value if is_valid else None

    def choice(name: str, choices: Collection[str]) -> str | None:
        value = query.get(name, "").strip().lower()
        if name == "lang":
            value = value.partition("-")[0]  # without its region
        return checked(name, value, value in choices, words.BAD_CHOICE, choices=", ".join(choices))

    def text(name: str, value: str) -> str | None:
        return checked(name, value, 0 < len(value) <= MAX_TEXT, words.BAD_TEXT, limit=MAX_TEXT)

    digits = query.get("target", "").strip()
    in_range = digits.isdecimal() and len(digits) < 9 and 1 <= int(digits) <= MAX_TARGET
    target = checked("target", digits, in_range, words.BAD_NUMBER, limit=MAX_TARGET)
    save_name = SaveName(
        level=choice("level", LEVELS),
        target=int(target) if target else None,
        seed=text("seed", query.get("seed", "")),
        slot=text("slot", query.get("slot", "")),
        variant=choice("variant", VARIANTS),
    )
    pace, theme = choice("pace", CHOICES["pace"]), choice("theme", CHOICES["theme"])
    return Options(save_name, pace, theme, choice("lang", languages)), complaints
