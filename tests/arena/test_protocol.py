import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.arena.protocol import MAX_LINE_BYTES, answer, cards_from, encode, serve
from hearts.arena.requests import view_from
from hearts.game.cards import codes
from hearts.game.errors import HeartsError
from hearts.game.rules import Rules
from hearts.records.views import view_to_request
from hearts.robots import LEVELS
from tests.support import any_family_rules, cards, random_states

HAND = ["4C", "9C", "2D", "9D", "JD", "3H", "4H", "5H", "6H", "2S", "3S", "4S", "QS"]
PLAY = {
    "ask": "play",
    "seat": 2,
    "direction": "left",
    "hand": HAND,
    "passed": ["AH", "KH", "AD"],
    "received": ["QS", "9D", "JD"],
    "plays": [[0, "2C"], [1, "AC"]],
    "legal": ["4C", "9C"],
    "scores": [0, 0, 0, 0],
    "target": 100,
}
PASS = PLAY | {"ask": "pass", "passed": [], "received": [], "plays": [], "legal": HAND}


def reply(request, level="easy"):
    return answer(encode(request), level, 0)


def second_trick(first, second):
    """Seat 2 plays 4C to the first trick, and is asked again in the second."""
    plays = [[int(text[0]), text[2:]] for text in f"{first} {second}".split()]
    return PLAY | {"hand": HAND[1:], "plays": plays, "legal": ["9C"]}


@settings(max_examples=20)
@given(any_family_rules(), st.integers(0, 10**6))
def test_every_real_view_survives_the_round_trip(rules, seed):
    for match in random_states(rules, seed, max_hands=2):
        for seat in match.hand.to_act:
            view = match.view(seat)
            read = view_from(json.loads(encode(view_to_request(view))))
            matters = rules.hand_limit or rules.opening_lead == "rotating"
            assert read == (view if matters else view._replace(hand_index=0))


def test_only_the_winner_of_the_first_trick_is_sent_the_kitty():
    rules = Rules(seats=5, kitty=True, pass_size=2, passing=["two_right"])
    states = list(random_states(rules, 1, max_hands=1))[:-1]
    for match in states:
        seat = match.hand.to_act[0]
        request = view_to_request(match.view(seat))
        has_won = match.hand.board.first_winner == seat
        assert request.get("kitty") == (codes(match.hand.kitty) if has_won else None)
        assert len(reply(request, "normal")["cards"]) == (2 if request["ask"] == "pass" else 1)
        if has_won:
            assert "kitty must have 2 cards" in reply(request | {"kitty": []})["error"]
        else:
            assert "kitty must have 0 cards" in reply(request | {"kitty": ["AS"]})["error"]


def test_a_standard_request_has_exactly_the_published_keys():
    assert view_to_request(view_from(PLAY)).keys() == PLAY.keys()


def test_cards_are_read_in_any_spelling_and_extra_keys_are_ignored():
    request = PLAY | {"legal": ["4♣", "9c"], "rules": {"target": 100}, "id": 7}
    assert reply(request) == {"cards": ["9C"]}


@pytest.mark.parametrize("key", PLAY)
def test_a_missing_key_is_named(key):
    assert key in reply({name: value for name, value in PLAY.items() if name != key})["error"]


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        (PLAY | {"ask": "bid"}, "ask: expected one of"),
        (PLAY | {"seat": 4}, "seat: expected"),
        (PLAY | {"seat": True}, "seat: expected"),
        (PLAY | {"seat": 3}, "seat 2's turn"),
        (PLAY | {"direction": "up"}, "direction: expected"),
        (PLAY | {"direction": "hold"}, "passed must have 0"),
        (PLAY | {"hand": [*HAND[1:], "1X"]}, "hand: '1X' is not a card"),
        (PLAY | {"hand": [*HAND[1:], "QS"]}, "QS is listed twice"),
        (PLAY | {"hand": HAND[1:]}, "13 cards"),
        (PLAY | {"hand": [*HAND[1:], "AC"]}, "AC, already played"),
        (PLAY | {"passed": ["AH"]}, "passed must have 3"),
        (PLAY | {"passed": ["AH", "KH", "4C"]}, "passed 4C"),
        (PLAY | {"passed": ["AH", "KH", "AC"]}, "AC was passed to seat 3"),
        (PLAY | {"received": ["QS", "9D", "KD"]}, "received KD"),
        (PLAY | {"plays": [[0, "3C"], [1, "AC"]]}, "2C leads"),
        (PLAY | {"plays": []}, "2C leads"),
        (PLAY | {"plays": [[0, "2C"], [1, "2C"]]}, "played twice"),
        (PLAY | {"plays": [[3, "2C"], [1, "AC"]]}, "seat 0's turn"),
        (PLAY | {"plays": ["2C"]}, "[seat, card]"),
        (PLAY | {"plays": [[0, "2C"], [1, "7H"]]}, "no deal fits"),
        (PLAY | {"legal": ["4C"]}, "allow: 4C 9C"),
        (PLAY | {"legal": []}, "allow: 4C 9C"),
        (PLAY | {"scores": [0, 0, 0]}, "scores: expected"),
        (PLAY | {"scores": [0, 0, 0, 10**30]}, "scores: expected"),
        (PLAY | {"scores": [0, 4, 0, 100]}, "already over"),
        (PLAY | {"target": 0}, "target must be"),
        (PLAY | {"rules": {"target": 50}}, "rules gives 50"),
        (PLAY | {"rules": {"trumps": True}}, "unknown rule 'trumps'"),
        (PLAY | {"Rules": {"sun": True}}, "did you mean"),
        (PLAY | {"rules": {"seats": 5, "teams": True}}, "teams need four seats"),
        (PLAY | {"rules": {"removed": ["QS", "6C", "3C", "5C"]}}, "queen of spades"),
        (PLAY | {"rules": {"seats": 3}}, "scores: expected a list of 3"),
        (PLAY | {"rules": {"teams": True}, "scores": [1, 2, 3, 4]}, "same for partners"),
        (PLAY | {"rules": {"opening_lead": "rotating"}, "hand_number": 2}, "seat 1 opens hand 2"),
        (PLAY | {"rules": {"hands": 2}, "hand_number": 3}, "already over"),
        (PLAY | {"rules": {"passing": "none"}}, "never comes"),
        (second_trick("0:2C 1:AD 2:4C 3:AC", "3:3C 0:5C 1:6C"), "AD was passed"),
        (second_trick("0:2C 1:KD 2:4C 3:AC", "3:3C 0:5C 1:6C"), "KD in trick 1: Follow suit"),
        (second_trick("0:2C 1:3C 2:4C 3:AC", "3:AH 0:7H 1:8H"), "not broken"),
        (PASS | {"direction": "hold"}, "no cards are passed"),
        (PASS | {"passed": ["AH", "KH", "AD"]}, "must be empty"),
        (PASS | {"hand": HAND[1:]}, "13 cards"),
        (PASS | {"legal": HAND[:3]}, "whole hand"),
        ([PLAY], "JSON object"),
    ],
)
def test_a_bad_request_is_refused_with_its_reason(request_, reason):
    assert reason in reply(request_)["error"]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["2C", "\ud800", ""]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["moon", "x"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=300)
@given(st.sampled_from([PLAY, PASS]), st.sampled_from([*PLAY, "rules"]), json_values)
def test_any_value_under_any_key_gets_an_answer(request_, key, value):
    assert list(json.loads(encode(reply(request_ | {key: value})))) in (["cards"], ["error"])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("scores", [[-10_000, 0, 99, 5], [10_000, 10_000, 10_000, 10_000]])
def test_robots_cope_with_the_most_extreme_scores(level, scores):
    request = PLAY | {"scores": scores, "rules": {"ties": "play_on", "moon": "best"}}
    assert reply(request, level)["cards"] in (["4C"], ["9C"])


def test_each_line_of_rubbish_gets_one_error_and_serving_goes_on():
    rubbish = [b"", b"\xff\xfe\0", b"{", b"[" * 100_000, b"9" * 5000, b"x" * 3 * MAX_LINE_BYTES]
    rubbish += [b"x" * (MAX_LINE_BYTES + extra) for extra in (-1, 0, 1)]
    rubbish += [b"[" * depth + b"]" * depth for depth in range(900, 1000)]
    answers = io.BytesIO()
    serve(io.BytesIO(b"\n".join([*rubbish, encode(PLAY).strip()])), answers, "easy", 0)
    replies = [json.loads(line) for line in answers.getvalue().splitlines()]
    assert [list(one) for one in replies] == [["error"]] * len(rubbish) + [["cards"]]


def test_a_legal_answer_is_read():
    assert cards_from(b'{"cards": ["9c"]}\r\n', view_from(PLAY)) == cards("9C")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b'{"cards": ["QS"]}', "chose QS when legal was 4C 9C"),
        (b'{"cards": ["4C", "9C"]}', "2 cards, not 1"),
        (b'{"cards": "4C"}', "list of cards"),
        (b'{"error": "no idea"}', "no idea"),
        (b"[]", "expected"),
        (b"4C", "not JSON"),
    ],
)
def test_a_bad_answer_is_refused(line, reason):
    with pytest.raises(HeartsError, match=reason):
        cards_from(line, view_from(PLAY))
