"""The study's file, its link and its command."""

import json
import zlib
from random import Random

import pytest

from hearts.cli import main
from hearts.coach.chapters import chapter_of
from hearts.game.errors import HeartsError
from hearts.game.rewind import rewound
from hearts.records import study_link
from hearts.records.sealed import seal
from hearts.records.study import Study, StudyStep
from tests.studies.samples import CHOICES, study_with
from tests.support import family_rules, random_states

AT = min(CHOICES)
SOUND = study_with({"at": 2, "note": "Ça <b>va</b> 🂡"}, {"at": AT, "question": "Now?"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_prints_a_link_that_holds_the_whole_study(tmp_path, capsys, encoding):
    (tmp_path / "s.json").write_text(json.dumps(SOUND, ensure_ascii=False), encoding)
    assert main(["study", str(tmp_path / "s.json")]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith("#study=")
    assert study_link.decode(line.removeprefix("#study=") + ").") == Study.from_json(SOUND)


@pytest.mark.parametrize(
    ("study", "cause"),
    [
        (SOUND | {"version": 2}, "version 2 is newer"),
        (SOUND | {"chapters": []}, "at least one chapter"),
        (SOUND | {"chapters": SOUND["chapters"] * 65}, "65 chapters, and the limit is 64"),
        (SOUND | {"title": "x" * 101}, "title: expected a text of at most 100"),
        (study_with(*[{"at": 0}] * 65), "chapter 1: there are 65 steps"),
        (study_with({"at": 53}), "chapter 1: step 1: at: expected a whole number from -1 to 52"),
        (study_with({"at": 0, "note": "x" * 2001}), "note: expected a text of at most 2000"),
        (study_with({"at": 52, "question": "?"}), "needs seat 0 to be on turn"),
        (study_with({"at": AT, "answers": [["2C"]]}), "the answer 2C: You do not hold"),
        (study_with({"at": -1, "answers": [["2C"]]}), "Pass 3 cards, not 1"),
        (study_with({"at": AT, "answers": ["4C"]}), "answers: expected a list of cards"),
        (study_with({"at": AT, "answer": [["4C"]]}), 'did you mean "answers"'),
    ],
)
def test_a_bad_study_is_refused_in_one_line_that_names_the_cause(tmp_path, capsys, study, cause):
    (tmp_path / "s.json").write_text(json.dumps(study))
    assert main(["study", str(tmp_path / "s.json")]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


def test_a_link_that_is_cut_or_unpacks_past_the_limit_is_refused():
    with pytest.raises(HeartsError, match="cut short"):
        study_link.decode(study_link.encode(Study.from_json(SOUND))[:-9])
    with pytest.raises(HeartsError, match="limit of 1 MB"):
        study_link.decode(seal(b"\1\0\0" + zlib.compress(b" " * 3_000_000)))


@pytest.mark.parametrize("seed", range(25))
def test_any_moment_of_any_game_becomes_a_chapter_with_the_same_view(seed):
    rng = Random(seed)
    rules = family_rules(rng)
    *_, game = random_states(rules, seed, max_hands=3)
    match = rewound(game, len(game.hands) - 1, rng.choice((None, 0, 5, 12, 99)))
    seat = rng.randrange(rules.seats)
    view = match.view(seat)
    at = -1 if view.is_passing else len(view.board.plays)
    chapter = chapter_of(match, seat, "ABCDEF"[: rules.seats], StudyStep(at, "Well?"))
    (read,) = study_link.decode(study_link.encode(Study("", (chapter,)))).chapters
    shown = read.position(at).view(seat)
    assert shown._replace(rules=rules, hand_index=view.hand_index) == view
    assert "Well?" in (read.steps[0].question, read.steps[0].note)
