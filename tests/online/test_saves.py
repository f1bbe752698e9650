import contextlib
import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.errors import HeartsError
from hearts.online.invitation import table_id
from hearts.online.old_seats import old_seat
from hearts.online.saves import KEPT_MS, SeatSave, as_stored, forget_old_seats, seat_key, seat_keys
from hearts.storage.store import MemoryStore
from tests.online.network import Network
from tests.released.surface import FIRST, pinned
from tests.support import damaged

OLD_SEATS = pinned(FIRST, "stored/online-seats-1.json")["seats"]


def game_in(document):
    store = MemoryStore()
    store.set(seat_key(table_id(bytes(range(16))), "seat"), json.dumps(document))
    return old_seat(store, OLD_SEATS["host"]["invitation"])


@pytest.mark.parametrize(("name", "seat"), [("host", 0), ("Ben", 1)])
def test_a_seat_of_version_1_gives_its_finished_hands_and_no_other_cards(name, seat):
    game = game_in(OLD_SEATS[name]).game
    assert (game.seat, game.match.totals, len(game.match.hands)) == (seat, (24, 0, 2, 0), 1)


@settings(max_examples=40)
@given(st.sampled_from(["host", "Ben"]), st.data())
def test_a_damaged_seat_of_version_1_gives_a_whole_game_or_none(name, data):
    found = game_in(data.draw(damaged(OLD_SEATS[name])))
    assert found is None or len(found.game.match.hands) == len(found.outcomes) == 1


@cache
def saved_in_mid_hand():
    network = Network()
    network.start(3)
    network.play_cards(6)
    network.run_for(2000)
    return as_stored(network.opener.saved)


@settings(max_examples=60, deadline=None)
@given(st.data())
def test_a_damaged_seat_is_refused_cleanly_or_else_runs(data):
    network = Network()
    page = network.opener
    page.saved = data.draw(damaged(saved_in_mid_hand()).filter(lambda v: isinstance(v, dict)))
    with contextlib.suppress(HeartsError):
        page.load()
        network.run_for(3000)
        assert page.peer.is_ready != bool(page.member.pump.damage)


def test_only_old_seats_and_the_oldest_idle_ones_are_removed():
    store = MemoryStore()
    for time in range(8):
        save = SeatSave(seat_key("one", str(time)), "", {})
        save.is_playing = time < 2
        save.write(store, time)
    store.set(seat_key("two", "unreadable"), "{")
    forget_old_seats(store, KEPT_MS + 1)
    assert [key[-1] for key in seat_keys(store, "one")] == ["1", "4", "5", "6", "7"]
    assert seat_keys(store, "two") == ["table:two:unreadable"]
