"""The list of the player's studies, adding a chapter to one, and sharing one."""

import json
from enum import Enum, auto
from typing import NamedTuple

from hearts.app.coach.sharing import link_fields
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Go, Upload
from hearts.app.core.nodes import Child, node
from hearts.app.studies.shelf import Shelf
from hearts.game.errors import HeartsError
from hearts.records import study_link
from hearts.records.files import check_size
from hearts.records.study import MAX_BYTES, Study
from hearts.words.coach import study as analysis_words
from hearts.words.menu import EDITOR, STUDIES
from hearts.words.studies import writing as words
from hearts.words.studies.reader import UNTITLED


class _Intent(Enum):
    OPEN_FILE = auto()
    SAVE_FILE = auto()


class _MoveUp(NamedTuple):
    key: str


class _AddTo(NamedTuple):
    key: str  # "" for a new study


class StudyList(Panel):
    _problem = ""

    def sheet(self) -> Sheet:
        rows = []
        for place, (key, title, count) in enumerate(Shelf(self.context).listing()):
            title, write = title or UNTITLED(), Go(route("write", key))
            named = words.EDIT_NAMED(title=title)
            rows.append(
                node(
                    "li",
                    widgets.entry(title, words.CHAPTERS(count), None, Go(route("study", key))),
                    widgets.button("↑", _MoveUp(key), "plain", aria_label=words.MOVE_UP())
                    if place
                    else None,
                    widgets.button(words.EDIT(), write, "plain", aria_label=named),
                )
            )
        picker = node("input", intent=_Intent.OPEN_FILE, type="file")
        content = [
            node("ul.games", *rows) if rows else widgets.text(words.NONE_YET()),
            widgets.go(EDITOR(), "editor", style="plain"),
            widgets.labelled("study-file", words.OPEN_FILE(), picker, stacked=True),
            widgets.problem(self._problem),
        ]
        return Sheet(STUDIES(), content)

    def handle(self, intent: object) -> None:
        match intent:
            case _MoveUp(key):
                Shelf(self.context).move_up(key)
            case Edit(_Intent.OPEN_FILE, Upload() as upload):
                self.scope.spawn(self._open_file(upload))

    async def _open_file(self, upload: Upload) -> None:
        self._problem = ""
        try:
            check_size(upload.size, MAX_BYTES)
            Shelf(self.context).keep(Study.from_file(await upload.read()))
        except HeartsError as error:
            self._problem = words.BAD_STUDY(cause=error)


class AddChapter(Panel):
    """Asks which study gets the chapter that the address holds, packed as a link."""

    _problem = ""

    def sheet(self) -> Sheet:
        rows = [
            node("li", widgets.entry(title or UNTITLED(), words.CHAPTERS(count), None, _AddTo(key)))
            for key, title, count in Shelf(self.context).listing()
        ]
        content = [
            node("ul.games", *rows) if rows else None,
            widgets.button(words.NEW_STUDY(), _AddTo(""), "plain"),
            widgets.problem(self._problem),
        ]
        return Sheet(analysis_words.ADD_TO_STUDY(), content, "narrow")

    def handle(self, intent: object) -> None:
        if not isinstance(intent, _AddTo):
            return
        shelf = Shelf(self.context)
        try:
            study = study_link.decode(self.route.argument())
            if intent.key:
                known = shelf.get(intent.key)
                longer = known._replace(chapters=known.chapters + study.chapters)
                study = Study.from_json(longer.to_json())
        except HeartsError as error:
            self._problem = words.NOT_CHANGED(cause=error)
            return
        key = shelf.put(study, intent.key)
        self.context.scope.post(self.context.keeper.persistence.ask)
        self.context.navigation.go(route("write", key, len(study.chapters) - 1))


class ShareStudy(Panel):
    _study: Study | None = None

    def open(self) -> None:
        self._link: list[Child]
        try:
            self._study = Shelf(self.context).get(self.route.argument())
            text = study_link.encode(self._study)
            self._link = link_fields(self.context.device.site, "study", text)
        except HeartsError as error:
            self._link = [widgets.problem(words.NO_LINK(cause=error))]

    def sheet(self) -> Sheet:
        others = widgets.buttons(
            widgets.button(words.SAVE_FILE(), _Intent.SAVE_FILE),
            widgets.go(words.EDIT(), "write", self.route.argument()),
        )
        return Sheet(analysis_words.SHARE(), [*self._link, others if self._study else None])

    def handle(self, intent: object) -> None:
        if intent is _Intent.SAVE_FILE and self._study:
            text = json.dumps(self._study.to_json(), ensure_ascii=False)
            self.context.device.download(f"hearts-study-{self.context.device.today()}.json", [text])
