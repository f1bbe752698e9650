"""Editing one of the player's studies. Each change is checked, and stored at once."""

from enum import Enum, auto
from typing import NamedTuple, TypeVar

from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Stored
from hearts.app.core.nodes import Child, Node, node
from hearts.app.studies.reader import OwnStudy
from hearts.app.studies.shelf import Shelf
from hearts.game.cards import Cards, cards_in
from hearts.game.errors import HeartsError
from hearts.records import study as limits
from hearts.records.fields import written
from hearts.records.study import THE_PASS, Chapter, Study, StudyStep
from hearts.records.typed import parse_hand
from hearts.words import in_english
from hearts.words.cards import card_label
from hearts.words.coach import study as analysis_words
from hearts.words.menu import STUDIES
from hearts.words.studies import writing as words
from hearts.words.studies.reader import CHAPTER, UNTITLED

T = TypeVar("T")
_LIMITS = {"title": limits.MAX_TITLE, "question": limits.MAX_QUESTION, "note": limits.MAX_NOTE}


class _Intent(Enum):
    TITLE = auto()
    CHAPTER_TITLE = auto()
    ADD_STEP = auto()
    REMOVE_CHAPTER = auto()
    DELETE = auto()
    PUT_BACK = auto()


class _OpenChapter(NamedTuple):
    number: int


class _MoveChapter(NamedTuple):
    by: int


class _OfStep(NamedTuple):
    number: int
    key: str  # a field of the step, or "remove"


class Writer(Panel):
    """Its address is the study's key, and the chapter that is open."""

    _study: Study | None = None
    _before_removal: Study | None = None
    _problem = ""

    def open(self) -> None:
        self._shelf, self._key = Shelf(self.context), self.route.argument()
        self._refused: dict[_OfStep, tuple[str, str]] = {}  # what was typed, and why not
        try:
            self._study = self._shelf.get(self._key)
        except HeartsError as error:
            self._study, self._problem = None, words.BAD_STUDY(cause=error)

    def close(self) -> None:
        navigation = self.context.navigation
        if isinstance(navigation.mode, OwnStudy) and navigation.mode.study != self._study:
            navigation.reopen(navigation.mode)
        super().close()

    def sheet(self) -> Sheet:
        study, undo = self._study, None
        if self._before_removal:
            put_back = widgets.button(words.PUT_BACK(), _Intent.PUT_BACK, "plain", autofocus=True)
            undo = widgets.stack(widgets.text(words.REMOVED(), role="status"), put_back)
        if study is None:
            others = widgets.go(STUDIES(), "studies", style="plain")
            return Sheet(STUDIES(), [undo or widgets.problem(self._problem), others], "narrow")
        content: list[Child] = [
            _text_field("study", "title", words.TITLE(), study.title, _Intent.TITLE),
            widgets.buttons(
                widgets.go(words.READ(), "study", self._key),
                widgets.go(analysis_words.SHARE(), "share-study", self._key),
                widgets.go(STUDIES(), "studies"),
            ),
            self._chapter_list(study),
            undo,
            widgets.stack(*self._chapter_form(study)),
            widgets.button(words.DELETE(), _Intent.DELETE, "plain"),
        ]
        return Sheet(study.title or UNTITLED(), content)

    def handle(self, intent: object) -> None:
        if intent is _Intent.PUT_BACK and self._before_removal:
            self._store(self._before_removal)
        elif isinstance(intent, Stored):
            self.open()
        elif self._study:
            self._change(self._study, intent)

    def _number(self, study: Study) -> int:
        return min(self.route.number(1), len(study.chapters) - 1)

    def _change(self, study: Study, intent: object) -> None:
        number = self._number(study)
        chapter = study.chapters[number]
        others = _spliced(study.chapters, number)
        match intent:
            case Edit(_Intent.TITLE, str(text)):
                self._store(study._replace(title=text[: limits.MAX_TITLE]))
            case Edit(_Intent.CHAPTER_TITLE, str(text)):
                self._store_chapter(study, chapter._replace(title=text[: limits.MAX_TITLE]))
            case Edit(_OfStep() as field, str(text)) if field.number < len(chapter.steps):
                self._edit_step(study, chapter, field, text)
            case _OpenChapter(other):
                self._open_chapter(other)
            case _MoveChapter(by) if 0 <= (place := number + by) < len(study.chapters):
                self._store(study._replace(chapters=(*others[:place], chapter, *others[place:])))
                self._open_chapter(place)
            case _Intent.ADD_STEP if len(chapter.steps) < limits.MAX_STEPS:
                added = StudyStep(min(chapter.steps[-1].at + 1, chapter.moments[-1]))
                self._store_chapter(study, chapter._replace(steps=(*chapter.steps, added)))
            case _OfStep(step, "remove") if len(chapter.steps) > 1:
                self._store_chapter(study, chapter._replace(steps=_spliced(chapter.steps, step)))
                self._before_removal, self._refused = study, {}
            case _Intent.REMOVE_CHAPTER if others:
                self._store(study._replace(chapters=others))
                self._before_removal, self._refused = study, {}
            case _Intent.DELETE:
                self._shelf.remove(self._key)
                self._study, self._before_removal = None, study

    def _open_chapter(self, number: int) -> None:
        self._refused = {}
        self.context.navigation.rename(self, route("write", self._key, number))

    def _edit_step(self, study: Study, chapter: Chapter, field: _OfStep, text: str) -> None:
        step = chapter.steps[field.number]
        self._refused = {key: why for key, why in self._refused.items() if key != field}
        try:
            if field.key == "at":
                step = step._replace(at=int(text))
            elif field.key == "answers":
                step = step._replace(answers=_typed_answers(text, step.at))
            elif field.key == "question":
                step = step._replace(question=text[: limits.MAX_QUESTION])
            else:
                step = step._replace(note=text[: limits.MAX_NOTE])
            chapter.check(step)
        except HeartsError as error:
            self._refused[field] = text, words.NOT_CHANGED(cause=error)
            return
        steps = _spliced(chapter.steps, field.number, step)
        self._store_chapter(study, chapter._replace(steps=steps))

    def _store_chapter(self, study: Study, chapter: Chapter) -> None:
        self._store(study._replace(chapters=_spliced(study.chapters, self._number(study), chapter)))

    def _store(self, study: Study) -> None:
        self._study, self._before_removal = study, None
        self._shelf.put(study, self._key)

    def _chapter_list(self, study: Study) -> Node | None:
        tabs = (
            widgets.button(
                chapter.title or CHAPTER(number=number + 1),
                _OpenChapter(number),
                aria_pressed=widgets.flag(number == self._number(study)),
            )
            for number, chapter in enumerate(study.chapters)
        )
        return widgets.buttons(*tabs, compact=True) if study.chapters[1:] else None

    def _chapter_form(self, study: Study) -> list[Child]:
        number, count = self._number(study), len(study.chapters)
        chapter, button = study.chapters[number], widgets.button
        title, moments = words.CHAPTER_TITLE(), _moments(chapter)
        is_full = len(chapter.steps) >= limits.MAX_STEPS
        return [
            widgets.heading(CHAPTER(number=number + 1)),
            _text_field("chapter", "title", title, chapter.title, _Intent.CHAPTER_TITLE),
            widgets.buttons(
                button(words.MOVE_UP(), _MoveChapter(-1)) if number else None,
                button(words.MOVE_DOWN(), _MoveChapter(1)) if number + 1 < count else None,
                button(words.REMOVE_CHAPTER(), _Intent.REMOVE_CHAPTER) if count > 1 else None,
                compact=True,
            ),
            *(self._step_form(chapter, n, moments) for n in range(len(chapter.steps))),
            None if is_full else button(words.ADD_STEP(), _Intent.ADD_STEP, "plain"),
        ]

    def _step_form(self, chapter: Chapter, number: int, moments: list[tuple[str, str]]) -> Node:
        step, name = chapter.steps[number], f"step-{number}"
        at, question, answers, note, remove = (
            _OfStep(number, key) for key in ("at", "question", "answers", "note", "remove")
        )
        place = widgets.select(moments, str(step.at), at)
        typed, _ = self._refused.get(answers, ("; ".join(map(written, step.answers)), ""))
        cards = node("input", intent=answers, value=typed, autocomplete="off", spellcheck="false")
        asking = (
            _text_field(name, "question", words.QUESTION(), step.question, question),
            widgets.labelled(
                f"{name}-answers", words.ANSWERS(), cards, words.ABOUT_ANSWERS(), stacked=True
            ),
        )
        problems = [why for field, (_, why) in self._refused.items() if field.number == number]
        return widgets.stack(
            widgets.labelled(f"{name}-at", words.STEP(number=number + 1), place),
            widgets.minis(cards_in(chapter.position(step.at).hand.held(chapter.seat))),
            *(asking if chapter.can_ask(step.at) else (None, None)),
            widgets.problem(" ".join(problems)),
            _text_field(name, "note", words.NOTE(), step.note, note),
            widgets.button(words.REMOVE_STEP(), remove, "plain") if chapter.steps[1:] else None,
        )


def _moments(chapter: Chapter) -> list[tuple[str, str]]:
    """Name each moment of a chapter's hand, and mark those at which a question can be asked."""
    hand, named = chapter.record.match.hand, []
    plays = hand.board.plays
    for at in chapter.moments:
        label = analysis_words.THE_PASS() if at == THE_PASS else words.BEFORE_PLAY()
        if at > 0:
            trick = (at - 1) // hand.rules.seats + 1
            label = words.AFTER_CARD(number=trick, card=card_label(plays[at - 1][1]))
        is_turn = plays[at][0] == chapter.seat if 0 <= at < len(plays) else chapter.can_ask(at)
        named.append((str(at), words.ON_TURN(place=label) if is_turn else label))
    return named


def _typed_answers(text: str, at: int) -> tuple[Cards, ...]:
    """Read passes with semicolons between them. In the play, each card is an answer."""
    groups = [parse_hand(in_english(part)) for part in text.split(";") if part.strip()]
    if at != THE_PASS:
        groups = [1 << card for cards in groups for card in cards_in(cards)]
    return tuple(dict.fromkeys(groups))[: limits.MAX_ANSWERS]


def _text_field(owner: str, key: str, label: str, value: str, intent: object) -> Node:
    tag = "textarea" if key == "note" else "input"
    control = node(tag, intent=intent, value=value, maxlength=_LIMITS[key], data_live=True)
    return widgets.labelled(f"{owner}-{key}", label, control, stacked=True)


def _spliced(items: tuple[T, ...], place: int, *new: T) -> tuple[T, ...]:
    return (*items[:place], *new, *items[place + 1 :])
