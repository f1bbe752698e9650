"""A Table's connection to a shared game: lets a person finish looking while the others move on."""

from collections.abc import Callable

from hearts.game.actions import Action
from hearts.game.cards import Cards
from hearts.online.side import Side
from hearts.table.clock import Clock, Timer
from hearts.table.connection import Connection
from hearts.table.scene import Framing, Plate, Scene, TablePhase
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
        side: Callable[[], Side],
        clock: Clock,
        redraw: Callable[[], None],
        keep_chosen: Callable[[Cards], None],
    ) -> None:
        self.shown: TableView | None = None
        self._side = side  # which changes with the host
        self._redraw = redraw
        self._keep_chosen = keep_chosen
        self._is_held = False
        self._done_with: tuple[str, int] | None = None  # the result that this person has left
        self._lingering = Timer(clock)
        self._catching_up = Timer(clock)

    @property
    def is_lingering(self) -> bool:
        return self._lingering.is_running

    @property
    def is_awaiting_deal(self) -> bool:
        return self.shown is not None and self._done_with == deal_key(self.shown)

    @property
    def is_at_result(self) -> bool:
        return self.shown is not None and self.shown.view.board.is_over

    @property
    def is_at_ending(self) -> bool:
        """Whether this person is still reading how the game ended."""
        return bool(self.shown and self.shown.winners) and not self.is_awaiting_deal

    @property
    def news(self) -> str:
        """What stands between a result and the next deal."""
        room = self._side().room
        if self.is_lingering:
            return (words.REMATCH_SOON if self.table_view().winners else words.NEXT_HAND_SOON)()
        if room is None or not self.is_awaiting_deal:
            return ""
        absent = [room.host] if room.host in room.away else sorted({*room.awaited} & {*room.away})
        names = listed([room.sitters[seat].name for seat in absent])
        return words.WAITING_FOR(names=names) if names else words.SHUFFLING()

    def catch_up(self) -> None:
        """Move `shown` on to the host's newest view, unless this person is still looking."""
        shown, newest = self.shown, self._side().seen
        if shown and newest and shown.position != newest.position and not self._is_repeat(newest):
            board = shown.view.board
            is_resting = self._is_held and bool(board.plays) and not board.trick
            is_reading = board.is_over and not self.is_awaiting_deal
            if is_reading and not is_resting and not self.is_lingering:
                wait = GAME_LINGER_MS if shown.winners else HAND_LINGER_MS
                self._lingering.start(wait, self.go_on)
            if is_resting or is_reading:
                self.shown = shown._replace(away=newest.away)
                return
        self._lingering.stop()
        self.shown = newest
        if self.chosen and not (newest and newest.view.is_passing and newest.view.legal):
            self.choose(0)

    def _is_repeat(self, newest: TableView) -> bool:
        """Whether a new host shows, under the game's new id, the result that is on show."""
        shown = self.table_view()
        if not (newest.view.board.is_over and shown.view.board == newest.view.board):
            return False
        self._done_with = deal_key(newest) if self.is_awaiting_deal else None
        return True

    def close(self) -> None:
        self._lingering.stop()
        self._catching_up.stop()

    def look_away(self) -> None:
        """While this person is in another mode, nothing waits for them."""
        self.shown, self._is_held = None, False
        self._side().hold(False)

    def dressed(self, scene: Scene) -> Scene:
        """The presenter's Scene, with what only a shared table has to say."""
        seen = self.table_view()
        if seen.away:
            scene = scene._replace(plates=tuple(_dressed(plate, seen) for plate in scene.plates))
        if scene.result and self.is_awaiting_deal:
            return scene._replace(phase=TablePhase.WAITING, button="")
        if not seen.to_act and not seen.view.board.is_over:
            return scene._replace(prompt=words.SENDING(), tone="")
        return scene

    def framing(self, seen: TableView, resting: bool) -> Framing:
        return Framing(label=words.LABEL())

    def table_view(self) -> TableView:
        assert self.shown is not None, "a Table is made only once there is something to show"
        return self.shown

    def act(self, action: Action) -> None:
        # What is shown may lag: a robot may have played for this seat meanwhile.
        newest = self._side().seen
        if newest and newest.view.legal and newest.position == self.table_view().position:
            self._side().act(action.cards)

    def go_on(self) -> None:
        self._done_with = deal_key(self.table_view())
        newest = self._side().seen
        if newest and deal_key(newest) == self._done_with:
            self._side().go_on()
        self._redraw()

    def choose(self, cards: Cards) -> None:
        self.chosen = cards
        self._keep_chosen(cards)

    def hold(self, held: bool) -> None:
        was_held, self._is_held = self._is_held, held
        self._side().hold(held)
        if was_held and not held:
            self._catching_up.start(0, self._redraw)  # not now: the Table is in mid-step


def _dressed(plate: Plate, seen: TableView) -> Plate:
    if plate.seat not in seen.away or not seen.players[plate.seat].level:
        return plate
    return plate._replace(
        detail=words.ROBOT(), description=words.PLAYED_BY_ROBOT(description=plate.description)
    )
