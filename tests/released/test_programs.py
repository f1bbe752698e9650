"""Commands and links of every release still work."""

import json
import re
from pathlib import Path

import pytest

from hearts.online.old_seats import old_seat
from hearts.records import links
from hearts.records.record import Record
from hearts.storage.store import MemoryStore
from tests.released.surface import FIRST, RELEASES, flags, pinned, run

ROOT = Path(__file__).parents[2]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def assert_holds(now, then, *, values):
    """Objects may gain keys. Without `values`, only the kinds of things must stay."""
    if isinstance(then, dict):
        assert then.keys() <= now.keys()
        for key in then:
            assert_holds(now[key], then[key], values=values)
    elif isinstance(then, list):
        for new, old in zip(now, then, strict=True):
            assert_holds(new, old, values=values)
    elif values:
        assert now == then
    else:
        assert type(now) is type(then) or {type(now), type(then)} == {int, float}


@pytest.mark.parametrize(
    ("release", "case"),
    [
        pytest.param(release, case, id=f"{release.name} {' '.join(case['arguments'])}")
        for release in [FIRST]
        for case in pinned(release, "commands.json")
    ],
)
def test_a_command_answers_as_it_did(release, case):
    status, output = run(case["arguments"], case["input"], release, ROOT)
    assert status == case["status"]
    if case["keeps"] == "flags":
        assert set(case["output"].split()) <= set(flags(output))
    elif case["keeps"] == "text":
        assert output == case["output"]
    else:
        now, then = (
            [json.loads(part) for part in re.split(r"(?m)^(?=\{)", text) if part]
            for text in (output, case["output"])
        )
        assert_holds(now, then, values=case["keeps"] == "values")


@each_release
def test_links_open_the_same_cards(release):
    fragments = pinned(release, "links.json")
    played = Record.from_json(pinned(release, "exports/finished-game.json")).match
    for kind in ("game", "hand", "position"):
        shared = links.decode(fragments[kind].removeprefix("#game="))
        match = shared.record.match
        assert (shared.kind, shared.seat, match.rules) == (kind, 0, played.rules)
        assert match.hands
        for ours, theirs in zip(match.hands, played.hands, strict=False):
            assert ours.deal == theirs.deal
            assert ours.passes == theirs.passes or (kind == "position" and not ours.board.plays)
            assert ours.board.plays == theirs.board.plays[: len(ours.board.plays)]
        assert match.hand.board.is_over == (kind != "position")


def test_the_first_releases_line_for_a_blog_holds_its_position():
    fragments = pinned(FIRST, "links.json")
    assert f'position="{fragments["position"].removeprefix("#game=")}"' in fragments["blog"]


@each_release
def test_a_tables_link_leads_to_the_game_of_its_seats(release):
    store = MemoryStore()
    for key, text in pinned(FIRST, "profile.json")["localStorage"].items():
        store.set(key.removeprefix("hearts:/:"), text)
    seat = old_seat(store, pinned(release, "links.json")["table"])
    assert list(seat.game.match.totals) == pinned(FIRST, "shown.json")["host"]["totals"]
