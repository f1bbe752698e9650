"""Refusals, as a code and the facts. `hearts.words.refusals` has their sentences."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar


class HeartsError(Exception):
    """Something was refused. `str` gives the reason in one line, fit to show to a player.

    `code` names the reason, like `follow_suit` or `storage.full`. Its sentence is in
    `hearts.words`, in every language. Only the command line's and the library's own errors, which
    are always in English, bring their `message` with them.
    """

    def __init__(self, code: str, message: str | None = None, /, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.facts = facts

    def __str__(self) -> str:
        return _describe(self) if self.message is None else self.message


class ToolError(HeartsError):
    """A failure outside the game, such as in the build. Each subclass is one code."""

    CODE: ClassVar[str]

    def __init__(self, message: str) -> None:
        super().__init__(self.CODE, message)


class MalformedError(HeartsError, ValueError):
    """Input that cannot be read as what it should be."""


class IllegalError(HeartsError):
    """A readable action that the rules do not allow."""


_describe: Callable[[HeartsError], str] = repr


def describe_with(describe: Callable[[HeartsError], str]) -> None:
    global _describe
    _describe = describe


@contextmanager
def within(code: str, /, **facts: object) -> Iterator[None]:
    """Say where a refusal arose: it becomes the `cause` of one with this code."""
    try:
        yield
    except (MalformedError, IllegalError) as error:
        raise placed(error, code, **facts) from None


def placed(error: HeartsError, code: str, /, **facts: object) -> HeartsError:
    kind = IllegalError if isinstance(error, IllegalError) else MalformedError
    return kind(code, cause=error, **facts)


def quoted(value: object, limit: int = 40) -> str:
    """Untrusted input, made short and single-line for a message."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
