import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.cards import SUIT_CARDS, codes
from hearts.game.errors import HeartsError, MalformedError
from hearts.game.rules import Rules
from hearts.records.files import MAX_DEPTH, decode, parse_json
from hearts.records.record import Record
from tests.support import any_family_rules, any_json, damaged, random_states

SAMPLE = {
    "format": "hearts-record",
    "version": 1,
    "players": ["Zoë", "West", "North", "East"],
    "hands": [
        {
            "deal": [codes(suit) for suit in SUIT_CARDS],
            "passes": [[f"{rank}{suit}" for rank in "QKA"] for suit in "CDHS"],
            "plays": ["2C", "AC", "AD", "2S"],
        }
    ],
}


def sample(hand=(), **fields):
    data = copy.deepcopy(SAMPLE) | fields
    if hand:
        data["hands"][0].update(hand)
    return data


@settings(max_examples=25)
@given(any_family_rules(), st.integers(0, 10**6))
def test_any_state_of_any_game_survives_a_round_trip(rules, seed):
    states = list(random_states(rules, seed, max_hands=4))
    for match in [*states[:6], *states[::23], states[-1]]:
        record = Record(match, tuple("abcdef"[: rules.seats]))
        assert Record.from_json(json.loads(json.dumps(record.to_json()))) == record


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (sample({"plays": ["2C", "2D"]}), "hand 1, trick 1, seat 1 plays 2D: Follow suit"),
        (sample({"plays": ["2C", "AC", "2H"]}), "trick 1, seat 2 plays 2H: No hearts"),
        (sample({"plays": ["2C", "3C"]}), "plays 3C: You do not hold the three of clubs"),
        (sample({"plays": ["2C", "1X"]}), "hand 1, trick 1: '1X' is not a card"),
        (sample({"passes": [[], [], [], []]}), "trick 1, 2C: Play starts when everyone"),
        (sample({"passes": [["2C"], [], [], []]}), "seat 0 passes 2C: Pass 3 cards"),
        (sample({"deal": [[], [], []]}), "hand 1, deal: expected 4 lists"),
        (sample(rules={"passing": "none"}), "hand 1, seat 0 passes QC KC AC: No cards"),
        (sample(rules={"bonus": 1}), "unknown rule 'bonus'"),
        (sample(Rules={"target": 50}), "key 'Rules' is not known; did you mean .rules."),
        (sample(rulse={}), "'rulse'"),
        (sample(rule={}), "'rule'"),
        (sample(hands=[{"deal": [], "Plays": []}]), "hand 1: the key 'Plays'"),
        ({"Format": "hearts-record"}, "'Format'"),
        ({"name": "package"}, "not a Hearts file"),
        (sample(rules={"seats": 5, "teams": True}), "teams need four seats"),
        (sample(rules={"seats": 3}), "expected 3 lists"),
        (sample(version=2), "version 2 is newer"),
        (sample(version=True), "version must be a whole number"),
        (sample(format="pgn"), "hearts-record.*not 'pgn'"),
        (sample(players=["a"]), "4 names"),
        (sample(hands=SAMPLE["hands"] * 2), "hand 2: hand 1 is unfinished"),
    ],
)
def test_a_refusal_names_its_place_and_cause(data, message):
    with pytest.raises(HeartsError, match=message):
        Record.from_json(data)


def test_unknown_keys_outside_the_rules_are_ignored():
    assert Record.from_json(
        sample({"note": 1}, site="x", player="me", rulebook=1)
    ) == Record.from_json(SAMPLE)


@pytest.mark.parametrize("passes", [[], [[], [], [], []]])
def test_a_hold_hand_has_no_passes(passes):
    data = sample({"passes": passes, "plays": ["2c", "10♦️"]}, rules={"passing": "none"})
    match = Record.from_json(data).match
    assert match.rules == Rules(passing="none")
    assert codes(match.hand.board.gone) == ["2C", "TD"]


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "cp1252",
        *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")),
    ],
)
def test_files_are_read_as_editors_save_them(encoding):
    text = "\r\n" + json.dumps(SAMPLE, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert parse_json(decode(text.encode(encoding))) == SAMPLE


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not text"),
        (b'{"a": 1,\n"b"}', r"not valid JSON.*line 2"),
        (b'{"a": 1, "a": 2}', "'a' appears twice"),
        (b"name,score", "not a Hearts game"),
        (b'// mine\n{"format": "hearts-record"}', "line 1, column 1"),
        (b"[" * 1_000_000, "nested too deeply: the limit is 64"),
        (b'["\\\\", ' + b'{"a":' * 64, "nested too deeply"),
        (b"9" * 5000, "number is too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_file_is_refused_with_its_cause(data, message):
    with pytest.raises(MalformedError, match=message):
        parse_json(decode(data))


def test_nesting_is_counted_outside_texts_and_up_to_the_limit():
    value = '\\"' + "[" * 100
    for _ in range(MAX_DEPTH):
        value = [value]
    assert parse_json(json.dumps(value)) == value
    with pytest.raises(MalformedError, match="nested too deeply"):
        parse_json(json.dumps([value]))


@settings(max_examples=400)
@given(st.one_of(any_json, damaged(SAMPLE)).map(lambda v: json.dumps(v).encode()) | st.binary())
def test_fuzzed_files_are_read_or_refused_in_one_line(data):
    try:
        record = Record.from_json(parse_json(decode(data)))
    except HeartsError as error:
        lines = str(error).splitlines()
    else:
        assert Record.from_json(record.to_json()) == record
        return
    assert len(lines) == 1
