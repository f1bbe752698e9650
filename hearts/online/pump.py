"""Keeps a page's part in the protocol going, in slices so that the page stays responsive.

Hearing, the ticks and the page's duties all happen in one piece of work, so nothing is ever half
done twice.
"""

import contextlib
from collections import deque
from collections.abc import Callable

from hearts.game.errors import HeartsError
from hearts.online.company import TICK_MS
from hearts.online.courier import MAX_MESSAGE
from hearts.online.duties import Duties
from hearts.online.group import Work
from hearts.online.hearing import hear
from hearts.online.invitation import Invitation
from hearts.online.peer import Peer
from hearts.online.services import Services
from hearts.records.fields import Json
from hearts.table.clock import Timer
from hearts.table.slices import run_in_slices

_MOST_WAITING = 2000  # lines


class Pump:
    def __init__(
        self, invitation: Invitation, saved: Json, services: Services, changed: Callable[[], None]
    ) -> None:
        """Raises `HeartsError` if the save is damaged."""
        self.peer = Peer(invitation, saved, services, self._wake)
        self.duties = Duties(self.peer)
        self.damage: HeartsError | None = None  # why the rest of the save could not be read
        self._changed = changed
        self._clock = services.clock
        self._inbox: deque[str] = deque(maxlen=_MOST_WAITING)
        self._working, self._ticking = Timer(services.clock), Timer(services.clock)
        self._is_working = self._is_stopped = self._is_woken = False
        self._ticked_at = services.clock.now()

    def start(self) -> None:
        self._ticking.start(TICK_MS, self.start)
        self._wake()

    def stop(self) -> None:
        self._is_stopped = True
        for part in (self._working, self._ticking, self.peer.playing, self.peer.referee):
            part.stop()

    def receive(self, text: str) -> None:
        """Never raises, whatever the text."""
        if len(text) <= MAX_MESSAGE:
            self._inbox.extend(text.split("\n", _MOST_WAITING)[:_MOST_WAITING])
            self._wake()

    def _wake(self) -> None:
        self._is_woken = True
        if not (self._is_working or self._is_stopped):
            self._is_working = True
            run_in_slices(self._work(), self._working, lambda _: None)

    def _work(self) -> Work[None]:
        peer = self.peer
        if not peer.is_ready:
            try:
                yield from peer.restore()
            except HeartsError as error:
                self.damage = error
                self.stop()
                self._changed()
                return
        is_busy = False
        while (self._is_woken or is_busy) and not self._is_stopped:
            has_news, self._is_woken = self._is_woken, False
            # A hidden tab's timers may fire only once a minute, so messages drive the ticks too.
            if not 0 <= self._clock.now() - self._ticked_at < TICK_MS:
                self._ticked_at = self._clock.now()
                self.duties.tick()
            while self._inbox:
                with contextlib.suppress(HeartsError):
                    yield from hear(peer, self._inbox.popleft())
                yield
            is_mute = bool(peer.wants.handed or peer.moved_here)
            is_busy = not is_mute and (yield from self.duties.do_next())
            peer.flush()
            if has_news or is_busy:
                self._changed()
        self._is_working = False
