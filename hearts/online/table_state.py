"""What the people at a table have agreed: who is there, the rules, and which hand is in play."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.game.errors import MalformedError
from hearts.game.rules import Rules, Seat
from hearts.game.scoring import Scores
from hearts.online.group import Point
from hearts.online.identity import PersonId, box_point, read_id, short_id
from hearts.online.results import FAULTS, HandOutcome, read_name, totals_of
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.robots import LEVELS
from hearts.storage.game import Player
from hearts.storage.settings import MAX_NAME
from hearts.words.friends.lobby import ANIMALS

TURN_CLOCKS = (0, 30, 60, 120)  # seconds; 0 for none
ROBOT_NAMES = ("Dot", "Bolt", "Chip", "Gizmo", "Pixel", "Rivet")
# Why a robot plays for someone who may come back. One who stalls holds the table up, yet answers.
SILENT, LEFT, STALLED = ABSENCES = ("silent", "left", "stalled")
REMOVED = "removed"
BANS = (REMOVED, *FAULTS)  # why someone may not come back


class Person(NamedTuple):
    id: PersonId
    box: str  # the point to which keys are sealed for them, and proof that it is theirs
    name: str
    seat: Seat
    since: int  # the agreement that last sat them down
    absence: str = ""
    barred: int = -1  # the serial of a hand that they must sit out

    @property
    def box_point(self) -> Point:
        return box_point(self.box)

    @classmethod
    def from_json(cls, data: object, seats: int) -> "Person":
        key, box, name, seat, since, absence, barred = fields.sequence(data, 7)
        return cls(
            fields.hexadecimal(key),
            fields.text(box),
            read_name(name),
            fields.seat(seat, seats),
            fields.number(since),
            fields.one_of(absence, ("", *ABSENCES)),
            fields.number(barred, -1),
        )


class DealPlan(NamedTuple):
    id: str
    dealers: tuple[PersonId, ...]
    since: int  # the agreement that began it

    @classmethod
    def fresh(cls, which: str, table: "TableState", parent: str, number: int) -> "DealPlan":
        """A deal by everyone present. Keys follow from its id, so no id may come twice."""
        return cls(short_id(which, parent, table.serial, *table.present), table.present, number)

    @classmethod
    def from_json(cls, data: object) -> "DealPlan":
        key, dealers, since = fields.sequence(data, 3)
        return cls(read_id(key), fields.each(fields.hexadecimal, dealers), fields.number(since))


class TableState(NamedTuple):
    rules: Rules
    levels: tuple[str, ...]  # by seat: of the robot that plays there when no person does
    people: tuple[Person, ...]  # in the order in which they came
    turn_clock: int = 0
    banned: tuple[tuple[PersonId, str], ...] = ()
    invited: tuple[PersonId, ...] = ()  # at a public table, the only people who may sit down
    game: str = ""  # its id; "" in the lobby
    serial: int = 0  # counts the hands begun at this table
    hand_index: int = 0  # in its game
    totals: Scores = ()  # when the hand began
    holders: tuple[PersonId, ...] = ()  # by seat: its person, or whoever runs its robot
    hand: DealPlan | None = None  # None in the lobby and after a game
    upcoming: DealPlan | None = None  # shuffled ahead of time
    carried: tuple[HandOutcome, ...] = ()  # in a lobby: the hands of a game that it will go on with

    @property
    def present(self) -> tuple[PersonId, ...]:
        return tuple(person.id for person in self.people if not person.absence)

    @property
    def arranger(self) -> PersonId:
        """Of those present, whoever came first."""
        return self.present[0]

    @property
    def is_public(self) -> bool:
        return bool(self.invited)

    @property
    def plans(self) -> tuple[DealPlan, ...]:
        return tuple(filter(None, (self.hand, self.upcoming)))

    @property
    def robot_seed(self) -> int:
        return int(self.game[:8], 16)

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat. A seat is its person's, even while a robot plays for them."""
        return tuple(
            Player(person.name) if (person := self.at(seat)) else Player(ROBOT_NAMES[seat], level)
            for seat, level in enumerate(self.levels)
        )

    def person(self, key: PersonId) -> Person | None:
        return next((person for person in self.people if person.id == key), None)

    def at(self, seat: Seat) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def robot_level(self, seat: Seat) -> str | None:
        """None if a person plays this seat now."""
        person = self.at(seat)
        return None if person and not person.absence else self.levels[seat]

    def with_person(self, person: Person) -> "TableState":
        """Add someone, or change them. A name that could be taken for another's gets a number."""
        if self.is_public:
            person = person._replace(name=public_name(person.id, person.seat))
        taken = {name.casefold() for name in (*ROBOT_NAMES, "You")}
        taken |= {other.name.casefold() for other in self.people if other.id != person.id}
        numbered = (f"{person.name[: MAX_NAME - 2].strip()} {count}" for count in range(2, 10))
        name = next(name for name in (person.name, *numbered) if name.casefold() not in taken)
        people = {other.id: other for other in (*self.people, person._replace(name=name))}
        return self._replace(people=tuple(people.values()))

    def without(self, key: PersonId, ban: str = "") -> "TableState":
        people = tuple(person for person in self.people if person.id != key)
        is_new_ban = bool(ban) and key not in dict(self.banned)
        return self._replace(people=people, banned=(*self.banned, *[(key, ban)] * is_new_ban)[-20:])

    def may_follow(self, before: "TableState", parent: str, number: int) -> bool:
        """What no vote can override: everyone present deals, and nobody changes seats in a game."""
        is_same_game = self.game == before.game != ""
        if self.upcoming not in (
            None,
            before.upcoming,
            DealPlan.fresh("next", self, parent, number),
        ):
            return False
        if self.hand and self.hand != before.hand:
            plans = before.upcoming, DealPlan.fresh("hand", self, parent, number)
            if self.hand not in plans or self.hand.dealers != self.present:
                return False
        start = len(before.carried), totals_of(before.carried, before.rules)
        if self.game and not is_same_game and (self.hand_index, self.totals) != start:
            return False
        seated = {(one.id, one.since) for one in before.people if not one.absence}
        fresh = (
            one for one in self.people if not one.absence and (one.id, one.since) not in seated
        )
        if any(one.since != number for one in fresh):  # or an old farewell would count again
            return False
        if not before.game:
            return self.invited == before.invited
        pairs = ((one, before.person(one.id)) for one in self.people)
        has_moved = any(
            then and (now.seat, now.box) != (then.seat, then.box) for now, then in pairs
        )
        return self.rules == before.rules and not has_moved and self.invited == before.invited

    def to_json(self) -> Json:
        return self._asdict() | {"rules": self.rules.to_json()}

    @classmethod
    def from_json(cls, value: object) -> "TableState":
        data = fields.mapping(value)
        rules = field(data, "rules", Rules.from_json)
        seats, keys = rules.seats, fields.list_of(fields.hexadecimal)
        table = cls(
            rules,
            field(data, "levels", fields.list_of(lambda v: fields.one_of(v, LEVELS), seats)),
            field(data, "people", fields.list_of(lambda v: Person.from_json(v, seats))),
            field(data, "turn_clock", read_turn_clock),
            field(data, "banned", fields.list_of(_read_ban)),
            field(data, "invited", keys),
            field(data, "game", lambda v: "" if v == "" else read_id(v)),
            field(data, "serial", fields.number),
            field(data, "hand_index", fields.number, 0, 10**4),
            field(data, "totals", fields.list_of(fields.score)),
            field(data, "holders", keys),
            field(data, "hand", DealPlan.from_json, default=None),
            field(data, "upcoming", DealPlan.from_json, default=None),
            field(data, "carried", fields.list_of(lambda v: HandOutcome.from_json(v, rules))),
        )
        if not table._is_whole():
            raise MalformedError("friends.errors.seats_do_not_fit")
        return table

    def _is_whole(self) -> bool:
        present, plans = self.present, self.plans
        if not (present and _differ([p.id for p in self.people], [p.seat for p in self.people])):
            return False
        if self.is_public and any(p.name != public_name(p.id, p.seat) for p in self.people):
            return False
        if not _differ([plan.id for plan in plans]):
            return False
        if self.hand is None:
            return bool(self.game or not plans)
        own = all(self.holders[p.seat :][:1] == (p.id,) for p in self.people if not p.absence)
        fits = len(self.holders) == len(self.totals) == self.rules.seats
        return bool(self.game) and own and fits and set(self.holders) <= set(present)


def public_name(key: PersonId, seat: Seat) -> str:
    """Among strangers a name follows from the key, so that nobody can write one."""
    animal, number = divmod(int(key[:8], 16), 15)
    return f"{ANIMALS[animal % len(ANIMALS)].text} {10 + 6 * number + seat}"


def read_turn_clock(value: object) -> int:
    return int(fields.one_of(str(fields.number(value)), [str(n) for n in TURN_CLOCKS]))


def _read_ban(value: object) -> tuple[PersonId, str]:
    key, reason = fields.sequence(value, 2)
    return fields.hexadecimal(key), fields.one_of(reason, BANS)


def _differ(*lists: Sequence[object]) -> bool:
    return all(len(set(items)) == len(items) for items in lists)
