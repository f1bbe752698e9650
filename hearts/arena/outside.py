"""Another program as a player, held to a time limit and never left running."""

import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from hearts.arena.protocol import MAX_LINE_BYTES, cards_from, encode
from hearts.game.cards import Cards
from hearts.game.errors import HeartsError, MalformedError, ToolError, quoted
from hearts.game.view import SeatView
from hearts.records.views import view_to_request

PREFIX = "cmd:"
_GRACE_SECONDS = 1.0
_POLL_SECONDS = 0.25


class EngineError(ToolError):
    """An outside engine failed; the message names it."""

    CODE = "engine"


class StallError(EngineError):
    """An outside engine ran out of time."""

    CODE = "engine_stalled"


def command_of(name: str) -> list[str]:
    """Split `cmd:COMMAND` into words as this system's shell would, though no shell runs them."""
    split = shlex.split if os.name == "posix" else _split_for_windows
    try:
        words = split(name.removeprefix(PREFIX))
    except ValueError as error:
        raise MalformedError(
            "command_malformed", f"cannot read the command in {name}: {error}"
        ) from None
    if not words:
        raise MalformedError("command_missing", f"{PREFIX} needs a command after it")
    return words


def _split_for_windows(command: str) -> list[str]:
    """Split where a backslash is no escape, and an apostrophe within a word is a letter."""
    words = re.findall(r"""'([^']*)'(?!\S)|((?:"[^"]*"|[^\s"])+)|(")""", command)
    if any(unclosed for _, _, unclosed in words):
        raise ValueError("No closing quotation")
    return [single or plain.replace('"', "") for single, plain, _ in words]


class OutsideEngine:
    """A program as a player. It starts when first asked, and afresh after a failure."""

    def __init__(self, name: str, timeout: float) -> None:
        self._name = name
        self._timeout = timeout
        self._program: _Program | None = None

    def choose(self, view: SeatView) -> Cards:
        try:
            return self._ask(view)
        except BaseException:
            self._stop(patience=0)
            raise

    def close(self) -> None:
        self._stop(patience=_GRACE_SECONDS)

    def _ask(self, view: SeatView) -> Cards:
        if self._program is None:
            try:
                self._program = _Program(command_of(self._name))
            except OSError as error:
                raise EngineError(f"{self._name} could not start: {error.strerror}") from None
        line = self._program.exchange(encode(view_to_request(view)), self._timeout)
        if line is None:
            raise StallError(f"{self._name} stalled: no answer in {self._timeout:g} s")
        if not line:
            raise EngineError(f"{self._name} died: {self._program.cause_of_death()}")
        try:
            return cards_from(line, view)
        except HeartsError as error:
            raise EngineError(f"{self._name} answered illegally: {error}") from None

    def _stop(self, patience: float) -> None:
        if self._program is not None:
            self._program.stop(patience)
            self._program = None  # only now, so that `close` finishes an interrupted stop


class _Program:
    """A running engine. Threads do the reading and writing, which can block for ever."""

    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._last_complaint = b""
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()
        Thread(target=self._converse, daemon=True).start()

    def exchange(self, request: bytes, timeout: float) -> bytes | None:
        """Send a request and return the answer: empty if the program has gone, None if late."""
        self._requests.put(request)
        while timeout > 0:
            # A child of a dead program can hold its output open, so the pipe alone cannot tell.
            has_exited = self._process.poll() is not None
            with suppress(Empty):
                return self._answers.get(timeout=min(timeout, _POLL_SECONDS))
            if has_exited and self._process.returncode:
                return b""
            timeout -= _POLL_SECONDS
        return None if self._process.poll() is None else b""

    def cause_of_death(self) -> str:
        try:
            status = self._process.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return "it closed its input or output"
        self._listener.join(_GRACE_SECONDS)
        cause = f"exit status {status}" if status >= 0 else f"signal {-status}"
        complaint = self._last_complaint.decode(errors="replace")
        return f"{cause}, after saying {quoted(complaint, 200)}" if complaint else cause

    def stop(self, patience: float) -> None:
        """End its input, give it `patience` seconds to leave, then kill it and its children."""
        try:
            self._requests.put(b"")
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
        finally:
            if sys.platform == "win32":
                self._process.kill()
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _converse(self) -> None:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests is not None
        assert answers is not None
        with suppress(OSError), answers, requests:
            while request := self._requests.get():
                requests.write(request)
                requests.flush()
                self._answers.put(answers.readline(MAX_LINE_BYTES + 1))
        self._answers.put(b"")

    def _listen(self) -> None:
        assert self._process.stderr is not None
        with self._process.stderr as complaints:
            while line := complaints.readline(4096):
                self._last_complaint = line.strip() or self._last_complaint
