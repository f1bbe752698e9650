"""What the table's mode does differently among strangers."""

from collections.abc import Callable

from hearts.app.core.events import Scope
from hearts.app.friends.relays import Visit
from hearts.app.friends.seat import OwnSeat
from hearts.online import public_table
from hearts.online.identity import short_id
from hearts.table.clock import Timer


class Strangers:
    """Starts a public table, keeps to its terms, and says when to return to the queue."""

    def __init__(self, seat: OwnSeat, visit: Visit, scope: Scope, look: Callable[[], None]) -> None:
        self._seat = seat
        self._visit = visit
        self._plays_again = False
        self._for_fourth, self._for_start = Timer(scope), Timer(scope)
        self._for_fourth.start(public_table.WAIT_FOR_FOURTH_MS, look)
        self._for_start.start(public_table.WAIT_FOR_START_MS, look)

    def play_again(self) -> None:
        self._plays_again = True

    def is_for_the_queue(self) -> bool:
        """Do what is due. True if this page should now leave the table for the queue."""
        member, is_late = self._seat.member, not self._for_start.is_running
        room, peer = member.room, member.peer
        if room is None:
            return is_late
        if not public_table.keeps_terms(peer.chain):
            return True
        if room.seat is None and not room.is_in_lobby:  # three began without this page
            return True
        if room.is_in_lobby:
            public_table.start_if_ready(member, has_waited=not self._for_fourth.is_running)
            return is_late or any(one.person in self._visit.avoided for one in room.chairs)
        if peer.playing.timeouts >= public_table.MOST_TIMEOUTS and peer.is_present:
            member.stand_up()
        if self._plays_again and not room.is_playing and room.sheet:
            table = peer.chain.games[peer.chain.table.game].table  # as the game ended
            mates = {*table.present, peer.me.id} - {*self._visit.avoided}
            self._visit.party = short_id("party", table.game), len(mates)
            return True
        return False
