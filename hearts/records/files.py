"""Reading files as people really save them."""

import codecs
import json

from hearts.game.errors import MalformedError, quoted

MEGABYTE = 1_000_000

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise MalformedError(f"the file is larger than the limit of {limit // MEGABYTE} MB")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark; failing that, Windows-1252."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:2].count(0) == 1:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for attempt in (encoding,) if encoding else ("utf-8", "cp1252"):
        try:
            text = data.decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise MalformedError("the file is not text")


def parse_json(text: str) -> object:
    if not text.strip():
        raise MalformedError("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise MalformedError(f"not valid JSON: {error.msg} ({place})") from None
    except RecursionError:
        raise MalformedError("not usable JSON: it is nested too deeply") from None
    except MalformedError:
        raise
    except ValueError:
        raise MalformedError("not usable JSON: a number is too long") from None


def check_format(data: object, name: str, version: int) -> dict[str, object]:
    """`data`, if it is an object of the named format in a version that this release reads."""
    if not isinstance(data, dict) or data.get("format") != name:
        found = data.get("format") if isinstance(data, dict) else None
        instead = "" if found is None else f", not {quoted(found)}"
        raise MalformedError(f'expected a JSON object with "format": "{name}"{instead}')
    check_version(data.get("version"), name, version)
    return data


def check_version(found: object, name: str, newest: int) -> None:
    if type(found) is not int or found < 1:
        raise MalformedError(f"{name} version must be a whole number from 1, not {quoted(found)}")
    if found > newest:
        raise MalformedError(
            f"{name} version {quoted(found)} is newer than this release reads (version {newest})"
        )


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = dict(pairs)
    if len(result) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise MalformedError(f"the key {quoted(key)} appears twice in one object")
            seen.add(key)
    return result
