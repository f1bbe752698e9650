"""Signed chat lines and reactions. They are kept in memory only."""

from collections import deque
from typing import NamedTuple

from hearts.online.identity import Identity, PersonId, Signed
from hearts.online.table_state import TableState
from hearts.records import fields
from hearts.records.fields import field
from hearts.table.clock import Clock

MAX_LINE = 120  # characters
GAP_MS = 2000  # between one person's lines. A reader allows half, for a line that was delayed.
REACTIONS = ("hello", "nice", "ouch", "sorry", "wait", "thanks")
_KEPT_LINES = 12
_REPEATS = 3  # of a line, in case it was lost


class ChatLine(NamedTuple):
    id: str
    person: PersonId
    name: str
    text: str  # "" for a reaction
    reaction: str


class Chat:
    def __init__(self, me: Identity, clock: Clock) -> None:
        self.lines: deque[ChatLine] = deque(maxlen=_KEPT_LINES)
        self._me = me
        self._clock = clock
        self._latest: dict[tuple[PersonId, bool], tuple[int, int]] = {}  # its count, and when
        self._repeats: list[str] = []

    def say(self, table: TableState, count: int, text: str, reaction: str) -> str | None:
        """The line to send, or None if it is too soon after the last."""
        line = self._me.sign("chat", count=count, text=clean_line(text), reaction=reaction)
        if not self._accept(table, line, GAP_MS):
            return None
        self._repeats = [line.text] * _REPEATS
        return line.text

    def repeat(self) -> list[str]:
        return [self._repeats.pop()] if self._repeats else []

    def hear(self, table: TableState, line: Signed) -> bool:
        is_known = any(known.id == line.id for known in self.lines)
        is_good = not is_known and line.is_genuine(self._me.group, self._me.topic)
        return is_good and self._accept(table, line, GAP_MS // 2)

    def _accept(self, table: TableState, line: Signed, gap: int) -> bool:
        count, person = field(line.body, "count", fields.number), table.person(line.author)
        reaction = field(line.body, "reaction", fields.one_of, ("", *REACTIONS))
        typed = field(line.body, "text", fields.text, MAX_LINE)
        text = "" if table.is_public or reaction else clean_line(typed)
        key, now = (line.author, bool(reaction)), self._clock.now()
        last_count, when = self._latest.get(key, (-1, 0))
        if person is None or not (text or reaction) or count <= last_count or 0 <= now - when < gap:
            return False
        self._latest[key] = count, now
        self.lines.append(ChatLine(line.id, person.id, person.name, text, reaction))
        return True


def clean_line(text: str) -> str:
    # The two joiners are unprintable, yet emoji and several scripts need them.
    printable = (c if c.isprintable() or c in "\u200c\u200d" else " " for c in text[:MAX_LINE])
    return " ".join("".join(printable).split())
