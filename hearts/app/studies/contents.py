"""The panel over a study that is being read."""

from enum import Enum, auto
from typing import NamedTuple

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.nodes import node
from hearts.app.studies.reader import OwnStudy, Reader
from hearts.app.studies.shelf import Shelf
from hearts.words import app as app_words
from hearts.words.menu import STUDIES
from hearts.words.studies import reader as words
from hearts.words.studies import writing


class _Intent(Enum):
    KEEP = auto()
    LEAVE = auto()


class _ToChapter(NamedTuple):
    number: int


class Contents(Panel):
    """The open study's chapters, with the reader's progress in each."""

    def sheet(self) -> Sheet:
        reader, shelf = self.context.navigation.mode, Shelf(self.context)
        if not (isinstance(reader, Reader) and reader.study):
            return Sheet(words.CONTENTS(), [widgets.go(STUDIES(), "studies", style="plain")])
        rows = []
        for number, chapter in enumerate(reader.study.chapters):
            right, count = shelf.progress(chapter)
            title = chapter.title or words.CHAPTER(number=number + 1)
            tally = words.ANSWERED(n=right, count=count) if count else ""
            rows.append(node("li", widgets.entry(title, "", tally, _ToChapter(number))))
        onward = widgets.button(words.KEEP_A_COPY(), _Intent.KEEP)
        if isinstance(reader, OwnStudy):
            onward = widgets.go(writing.EDIT(), "write", reader.route.argument())
        leave = widgets.button(app_words.LEAVE(), _Intent.LEAVE)
        content = [node("ol.games", *rows), widgets.buttons(onward, leave)]
        return Sheet(reader.study.title or words.CONTENTS(), content)

    def handle(self, intent: object) -> None:
        navigation = self.context.navigation
        if not (isinstance(reader := navigation.mode, Reader) and reader.study):
            return
        match intent:
            case _ToChapter(number):
                reader.go_to([chapter for chapter, _ in reader.places].index(number))
                navigation.close_panel()
            case _Intent.KEEP:
                navigation.go(route("write", Shelf(self.context).keep(reader.study)))
            case _Intent.LEAVE:
                navigation.close_panel()
                self.context.scope.post(navigation.back)
