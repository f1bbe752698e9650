"""A progress bar: redrawn in place on a terminal, an occasional line in a log."""

from time import monotonic
from typing import TextIO

_WIDTH = 30


class ProgressBar:
    def __init__(self, total: int, unit: str, stream: TextIO) -> None:
        self._total, self._unit, self._stream = total, unit, stream
        self._in_place = stream.isatty()
        self._started = self._shown = monotonic()
        self._done = 0
        self._drawn = 0  # the width of the bar now on the terminal
        if self._in_place:
            self._draw()

    def advance(self) -> None:
        self._done += 1
        interval = 0.1 if self._in_place else 10
        if self._done == self._total or monotonic() - self._shown >= interval:
            self._draw()

    def close(self) -> None:
        """Clear the terminal's line for the result, or for an error."""
        if self._in_place:
            print("\r" + " " * self._drawn, end="\r", file=self._stream, flush=True)

    def _draw(self) -> None:
        self._shown = monotonic()
        done, total = self._done, self._total
        filled = _WIDTH * done // total
        text = f"[{'#' * filled:-<{_WIDTH}}] {done}/{total} {self._unit}s"
        if 0 < done < total:
            minutes, seconds = divmod(int((self._shown - self._started) * (total / done - 1)), 60)
            text += f", {minutes}:{seconds:02} left"
        if self._in_place:
            print("\r" + text.ljust(self._drawn), end="", file=self._stream, flush=True)
            self._drawn = len(text)
        else:
            print(text, file=self._stream, flush=True)
