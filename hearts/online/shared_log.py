"""One page's copy of a table's log: the agreements, and the entries of the hands in play."""

from collections import deque
from collections.abc import Iterator

from hearts.game.errors import MalformedError
from hearts.online.chain import Agreement, Chain, Cut
from hearts.online.entries import LogEntry
from hearts.online.group import RandomBytes, Work
from hearts.online.hand_log import HandLog
from hearts.online.identity import Identity, PersonId, Signed, short_id
from hearts.records import fields
from hearts.records.fields import Json, field


class SharedLog:
    def __init__(self, me: Identity, opener: PersonId, random: RandomBytes) -> None:
        self.chain = Chain(me.group, me.topic, opener)
        self.hands: dict[str, HandLog] = {}  # by deal: the one in play first
        self.previous: HandLog | None = None  # kept so that this page can finish its own check
        self._me = me
        self._random = random
        self._early: deque[LogEntry] = deque(maxlen=40)  # they came before their agreement
        self._digest = ""

    @property
    def current(self) -> HandLog | None:
        plan = self.chain.table.hand if self.chain.agreements else None
        return self.hands[plan.id] if plan else None

    @property
    def holds(self) -> Cut:
        return {deal: frozenset(hand.entries) for deal, hand in self.hands.items()}

    @property
    def digest(self) -> str:
        if not self._digest:
            ids = sorted(key for hand in self.hands.values() for key in hand.entries)
            self._digest = short_id(self.chain.head, *ids)
        return self._digest

    def has_all(self, cut: Cut) -> bool:
        return all(cut.get(deal, set()) <= hand.entries.keys() for deal, hand in self.hands.items())

    def lacking(self, head: str, holds: Cut) -> Iterator[str]:
        """The lines that a page with this head and these entries does not have."""
        yield from (agreement.text for agreement in self.chain.after(head))
        for deal, hand in self.hands.items():
            known = holds.get(deal, ())
            yield from (entry.line.text for key, entry in hand.entries.items() if key not in known)

    def add_entry(self, line: Signed, *, is_genuine: bool = False) -> bool:
        entry = LogEntry.of(line)
        hand = self.hands.get(entry.deal)
        if hand is None and self.previous and self.previous.plan.id == entry.deal:
            hand = self.previous
        if hand and entry.id in hand.entries:
            return False
        if not (is_genuine or line.is_genuine(self._me.group, self._me.topic)):
            return False
        if entry.epoch > self.chain.number:
            self._early.append(entry)
        self._digest = ""
        return hand is not None and hand.add(entry)

    def add_agreement(self, agreement: Agreement) -> Work[bool]:
        current = self.current
        has_dealt = current is not None and current.hand.moves is not None
        number = self.chain.number
        if not (yield from self.chain.add(agreement, may_go_back=not has_dealt)):
            return False
        if self.chain.number != number + 1:  # a lobby's other branch
            self.hands, self.previous = {}, None
        elif current and current.plan != self.chain.table.hand:
            self.previous, current.closed_at = current, number
        self._follow_chain()
        return True

    def to_json(self) -> Json:
        hands = self.hands.values()
        return {
            "agreements": [agreement.text for agreement in self.chain.agreements],
            "entries": [entry.line.text for hand in hands for entry in hand.entries.values()],
            "trusted": [key for hand in hands for key in hand.trusted],
        }

    def restore(self, data: Json) -> Work[None]:
        """Take up what this page stored. Its signatures and proofs were checked the first time."""
        for text in field(data, "agreements", fields.sequence):
            agreement = Agreement.read(fields.text(text, 10**6))
            if agreement.decision.parent != self.chain.head:
                raise MalformedError("friends.errors.bad_numbers")
            self.chain.append(agreement)
            yield
        if self.chain.agreements:
            self._follow_chain()
        for text in field(data, "entries", fields.sequence):
            self.add_entry(Signed.read(text), is_genuine=True)
            yield
        for hand in self.hands.values():
            hand.trusted = hand.entries.keys() & field(data, "trusted", fields.list_of(fields.text))

    def _follow_chain(self) -> None:
        self.hands = {
            plan.id: self.hands.get(plan.id) or HandLog(self._me, self.chain, plan, self._random)
            for plan in self.chain.table.plans
        }
        for hand in self.hands.values():
            hand.settle()
        early, self._digest = list(self._early), ""
        self._early.clear()
        for entry in early:
            self.add_entry(entry.line, is_genuine=True)
