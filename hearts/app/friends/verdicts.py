"""What the check of each hand found, in words."""

from hearts.app.core.nodes import Node, node
from hearts.app.friends import parts
from hearts.online import referee, results
from hearts.online.member import Member
from hearts.online.results import Fault
from hearts.online.room import shown_name
from hearts.online.table_state import public_name
from hearts.table.table_view import TableView
from hearts.words.cards import card_name
from hearts.words.friends import checks

FAIR, PARTLY, UNCHECKED, FAILED = "fair", "partly", "unchecked", "failed"


def accusation(member: Member, fault: Fault) -> str:
    table = member.peer.chain.table
    name = shown_name(
        table, public_name(fault.person, fault.seat) if table.is_public else fault.name
    )
    if fault.card is None:
        return checks.FAULTS[fault.code](name=name)
    with_card = checks.FAULTS_WITH_CARD.get(fault.code)
    return (with_card or checks.FAULTS[fault.code])(name=name, card=card_name(fault.card))


def verdict(member: Member, game: str, index: int) -> tuple[str, str] | None:
    """A grade and its reason, or None while the hand is being checked."""
    judge, so_far = member.peer.referee, member.peer.chain.games.get(game)
    outcome = so_far.outcomes[index] if so_far and index < len(so_far.outcomes) else None
    faults = (fault for fault, *hand in judge.caught.values() if hand == [game, index])
    if fault := (outcome and outcome.fault) or next(faults, None):
        return FAILED, accusation(member, fault)
    if judge.is_checking((game, index)):
        return None
    if finding := judge.findings.get((game, index)):
        return FAIR if finding == referee.FAIR else PARTLY, checks.FINDINGS[finding]()
    if outcome is None:
        return None
    if outcome.kind == results.UNCHECKED:
        return UNCHECKED, checks.KEYS_MISSING()
    return PARTLY, checks.BY_OTHERS()


def badge(member: Member, seen: TableView) -> Node:
    found = verdict(member, seen.game_id.partition("-")[0], seen.hand_index)
    if found is None:
        return node("span.check", checks.CHECKING())
    grade = found[0]
    return node("span.check", _glyph(grade), checks.GRADES[grade](), data_check=grade)


def listing(member: Member) -> Node | None:
    chain, items = member.peer.chain, []
    for index in range(len(chain.outcomes)):
        if found := verdict(member, chain.table.game, index):
            line = node("span", checks.OF_HAND(number=index + 1, reason=found[1]))
            items.append(node("li", _glyph(found[0]), line, data_check=found[0]))
    return node("ul.verdicts", *items) if items else None


def _glyph(grade: str) -> Node:
    return parts.glyph(PARTLY if grade == UNCHECKED else grade)
