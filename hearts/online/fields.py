"""Readers for untrusted JSON. Each returns the value as its type, or raises `MalformedError`."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from hearts.game.cards import Cards, codes, parse_cards
from hearts.game.errors import MalformedError, quoted
from hearts.game.rules import Seat

T = TypeVar("T")
Json = dict[str, object]

_HEX = frozenset("0123456789abcdef")


def unexpected(wanted: str, value: object) -> MalformedError:
    return MalformedError(f"expected {wanted}, not {quoted(value)}")


def mapping(value: object) -> Json:
    if not isinstance(value, dict):
        raise unexpected("an object", value)
    return value


def number(value: object, low: int = 0, high: int = 2**53) -> int:
    if type(value) is not int or not low <= value <= high:
        raise unexpected(f"a whole number from {low} to {high}", value)
    return value


def seat(value: object) -> Seat:
    return number(value, 0, 3)


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise unexpected("true or false", value)
    return value


def text(value: object, limit: int = 200) -> str:
    if not isinstance(value, str) or len(value) > limit:
        raise unexpected(f"a text of at most {limit} characters", value)
    return value


def one_of(value: object, choices: Sequence[str]) -> str:
    if value not in choices:
        raise unexpected(f"one of {', '.join(choices)}", value)
    return str(value)


def hexadecimal(value: object, digits: int = 64) -> str:
    if not isinstance(value, str) or len(value) != digits or not _HEX.issuperset(value):
        raise unexpected(f"{digits} hexadecimal digits", value)
    return value


def optional(read: Callable[[object], T], value: object) -> T | None:
    return None if value is None else read(value)


def sequence(value: object, length: int | None = None) -> Sequence[object]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise unexpected("a list" if length is None else f"a list of {length}", value)
    return value


def each(read: Callable[[object], T], value: object, length: int | None = None) -> tuple[T, ...]:
    return tuple(map(read, sequence(value, length)))


def cards(value: object) -> Cards:
    return parse_cards(text(value).split())


def written(mask: Cards) -> str:
    """The reverse of `cards`. Its length, which a broker sees, tells only how many there are."""
    return " ".join(codes(mask))
