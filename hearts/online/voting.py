"""When a page calls a vote, leads one, or casts its own."""

from hearts.game.errors import MalformedError
from hearts.online.ballot import Ballot
from hearts.online.chain import Agreement, voters
from hearts.online.company import Company
from hearts.online.decisions import decide
from hearts.online.identity import Identity, Signed
from hearts.online.shared_log import SharedLog
from hearts.online.status import PageStatus

_PATIENCE_TICKS = 2  # for the last voter, before a leader goes on with a bare majority
_ROUND_TICKS = 5
_MOST_NEWCOMERS = 6


class Voting:
    def __init__(self, me: Identity, log: SharedLog, company: Company) -> None:
        self.ballot = Ballot(me, log.chain)
        self._me = me
        self._log = log
        self._company = company
        self._weighed: tuple[object, bool] = None, False  # wishes, and whether they change anything

    @property
    def is_under_way(self) -> bool:
        return self.ballot.round is not None

    @property
    def has_quorum(self) -> bool:
        """Whether more than half of the voters are in touch."""
        counted = self._voters
        return 2 * sum(not self._company.is_away(key) for key in counted) > len(counted)

    def start_afresh(self) -> None:
        self.ballot = Ballot(self._me, self._log.chain)

    def hear(self, line: Signed) -> None:
        """Take a motion or a vote, if it is about the next agreement."""
        chain = self._log.chain
        if line.body.get("head") != chain.head or line.author not in chain.table.present:
            return
        is_known = any(motion.line.id == line.id for motion in self.ballot.motions.values())
        if is_known or not self._is_genuine(line):
            return
        if line.kind == "vote":
            self.ballot.add_vote(line)
        else:
            self.ballot.add_motion(self.ballot.motion_of(line, self._is_genuine))

    def carried(self) -> Agreement | None:
        return self.ballot.carried()

    def join(self) -> bool:
        """Enter a round if a change is due, or others have, or the last round came to nothing."""
        ballot, counted, level = self.ballot, self._voters, self._company.level
        if self._me.id not in counted:
            return False
        rounds = [s.round for key, s in level.items() if key in counted and s.round is not None]
        if rounds and ballot.enter(max(rounds)):
            return True
        if not self.has_quorum:
            return False
        if ballot.round is None:
            return self._is_change_due() and ballot.enter(self._next_round(0))
        is_spent = ballot.ticks >= _ROUND_TICKS + min(ballot.round, _ROUND_TICKS)
        return is_spent and ballot.enter(self._next_round(ballot.round + 1))

    def vote(self) -> bool:
        """Cast this page's vote in its round, if it can now."""
        ballot = self.ballot
        if ballot.round is None or (ballot.voted and ballot.voted[0] == ballot.round):
            return False
        if self._me.id not in self._voters:
            return False
        if ballot.leader(ballot.round) != self._me.id:
            motion = ballot.offer()
        elif not (statuses := self._gathered()):
            return False
        elif earlier := ballot.earlier_motion(statuses):
            motion = ballot.motions.get(earlier)
        else:
            try:
                motion = ballot.motion_of(self._motion(statuses), lambda _: True)
            except MalformedError:  # what the majority asks for is not a table
                return False
            is_empty = motion.decision.table == self._log.chain.table
            if is_empty and not motion.decision.outcomes and ballot.ticks < _PATIENCE_TICKS:
                return False
        if motion is None or not self._log.has_all(motion.decision.cut):
            return False
        ballot.vote(motion)
        return True

    @property
    def _voters(self) -> list[str]:
        return voters(self._log.chain.table, self._company.farewells)

    def _is_genuine(self, line: Signed) -> bool:
        known = self._company.statuses.get(line.author)
        is_known = known is not None and known.line.text == line.text
        return is_known or line.is_genuine(self._me.group, self._me.topic)

    def _is_change_due(self) -> bool:
        chain = self._log.chain
        wishes = {key: s.wishes for key, s in self._company.level.items() if s.wishes}
        grounds = chain.head, wishes, self._company.farewells
        if grounds != self._weighed[0]:
            decision = decide(chain, wishes, self._company.farewells, {})
            self._weighed = grounds, decision.table != chain.table or bool(decision.outcomes)
        return self._weighed[1]

    def _next_round(self, first: int) -> int:
        """Pass over leaders who are out of touch."""
        able = [key for key in self._voters if not self._company.is_away(key)]
        return next(n for n in range(first, first + 6) if self.ballot.leader(n) in able)

    def _gathered(self) -> list[PageStatus]:
        """The voters' statuses for this round, once there are enough."""
        counted, level = self._voters, self._company.level
        ready = [level[k] for k in counted if k in level and level[k].round == self.ballot.round]
        ready = [status for status in ready if self._log.has_all(status.holds or {})]
        in_touch = sum(not self._company.is_away(key) for key in counted)
        is_waiting = len(ready) < in_touch and self.ballot.ticks < _PATIENCE_TICKS
        return [] if is_waiting or 2 * len(ready) <= len(counted) else ready

    def _motion(self, statuses: list[PageStatus]) -> Signed:
        present = self._log.chain.table.present
        asking = [
            status
            for key, status in self._company.level.items()
            if key not in present and status.wishes and status.wishes.box
        ]
        lines = [status.line for status in (*statuses, *asking[:_MOST_NEWCOMERS])]
        texts = [line.text for line in (*lines, *self._company.farewells.values())]
        return self._me.sign("motion", head=self._log.chain.head, lines=texts)
