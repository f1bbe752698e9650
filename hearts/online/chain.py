"""The agreements of a table, from its opening. Each names the one before and carries its votes."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.online.group import Group, Work
from hearts.online.identity import PersonId, Signed, compact, is_own_box, read_id, short_id
from hearts.online.results import HandOutcome
from hearts.online.table_state import TableState
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.records.files import parse_json

Cut = Mapping[str, frozenset[str]]  # by deal: the entries that count


class TableDecision(NamedTuple):
    parent: str  # the id of the decision before; "" for the first
    table: TableState
    outcomes: tuple[tuple[int, HandOutcome], ...] = ()  # new or changed, by index in the game
    cut: Cut = MappingProxyType({})

    def to_json(self) -> Json:
        cut = {deal: sorted(ids) for deal, ids in self.cut.items()}
        return self._asdict() | {"table": self.table.to_json(), "cut": cut}

    @property
    def id(self) -> str:
        return short_id(compact(self.to_json()))

    @classmethod
    def from_json(cls, value: object) -> "TableDecision":
        data = fields.mapping(value)
        table = field(data, "table", TableState.from_json)

        def read_outcome(value: object) -> tuple[int, HandOutcome]:
            index, outcome = fields.sequence(value, 2)
            return fields.number(index), HandOutcome.from_json(outcome, table.rules)

        outcomes = field(data, "outcomes", fields.list_of(read_outcome))
        return cls(
            field(data, "parent", fields.text), table, outcomes, field(data, "cut", read_cut)
        )


def read_cut(value: object) -> Cut:
    return {
        read_id(k): frozenset(fields.each(read_id, v)) for k, v in fields.mapping(value).items()
    }


class Agreement(NamedTuple):
    text: str
    id: str
    decision: TableDecision
    votes: tuple[Signed, ...]
    farewells: tuple[Signed, ...]  # of people who have left, and so need not be counted

    @classmethod
    def of(
        cls, decision: TableDecision, votes: Sequence[Signed], farewells: Sequence[Signed] = ()
    ) -> "Agreement":
        lines = [[line.text for line in some] for some in (votes, farewells)]
        return cls.read(compact([decision.to_json(), *lines]))

    @classmethod
    def read(cls, text: str) -> "Agreement":
        data, votes, farewells = fields.sequence(parse_json(text), 3)
        decision = TableDecision.from_json(data)
        lines = fields.each(Signed.read, votes), fields.each(Signed.read, farewells)
        if not 0 < len(lines[0]) <= 6 or len(lines[1]) > 6:
            raise MalformedError("friends.errors.seats_do_not_fit")
        return cls(text, decision.id, decision, *lines)


def has_left(table: TableState, farewell: Signed) -> bool:
    """Whether this is the farewell of someone who is still counted as present."""
    person = table.person(farewell.author)
    is_due = person and not person.absence and farewell.body.get("since") == person.since
    return farewell.kind == "farewell" and bool(is_due)


def voters(table: TableState, leavers: Collection[PersonId]) -> list[PersonId]:
    """Who votes. In the lobby the arranger decides alone, and only the others vote on that."""
    return [key for key in table.present[not table.game :] if key not in leavers]


class GameSoFar(NamedTuple):
    table: TableState  # when its latest hand ended
    outcomes: tuple[HandOutcome, ...]
    is_played_on: bool


class Chain:
    def __init__(self, group: Group, topic: str, opener: PersonId) -> None:
        self.agreements: list[Agreement] = []
        self.numbers: dict[str, int] = {}  # by id
        self.games: dict[str, GameSoFar] = {}  # by id, once a hand has ended
        self._group = group
        self._topic = topic
        self._opener = opener

    @property
    def head(self) -> str:
        return self.agreements[-1].id if self.agreements else ""

    @property
    def number(self) -> int:
        return len(self.agreements) - 1

    @property
    def table(self) -> TableState:
        return self.agreements[-1].decision.table

    @property
    def outcomes(self) -> tuple[HandOutcome, ...]:
        """Of the game on the table."""
        game = self.games.get(self.table.game)
        return game.outcomes if game else ()

    @property
    def has_played(self) -> bool:
        """Whether a hand of this game has ended here. Hands that it began with do not count."""
        game = self.games.get(self.table.game)
        return game is not None and game.is_played_on

    def after(self, head: str) -> list[Agreement]:
        """What a page at `head` lacks. One on another branch of a lobby is sent everything."""
        return self.agreements[self.numbers.get(head, -1) + 1 :]

    def add(self, agreement: Agreement, *, may_go_back: bool) -> Work[bool]:
        """Take the next agreement if its votes are good, or one that outranks a lobby's."""
        parent = agreement.decision.parent
        number = self.numbers.get(parent, -2) + 1 if parent else 0
        if number < 0 or agreement.id in self.numbers:
            return False
        if number <= self.number and not (may_go_back and self._outranks(agreement, number)):
            return False
        for line in (*agreement.votes, *agreement.farewells):
            if not line.is_genuine(self._group, self._topic):
                return False
            yield
        people = agreement.decision.table.people
        if not all(is_own_box(self._group, person.id, person.box) for person in people):
            return False
        if not self._is_carried(agreement, number):
            return False
        if number <= self.number:
            del self.agreements[number:]
            self.numbers = {key: n for key, n in self.numbers.items() if n < number}
        self.append(agreement)
        return True

    def append(self, agreement: Agreement) -> None:
        """Add an agreement that is known to be good."""
        self.numbers[agreement.id] = len(self.agreements)
        self.agreements.append(agreement)
        decision = agreement.decision
        if decision.outcomes:
            outcomes = list(self.outcomes)
            is_played_on = bool(self.agreements[-2].decision.table.game)
            for index, outcome in decision.outcomes:
                outcomes[index : index + 1] = [outcome]
            self.games[decision.table.game] = GameSoFar(
                decision.table, tuple(outcomes), is_played_on
            )

    def _is_carried(self, agreement: Agreement, number: int) -> bool:
        first = agreement.votes[0].body
        is_vote = (first.get("kind"), first.get("id")) == ("vote", agreement.id)
        if not is_vote or any(vote.body != first for vote in agreement.votes):
            return False
        signers = {vote.author for vote in agreement.votes}
        if number == 0:
            is_lobby = not (agreement.decision.table.game or agreement.decision.outcomes)
            return signers == {self._opener} and is_lobby
        before, after = self.agreements[number - 1].decision.table, agreement.decision.table
        if not after.may_follow(before, agreement.decision.parent, number):
            return False
        if self._is_arrangers(agreement, number):
            carried = tuple(enumerate(before.carried)) if after.game else ()
            return agreement.decision.outcomes == carried
        leavers = {line.author for line in agreement.farewells if has_left(before, line)}
        counted = voters(before, leavers)
        return 2 * len(signers.intersection(counted)) > len(counted)

    def _is_arrangers(self, agreement: Agreement, number: int) -> bool:
        before = self.agreements[number - 1].decision.table
        return not before.game and agreement.votes[0].author == before.arranger

    def _outranks(self, agreement: Agreement, number: int) -> bool:
        """An arranger who was out of reach may have gone on alone. The others' vote wins."""
        if number == 0 or any(one.decision.outcomes for one in self.agreements[number:]):
            return False
        own = self.agreements[number]
        return self._is_arrangers(own, number) and not self._is_arrangers(agreement, number)
