import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.errors import HeartsError
from hearts.online.audit import FAIR
from hearts.online.saves import KEPT_MS, SeatSave, forget_old_seats, seat_key, seat_keys
from hearts.online.seating import FOUNDER
from hearts.storage.store import MemoryStore
from tests.online.network import Network, record_of
from tests.released.surface import FIRST, pinned
from tests.support import damaged

# Written by the first release, in the second hand of a game. Never regenerate it.
STORED = pinned(FIRST, "stored/online-seats-1.json")


def side_of(document):
    store = MemoryStore()
    store.set("seat", json.dumps(document))
    return SeatSave.read(store, "seat").side


def restored(seats):
    network = Network()
    network.arrive("Ben")
    for key, person in network.people.items():
        person.saved = side_of(seats[key])
        person.load()
    return network


def test_seats_saved_in_version_1_finish_their_game():
    network = restored(STORED["seats"])
    assert len(network.match.hands) == 2
    network.finish()
    (ben,) = network.guests
    assert record_of(*ben.history.values()) == record_of(*network.host.history.values())
    assert {verdict.outcome for verdict in ben.side.verdicts} == {FAIR}


def test_messages_of_version_1_are_still_understood():
    network = restored(STORED["seats"])
    (ben,) = network.guests
    played = len(network.match.hand.board.plays)
    network.deliver("Ben", FOUNDER, json.dumps(STORED["request"] | {"n": 2**50}))
    network.deliver(FOUNDER, "Ben", json.dumps(STORED["state"] | {"n": 2**50}))
    assert len(network.match.hand.board.plays) == played + 1
    assert ben.side.seen.view == network.match.view(1)


def test_a_seat_from_a_later_release_is_refused_by_name():
    with pytest.raises(HeartsError, match="version 2 is newer"):
        side_of(STORED["seats"][FOUNDER] | {"version": 2})


@settings(max_examples=80)
@given(st.sampled_from([FOUNDER, "Ben"]), st.data())
def test_a_damaged_seat_is_refused_cleanly_or_else_works(key, data):
    side = data.draw(damaged(STORED["seats"][key]["side"]))
    with contextlib.suppress(HeartsError):
        network = restored(STORED["seats"] | {key: STORED["seats"][key] | {"side": side}})
        network.run_for(5000)
        assert network.people[key].side.room


def test_seats_are_found_by_table_and_only_old_readable_ones_are_removed():
    store = MemoryStore()
    for name, time in (("old", 0), ("recent", 10), ("newest", 20)):
        SeatSave(seat_key("one", name), "", {}, {}, is_founder=False).write(store, time)
    store.set(seat_key("two", "unreadable"), "{")
    forget_old_seats(store, KEPT_MS + 5)
    assert seat_keys(store, "one") == ["table:one:newest", "table:one:recent"]
    assert seat_keys(store, "two") == ["table:two:unreadable"]
