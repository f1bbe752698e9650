"""Sharing: a position as a study, and the fields from which a link is copied."""

from hearts.app.core import widgets
from hearts.app.core.device import Site
from hearts.app.core.nodes import Child
from hearts.app.panels.links import Remarks
from hearts.coach.chapters import chapter_of
from hearts.records import study_link
from hearts.records.study import MAX_NOTE, MAX_QUESTION, Study, StudyStep
from hearts.storage.game import SavedGame
from hearts.words.coach import study as words

_ATTRIBUTES = {"game": "position", "study": "study"}  # of the element, by kind of link


def as_study(game: SavedGame, at: int, remarks: Remarks) -> str:
    """Pack the last hand of `game` as a study of one chapter, which opens at the moment `at`."""
    step = StudyStep(
        at, remarks.question.strip()[:MAX_QUESTION], note=remarks.notes.strip()[:MAX_NOTE]
    )
    chapter = chapter_of(game.match, game.seat, [player.name for player in game.players], step)
    return study_link.encode(Study("", (chapter,)))


def link_fields(site: Site, kind: str, text: str) -> list[Child]:
    script = f"{site.address.rpartition('/')[0]}/embed.js"
    element = f'<hearts-game {_ATTRIBUTES[kind]}="{text}"></hearts-game>'
    line = f'<script src="{script}" async></script>{element}'
    snippet = widgets.copyable(words.SNIPPET(), line, words.COPY_SNIPPET())
    return [
        widgets.note(words.NOTHING_UPLOADED()),
        widgets.copyable(words.LINK(), f"{site.address}#{kind}={text}", words.COPY_LINK()),
        None if site.is_single_file else snippet,
    ]
