"""Plays a host's robots: they think in short slices, inside the pause before their card."""

from collections.abc import Callable

from hearts.game.actions import Action, action_for
from hearts.game.cards import Cards
from hearts.game.view import SeatView
from hearts.robots import think
from hearts.table.clock import Clock, Timer
from hearts.table.host import Host
from hearts.table.slices import run_in_slices

# Decides for a seat from its view, in its own time, and then calls back with the cards.
ExternalRobot = Callable[[SeatView, Callable[[Cards], None]], None]


class RobotDriver:
    def __init__(
        self,
        host: Host,
        clock: Clock,
        pause: Callable[[], int],
        is_loaded: Callable[[str], bool],
    ) -> None:
        self._host = host
        self._pause = pause
        self._is_loaded = is_loaded
        self._slices = Timer(clock)
        self._waiting = Timer(clock)
        self._task: tuple[str, SeatView] | None = None
        self._action: Action | None = None  # the decision, once made
        self._has_waited = False
        self._held = False
        self._external: ExternalRobot | None = None

    def seat_external_robot(self, robot: ExternalRobot) -> None:
        """Let `robot` play the seats that have no level, other than the player's own."""
        self._external = robot
        self.update()

    def hold(self, held: bool) -> None:
        """Hold or release the robots. While held, they think and pass but play no card."""
        self._held = held
        self.update()

    def update(self) -> None:
        """Set the next robot thinking. Call after the game, or the levels loaded, change."""
        game = self._host.game
        task = None
        for seat in game.match.hand.to_act:
            level = game.players[seat].level or ""
            if (level or (self._external and seat != game.seat)) and self._is_loaded(level):
                task = level, game.match.view(seat)
                break
        if task != self._task:
            self.stop()
            self._task = task
            if task and self._external and not task[0]:
                self._external(task[1], lambda cards: self._hear(task, cards))
            elif task:
                run_in_slices(think(*task, game.robot_seed), self._slices, self._decided)
        if task is None or task[1].is_passing:
            self._has_waited = True
        elif self._held:
            self._waiting.stop()
            self._has_waited = False
        elif not self._has_waited and not self._waiting.is_running:
            self._waiting.start(self._pause(), self._end_wait)

    def stop(self) -> None:
        self._slices.stop()
        self._waiting.stop()
        self._task, self._action, self._has_waited = None, None, False

    def _decided(self, action: Action) -> None:
        self._action = action
        self._slices.start(0, self._act)  # a task of its own: acting redraws the table

    def _hear(self, task: tuple[str, SeatView], cards: Cards) -> None:
        if task is self._task:
            self._decided(action_for(task[1].phase, cards))

    def _end_wait(self) -> None:
        self._has_waited = True
        self._act()

    def _act(self) -> None:
        if self._task and self._action and self._has_waited:
            seat, action = self._task[1].seat, self._action
            self.stop()
            self._host.act(seat, action)
