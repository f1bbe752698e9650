"""The terms of a table among strangers, which each page checks for itself."""

from hearts.game.rules import Rules
from hearts.online import arranging
from hearts.online.chain import Chain
from hearts.online.group import Group
from hearts.online.identity import Identity
from hearts.online.matchmaking import FoundTable
from hearts.online.member import Member
from hearts.online.saves import new_save
from hearts.online.table_state import Person, TableState
from hearts.online.waiting import FULL_TABLE, LEAST_PEOPLE
from hearts.records.fields import Json

TARGET = 50
TURN_CLOCK = 30
MOST_TIMEOUTS = 2  # then a robot takes over
WAIT_FOR_FOURTH_MS = 10_000
WAIT_FOR_START_MS = 30_000
_LEVEL = "normal"  # of a robot that stands in for someone


def public_rules(people: int) -> Rules:
    return Rules(target=TARGET, seats=people)


def public_seat(group: Group, root: bytes, found: FoundTable) -> Json:
    """What a page stores for its seat at a table that the queue has found."""
    me, count = Identity(group, root, found.invitation.table_id), len(found.people)
    if me.id != found.invitation.opener:
        return new_save(root, "Guest")
    table = TableState(public_rules(count), (_LEVEL,) * count, (), TURN_CLOCK, invited=found.people)
    table = table.with_person(Person(me.id, me.box_text, "", 0, 0))
    return new_save(root, "Guest", arranging.signed_alone(me, "", table))


def start_if_ready(member: Member, *, has_waited: bool) -> None:
    """Start once every seat has its person. After a wait, three go on without a fourth."""
    peer, table = member.peer, member.peer.chain.table
    here = [key for key in table.present if not peer.company.is_away(key)]
    if table.game or not member.is_arranger or member.is_arranging or len(here) < len(table.people):
        return
    if len(here) == table.rules.seats:
        member.go_on()
    elif has_waited and len(here) == LEAST_PEOPLE:
        member.arrange(lambda now: arranging.with_rules(now, public_rules(LEAST_PEOPLE)))


def keeps_terms(chain: Chain) -> bool:
    """Whether a table is what Play now promises: above all, no stranger starts with a robot."""
    tables = (agreement.decision.table for agreement in chain.agreements)
    start = next((table for table in tables if table.game), None)
    table, seats = chain.table, chain.table.rules.seats
    if start and (len(start.present) < seats or start.hand_index):
        return False
    is_usual = (table.rules, table.turn_clock) == (public_rules(seats), TURN_CLOCK)
    return table.is_public and seats <= FULL_TABLE and is_usual and set(table.levels) == {_LEVEL}
