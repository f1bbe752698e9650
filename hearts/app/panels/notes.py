"""What the writer of a shared position had to say about it."""

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.frame import Sheet
from hearts.app.core.nodes import node
from hearts.app.panels.links import Remarks
from hearts.app.panels.shared_link import SharedLink
from hearts.words import menu as words


class Notes(Panel):
    def sheet(self) -> Sheet:
        mode = self.context.navigation.mode
        question, notes = mode.remarks if isinstance(mode, SharedLink) else Remarks()
        paragraphs = [widgets.text(line) for line in notes.splitlines() if line.strip()]
        content = [
            widgets.text(node("b", question)) if question else None,
            *paragraphs,
            widgets.note(words.NOTES_ARE_THEIRS() if notes else words.NO_NOTES()),
        ]
        return Sheet(words.NOTES(), content)
