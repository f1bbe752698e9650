"""A study, packed for a link's fragment.

The bytes, wrapped by `sealed`: the version, the poster's length (two bytes), the poster, and the
study's JSON, deflated. The poster repeats the first step, so that `embed.js` can show it without
replaying a hand: lines of UTF-8 with the cards held, the cards on the table, and the question.
"""

import json
import zlib

from hearts.game.cards import code
from hearts.game.errors import MalformedError
from hearts.records import fields
from hearts.records.files import check_size, check_version
from hearts.records.links import MAX_CHARACTERS, split
from hearts.records.sealed import seal
from hearts.records.study import MAX_BYTES, Study

VERSION = 1
START = "#study="


def encode(study: Study) -> str:
    """Pack a study, or raise `MalformedError` if it is too long for a link."""
    written = json.dumps(study.to_json(), ensure_ascii=False, separators=(",", ":"))
    data, poster = written.encode(errors="replace"), _poster(study).encode(errors="replace")
    check_size(len(data), MAX_BYTES)
    text = seal(bytes([VERSION]) + len(poster).to_bytes(2, "big") + poster + zlib.compress(data, 9))
    if len(text) > MAX_CHARACTERS:
        raise MalformedError("link_too_long", limit=MAX_CHARACTERS)
    return text


def decode(text: str) -> Study:
    """Read the study that `text` starts with, or raise a `HeartsError` with the cause."""
    data, _ = split(text)
    check_version(data[0], "link", VERSION)
    packed = data[3 + int.from_bytes(data[1:3], "big") :]
    try:
        written = zlib.decompressobj().decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise MalformedError("link_damaged") from None
    return Study.from_file(written)


def _poster(study: Study) -> str:
    chapter = study.chapters[0]
    step = chapter.steps[0]
    view = chapter.position(step.at).view(chapter.seat)
    trick = view.board.trick or view.board.plays[-view.rules.seats :]
    on_table = " ".join(code(card) for _, card in trick)
    asked = step.question or chapter.title or study.title
    return "\n".join([fields.written(view.held), on_table, asked])
