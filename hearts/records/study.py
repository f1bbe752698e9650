"""A study: a titled list of chapters, each one hand with an author's notes and questions."""

from collections.abc import Mapping
from typing import NamedTuple

from hearts.game.actions import Phase, action_for
from hearts.game.cards import Cards, codes, parse_cards
from hearts.game.errors import IllegalError, MalformedError, within
from hearts.game.match import Match
from hearts.game.rewind import rewound
from hearts.game.rules import Seat
from hearts.records import fields
from hearts.records.fields import Json, field
from hearts.records.files import MEGABYTE, check_format, check_size, decode, parse_json, tidied
from hearts.records.record import Record

FORMAT = "hearts-study"
VERSION = 1
MAX_BYTES = MEGABYTE
MAX_CHAPTERS, MAX_STEPS, MAX_ANSWERS = 64, 64, 32
MAX_TITLE, MAX_QUESTION, MAX_NOTE = 100, 300, 2000
THE_PASS = -1  # as a step's `at`


class StudyStep(NamedTuple):
    """A moment of a chapter's hand at which the author says or asks something."""

    at: int  # the number of cards played, or `THE_PASS`
    question: str = ""
    answers: tuple[Cards, ...] = ()  # with none, the coach judges
    note: str = ""  # shown after the answer, where there is a question
    replies: tuple[tuple[Cards, str], ...] = ()  # to wrong answers that include any of the cards
    picked: Cards = 0  # the part of a pass that is already chosen

    @property
    def is_question(self) -> bool:
        return bool(self.question or self.answers)

    def reply_to(self, cards: Cards) -> str:
        return next((text for meant, text in self.replies if meant & cards), "")

    def to_json(self) -> Json:
        return {"at": self.at} | _given(
            question=self.question,
            answers=[codes(cards) for cards in self.answers],
            note=self.note,
            replies=[{"cards": codes(cards), "note": text} for cards, text in self.replies],
            picked=codes(self.picked),
        )


class Chapter(NamedTuple):
    title: str
    seat: Seat
    record: Record  # of one hand
    steps: tuple[StudyStep, ...]
    unknown: Cards = 0  # dealt only to fit

    @property
    def moments(self) -> range:
        """Every `at` that the hand has reached."""
        hand = self.record.match.hand
        last = THE_PASS if hand.phase is Phase.PASSING else len(hand.board.plays)
        return range(0 if hand.direction == "hold" else THE_PASS, last + 1)

    def position(self, at: int) -> Match:
        """Return the hand at a moment. Before the seat's pass, the others' passes stand."""
        match = rewound(self.record.match, 0, max(at, 0))
        if at == THE_PASS:
            return match._replace(hands=(match.hand.without_pass(self.seat),))
        return match

    def can_ask(self, at: int) -> bool:
        return self.seat in self.position(at).hand.to_act

    def check(self, step: StudyStep) -> None:
        """Raise unless the step's question can be asked, and the rules allow its answers."""
        if step.is_question and not self.can_ask(step.at):
            raise IllegalError("studies.errors.not_on_turn", seat=self.seat, at=step.at)
        match = self.position(step.at)
        held = match.hand.held(self.seat) * (step.at == THE_PASS)
        is_too_much = step.picked & ~held or step.picked.bit_count() >= match.rules.pass_size
        if is_too_much or any(step.picked & ~cards for cards in step.answers or [0]):
            raise IllegalError("studies.errors.picked")
        for cards in step.answers:
            with within("studies.errors.in_answer", cards=fields.written(cards)):
                match.act(self.seat, action_for(match.hand.phase, cards))

    def to_json(self) -> Json:
        return {
            "title": self.title,
            "seat": self.seat,
            "record": self.record.to_json(),
            "steps": [step.to_json() for step in self.steps],
        } | _given(unknown=codes(self.unknown))


class Study(NamedTuple):
    title: str
    chapters: tuple[Chapter, ...]

    def to_json(self) -> Json:
        chapters = [chapter.to_json() for chapter in self.chapters]
        return {"format": FORMAT, "version": VERSION, "title": self.title, "chapters": chapters}

    @classmethod
    def from_json(cls, data: object) -> "Study":
        """Read a study and replay its hands. A refusal names the chapter and the step."""
        data = check_format(data, FORMAT, VERSION)
        fields.check_spelling(data, ("title", "chapters"))
        chapters = []
        for number, value in enumerate(_list(data, "chapters", MAX_CHAPTERS), 1):
            with within("studies.errors.in_chapter", number=number):
                chapters.append(_read_chapter(fields.mapping(value)))
        if not chapters:
            raise MalformedError("studies.errors.no_chapters")
        return cls(_text(data, "title", MAX_TITLE), tuple(chapters))

    @classmethod
    def from_file(cls, data: bytes) -> "Study":
        check_size(len(data), MAX_BYTES)
        return cls.from_json(parse_json(tidied(decode(data))))


def _read_chapter(data: Json) -> Chapter:
    fields.check_spelling(data, ("title", "seat", "record", "steps", "unknown"))
    hands = field(data, "record", fields.mapping).get("hands")
    if isinstance(hands, list) and len(hands) != 1:
        raise MalformedError("studies.errors.one_hand", found=len(hands))
    record = field(data, "record", Record.from_json)
    for name in record.players:
        field({"players": name}, "players", fields.text, MAX_TITLE)
    chapter = Chapter(
        title=_text(data, "title", MAX_TITLE),
        seat=field(data, "seat", fields.seat, record.match.rules.seats, default=0),
        record=record,
        steps=(),
        unknown=field(data, "unknown", parse_cards, default=0),
    )
    steps = []
    for number, value in enumerate(_list(data, "steps", MAX_STEPS), 1):
        with within("studies.errors.in_step", number=number):
            steps.append(_read_step(fields.mapping(value), chapter.moments))
            chapter.check(steps[-1])
    return chapter._replace(steps=tuple(steps) or (StudyStep(chapter.moments[-1]),))


def _read_step(data: Json, moments: range) -> StudyStep:
    fields.check_spelling(data, StudyStep._fields)
    with within("in_key", key="answers"):
        answers = tuple(map(parse_cards, _list(data, "answers", MAX_ANSWERS)))
    replies = map(fields.mapping, _list(data, "replies", MAX_ANSWERS))
    return StudyStep(
        at=field(data, "at", fields.number, moments[0], moments[-1]),
        question=_text(data, "question", MAX_QUESTION),
        answers=answers,
        note=_text(data, "note", MAX_NOTE),
        replies=tuple(
            (field(one, "cards", parse_cards), _text(one, "note", MAX_NOTE)) for one in replies
        ),
        picked=field(data, "picked", parse_cards, default=0),
    )


def _text(data: Mapping[str, object], key: str, limit: int) -> str:
    """Read an optional text. Half of a character, which JSON can spell, becomes a question mark."""
    return field(data, key, fields.text, limit, default="").encode(errors="replace").decode()


def _list(data: Json, key: str, limit: int) -> list[object]:
    values = list(field(data, key, fields.sequence)) if data.get(key) is not None else []
    if len(values) > limit:
        raise MalformedError("studies.errors.too_many", key=key, found=len(values), limit=limit)
    return values


def _given(**values: object) -> Json:
    return {key: value for key, value in values.items() if value}
