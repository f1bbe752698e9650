"""Long work, run a few milliseconds at a time so that the page keeps answering."""

from collections.abc import Callable, Generator
from typing import TypeVar

from hearts.table.clock import Timer

SLICE_MS = 8

_Step = TypeVar("_Step")
_Value = TypeVar("_Value")


def run_in_slices(
    work: Generator[_Step, None, _Value],
    timer: Timer,
    on_done: Callable[[_Value], None],
    *,
    on_pause: Callable[[_Step], None] | None = None,
    on_error: Callable[[Exception], None] | None = None,
) -> None:
    """Run `work` on `timer`, starting after the present event. Stopping the timer abandons it.

    `on_pause` gets the last thing yielded in each slice. Without `on_error`, an error is raised.
    """

    def run_slice() -> None:
        start = timer.clock.now()
        try:
            step = next(work)
            while 0 <= timer.clock.now() - start < SLICE_MS:  # the clock may be set back
                step = next(work)
        except StopIteration as done:
            on_done(done.value)
        except Exception as error:
            if on_error is None:
                raise
            on_error(error)
        else:
            if on_pause:
                on_pause(step)
            timer.start(0, run_slice)

    timer.start(0, run_slice)
