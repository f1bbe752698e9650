"""The player's own studies, and how far they have come in any study."""

import json
from collections.abc import Iterator

from hearts.app.core.context import Context
from hearts.game.errors import MalformedError
from hearts.records.study import Chapter, Study, StudyStep
from hearts.storage.game import new_id
from hearts.storage.saves import short_hash


class Shelf:
    def __init__(self, context: Context) -> None:
        self._studies = context.keeper.results["studies"]
        self._answers = context.keeper.results["answers"]

    def listing(self) -> Iterator[tuple[str, str, int]]:
        """Yield each study's key, title and number of chapters, without replaying any."""
        for key, data in self._studies.values().items():
            match data:
                case {"title": str(title), "chapters": list(chapters)}:
                    yield key, title, len(chapters)

    def get(self, key: str) -> Study:
        if (data := self._studies.values().get(key)) is None:
            raise MalformedError("studies.errors.gone")
        return Study.from_json(data)

    def put(self, study: Study, key: str = "") -> str:
        """Store a study, as a new one unless it has a `key`, and return that."""
        key = key or new_id()
        self._studies.update({key: study.to_json()})
        return key

    def keep(self, study: Study) -> str:
        """Store a study unless it is here already, and return its key."""
        data = study.to_json()
        same = (key for key, known in self._studies.values().items() if known == data)
        return next(same, "") or self.put(study)

    def remove(self, key: str) -> None:
        self._studies.replace({k: v for k, v in self._studies.values().items() if k != key})

    def move_up(self, key: str) -> None:
        studies = self._studies.values()
        keys = list(studies)
        if key in keys[1:]:
            place = keys.index(key)
            keys[place - 1 : place + 1] = key, keys[place - 1]
            self._studies.replace({one: studies[one] for one in keys})

    def note_right(self, chapter: Chapter, step: StudyStep) -> None:
        self._answers.add({_question_key(chapter, step): True})

    def progress(self, *chapters: Chapter) -> tuple[int, int]:
        """Count the questions that have been answered rightly, and all the questions."""
        known = self._answers.values()
        keys = [_question_key(c, step) for c in chapters for step in c.steps if step.is_question]
        return sum(key in known for key in keys), len(keys)


def _question_key(chapter: Chapter, step: StudyStep) -> str:
    """Name a question by its cards alone, so that progress outlives new words and a new order."""
    hand = chapter.record.match.hand
    plays = hand.board.plays[: max(step.at, 0)]
    return short_hash(json.dumps([hand.deal[chapter.seat], step.at, plays, sorted(step.answers)]))
