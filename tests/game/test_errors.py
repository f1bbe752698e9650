import ast
import pickle
import re
from pathlib import Path

import pytest

from hearts.game.errors import HeartsError, IllegalError, within
from hearts.words import refusals

ROOT = Path(__file__).parents[2]


def reasons_given(folder):
    """The first text of each error, `within` and `placed`, its place, and if a message follows."""
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(node, "func", None), "id", "")
            if name in ("HeartsError", "IllegalError", "MalformedError", "within", "placed"):
                for given in node.args[name == "placed" :][:1]:
                    for text in (
                        (given.body, given.orelse) if isinstance(given, ast.IfExp) else (given,)
                    ):
                        if isinstance(text, ast.Constant | ast.JoinedStr):
                            has_message = name != "placed" and len(node.args) > 1
                            yield (
                                f"{path.name}:{node.lineno}",
                                getattr(text, "value", "f text"),
                                has_message,
                            )


def test_every_error_has_a_code_and_every_code_a_sentence():
    reasons = [*reasons_given("hearts"), *reasons_given("web")]
    assert len(reasons) > 100
    assert [place for place, code, _ in reasons if not re.fullmatch(r"[a-z_.0-9]+", code)] == []
    assert all(refusals.message_for(code) for _, code, has_message in reasons if not has_message)


@pytest.mark.parametrize("folder", ["hearts/game", "hearts/records"])
def test_the_engine_has_no_sentences(folder):
    assert [place for place, _, has_message in reasons_given(folder) if has_message] == []


def test_a_refusal_keeps_its_code_facts_and_cause_between_processes():
    with pytest.raises(IllegalError) as caught, within("in_hand", hand=2):
        raise IllegalError("follow_suit", suit=2)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.facts["cause"].facts) == ("in_hand", {"suit": 2})
    assert str(error) == "hand 2: Follow suit: you still have hearts"


@pytest.mark.parametrize("text", ["A ready {sentence}.", "oops", "game.json", ""])
def test_an_errors_own_message_is_told_as_it_is(text):
    assert str(HeartsError("usage", text)) == text
