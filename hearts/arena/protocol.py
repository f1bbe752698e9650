"""The engine protocol's lines: one JSON request in, one JSON answer out."""

import json
from collections.abc import Iterator
from typing import IO

from hearts.arena.requests import view_from
from hearts.game.cards import Cards, codes, parse_cards
from hearts.game.errors import HeartsError, IllegalError, MalformedError, quoted
from hearts.game.view import SeatView
from hearts.records.files import check_nesting
from hearts.robots import choose

MAX_LINE_BYTES = 1 << 20


def encode(message: dict[str, object]) -> bytes:
    return json.dumps(message).encode() + b"\n"


def decode(line: bytes) -> object:
    if len(line) > MAX_LINE_BYTES:
        raise MalformedError("line_too_long", f"the line is longer than {MAX_LINE_BYTES} bytes")
    try:
        text = line.decode("utf-8-sig")
        check_nesting(text)
        return json.loads(text)
    except UnicodeDecodeError:
        raise MalformedError("line_not_utf8", "the line is not UTF-8") from None
    except MalformedError:
        raise
    except ValueError:
        text = line.decode().strip()
        raise MalformedError("line_not_json", f"the line is not JSON: {quoted(text)}") from None


def lines_of(stream: IO[bytes]) -> Iterator[bytes]:
    """Yield each line. One too long for `decode` is cut short, so that memory stays bounded."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES + 1)
        yield line


def answer(line: bytes, level: str, seed: int) -> dict[str, object]:
    try:
        return {"cards": codes(choose(level, view_from(decode(line)), seed).cards)}
    except HeartsError as error:
        return {"error": str(error)}


def serve(requests: IO[bytes], answers: IO[bytes], level: str, seed: int) -> None:
    for line in lines_of(requests):
        answers.write(encode(answer(line, level, seed)))
        answers.flush()


def cards_from(line: bytes, view: SeatView) -> Cards:
    """Read another engine's answer to `view`, and refuse it unless it is a legal choice."""
    reply = decode(line)
    if isinstance(reply, dict) and "cards" not in reply and "error" in reply:
        raise IllegalError(
            "request_refused", f"it refused the request with {quoted(reply['error'], 200)}"
        )
    if not isinstance(reply, dict) or "cards" not in reply:
        raise MalformedError(
            "answer_malformed", f'expected {{"cards": [...]}}, not {quoted(reply)}'
        )
    cards = parse_cards(reply["cards"])
    wanted = view.rules.pass_size if view.is_passing else 1
    if cards.bit_count() != wanted:
        raise IllegalError("choice_size", f"it chose {cards.bit_count()} cards, not {wanted}")
    if illegal := cards & ~view.legal:
        raise IllegalError(
            "choice_illegal",
            f"it chose {' '.join(codes(illegal))} when legal was {' '.join(codes(view.legal))}",
        )
    return cards
