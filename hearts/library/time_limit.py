"""Interrupting a robot's function when its time is up."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from types import FrameType

_LONGEST_TIMER = 10**6  # seconds


class OutOfTime(BaseException):
    """Raised inside the robot. It is not an `Exception`, which the robot might catch."""


def time_limit(seconds: float | None) -> AbstractContextManager[None]:
    """Raise `OutOfTime` in the block after this long. Only the main thread can be interrupted."""
    if seconds is None or threading.current_thread() is not threading.main_thread():
        return nullcontext()
    limit = _by_alarm if hasattr(signal, "setitimer") else _by_thread
    return limit(min(seconds, _LONGEST_TIMER))


def _interrupt(*_: object) -> None:
    if sys.gettrace() is None:  # a debugger may take its time
        raise OutOfTime


@contextmanager
def _by_alarm(seconds: float) -> Iterator[None]:
    previous = signal.signal(signal.SIGALRM, _interrupt)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


@contextmanager
def _by_thread(seconds: float) -> Iterator[None]:
    """For Windows, which has no alarm. SIGINT is the one signal that ends a sleep there."""
    is_due, is_running = False, True

    def ring() -> None:
        nonlocal is_due
        is_due = True
        signal.raise_signal(signal.SIGINT)

    def handle(number: int, frame: FrameType | None) -> None:
        nonlocal is_due
        if is_due:
            is_due = False
            if is_running:
                _interrupt()
        elif callable(previous):  # a real Ctrl-C
            previous(number, frame)

    previous = signal.signal(signal.SIGINT, handle)
    timer = threading.Timer(seconds, ring)
    try:
        timer.start()
        yield
    finally:
        is_running = False
        timer.cancel()
        timer.join()
        signal.signal(signal.SIGINT, previous)
