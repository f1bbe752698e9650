"""One event at a time. Intents, timers and finished downloads all wait their turn here."""

from collections import deque
from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeVar

from hearts.table.clock import Clock, Timer
from hearts.table.slices import run_in_slices

_Value = TypeVar("_Value")
_Step = TypeVar("_Step")
Task = Coroutine[Any, Any, object]


class Pending(Generic[_Value]):
    """A result that arrives later, and the only thing that the app's tasks await."""

    def __init__(self) -> None:
        self._outcome: list[_Value] | Exception | None = None
        self._waiting: list[Callable[[], None]] = []

    def resolve(self, value: _Value) -> None:
        self._settle([value])

    def reject(self, error: Exception) -> None:
        self._settle(error)

    def then(self, callback: Callable[[], None]) -> None:
        self._waiting.append(callback)

    def __await__(self) -> Generator["Pending[_Value]", None, _Value]:
        while self._outcome is None:
            yield self
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome[0]

    def _settle(self, outcome: list[_Value] | Exception) -> None:
        self._outcome = outcome
        while self._waiting:
            self._waiting.pop(0)()


class EventQueue:
    def __init__(self, clock: Clock, draw: Callable[[], None]) -> None:
        self.clock = clock
        self.is_drawn = True
        self._draw = draw
        self._events: deque[Callable[[], object]] = deque()
        self._is_running = False

    def post(self, event: Callable[[], object], *, is_visible: bool = True) -> None:
        """Run `event` now, or if another is running, after it. Then draw, once."""
        self._events.append(event)
        self.is_drawn &= not is_visible
        if self._is_running:
            return
        self._is_running = True
        try:
            while self._events or not self.is_drawn:
                if self._events:
                    self._events.popleft()()
                else:
                    self.is_drawn = True
                    self._draw()
        finally:
            self._is_running = False


class Scope:
    """The timers and tasks of one mode or panel, and a `Clock`. After `close`, none runs."""

    def __init__(self, queue: EventQueue) -> None:
        self._queue = queue
        self.is_closed = False

    def close(self) -> None:
        self.is_closed = True

    def now(self) -> int:
        return self._queue.clock.now()

    def post(self, event: Callable[[], object], *, is_visible: bool = True) -> None:
        """Queue `event`, such as a message from outside. It is dropped if the scope closes."""
        self._queue.post(lambda: self.is_closed or event(), is_visible=is_visible)

    def after(
        self, milliseconds: int, callback: Callable[[], None], *, is_visible: bool = True
    ) -> Callable[[], None]:
        calls = [callback]
        cancel = self._queue.clock.after(
            milliseconds, lambda: self.post(lambda: calls and calls[0](), is_visible=is_visible)
        )

        def call_off() -> None:
            calls.clear()  # it may be in the queue already
            cancel()

        return call_off

    def spawn(self, task: Task) -> None:
        """Run `task` up to its first wait now, and each later stretch as an event."""
        self._queue.is_drawn = False
        try:
            pending = task.send(None)
        except StopIteration:
            return
        pending.then(lambda: self.post(lambda: self.spawn(task)))

    def let_others_run(self) -> Pending[None]:
        """Return a wait that ends once the events now due have run."""
        pause: Pending[None] = Pending()
        self._queue.clock.after(0, lambda: pause.resolve(None))
        return pause

    async def sliced(
        self, work: Generator[_Step, None, _Value], on_step: Callable[[_Step], bool] | None = None
    ) -> _Value:
        """Run long work in short slices. `on_step` says whether there is progress to draw."""

        def note(step: _Step) -> None:
            if on_step and on_step(step):
                self._queue.is_drawn = False

        result: Pending[_Value] = Pending()
        timer = Timer(_UnseenClock(self))
        run_in_slices(work, timer, result.resolve, on_pause=note, on_error=result.reject)
        return await result


class _UnseenClock:
    """A scope's clock, for callbacks that change nothing on the screen."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def now(self) -> int:
        return self._scope.now()

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Callable[[], None]:
        return self._scope.after(milliseconds, callback, is_visible=False)
