from base64 import urlsafe_b64decode, urlsafe_b64encode
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.cards import codes
from hearts.game.deal import seeded_deal
from hearts.game.errors import MalformedError
from hearts.records.links import KINDS, Shared, decode, encode
from hearts.records.record import Record
from tests.released.surface import FIRST, SECOND
from tests.support import any_family_rules, random_states

VERSION_1 = (FIRST / "stored/game-link-1.txt").read_text().strip()
VERSION_2 = (SECOND / "stored/game-link-2.txt").read_text().strip()


def resealed(change):
    data = bytearray(urlsafe_b64decode(VERSION_1 + "==")[:-4])
    change(data)
    return urlsafe_b64encode(data + crc32(data).to_bytes(4, "big")).decode()


def test_a_version_2_link_opens():
    match = decode(VERSION_2).record.match
    assert (match.rules.seats, match.hand.deal) == (5, seeded_deal("link", 0, match.rules))


def test_a_version_1_link_opens_even_with_a_full_stop_after_it():
    kind, (match, _), seat, index = decode(VERSION_1 + ".")
    assert (kind, seat, index, match.rules.passing) == ("position", 0, 0, "none")
    assert codes(match.view(0).legal) == ["4D", "QD"]


@settings(max_examples=20)
@given(any_family_rules(), st.integers(0, 10**6), st.sampled_from(KINDS), st.text(max_size=8))
def test_any_position_survives_a_round_trip(rules, seed, kind, name):
    states = list(random_states(rules, seed, max_hands=3))
    for match in [*states[:5], *states[::31], states[-1]]:
        record = Record(match, (name, *"bcdef"[: rules.seats - 1]))
        shared = Shared(kind, record, seed % rules.seats, len(match.hands) - 1)
        assert decode(encode(shared)) == shared


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERSION_1[:-9], "damaged or cut short"),
        (VERSION_1.replace("A", "B", 2), "damaged or cut short"),
        (resealed(lambda d: d.__setitem__(slice(5, 7), b"\x27\x10" + b"[" * 10_000)), "nested too"),
        ("<script>", "damaged or cut short"),
        ("A" * 140_001, "limit of 140,000 characters"),
        (resealed(lambda data: data.__setitem__(0, 4)), "version 4 is newer"),
        (resealed(lambda data: data.__setitem__(-1, 0)), "trick 2, seat 3 plays 2C: You do not"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_link_is_refused_with_its_cause(text, message):
    with pytest.raises(MalformedError, match=message):
        decode(text)


@settings(max_examples=400)
@given(st.integers(0, 80), st.binary(max_size=2), st.integers(0, 2))
def test_a_fuzzed_link_with_a_good_checksum_opens_or_is_refused(place, inserted, removed):
    try:
        shared = decode(resealed(lambda d: d.__setitem__(slice(place, place + removed), inserted)))
    except MalformedError:
        return
    assert decode(encode(shared)) == shared
