"""A page's own judgement of each hand: the check of its play, and then of its robots' choices."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from hearts.game.scoring import winners
from hearts.online.chain import Chain
from hearts.online.check import RobotMove, first_steered
from hearts.online.company import Company
from hearts.online.group import Work
from hearts.online.hand_log import HandLog
from hearts.online.identity import PersonId, read_id
from hearts.online.results import CHECKED, FORFEITED, WITHHELD, Fault, HandOutcome, totals_of
from hearts.online.services import Services
from hearts.online.status import CHEATED, Charge
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.table.clock import Timer
from hearts.table.slices import run_in_slices

# What this page itself found of a hand whose play was legal.
FAIR, LATECOMER, ROBOTS_UNCHECKED = FINDINGS = ("fair", "latecomer", "robots_unchecked")
_KEPT = 120

HandKey = tuple[str, int]  # the game, and the index in it


class _RobotCheck(NamedTuple):
    hand: HandKey
    moves: list[RobotMove]
    seed: int
    finding: str  # if they all chose as they should


class Referee:
    def __init__(
        self,
        own: PersonId,
        company: Company,
        chain: Chain,
        services: Services,
        wake: Callable[[], None],
        *,
        is_old: bool,
    ) -> None:
        """At an old table, which a stored seat may be from, dealers did not name their editions."""
        self.findings: dict[HandKey, str] = {}
        self.caught: dict[PersonId, tuple[Fault, str, int | None]] = {}  # with a game and a hand
        self._own = own
        self._company = company
        self._is_old = is_old
        self._chain = chain
        self._services = services
        self._wake = wake
        self._judged: dict[str, HandOutcome] = {}  # by deal
        self._queue: deque[_RobotCheck] = deque()
        self._timer = Timer(services.clock)
        self._is_busy = False

    @property
    def charges(self) -> dict[PersonId, Charge]:
        table = self._chain.table
        return {
            key: Charge(CHEATED, fault, index if game == table.game else None)
            for key, (fault, game, index) in self.caught.items()
            if table.person(key)
        }

    def stop(self) -> None:
        self._timer.stop()

    @property
    def is_checking_any(self) -> bool:
        return bool(self._queue)

    def is_checking(self, hand: HandKey) -> bool:
        return any(check.hand == hand for check in self._queue)

    def outcome(self, log: HandLog) -> HandOutcome | None:
        """How this page says the hand ended. A game's last hand waits for its robots' check."""
        outcome, table = self._judged.get(log.plan.id), self._chain.table
        if outcome is None:
            return self.for_withholding(log)
        if outcome.kind == CHECKED and self._queue:
            totals = totals_of([*self._chain.outcomes, outcome], table.rules)
            return None if winners(totals, table.rules, table.hand_index + 1) else outcome
        return outcome

    def for_withholding(self, log: HandLog) -> HandOutcome | None:
        """The forfeit of someone who holds back keys, for as long as they do."""
        owing = {step.person for step in log.awaited}.intersection(self._company.withholders)
        fault = log.hand.fault(min(owing), WITHHELD) if owing else None
        return fault and HandOutcome.forfeit(fault, log.hand.rules)

    def judge(self, log: HandLog) -> Work[bool]:
        """Bring this page's judgement of a hand up to date. True if it changed."""
        self._check_robots()
        if not log.is_current:
            return False
        table, deal = log.hand.table, log.plan.id
        if table.hand != log.plan:
            news = {k: (f, "", None) for k, f in log.hand.faults.items() if k not in self.caught}
            self.caught |= news
            return bool(news)
        outcome, before = (yield from log.conclude()), self._judged.get(deal)
        if outcome == before:
            return False
        self._judged = {key: one for key, one in list(self._judged.items())[-2:] if key != deal}
        if outcome is None:
            return True
        self._judged[deal], key = outcome, (table.game, table.hand_index)
        if outcome.kind == FORFEITED and outcome.fault:
            self.caught.setdefault(outcome.fault.person, (outcome.fault, "", None))
        elif outcome.kind == CHECKED and not (before and before.hand):
            self._queue_robots(log, key)
        return True

    def to_json(self) -> Json:
        findings = [[*key, finding] for key, finding in list(self.findings.items())[-_KEPT:]]
        return {"findings": findings, "caught": list(self.caught.values())}

    def restore(self, data: Json) -> None:
        for item in field(data, "findings", fields.sequence):
            game, index, finding = fields.sequence(item, 3)
            self.findings[read_id(game), fields.number(index)] = fields.one_of(finding, FINDINGS)
        for item in field(data, "caught", fields.sequence):
            stored, game, index = fields.sequence(item, 3)
            fault = Fault.from_json(stored)
            place = fields.text(game), fields.optional(fields.number, index)
            self.caught[fault.person] = fault, *place

    def _queue_robots(self, log: HandLog, key: HandKey) -> None:
        """Queue the check of the robots that others ran. Only this page's editions can be."""
        moves = [move for move in log.robot_moves if move.mover.person != self._own]
        alike = [move for move in moves if move.robot.is_here]
        if self._is_old:
            alike = [move for move in alike if log.hand.editions.has_named(move.mover.person)]
        finding = FAIR if self._own in log.plan.dealers else LATECOMER
        finding = finding if len(alike) == len(moves) else ROBOTS_UNCHECKED
        self.findings[key] = ROBOTS_UNCHECKED if alike else finding
        if alike:
            self._queue.append(_RobotCheck(key, alike, log.hand.table.robot_seed, finding))
            self._check_robots()

    def _check_robots(self) -> None:
        if self._is_busy or not self._queue:
            return
        check = self._queue[0]
        if not all(self._services.can_think(move.robot.level) for move in check.moves):
            return

        def done(fault: Fault | None) -> None:
            if fault:
                self.caught[fault.person] = fault, *check.hand
            else:
                self.findings[check.hand] = check.finding
            self._queue.popleft()
            self._is_busy = False
            self._wake()

        self._is_busy = True
        run_in_slices(first_steered(check.moves, check.seed), self._timer, done)
