"""The lessons in their order. Each is a study in English, which is translated as it is read."""

from pathlib import Path
from typing import NamedTuple

from hearts.records.study import Study, StudyStep
from hearts.words import Message

FOLDER = Path(__file__).with_name("lessons")


class LessonPlan(NamedTuple):
    part: str
    puzzles: str = "any"  # the idea of those that follow it

    @property
    def is_strategy(self) -> bool:
        return self.part != "game"


LESSONS = {
    "tricks": LessonPlan("game"),
    "points": LessonPlan("game"),
    "duck": LessonPlan("trouble", "duck"),
    "shed": LessonPlan("trouble", "shed_high"),
    "exit": LessonPlan("trouble", "get_off_lead"),
    "pass": LessonPlan("pass", "pass_danger"),
    "void": LessonPlan("pass", "make_void"),
    "flush": LessonPlan("queen", "flush_queen"),
    "queen": LessonPlan("queen", "drop_queen"),
    "count": LessonPlan("reading", "avoid_void"),
    "passed": LessonPlan("reading", "shed_high"),
    "stop": LessonPlan("moons", "stop_moon"),
    "moon": LessonPlan("moons", "go_for_moon"),
    "leader": LessonPlan("score"),
    "last": LessonPlan("score"),
}


def read_lesson(name: str) -> Study:
    study = Study.from_file((FOLDER / f"{name}.json").read_bytes())
    chapters = (one._replace(steps=tuple(map(_translated, one.steps))) for one in study.chapters)
    return Study(_said(study.title), tuple(chapters))


def _translated(step: StudyStep) -> StudyStep:
    replies = tuple((cards, _said(text)) for cards, text in step.replies)
    return step._replace(question=_said(step.question), note=_said(step.note), replies=replies)


def _said(english: str) -> str:
    return english and Message(english)()
