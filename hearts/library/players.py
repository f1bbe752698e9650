"""A user's function or robot file as a player. Its faults name the line and the position."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from hearts.arena.outside import PREFIX, EngineError, StallError
from hearts.arena.players import Contestant, player_named
from hearts.game import view as engine
from hearts.game.cards import Cards
from hearts.game.errors import HeartsError, IllegalError
from hearts.game.legality import refusal
from hearts.library.cards import mask_from
from hearts.library.imports import OwnImports, is_users
from hearts.library.levels import Robot
from hearts.library.time_limit import OutOfTime, time_limit
from hearts.library.view import View
from hearts.records.fields import written


class FunctionPlayer(NamedTuple):
    function: Robot
    file: str  # where the function's code is, as tracebacks name it
    timeout: float | None = None

    def choose(self, view: engine.SeatView) -> Cards:
        shown = View(view)
        frames: list[FrameType] = []
        try:
            with time_limit(self.timeout), _catching_frame(self.file, frames):
                answer = self.function(shown)
                # A generator does its work only now.
                answer = list(answer) if isinstance(answer, Iterator) else answer
        except OutOfTime as stall:
            place = _place(self.file, stall)
            raise StallError(f"{place}: no answer in {self.timeout:g} s; {shown}") from None
        except (Exception, SystemExit) as error:
            raise EngineError(f"{_place(self.file, error)}: {_told(error)}; {shown}") from error
        try:
            return _checked(mask_from(answer), view)
        except HeartsError as error:
            # A finished frame still knows the line from which it returned.
            lines = (_line(f.f_code.co_filename, f.f_lineno, self.file) for f in frames)
            raise EngineError(f"{next(lines, self.file)}: {error}; {shown}") from None

    def close(self) -> None:
        """Nothing to release."""


class FilePlayer:
    """A robot file, with its own imports. What it prints goes to standard error."""

    def __init__(self, path: str, timeout: float | None) -> None:
        self.imports = OwnImports(Path(path).resolve().parent)
        self.imports.watch(Path(path).absolute())
        with self.imports.in_use(), redirect_stdout(sys.stderr):
            self._player = FunctionPlayer(_load(path, timeout), path, timeout)

    def choose(self, view: engine.SeatView) -> Cards:
        with self.imports.in_use(), redirect_stdout(sys.stderr):
            return self._player.choose(view)

    def close(self) -> None:
        """Nothing to release."""


def player_or_file(name: str, timeout: float) -> Contestant:
    if name.lower().endswith(".py") and not name.startswith(PREFIX):
        return FilePlayer(name, timeout)
    return player_named(name, timeout)


def _load(path: str, timeout: float | None) -> Robot:
    try:
        source = Path(path).read_bytes()
    except OSError as error:
        raise EngineError(f"cannot read {path}: {error.strerror}") from None
    name = "hearts_robot"
    spec = spec_from_loader(name, SourceFileLoader(name, path))
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    try:
        with time_limit(timeout):
            exec(compile(source, path, "exec"), module.__dict__)
    except OutOfTime as stall:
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
    """Name the last line of the user's code that an error came through, in a helper too."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [(frame.f_code.co_filename, number) for frame, number in frames]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        lines.append((error.filename, error.lineno))
    lines = [(name, number) for name, number in lines if _is_robots(name, file)]
    if not lines:
        return file
    callers = [_line(*line, file) for line in lines if line[0] == file != lines[-1][0]]
    return _line(*lines[-1], file) + (f" (from {callers[-1]})" if callers else "")


def _is_robots(name: str, file: str) -> bool:
    return name == file or is_users(name)


def _line(name: str, number: int, file: str) -> str:
    if name != file and Path(name).is_relative_to(Path.cwd()):
        name = str(Path(name).relative_to(Path.cwd()))
    return f"{name}, line {number}"


def _told(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}".removesuffix(": ")


@contextmanager
def _catching_frame(file: str, frames: list[FrameType]) -> Iterator[None]:
    """Note the first frame that runs the robot's code. The hook then removes itself."""

    def hook(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and _is_robots(frame.f_code.co_filename, file):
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
