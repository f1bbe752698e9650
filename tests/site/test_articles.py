import re

import pytest

from hearts.app.course.syllabus import LESSONS
from hearts.game.rules import Rules
from hearts.site.articles import ARTICLES, article
from hearts.words.table.rules import RULE_TEXTS


@pytest.mark.parametrize("name", ARTICLES)
def test_every_mark_is_drawn_and_no_script_is_needed(name):
    title, html = article(name)
    assert title
    assert not re.search(r"\{\{|\[\w+\]|<script", html)


def test_every_lesson_is_linked_from_a_page():
    html = "".join(article(name, game="../?lang=fr")[1] for name in ARTICLES)
    assert sorted(re.findall(r'href="../\?lang=fr#/lesson/(\w+)"', html)) == sorted(LESSONS)


def test_the_rules_page_explains_every_house_rule():
    assert set(RULE_TEXTS) == set(Rules._fields) - {"hold_first", "starts_at"}  # never chosen
    html = article("rules.html")[1]
    assert all(text.explanation() in html for text in RULE_TEXTS.values())


def test_the_worked_example_ends_as_its_caption_says():
    outcomes = re.findall(r"Taken by (\w+): (\d+)", article("playing.html")[1])
    assert outcomes == [("West", "0"), ("North", "0"), ("West", "0"), ("East", "13")]
