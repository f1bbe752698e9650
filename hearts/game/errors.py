"""Errors whose messages are fit to show to a player."""


class HeartsError(Exception):
    """Something was refused; the message says why in one line."""


class MalformedError(HeartsError, ValueError):
    """Input that cannot be read as what it should be."""


class IllegalError(HeartsError):
    """A readable action that the rules do not allow."""


def quoted(value: object, limit: int = 40) -> str:
    """Untrusted input, made short and single-line for a message."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
