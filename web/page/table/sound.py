"""The table's sounds, synthesised: there are no files to load."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException


class Note(NamedTuple):
    start: float  # seconds
    length: float
    pitch: float  # hertz
    volume: float
    bend: float = 1  # the pitch at the end, as a ratio


def _tune(step: float, length: float, *pitches: float) -> list[Note]:
    return [Note(0.15 + step * index, length, pitch, 0.09) for index, pitch in enumerate(pitches)]


_SOUNDS = {
    "played": [Note(0, 0.06, 330, 0.13, 0.35), Note(0, 0.02, 2100, 0.03, 0.5)],
    "chosen": [Note(0, 0.04, 720, 0.05, 0.8)],
    "dealt": [Note(0.036 * index, 0.03, 520 + 14 * index, 0.04, 0.5) for index in range(13)],
    "passed": [Note(0.05 * index, 0.05, 440, 0.06, 1.5) for index in range(3)],
    "gathered": [Note(0, 0.14, 240, 0.05, 1.8)],
    "refused": [Note(0, 0.09, 175, 0.12), Note(0.11, 0.12, 147, 0.12)],
    "broken": _tune(0.07, 0.45, 1319, 1175, 880),
    "queen": _tune(0.13, 0.6, 196, 185, 131),
    "moon": _tune(0.09, 0.9, 440, 554, 659, 831, 988, 1319),
    "win": _tune(0.13, 0.7, 523, 659, 784, 1047, 784, 1047),
    "loss": _tune(0.2, 0.6, 392, 330, 294, 262),
}


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._unlocked = False

    def prepare(self) -> None:
        """Start the browser's audio. It may stall the page, so do it before play."""
        with suppress(AttributeError, JsException):  # no audio here; the game is silent
            self._context = self._context or js.AudioContext.new()

    def unlock(self) -> None:
        """Turn the sound on. Browsers allow that only from a tap or a key press."""
        self.prepare()
        self._unlocked = self._context is not None
        if self._unlocked and self._context.state != "running":
            self._context.resume()

    def play(self, kinds: Iterable[str]) -> None:
        context = self._context
        if not self._unlocked or context.state != "running":
            return
        for kind in kinds:
            for note in _SOUNDS.get(kind, ()):
                start = context.currentTime + note.start
                end = start + note.length
                tone, level = context.createOscillator(), context.createGain()
                tone.type = "triangle"
                tone.frequency.setValueAtTime(note.pitch, start)
                tone.frequency.exponentialRampToValueAtTime(note.pitch * note.bend, end)
                level.gain.setValueAtTime(0, start)
                level.gain.linearRampToValueAtTime(note.volume, start + 0.004)
                level.gain.exponentialRampToValueAtTime(0.001, end)
                tone.connect(level).connect(context.destination)
                tone.start(start)
                tone.stop(end)
