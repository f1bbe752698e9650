"""Pages whose releases have different robots, and pages that only say so."""

import json

import pytest

from hearts.game.rules import Rules
from hearts.online import referee, results
from hearts.online.editions import COMMON
from hearts.online.invitation import Invitation
from hearts.online.saves import SeatSave
from hearts.records import fields
from hearts.robots import EDITIONS
from hearts.storage.store import MemoryStore
from tests.online import altered
from tests.online.groups import REAL
from tests.online.network import Network
from tests.online.test_cheats import assert_caught, table
from tests.released.surface import FIRST, pinned

STORED = pinned(FIRST.parent, "tables/seats-2.json")


def name_another_edition(page):
    altered.on_entry(page.peer, "shuffle", lambda *entry: entry[2] | {"editions": {"easy": 9}})


def findings(page):
    return list(page.peer.referee.findings.values())


def test_the_common_robot_is_the_one_that_every_page_of_this_protocol_has():
    """After changing Normal, raise the version of the table's link too."""
    assert COMMON.is_here


@pytest.mark.parametrize("story", [{"edition": 9}, {"common": True}, "at the shuffle"])
def test_no_story_about_editions_hides_a_steered_robot(story):
    network, ben, honest = table()
    if story == "at the shuffle":
        name_another_edition(ben)
    else:
        for step in ("pass", "play"):
            altered.on_entry(ben.peer, step, lambda *entry: entry[2] | story)
    done = altered.steer_a_robot(ben.peer)
    named = lambda: ben.peer.chain.outcomes[0].fault.card  # noqa: E731
    is_earlier = story == {"common": True}  # his robot's pass is already not Normal's
    assert_caught(
        network, ben, honest, results.STEERED, named if is_earlier else lambda: done[0]["card"]
    )


def test_where_editions_differ_the_common_robot_plays_and_is_checked():
    network, ben, (ana, cy) = table(rules=Rules(hands=1))
    name_another_edition(cy)
    network.start(3)
    assert ana.member.room.lacks_a_level
    network.finish()
    assert {move.robot for move in ana.peer.log.previous.robot_moves} == {COMMON}
    assert findings(ana) == findings(ben) == [referee.FAIR]


def test_pages_that_are_updated_in_mid_hand_accuse_nobody(monkeypatch):
    network = Network()
    pages = network.start(3)
    network.play_cards(20)
    monkeypatch.setitem(EDITIONS, "easy", 2)
    for page in pages:
        page.load()
    network.finish()
    assert pages[0].peer.chain.outcomes[0].kind == results.CHECKED
    assert findings(pages[0]) == [referee.ROBOTS_UNCHECKED]


def test_stored_seats_of_version_2_go_on_in_the_same_hand():
    network, store = Network(group=REAL), MemoryStore()
    network.pages.pop().sleep()
    for name, stored in STORED.items():
        store.set(stored["key"], json.dumps(stored["seat"]))
        save = SeatSave.read(store, stored["key"])
        network.invitation = Invitation.from_fragment(save.invitation)
        network.add(name, save.member)
    network.run_for(5000)
    for page in network.pages:
        assert fields.written(page.seen.view.held) == STORED[page.name]["held"]
    network.let_play()
    network.run_until(lambda: all(page.peer.chain.outcomes for page in network.pages))
    for page in network.pages:
        assert page.peer.chain.outcomes[0].kind == results.CHECKED
        assert not page.peer.referee.caught
        assert not page.peer.referee.is_checking_any
