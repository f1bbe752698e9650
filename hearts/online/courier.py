"""Keeps a page's log level with the others'.

Each page repeats a status with the head of its log. One that sees a difference asks its author for
help, and is sent what it lacks. Loss, a reload and a late arrival all take that one path.
"""

from collections.abc import Iterable, Iterator

from hearts.online.ballot import Ballot
from hearts.online.company import Company
from hearts.online.identity import Identity, PersonId
from hearts.online.services import Services
from hearts.online.shared_log import SharedLog
from hearts.online.status import PageStatus, Wishes

HEARTBEAT_MS = 3000
MAX_MESSAGE = 100_000  # characters
_BUNDLE = 40_000  # lines are sent together up to this size
_SOON_MS = 400  # the least time between two requests for help, or two answers to one page
_ANSWERS_A_TICK = 8
_CATCH_UP_TICKS = 3
_ANYONE = "anyone"


class Courier:
    def __init__(self, me: Identity, log: SharedLog, company: Company, services: Services) -> None:
        self.count = 0
        self.is_status_due = True
        # A save may be stale, if storage was full. Writing from it could sign one turn twice.
        self.has_caught_up = True
        self._ticks = 0
        self._me = me
        self._log = log
        self._company = company
        self._services = services
        self._outbox: list[str] = []
        self._helper: PersonId = ""
        self._digests: set[str] = set()  # those that this page has had, and so knows all of
        self._told = ""  # the digest in its last status
        self._sent_at = self._asked_at = self._turn = 0
        self._answered: dict[PersonId, int] = {}

    @property
    def has_mail(self) -> bool:
        return bool(self._outbox)

    def next_count(self) -> int:
        self.count = max(self.count + 1, self._services.clock.now())
        return self.count

    def post(self, lines: Iterable[str]) -> None:
        self._outbox += lines

    def flush(self) -> None:
        lines, self._outbox = self._outbox, []
        for text in _bundles(lines):
            self._services.send(text)

    def post_status(self, wishes: Wishes, called: tuple[str, int], ballot: Ballot) -> None:
        log, is_listing = self._log, bool(self._helper) or ballot.round is not None
        line = self._me.sign(
            "status",
            count=self.next_count(),
            head=log.chain.head,
            digest=log.digest,
            release=self._services.release,
            called=called,
            wishes=wishes,
            holds={deal: sorted(ids) for deal, ids in log.holds.items()} if is_listing else None,
            helper=self._helper,
            round=ballot.round,
            voted=ballot.voted,
        )
        self._company.hear(PageStatus.of(line, log.chain, self._me.group))
        self.post([line.text])
        self.is_status_due, self._helper, self._told = False, "", log.digest
        self._sent_at = self._services.clock.now()

    def ask_around(self) -> None:
        """After a reload or a lost connection, ask everyone for what this page has missed."""
        self._helper, self.is_status_due = _ANYONE if self._log.chain.head else "", True

    def note_digest(self) -> None:
        if len(self._digests) > 500:
            self._digests.clear()
        self._digests.add(self._log.digest)

    def hear(self, status: PageStatus, *, is_newcomer: bool) -> None:
        """Help a page that asks, and ask one that is ahead."""
        chain, now = self._log.chain, self._services.clock.now()
        is_asked = status.helper in (self._me.id, _ANYONE) and len(self._answered) < _ANSWERS_A_TICK
        if is_asked and not 0 <= now - self._answered.get(status.author, 0) < _SOON_MS:
            self._answered[status.author] = now
            self.post(self._log.lacking(status.head, status.holds or {}))
            self.is_status_due |= status.helper == _ANYONE
        if chain.head and status.author in chain.table.present:
            self.has_caught_up |= status.digest == self._log.digest
        if status.head and status.head not in chain.numbers:
            if not 0 <= now - self._asked_at < _SOON_MS:
                self._ask(status.author)
        elif is_newcomer or (status.head != chain.head and not status.helper):
            self.is_status_due = True

    def tick(self) -> None:
        self._answered.clear()
        self._ticks += 1
        self.has_caught_up |= self._ticks >= _CATCH_UP_TICKS
        ahead = [
            key
            for key, status in self._company.statuses.items()
            if key != self._me.id and not self._company.is_away(key) and self._is_ahead(status)
        ]
        if ahead:
            self._turn += 1
            self._ask(ahead[self._turn % len(ahead)])
        is_quiet = not 0 <= self._services.clock.now() - self._sent_at < HEARTBEAT_MS
        self.is_status_due |= is_quiet or self._told != self._log.digest or not self._log.chain.head

    def _is_ahead(self, status: PageStatus) -> bool:
        """Whether a page may have something that this one lacks."""
        chain = self._log.chain
        if status.head != chain.head:
            return bool(status.head) and status.head not in chain.numbers
        return status.digest not in self._digests

    def _ask(self, helper: PersonId) -> None:
        self._helper, self._asked_at = helper, self._services.clock.now()
        self.is_status_due = True


def _bundles(lines: Iterable[str]) -> Iterator[str]:
    bundle: list[str] = []
    size = 0
    for line in lines:
        if bundle and size + len(line) > _BUNDLE:
            yield "\n".join(bundle)
            bundle, size = [], 0
        bundle.append(line)
        size += len(line) + 1
    if bundle:
        yield "\n".join(bundle)
