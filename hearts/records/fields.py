"""Readers for untrusted JSON. Each returns the value as its type, or raises `MalformedError`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from operator import index
from typing import Any, TypeVar

from hearts.game.cards import Cards, codes, parse_cards
from hearts.game.errors import MalformedError, quoted, within
from hearts.game.rules import Seat

T = TypeVar("T")
Json = dict[str, object]

MAX_SCORE = 1_000_000  # fifty suns at the highest values are a quarter of this

_HEX = frozenset("0123456789abcdef")
_REQUIRED: Any = object()


def field(
    data: Mapping[str, object], key: str, read: Callable[..., T], *args: Any, default: T = _REQUIRED
) -> T:
    """Read one key with `read`, and name the key in a refusal. Null counts as absent."""
    if data.get(key) is None and default is not _REQUIRED:
        return default
    if key not in data:
        raise MalformedError("missing_key", key=key)
    with within("in_key", key=key):
        return read(data[key], *args)


def check_spelling(data: Mapping[str, object], known: Collection[str]) -> None:
    """Refuse an unknown key that is one slip away from a key that is missing."""
    for key in data:
        if key not in known:
            for meant in known:
                if meant not in data and _is_slip(str(key).strip().lower(), meant):
                    raise MalformedError("misspelt_key", found=quoted(key), key=meant)


def mapping(value: object) -> Json:
    if not isinstance(value, dict):
        raise MalformedError("expected_object", found=quoted(value))
    return value


def number(value: object, low: int = 0, high: int = 2**53) -> int:
    found = value if type(value) is int else whole(value)
    if type(found) is not int or not low <= found <= high:
        raise MalformedError("expected_number", low=low, high=high, found=quoted(value))
    return found


def whole(value: Any) -> Any:
    """Turn another library's integer, such as NumPy's, into an `int`. Leave anything else."""
    try:
        return value if isinstance(value, bool) else index(value)
    except TypeError:
        return value


def score(value: object) -> int:
    return number(value, -MAX_SCORE, MAX_SCORE)


def seat(value: object, seats: int) -> Seat:
    return number(value, 0, seats - 1)


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedError("expected_flag", found=quoted(value))
    return value


def text(value: object, limit: int = 200) -> str:
    if not isinstance(value, str) or len(value) > limit:
        raise MalformedError("expected_text", limit=limit, found=quoted(value))
    return value


def word(value: object, limit: int = 64) -> str:
    """Read a printable text that is not empty, such as an id."""
    if not isinstance(value, str) or not 0 < len(value) <= limit or not value.isprintable():
        raise MalformedError("expected_word", limit=limit, found=quoted(value))
    return value


def one_of(value: object, choices: Sequence[str]) -> str:
    if value not in choices:
        raise MalformedError("expected_choice", choices=", ".join(choices), found=quoted(value))
    return str(value)


def hexadecimal(value: object, digits: int = 64) -> str:
    if not isinstance(value, str) or len(value) != digits or not _HEX.issuperset(value):
        raise MalformedError("expected_hexadecimal", digits=digits, found=quoted(value))
    return value


def optional(read: Callable[[object], T], value: object) -> T | None:
    return None if value is None else read(value)


def sequence(value: object, length: int | None = None) -> Sequence[object]:
    if not isinstance(value, list) or length not in (None, len(value)):
        wanted = "expected_list" if length is None else "expected_list_of"
        raise MalformedError(wanted, length=length, found=quoted(value))
    return value


def each(read: Callable[[object], T], value: object, length: int | None = None) -> tuple[T, ...]:
    return tuple(map(read, sequence(value, length)))


def list_of(read: Callable[[object], T], length: int | None = None) -> Callable[..., tuple[T, ...]]:
    """Make a reader of lists, for `field`."""
    return lambda value: each(read, value, length)


def cards(value: object) -> Cards:
    """Read cards in one text, with spaces between."""
    return parse_cards(text(value).split())


def written(mask: Cards) -> str:
    """Write cards as one text. Its length tells only how many there are."""
    return " ".join(codes(mask))


def _is_slip(typed: str, meant: str) -> bool:
    """Whether they differ by at most one letter added, dropped or changed, or two swapped."""
    same = 0
    while same < min(len(typed), len(meant)) and typed[same] == meant[same]:
        same += 1
    typed, meant = typed[same:], meant[same:]
    swapped = typed[1::-1] + typed[2:]
    return meant in (typed[1:], swapped) or meant[1:] in (typed, typed[1:])
