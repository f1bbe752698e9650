"""What the arranger of a lobby decides alone: the seats, the rules, and when the game starts."""

from collections.abc import Sequence

from hearts.game.errors import IllegalError
from hearts.game.rules import Rules, Seat
from hearts.online.chain import Agreement, Chain, TableDecision
from hearts.online.company import Company
from hearts.online.decisions import new_game, with_absence, with_deals, with_wishes
from hearts.online.identity import Identity
from hearts.online.results import HandOutcome
from hearts.online.table_state import SILENT, Person, TableState


def signed_alone(
    me: Identity, parent: str, table: TableState, carried: Sequence[HandOutcome] = ()
) -> Agreement:
    decision = TableDecision(parent, table, tuple(enumerate(carried)) if table.game else ())
    return Agreement.of(decision, [me.sign("vote", head=parent, round=0, id=decision.id)])


def first_table(me: Identity, name: str, rules: Rules, levels: Sequence[str]) -> TableState:
    """`levels` are those of the robots from the opener's left, and repeat if need be."""
    by_seat = (levels[max(seat - 1, 0) % len(levels)] for seat in range(rules.seats))
    return TableState(rules, tuple(by_seat), ()).with_person(Person(me.id, me.box_text, name, 0, 0))


def with_arrivals(chain: Chain, company: Company) -> TableState:
    """Seat whoever asks, and clear the chairs of those who have left."""
    table = chain.table
    leavers = company.farewells
    wishes = {k: s.wishes for k, s in company.level.items() if s.wishes and k not in leavers}
    for key in leavers:
        table = table.without(key)
    return with_wishes(table, wishes, chain.number + 1)


def started(table: TableState, chain: Chain, company: Company) -> TableState:
    """Begin the game. A robot plays for anyone who is out of touch, until they are back."""
    for key in filter(company.is_away, table.present):
        table = with_absence(table, key, SILENT)
    return with_deals(new_game(table, chain.head), chain, is_new_hand=True)


def with_level(table: TableState, seat: Seat, level: str) -> TableState:
    levels = (level if other == seat else old for other, old in enumerate(table.levels))
    return table._replace(levels=tuple(levels))


def with_seats_swapped(table: TableState, one: Seat, other: Seat) -> TableState:
    swap = {one: other, other: one}
    people = tuple(p._replace(seat=swap.get(p.seat, p.seat)) for p in table.people)
    levels = tuple(table.levels[swap.get(seat, seat)] for seat in range(table.rules.seats))
    return table._replace(people=people, levels=levels)


def with_rules(table: TableState, rules: Rules) -> TableState:
    """Robots come or go, from the far end. Raises if there are more people than seats."""
    if len(table.people) > rules.seats:
        raise IllegalError("friends.errors.too_many_people", n=len(table.people), seats=rules.seats)
    if table.carried:
        return table
    kept = list(range(max(table.rules.seats, rules.seats)))
    for seat in reversed(range(len(kept))):
        if len(kept) > rules.seats and not table.at(seat):
            kept.remove(seat)
    levels = tuple(table.levels[min(seat, len(table.levels) - 1)] for seat in kept)
    changed = table._replace(rules=rules, levels=levels)
    for person in table.people:
        changed = changed.with_person(person._replace(seat=kept.index(person.seat)))
    return changed
