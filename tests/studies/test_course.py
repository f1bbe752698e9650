"""The course: its answers, its words, and taking it well and badly."""

import json

import pytest

from hearts.app.coach.lessons import IDEAS_TAUGHT
from hearts.app.course.syllabus import LESSONS, read_lesson
from hearts.app.play.course_progress import ORDER
from hearts.coach.ideas import IDEAS
from hearts.coach.review import advise
from hearts.game.cards import cards_in
from hearts.robots import finished
from hearts.site.bundles import bundle_sources
from hearts.site.files import pack, unpack
from hearts.site.languages import translations
from hearts.training.playouts import Playouts
from hearts.training.run import Run
from hearts.words.course.lessons import TITLES
from hearts.words.language import catalogue
from tests.app.user import QUICK, User
from tests.studies.margins import margin, wrong_answers
from tests.studies.needs import is_needed
from tests.support import CHECKPOINT


def questions(name):
    return [
        (chapter.position(step.at).view(0), step)
        for chapter in read_lesson(name).chapters
        for step in chapter.steps
        if step.is_question
    ]


def answer(user, step, cards):
    for card in cards_in(cards & ~step.picked):
        user.choose(card)
    if user.phase == "passing":
        user.go_on()
    return [one.attributes["data_verdict"] for one in user.find(data_verdict=True)]


def test_the_lists_of_lessons_agree():
    assert list(ORDER) == list(LESSONS) == list(TITLES)
    assert set(IDEAS_TAUGHT) <= set(LESSONS)
    assert {plan.puzzles for plan in LESSONS.values()} <= {"any", *IDEAS}
    assert len(User("#/learn").find(data_lesson=True)) == len(ORDER) >= 12


@pytest.mark.parametrize("name", ORDER)
def test_a_lesson_asks_four_times_or_more_and_has_a_reply_to_every_wrong_card(name):
    asked = questions(name)
    assert len(asked) >= 4
    assert len({step.note for _, step in asked}) > 1  # one is where the idea does not apply
    for view, step in asked:
        assert wrong_answers(view, step)
        assert all(step.reply_to(cards) for cards in wrong_answers(view, step))


def test_no_position_or_deal_serves_twice():
    hands = [one.record.match.hand.held(0) for n in ORDER for one in read_lesson(n).chapters]
    assert len(set(hands)) == len(hands)


@pytest.mark.parametrize(
    "name", [n if n == "queen" else pytest.param(n, marks=pytest.mark.full) for n in ORDER]
)
def test_a_lesson_ends_with_a_whole_deal_that_needs_its_idea(name):
    match = read_lesson(name).chapters[-1].record.match
    assert not match.hand.board.plays
    assert sum(is_needed(name, match, seed) for seed in range(100, 108)) >= 5


@pytest.mark.full
@pytest.mark.parametrize("name", [name for name in ORDER if LESSONS[name].is_strategy])
def test_masters_playouts_confirm_every_answer_about_strategy(name):
    playouts = Playouts(Run.load(CHECKPOINT).average)
    margins = [margin(playouts, *one, deals=1000, seed=7) for one in questions(name)]
    assert min(margins) >= 1, margins


def test_every_text_of_every_lesson_is_translated():
    def texts():
        steps = [s for n in ORDER for chapter in read_lesson(n).chapters for s in chapter.steps]
        said = [(s.question, s.note, *(text for _, text in s.replies)) for s in steps]
        return {text for some in said for text in some if text}

    english = texts()
    for language in translations():
        with language.spoken():
            assert not texts() & english


def test_a_languages_first_bundle_leaves_the_course_for_later(tmp_path, monkeypatch):
    german = next(one for one in translations() if one.code == "de")
    (first,) = unpack(german.bundle(pack({}))).values()
    monkeypatch.setattr(catalogue, "__file__", str(tmp_path / "catalogue.py"))
    fetched = catalogue.Catalogue(**json.loads(first))
    assert fetched.template(TITLES["tricks"]) == "Following suit"
    (tmp_path / "de.json").write_bytes(bundle_sources()["studies"]["hearts/words/language/de.json"])
    assert fetched.template(TITLES["tricks"]) == "Farbe bedienen"


@pytest.mark.parametrize(
    "name",
    [n if n in ("tricks", "last") else pytest.param(n, marks=pytest.mark.full) for n in ORDER],
)
def test_a_lesson_is_taken_badly_and_then_well_to_its_end(name):
    user = User(f"{QUICK}#/lesson/{name}").go_on()
    for view, step in questions(name):
        cards = wrong_answers(view, step)[-1]
        assert answer(user, step, cards) == ["wrong"]
        assert step.reply_to(cards) in user.text
        assert ("scores you" in user.text) == (not user.scene.hand) == LESSONS[name].is_strategy
        assert len(user.scene.trick) == 4
        assert answer(user.go_on(), step, step.answers[0]) == ["right"]
        assert step.note in user.text
        user.go_on()
    assert (user.go_on().frame.mode, user.game.last_hand) == ("study", 1)
    for _ in range(40):
        if anyway := [label for label in ("Play it anyway", "Pass anyway") if label in user.text]:
            user.press(*anyway)
        elif user.phase != "game-over":
            user.move()
    assert "You have finished" in user.go_on().text
    assert user.go_on().fragment == f"#/lesson/{ORDER[(ORDER.index(name) + 1) % len(ORDER)]}"
    assert f"Lesson {1 + (name == 'tricks')}" in user.open("home").text


def test_the_coach_stops_a_mistake_in_a_lessons_hand_though_the_setting_is_off():
    user = User(f"{QUICK}#/lesson-hand/queen")
    assert not user.context.settings.coach_me
    while (options := finished(advise(user.frame.screen.seen.view)).options)[-1].severity < 3:
        user.choose(cards_in(options[0].cards)[0])
    assert "Take it back" in user.choose(cards_in(options[-1].cards)[0]).text


def test_a_card_that_is_tapped_under_the_idea_brings_up_its_question():
    view, step = questions("tricks")[0]
    user = User(f"{QUICK}#/lesson/tricks").choose(cards_in(view.legal)[0])
    assert (step.question in user.text, user.find(data_verdict=True)) == (True, [])
    assert user.scene.tracker is None
