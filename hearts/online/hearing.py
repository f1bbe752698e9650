"""Takes each line that a page hears to the part that it concerns."""

from hearts.online import seat_move
from hearts.online.chain import Agreement
from hearts.online.group import Work
from hearts.online.identity import Signed
from hearts.online.peer import Peer
from hearts.online.status import PageStatus


def hear(peer: Peer, text: str) -> Work[None]:
    """Raises `HeartsError` if the line cannot be read."""
    if text.startswith("["):
        yield from peer.agree(Agreement.read(text))
        return
    line = Signed.read(text)
    if line.kind == "entry":
        peer.is_unsaved |= peer.log.add_entry(line)
    elif line.kind == "status":
        _hear_status(peer, line)
    elif not peer.chain.head:
        return
    elif line.kind in ("motion", "vote"):
        peer.voting.hear(line)
    elif line.kind == "chat":
        peer.chat.hear(peer.chain.table, line)
    elif line.kind == "farewell" and line.is_genuine(peer.me.group, peer.me.topic):
        peer.company.hear_farewell(line)
    elif line.kind in ("move", "moved"):
        _hear_of_move(peer, line)


def _hear_status(peer: Peer, line: Signed) -> None:
    me, chain, company = peer.me, peer.chain, peer.company
    if peer.wants.handed or line.author == me.id or not company.is_news(line):
        return
    if line.is_genuine(me.group, me.topic):
        status = PageStatus.of(line, chain, me.group)
        is_newcomer = line.author not in company.statuses or company.is_away(line.author)
        company.hear(status)
        peer.courier.hear(status, is_newcomer=is_newcomer)
        if chain.head and status.author in chain.table.present:
            peer.call(*status.called)


def _hear_of_move(peer: Peer, line: Signed) -> None:
    wants = peer.wants
    if line.kind == "move":
        seat_move.hand_over(peer.me, wants, line, peer.log.digest, peer.promises)
        peer.courier.post([wants.handed] * bool(wants.handed))
        peer.must_save |= bool(wants.handed)
    elif seat := seat_move.moved_seat(peer.me, wants.ticket, line, peer.chain.table):
        peer.moved_here = seat | {"log": peer.log.to_json()}
