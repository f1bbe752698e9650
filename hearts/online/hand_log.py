"""The entries that a page holds for one hand, and the hand that follows from them."""

from hearts.game.match import Row
from hearts.game.scoring import Scores
from hearts.online import results
from hearts.online.chain import Chain
from hearts.online.check import RobotMove, checked
from hearts.online.entries import LogEntry, LogStep
from hearts.online.group import RandomBytes, Work
from hearts.online.identity import Identity
from hearts.online.keyring import Keyring
from hearts.online.results import HandOutcome, totals_of
from hearts.online.shared_hand import SharedHand
from hearts.online.table_state import DealPlan

_MOST_ENTRIES = 120  # by one person between two agreements; one who plays every seat needs 95


class HandLog:
    hand: SharedHand
    keyring: Keyring
    awaited: dict[LogStep, str]
    _epoch: int  # the agreement that the hand has reached
    _waiting: dict[str, LogEntry]  # held, but not yet taken
    _check: tuple[Scores, HandOutcome, list[RobotMove]] | None

    def __init__(self, me: Identity, chain: Chain, plan: DealPlan, random: RandomBytes) -> None:
        self.plan = plan
        self.entries: dict[str, LogEntry] = {}
        self.trusted: set[str] = set()  # entries whose proofs this page has checked
        self.closed_at: int | None = None  # the last agreement under which it was in play
        self._rules = chain.table.rules
        self._me = me
        self._chain = chain
        self._random = random
        self._taken_steps: dict[tuple[int, LogStep], list[str]] = {}
        self._start_again()

    @property
    def is_current(self) -> bool:
        """Whether the hand has been brought up to the latest agreement."""
        return self._epoch == self._last

    def has_step(self, step: LogStep) -> bool:
        """Whether this step has an entry under the latest agreement."""
        return (self._last, step) in self._taken_steps

    def add(self, entry: LogEntry) -> bool:
        """Keep an entry whose signature is good, unless it cannot count."""
        chain, person = self._chain, entry.step.person
        if entry.id in self.entries or not self.plan.since <= entry.epoch <= self._last:
            return False
        if person not in chain.agreements[entry.epoch].decision.table.present:
            return False
        if entry.epoch < self._last and entry.id not in self._cut:
            return False
        same = (e for e in self.entries.values() if (e.epoch, e.step[0]) == (entry.epoch, person))
        if entry.id not in self._cut and sum(1 for _ in same) >= _MOST_ENTRIES:
            return False
        self.entries[entry.id] = self._waiting[entry.id] = entry
        self._taken_steps.setdefault((entry.epoch, entry.step), []).append(entry.id)
        return True

    def settle(self) -> None:
        """After an agreement, drop the entries that it does not count."""
        void = [entry for entry in self.entries.values() if entry.id not in self._cut]
        was_taken = any(entry.id not in self._waiting for entry in void)
        for entry in void:
            del self.entries[entry.id]
            self._waiting.pop(entry.id, None)
            self._taken_steps[entry.epoch, entry.step].remove(entry.id)
        if was_taken or (void and self.hand.faults):
            self._start_again()

    def advance(self) -> Work[bool]:
        """Take one more entry, or move on to the next agreement. False if neither can be done."""
        hand = self.hand
        if self._epoch >= self.plan.since:
            for entry in self._waiting.values():
                if entry.epoch == self._epoch and hand.is_next(entry, self.awaited):
                    yield from self._take(entry)
                    return True
            for (epoch, step), ids in self._taken_steps.items():
                if len(ids) > 1 and epoch == self._epoch:
                    hand.blame(step.person, results.TWO_STORIES)
        if self.is_current or not self._cut.issubset(self.entries):
            return False
        self._epoch += 1
        yield from hand.follow(self._chain.agreements[self._epoch].decision.table)
        self.awaited = hand.awaited()
        return True

    def conclude(self) -> Work[HandOutcome | None]:
        """How the hand in play has ended, if it has."""
        hand, moves = self.hand, self.hand.moves
        game = self._chain.games.get(hand.table.game)
        totals = totals_of(game.outcomes[: hand.table.hand_index] if game else (), hand.rules)
        if hand.faults:
            return HandOutcome.forfeit(min(hand.faults.values()), hand.rules)
        if hand.is_revealed:
            if self._check is None or self._check[0] != totals:
                self._check = totals, *(yield from checked(self._me.group, hand, totals))
            return self._check[1]
        if hand.is_lost and moves and moves.public.board.is_over:
            row = Row.scored(moves.public.board.taken, totals, hand.rules, hand.table.hand_index)
            return HandOutcome(results.UNCHECKED, row.scores, row.shooter)
        return HandOutcome(results.LOST) if hand.is_lost else None

    @property
    def robot_moves(self) -> list[RobotMove]:
        """Known once the hand has been checked."""
        return self._check[2] if self._check else []

    @property
    def _last(self) -> int:
        return self._chain.number if self.closed_at is None else self.closed_at

    @property
    def _cut(self) -> frozenset[str]:
        return self._chain.agreements[self._last].decision.cut.get(self.plan.id, frozenset())

    def _take(self, entry: LogEntry) -> Work[None]:
        is_trusted = entry.id in self.trusted
        if (yield from self.hand.take(entry, is_trusted=is_trusted)):
            self.trusted.add(entry.id)
        del self._waiting[entry.id]
        self.awaited = self.hand.awaited()

    def _start_again(self) -> None:
        self.hand = SharedHand(self._me.group, self.plan, self._rules)
        self.keyring = Keyring(self._me, self.hand, self._random)
        self.awaited = {}
        self._epoch = self.plan.since - 1
        self._waiting = dict(self.entries)
        self._check = None
