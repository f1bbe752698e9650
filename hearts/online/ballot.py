"""The vote on a table's next agreement. It is Paxos, with signed votes.

A page that votes adds no more entries, and lists those that it holds. The leader of a round gathers
such statuses from more than half of the people into a motion, from which every page works out the
same decision. If any of them has voted before, the leader must put the latest such motion again.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.online.chain import Agreement, Chain, Cut, TableDecision, has_left, voters
from hearts.online.decisions import decide
from hearts.online.identity import Identity, PersonId, Signed, compact, read_id
from hearts.online.status import PageStatus
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.records.files import parse_json

_MOST_LINES = 20  # in a motion


class BallotMotion(NamedTuple):
    line: Signed
    decision: TableDecision
    id: str
    farewells: tuple[Signed, ...]


class Ballot:
    """One page's part in the vote that follows one agreement."""

    def __init__(self, me: Identity, chain: Chain) -> None:
        self.round: int | None = None  # None until a vote has been called
        self.ticks = 0  # in this round
        self.own_vote: Signed | None = None
        self.motions: dict[str, BallotMotion] = {}  # by the id of their decision
        self._votes: dict[PersonId, Signed] = {}  # each person's latest
        self._me = me
        self._chain = chain

    @property
    def voted(self) -> tuple[int, str] | None:
        return _choice(self.own_vote) if self.own_vote else None

    @property
    def lines(self) -> list[str]:
        """What this page repeats until the vote is over."""
        if self.own_vote is None:
            return []
        return [self.motions[_choice(self.own_vote)[1]].line.text, self.own_vote.text]

    def leader(self, round_number: int) -> PersonId:
        everyone = voters(self._chain.table, ())
        return everyone[round_number % len(everyone)]

    def enter(self, round_number: int) -> bool:
        """Join a round, unless this page is in it or past it."""
        if self.round is not None and round_number <= self.round:
            return False
        self.round, self.ticks = round_number, 0
        return True

    def motion_of(self, line: Signed, is_genuine: Callable[[Signed], bool]) -> BallotMotion:
        """Read a motion and work out its decision. Raises unless it speaks for a majority."""
        chain, table = self._chain, self._chain.table
        lines = field(line.body, "lines", fields.list_of(Signed.read))
        if len(lines) > _MOST_LINES or not all(map(is_genuine, lines)):
            raise MalformedError("friends.errors.bad_numbers")
        farewells = tuple(one for one in lines if has_left(table, one))
        leavers = {one.author for one in farewells}
        statuses = [PageStatus.of(s, chain, self._me.group) for s in lines if s.kind == "status"]
        wishes = {status.author: status.wishes for status in statuses if status.wishes}
        counted = voters(table, leavers)
        voting = {s.author: s for s in statuses if s.author in counted and s.round is not None}
        if 2 * len(voting.keys() & wishes.keys()) <= len(counted):
            raise MalformedError("friends.errors.seats_do_not_fit")
        held = [status.holds or {} for status in voting.values() if status.wishes]
        decision = decide(
            chain, wishes, leavers, _union([chain.agreements[-1].decision.cut, *held])
        )
        TableDecision.from_json(
            parse_json(compact(decision.to_json()))
        )  # or it could not be stored
        return BallotMotion(line, decision, decision.id, farewells)

    def add_motion(self, motion: BallotMotion) -> None:
        if len(self.motions) < 100 or motion.line.author == self._me.id:
            self.motions.setdefault(motion.id, motion)

    def add_vote(self, vote: Signed) -> None:
        latest = self._votes.get(vote.author)
        choice, is_due = _choice(vote), vote.body.get("head") == self._chain.head
        if is_due and (latest is None or choice > _choice(latest)):
            self._votes[vote.author] = vote

    def earlier_motion(self, statuses: Sequence[PageStatus]) -> str | None:
        """The decision that a leader with these statuses is bound to put again, if any."""
        return max((status.voted for status in statuses if status.voted), default=(0, None))[1]

    def offer(self) -> BallotMotion | None:
        """What the leader of this page's round has voted for, if this page has yet to."""
        if self.round is None or (self.voted and self.voted[0] == self.round):
            return None
        vote = self._votes.get(self.leader(self.round))
        number, decision = _choice(vote) if vote else (None, "")
        return self.motions.get(decision) if number == self.round else None

    def vote(self, motion: BallotMotion) -> None:
        self.add_motion(motion)
        self.own_vote = self._me.sign("vote", head=self._chain.head, round=self.round, id=motion.id)
        self.add_vote(self.own_vote)

    def carried(self) -> Agreement | None:
        for choice in {_choice(vote) for vote in self._votes.values()}:
            if motion := self.motions.get(choice[1]):
                counted = voters(self._chain.table, [line.author for line in motion.farewells])
                votes = [self._votes[key] for key in counted if key in self._votes]
                votes = [vote for vote in votes if vote.body == self._body(*choice)]
                if 2 * len(votes) > len(counted):
                    return Agreement.of(motion.decision, votes, motion.farewells)
        return None

    def to_json(self) -> Json:
        return {"head": self._chain.head, "round": self.round, "lines": self.lines}

    def restore(self, data: Mapping[str, object]) -> None:
        """Take up a promise and a vote that were made before a reload."""
        if data.get("head") == self._chain.head:
            self.round = field(data, "round", fields.number, default=None)
            if lines := field(data, "lines", fields.list_of(Signed.read)):
                self.add_motion(self.motion_of(lines[0], lambda _: True))
                self.own_vote = lines[-1]
                self.add_vote(self.own_vote)
                if _choice(self.own_vote)[1] not in self.motions:
                    raise MalformedError("friends.errors.bad_numbers")

    def _body(self, round_number: int, decision: str) -> Json:
        return {"kind": "vote", "head": self._chain.head, "round": round_number, "id": decision}


def _choice(vote: Signed) -> tuple[int, str]:
    return field(vote.body, "round", fields.number), field(vote.body, "id", read_id)


def _union(cuts: Sequence[Cut]) -> Cut:
    deals = {deal for cut in cuts for deal in cut}
    return {deal: frozenset().union(*(cut.get(deal, ()) for cut in cuts)) for deal in deals}
