"""Announcements for a screen reader, and the log that keeps them."""

from collections import deque

from page.dom import by_id, el

_KEPT_IN_LOG = 300
_KEPT_IN_PAGE = 12  # enough for a slow reader to reach a line before it is removed


class Speech:
    def __init__(self) -> None:
        self.log: deque[str] = deque(maxlen=_KEPT_IN_LOG)
        self._region = by_id("speech")

    def say(self, text: str) -> None:
        """Added, never replaced, so that a reader queues each line behind the last."""
        self.log.append(text)
        self._region.append(el("p", text))
        if self._region.childElementCount > _KEPT_IN_PAGE:
            self._region.firstChild.remove()
