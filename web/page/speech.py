"""Announcements for a screen reader."""

from page.dom import by_id, el

_KEPT_IN_PAGE = 12  # enough for a slow reader to reach a line before it is removed


class Speech:
    def say(self, text: str, *, is_covered: bool) -> None:
        """Add a line for a screen reader, which queues it behind the last.

        An open dialog silences the rest of the page, so it has a region of its own.
        """
        region = by_id("panel-speech" if is_covered else "speech")
        region.append(el("p", text))
        if region.childElementCount > _KEPT_IN_PAGE:
            region.firstChild.remove()
