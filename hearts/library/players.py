"""A user's function, or robot file, as a player. Its faults name the line and the position."""

import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from hearts.arena.outside import PREFIX, EngineError, StallError
from hearts.arena.players import Player, player_named
from hearts.game import view as engine
from hearts.game.cards import Cards
from hearts.game.errors import HeartsError, IllegalError
from hearts.game.legality import refusal
from hearts.library.cards import mask_from
from hearts.library.levels import Robot
from hearts.library.view import View
from hearts.records.fields import written

_LONGEST_TIMER = 10**6  # seconds


class _OutOfTime(BaseException):
    """Not an `Exception`, which the robot might catch."""


class FunctionPlayer(NamedTuple):
    function: Robot
    file: str  # where the function's code is, as tracebacks name it
    timeout: float | None = None

    def choose(self, view: engine.SeatView) -> Cards:
        shown = View(view)
        frames: list[FrameType] = []
        try:
            with _time_limit(self.timeout), _catching_frame(self.file, frames):
                answer = self.function(shown)
                # A generator does its work only now.
                answer = list(answer) if isinstance(answer, Iterator) else answer
        except _OutOfTime as stall:
            place = _place(self.file, stall)
            raise StallError(f"{place}: no answer in {self.timeout:g} s; {shown}") from None
        except (Exception, SystemExit) as error:
            raise EngineError(f"{_place(self.file, error)}: {_told(error)}; {shown}") from error
        try:
            return _checked(mask_from(answer), view)
        except HeartsError as error:
            # A finished frame still knows the line from which it returned.
            line = f", line {frames[0].f_lineno}" if frames else ""
            raise EngineError(f"{self.file}{line}: {error}; {shown}") from None

    def close(self) -> None:
        """Nothing to release."""


class FilePlayer:
    """What the file prints goes to standard error, clear of any result."""

    def __init__(self, path: str, timeout: float | None) -> None:
        with redirect_stdout(sys.stderr):
            self._player = FunctionPlayer(_load(path, timeout), path, timeout)

    def choose(self, view: engine.SeatView) -> Cards:
        with redirect_stdout(sys.stderr):
            return self._player.choose(view)

    def close(self) -> None:
        """Nothing to release."""


def player_or_file(name: str, timeout: float) -> Player:
    if name.lower().endswith(".py") and not name.startswith(PREFIX):
        return FilePlayer(name, timeout)
    return player_named(name, timeout)


def _load(path: str, timeout: float | None) -> Robot:
    try:
        source = Path(path).read_bytes()
    except OSError as error:
        raise EngineError(f"cannot read {path}: {error.strerror}") from None
    name = f"hearts_robot_{len(sys.modules)}"
    spec = spec_from_loader(name, SourceFileLoader(name, path))
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    # Last, so that a neighbour named random.py cannot replace the standard library's.
    if (folder := str(Path(path).resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        with _time_limit(timeout):
            exec(compile(source, path, "exec"), module.__dict__)
    except _OutOfTime as stall:
        raise EngineError(f"{_place(path, stall)}: not loaded in {timeout:g} s") from None
    except (Exception, SystemExit) as error:
        raise EngineError(f"{_place(path, error)}: {_told(error)}") from error
    function: Robot | None = getattr(module, "choose", None)
    if not callable(function):
        raise EngineError(f"{path} must define a function choose(view) at its top level")
    return function


def _checked(cards: Cards, view: engine.SeatView) -> Cards:
    chosen = f"it chose {written(cards) or 'no card'}"
    if cards.bit_count() != (view.rules.pass_size if view.is_passing else 1):
        wanted = (
            f"{view.rules.pass_size} different cards to pass"
            if view.is_passing
            else "one card to play"
        )
        raise IllegalError("choice_size", f"{chosen}, where it is asked for {wanted}")
    if illegal := cards & ~view.legal:
        reason = refusal(illegal.bit_length() - 1, view.held, view.board, view.rules)
        raise IllegalError(
            "choice_illegal", f"{chosen} when legal was {written(view.legal)} ({reason})"
        )
    return cards


def _place(file: str, error: BaseException) -> str:
    """The file, with its last line that the error came through."""
    lines = [
        n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file
    ]
    if isinstance(error, SyntaxError) and error.filename == file and error.lineno:
        lines.append(error.lineno)
    return f"{file}, line {lines[-1]}" if lines else file


def _told(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}".removesuffix(": ")


@contextmanager
def _catching_frame(file: str, frames: list[FrameType]) -> Iterator[None]:
    """Note the first frame that runs the file's code. The hook then removes itself."""

    def hook(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code.co_filename == file:
            frames.append(frame)
            sys.setprofile(None)

    if sys.getprofile() is not None:  # the user is profiling
        yield
        return
    sys.setprofile(hook)
    try:
        yield
    finally:
        sys.setprofile(None)


@contextmanager
def _time_limit(seconds: float | None) -> Iterator[None]:
    """Only where signals can interrupt: in the main thread, and not on Windows."""

    def interrupt(*_: object) -> None:
        if sys.gettrace() is None:  # a debugger may take its time
            raise _OutOfTime

    in_main = threading.current_thread() is threading.main_thread()
    if seconds is None or not in_main or not hasattr(signal, "setitimer"):
        yield
        return
    previous = signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, min(seconds, _LONGEST_TIMER))
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
