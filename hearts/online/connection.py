"""A Table's connection to a shared game: lets a person finish looking while the others move on."""

from collections.abc import Callable

from hearts.game.actions import Action
from hearts.game.cards import Cards
from hearts.online.member import Member
from hearts.table.clock import Clock, Timer
from hearts.table.connection import Connection
from hearts.table.scene import Framing
from hearts.table.table_view import TableView
from hearts.words.cards import listed
from hearts.words.friends import table as words

# How long a result stays up for someone who has not pressed the button, once the cards are dealt.
HAND_LINGER_MS = 10_000
GAME_LINGER_MS = 20_000


def deal_key(seen: TableView) -> tuple[str, int]:
    return seen.game_id, seen.hand_index


class SharedConnection(Connection):
    def __init__(
        self,
        member: Member,
        clock: Clock,
        redraw: Callable[[], None],
        keep_chosen: Callable[[Cards], None],
    ) -> None:
        self.shown: TableView | None = None
        self._member = member
        self._redraw = redraw
        self._keep_chosen = keep_chosen
        self._is_held = False
        self._done_with: tuple[str, int] | None = None  # the result that this person has left
        self._lingering = Timer(clock)
        self._catching_up = Timer(clock)

    @property
    def is_awaiting_deal(self) -> bool:
        return self.shown is not None and self._done_with == deal_key(self.shown)

    @property
    def is_at_result(self) -> bool:
        return self.shown is not None and self.shown.view.board.is_over

    @property
    def news(self) -> str:
        """What stands between a result and the next deal."""
        room = self._member.room
        if self._lingering.is_running:
            return (words.REMATCH_SOON if self.table_view().winners else words.NEXT_HAND_SOON)()
        if room is None or not self.is_awaiting_deal:
            return ""
        absent = [room.chairs[seat].name for seat in room.waited_for]
        return words.WAITING_FOR(names=listed(absent)) if absent else words.SHUFFLING()

    def catch_up(self) -> None:
        """Move `shown` on to the newest view, unless this person is still looking."""
        shown, newest = self.shown, self._member.seen
        if shown and newest and shown.position != newest.position:
            board = shown.view.board
            is_resting = self._is_held and bool(board.plays) and not board.trick
            is_reading = board.is_over and not self.is_awaiting_deal
            if is_reading and not is_resting and not self._lingering.is_running:
                wait = GAME_LINGER_MS if shown.winners else HAND_LINGER_MS
                self._lingering.start(wait, self.go_on)
            if is_resting or is_reading:
                self.shown = shown._replace(away=newest.away)
                return
        self._lingering.stop()
        self.shown = newest
        if self.chosen and newest and (newest.view.passed or not newest.view.is_passing):
            self.choose(0)

    def close(self) -> None:
        self._lingering.stop()
        self._catching_up.stop()

    def look_away(self) -> None:
        """While this person is in another mode, nothing waits for them."""
        self.shown, self._is_held = None, False

    def framing(self, seen: TableView, resting: bool) -> Framing:
        is_public = self._member.room and self._member.room.is_public
        return Framing(label=(words.PUBLIC_LABEL if is_public else words.LABEL)())

    def table_view(self) -> TableView:
        assert self.shown is not None, "a Table is made only once there is something to show"
        return self.shown

    def act(self, action: Action) -> None:
        # What is shown may lag: the clock may have moved for this seat meanwhile.
        newest = self._member.seen
        if newest and newest.view.legal and newest.position == self.table_view().position:
            self._member.act(action)

    def go_on(self) -> None:
        self._done_with = deal_key(self.table_view())
        newest = self._member.seen
        if newest and deal_key(newest) == self._done_with:
            self._member.go_on()
        self._redraw()

    def choose(self, cards: Cards) -> None:
        self.chosen = cards
        self._keep_chosen(cards)

    def hold(self, held: bool) -> None:
        was_held, self._is_held = self._is_held, held
        if was_held and not held:
            self._catching_up.start(0, self._redraw)  # not now: the Table is in mid-step
