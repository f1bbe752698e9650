"""A robot file that answers the page, for `hearts serve --robot`."""

import re
import sys
from pathlib import Path
from threading import Lock

from hearts.arena.protocol import decode, encode
from hearts.arena.requests import view_from
from hearts.game.cards import codes
from hearts.game.errors import HeartsError
from hearts.library.players import FilePlayer


class ServedRobot:
    """A robot file that is read again when it or a helper changes, to be mended in mid-game."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.name = re.sub(r"[^A-Za-z0-9_]+", "-", Path(path).stem).strip("-")[:16] or "robot"
        self._loaded: tuple[FilePlayer, Lock] | None = None
        self._current()

    def answer(self, request: bytes) -> bytes:
        """Answer one request of the engine protocol."""
        try:
            view = view_from(decode(request))
            player, one_at_a_time = self._current()
            with one_at_a_time:
                return encode({"cards": codes(player.choose(view))})
        except HeartsError as error:
            print(error, file=sys.stderr)
            return encode({"error": str(error)})

    def _current(self) -> tuple[FilePlayer, Lock]:
        """Load a changed robot afresh, with a new lock: one that hangs must not hold it up."""
        if self._loaded is None or self._loaded[0].imports.has_changed():
            self._loaded = FilePlayer(self._path, None), Lock()
        return self._loaded
