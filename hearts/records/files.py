"""Reading files as people really save them."""

import json
import re
from itertools import accumulate

from hearts.game.errors import MalformedError, quoted
from hearts.records.fields import Json, check_spelling

MEGABYTE = 1_000_000
MAX_DEPTH = 64  # of lists and objects; a backup has 7. Far deeper overflows a browser's stack.
MAX_TIDIED = MEGABYTE  # characters; nobody pastes or edits more

_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # signed bytes: 1 in, -1 out
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[{]}")
# What to keep, or else a fence, a comment or a last comma. It has no possessive quantifiers, which
# Debian's Python 3.11.2 gets wrong; the limit on repeats bounds the matcher's memory instead.
_KEPT = r""""[^"\\]*(?:\\.[^"\\]*)*"?|[^"/,`]+|,(?!\s*(?://.*\n\s*)*[\]}])"""
_EDITS = rf"(?:{_KEPT}){{1,1000}}|(```\w*|//.*|,)"


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise MalformedError("file_too_large", limit=limit // MEGABYTE)


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252."""
    encoding = json.detect_encoding(data)
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            text = data.decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise MalformedError("file_not_text")


def tidied(text: str) -> str:
    """Blank out what a chat or an edit by hand adds to our JSON: fences, comments, last commas."""
    if len(text) > MAX_TIDIED or '"hearts-' not in text:
        return text
    return re.sub(_EDITS, lambda found: " " * len(found[1]) if found[1] else found[0], text)


def check_nesting(text: str, limit: int = MAX_DEPTH) -> None:
    """Refuse JSON that is nested too deeply, in linear time. Call it before any parser."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2]).encode(errors="ignore")
    steps = memoryview(outside_strings.translate(_AS_STEPS, _NOT_BRACKETS)).cast("b")
    if max(accumulate(steps), default=0) > limit:
        raise MalformedError("nested_too_deeply", limit=limit)


def parse_json(text: str) -> object:
    if not text.strip():
        raise MalformedError("file_empty")
    check_nesting(text)
    try:
        return json.loads(text, object_pairs_hook=without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{") and '"hearts-' not in text:
            raise MalformedError("file_foreign") from None
        raise MalformedError("file_damaged", line=error.lineno, column=error.colno) from None
    except MalformedError:
        raise
    except ValueError:
        raise MalformedError("number_too_long") from None


def check_format(data: object, name: str, version: int) -> Json:
    """Return `data` if it is an object of the named format, in a version that we can read."""
    if not isinstance(data, dict):
        raise MalformedError("format_missing", name=name)
    check_spelling(data, ("format", "version") if "format" in data else ("format",))
    if data.get("format") is None:
        raise MalformedError("format_missing", name=name)
    if data["format"] != name:
        raise MalformedError("format_other", name=name, found=quoted(data["format"]))
    check_version(data.get("version"), name, version)
    return data


def check_version(found: object, name: str, newest: int) -> None:
    if type(found) is not int or found < 1:
        raise MalformedError("version_invalid", name=name, found=quoted(found))
    if found > newest:
        raise MalformedError("version_newer", name=name, found=quoted(found), newest=newest)


def without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """Make an object, and refuse a repeated key, of which JSON would silently keep the last."""
    result = dict(pairs)
    if len(result) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise MalformedError("repeated_key", found=quoted(key))
            seen.add(key)
    return result


def _number(text: str) -> float:
    """Read `50.0` as 50: JSON has one kind of number, and some programs write them all so."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
