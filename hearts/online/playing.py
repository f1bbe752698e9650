"""Where a page's moves come from: its person, their turn clock, and the robots that it runs."""

from collections.abc import Callable

from hearts.game.actions import Action, PassCards, PlayCard
from hearts.game.view import SeatView
from hearts.online.check import is_settled_for
from hearts.online.entries import LogStep
from hearts.online.group import Work
from hearts.online.hand_log import HandLog
from hearts.online.services import Services
from hearts.records.fields import Json
from hearts.robots import think
from hearts.table.clock import Timer
from hearts.table.slices import run_in_slices

HURRY_MS = 10_000  # the warning before a turn clock runs out

Turn = tuple[str, LogStep]  # in which deal


class Playing:
    def __init__(self, services: Services, wake: Callable[[], None]) -> None:
        self.timeouts = 0  # how often the clock has moved for this person
        self._services = services
        self._wake = wake
        self._choices: dict[Turn, Action] = {}
        self._since: dict[Turn, int] = {}  # when each came up
        self._thinking_for: Turn | None = None
        self._thinking = Timer(services.clock)
        self._pause = Timer(services.clock)

    def stop(self) -> None:
        self._thinking.stop()
        self._pause.stop()

    def choose(self, log: HandLog, step: LogStep, action: Action) -> None:
        """Note the person's own move. It goes into the log as soon as it may."""
        self._choices.setdefault((log.plan.id, step), action)

    def has_chosen(self, log: HandLog, step: LogStep) -> bool:
        return (log.plan.id, step) in self._choices

    def time_left(self, log: HandLog, step: LogStep) -> int | None:
        """In milliseconds; None without a turn clock."""
        since, seconds = self._since.get((log.plan.id, step)), log.hand.table.turn_clock
        return since + 1000 * seconds - self._services.clock.now() if since and seconds else None

    def forget_all_but(self, log: HandLog, steps: list[LogStep]) -> None:
        turns = [(log.plan.id, step) for step in steps]
        self._since = {turn: self._since.get(turn) or self._services.clock.now() for turn in turns}
        self._choices = {turn: one for turn, one in self._choices.items() if turn in turns}
        if self._thinking_for not in turns:
            self._thinking.stop()
            self._thinking_for = None

    def restart_clock(self) -> None:
        self._since.clear()

    def content(self, log: HandLog, step: LogStep, epoch: int) -> Work[Json | None]:
        """The entry for a pass or a play, once it has been chosen and its moment has come."""
        hand, services, turn = log.hand, self._services, (log.plan.id, step)
        own, moves = log.keyring.seat_hand(step.seat), hand.moves
        if own is None or moves is None or log.keyring.false_box:
            return None
        if step.name == "play" and log.keyring.is_wrong(own):
            return {"card": None}
        view, level = own.view(moves.public, hand.table.totals), hand.table.robot_level(step.seat)
        lowest = view.legal.bit_length() and (view.legal & -view.legal).bit_length() - 1
        if moves.settled_at is not None:
            return {"card": lowest}
        is_due = level is None or self._has_paused(turn, view)
        if services.finishes_early() and is_settled_for(view):
            return {"card": lowest, "settled": True} if self._has_paused(turn, view) else None
        action = self._choices.get(turn)
        robot = hand.editions.to_run(level, step.person).level if level else None
        if action is None:
            time_left = self.time_left(log, step)
            if level or (time_left is not None and time_left <= 0):
                self._think(turn, robot, view, hand.table.robot_seed)
            return None
        if not is_due:
            return None
        signature: Json = {} if robot == level else {"common": True}
        if isinstance(action, PassCards):
            return signature | (yield from log.keyring.sealed_pass(step.seat, action.cards, epoch))
        assert isinstance(action, PlayCard)
        return signature | {"card": action.card}

    def _has_paused(self, turn: Turn, view: SeatView) -> bool:
        """A robot leaves people time to see the last trick, or the cards that were passed."""
        pace, board = self._services.pace(), view.board
        if view.is_passing:
            return True
        extra = 0 if board.trick else pace.rest if board.plays or not view.received else pace.show
        wait = self._since[turn] + pace.pause + extra - self._services.clock.now()
        if 0 < wait <= pace.pause + extra:  # the clock may have been set back
            self._pause.start(wait, self._wake)
            return False
        return True

    def _think(self, turn: Turn, level: str | None, view: SeatView, seed: int) -> None:
        """With no level, the person's time is up, and Normal makes this one move."""
        if self._thinking_for or not self._services.can_think(level or "normal"):
            return

        def done(action: Action) -> None:
            self.timeouts += level is None and turn not in self._choices
            self._choices.setdefault(turn, action)
            self._thinking_for = None
            self._wake()

        self._thinking_for = turn
        run_in_slices(think(level or "normal", view, seed), self._thinking, done)
