"""From people's wishes to the next decision. Every page that has the same wishes gets the same."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from hearts.game.scoring import winners
from hearts.online.chain import Chain, Cut, TableDecision
from hearts.online.identity import PersonId, short_id
from hearts.online.results import LOST, HandOutcome, totals_of
from hearts.online.status import CHEATED, GROUNDS, Charge, Wishes
from hearts.online.table_state import LEFT, REMOVED, STALLED, DealPlan, Person, TableState


def decide(
    chain: Chain, wishes: Mapping[PersonId, Wishes], leavers: Collection[PersonId], cut: Cut
) -> TableDecision:
    """The vote of a table in a game. In the lobby it can only go on without its arranger."""
    before = table = chain.table
    people = [key for key in before.present if key not in leavers]
    stated = {key: wishes[key] for key in people if key in wishes}
    charges = dict.fromkeys(leavers, Charge(LEFT))
    if not before.game:
        others = [key for key in people if key != before.arranger]
        against = [
            key for key in others if key in stated and before.arranger in stated[key].charges
        ]
        if before.arranger in leavers:
            table = before.without(before.arranger)
        elif 2 * len(against) > len(others):
            table = with_absence(before, before.arranger, GROUNDS[0])
        return TableDecision(chain.head, table if table.present else before)

    charges |= _upheld(stated, people)
    for key in (one.id for one in before.people if one.absence or one.id in leavers):
        against_them = [wish.charges[key] for wish in stated.values() if key in wish.charges]
        grave = [one for one in against_them if one.ground in (REMOVED, CHEATED)]
        if people and len(grave) == len(people):  # leaving is no escape
            charges[key] = _mildest(grave)
    outcomes = dict(enumerate(chain.outcomes))
    ended = _most_stated([wish.outcome for wish in stated.values()], len(people))
    if ended and before.hand and ended.kind != LOST:
        outcomes[before.hand_index] = ended
    for key, charge in sorted(charges.items()):
        if charge.fault and charge.hand_index in outcomes:
            outcomes[charge.hand_index or 0] = HandOutcome.forfeit(charge.fault, before.rules)
        if charge.fault or charge.ground == REMOVED:
            table = table.without(key, charge.fault.code if charge.fault else REMOVED)
        else:
            table = with_absence(table, key, charge.ground)
    if ended and ended.fault and table.present != (ended.fault.person,):
        table = table.without(ended.fault.person, ended.fault.code)
    if not table.present:
        return TableDecision(chain.head, before, (), cut)

    if before.hand and ended:
        table = _after_hand(table, list(outcomes.values()), is_lost=ended.kind == LOST)
    table = with_wishes(table, wishes, chain.number + 1)
    arranger = stated.get(before.arranger)
    if arranger and arranger.turn_clock is not None and not table.is_public:
        table = table._replace(turn_clock=arranger.turn_clock)
    if not before.hand and arranger and arranger.lobby and not table.is_public:
        table = in_lobby(table)
    elif not before.hand and any(w.rematch for w in stated.values()) and not table.is_public:
        table = new_game(table, chain.head)
    table = with_deals(table, chain, is_new_hand=table.serial != before.serial)
    changed = tuple((n, one) for n, one in outcomes.items() if (one,) != chain.outcomes[n : n + 1])
    kept = {plan.id: cut[plan.id] for plan in table.plans if plan.id in cut}
    return TableDecision(chain.head, table, changed if table.game == before.game else (), kept)


def with_wishes(table: TableState, wishes: Mapping[PersonId, Wishes], number: int) -> TableState:
    """Seat those who ask, while there is room, and give people the names that they want."""
    for key, wish in sorted(wishes.items()):
        person = table.person(key)
        if person and person.absence and wish.box == person.box:
            if person.barred != table.serial or not table.hand:
                table = table.with_person(person._replace(absence="", since=number))
        elif person and not table.is_public:
            table = table.with_person(person._replace(name=wish.name))
        elif not person and wish.box and (seat := free_seat(table, key)) is not None:
            table = table.with_person(Person(key, wish.box, wish.name, seat, number))
    return table


def free_seat(table: TableState, key: PersonId) -> int | None:
    if key in dict(table.banned) or (table.is_public and (table.game or key not in table.invited)):
        return None
    return next((seat for seat in range(table.rules.seats) if not table.at(seat)), None)


def with_absence(table: TableState, key: PersonId, absence: str) -> TableState:
    """Someone who held the hand up must sit the rest of it out."""
    person = table.person(key)
    assert person is not None
    barred = table.serial if absence == STALLED else person.barred
    return table.with_person(person._replace(absence=absence, barred=barred))


def in_lobby(table: TableState) -> TableState:
    return _without_leavers(table)._replace(game="", upcoming=None)


def new_game(table: TableState, head: str) -> TableState:
    """`with_deals` completes it."""
    table = _without_leavers(table)._replace(game=short_id("game", head))
    index, totals = len(table.carried), totals_of(table.carried, table.rules)
    return table._replace(serial=table.serial + 1, hand_index=index, totals=totals, carried=())


def with_deals(table: TableState, chain: Chain, *, is_new_hand: bool) -> TableState:
    """Say who deals and who plays each seat. A deck shuffled ahead serves if its dealers stay."""
    if not table.game:
        return table
    dealers = table.present

    def plan(which: str) -> DealPlan:
        return DealPlan.fresh(which, table, chain.head, chain.number + 1)

    upcoming = table.upcoming if table.upcoming and table.upcoming.dealers == dealers else None
    if is_new_hand:
        table, upcoming = table._replace(hand=upcoming or plan("hand"), holders=()), None
    table = table._replace(upcoming=upcoming or plan("next"))
    return table._replace(holders=_holders(table) if table.hand else ())


def _holders(table: TableState) -> tuple[PersonId, ...]:
    """A robot keeps its runner through a hand. Otherwise whoever runs fewest takes it, in turn."""
    present, holders = table.present, dict(enumerate(table.holders))
    holders = {seat: key for seat, key in holders.items() if key in present}
    holders |= {person.seat: person.id for person in table.people if not person.absence}
    turn = table.serial % len(present)
    for seat in range(table.rules.seats):
        if seat not in holders:
            holders[seat] = min(present[turn:] + present[:turn], key=list(holders.values()).count)
    return tuple(holders[seat] for seat in range(table.rules.seats))


def _after_hand(table: TableState, outcomes: Sequence[HandOutcome], *, is_lost: bool) -> TableState:
    totals = totals_of(outcomes, table.rules)
    if not is_lost and winners(totals, table.rules, len(outcomes)):
        return table._replace(hand=None)
    table = table._replace(serial=table.serial + 1, hand_index=len(outcomes), totals=totals)
    if is_lost:  # whoever forced the new deal has no part in it
        people = (p._replace(barred=table.serial) if p.absence else p for p in table.people)
        table = table._replace(people=tuple(people))
    return table


def _without_leavers(table: TableState) -> TableState:
    return table._replace(people=tuple(one for one in table.people if one.absence != LEFT))


def _most_stated(outcomes: Sequence[HandOutcome | None], people: int) -> HandOutcome | None:
    return next((one for one in outcomes if one and 2 * outcomes.count(one) > people), None)


def _upheld(
    stated: Mapping[PersonId, Wishes], people: Sequence[PersonId]
) -> dict[PersonId, Charge]:
    """The most people whom everyone else charges, where those others are more than half."""
    named = [key for key in people if any(key in wish.charges for wish in stated.values())]
    for size in range(min(len(named), (len(people) - 1) // 2), 0, -1):
        for accused in combinations(named, size):
            judges = [key for key in people if key not in accused]
            if all(key in stated and stated[key].charges.keys() >= {*accused} for key in judges):
                return {key: _mildest([stated[j].charges[key] for j in judges]) for key in accused}
    return {}


def _mildest(charges: Sequence[Charge]) -> Charge:
    mildest = min(charges, key=lambda charge: GROUNDS.index(charge.ground))
    is_disputed = mildest.fault and any(charge != mildest for charge in charges)
    return Charge(REMOVED) if is_disputed else mildest
