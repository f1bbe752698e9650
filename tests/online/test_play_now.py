"""Play now through the whole app."""

import re

import pytest

from hearts.game.rules import Rules
from hearts.online import arranging, public_table
from hearts.online.matchmaking import PATIENCE_MS
from tests.online.friends import QUERY, World, held, play, play_cards, play_to
from tests.online.network import record_of


@pytest.fixture
def world():
    return World()


def queue_up(world, count):
    return [world.person().open("play-now") for _ in range(count)]


def member_of(user):
    return user.context.navigation.mode.seat.member


def test_four_people_start_at_once_finish_a_game_and_three_of_them_stay(world, monkeypatch):
    monkeypatch.setattr(public_table, "TARGET", 1)
    people = queue_up(world, 3)
    assert "3 people are waiting, counting you" in people[0].text
    people += queue_up(world, 1)
    assert {person.wait(500).phase for person in people} == {"passing"}
    assert all(re.fullmatch(r"[A-Z][a-z]+ \d\d|You", p.name) for p in people[0].scene.plates)
    play_to(people, "game-over")
    games = [game for person in people for game in person.wait().past_games]
    assert len(set(map(record_of, games))) == 1
    assert [game.marks for game in games] == [("public",)] * 4

    stayers, newcomers = {member_of(one).peer.me.id for one in people[:3]}, queue_up(world, 2)
    people[3].menu("Leave the table")
    for person in people[:3]:
        person.wait(2000).go_on()
    people[0].wait(6000)  # for the fourth, who might yet press too
    assert {person.phase for person in people[:3]} == {"passing"}
    assert stayers < set(member_of(people[0]).peer.chain.table.present)
    assert sorted(person.phase for person in newcomers) == ["lobby", "passing"]


def test_a_press_seats_three_at_a_three_handed_game_to_50_with_no_free_text(world):
    ana, ben, cy = people = queue_up(world, 3)
    ben.press("Begin now").wait(1000)
    assert [len(held(person)) for person in people] == [17, 17, 17]
    assert ana.frame.screen.seen.view.rules == Rules(target=50, seats=3)
    assert not ana.open("people").find(autocomplete="nickname")
    assert not ana.find(enterkeyhint="send")
    member_of(ben).say("buy my pills")
    member_of(ben).rename("pills.example")
    ben.wait(3000).open("people").press("Hello!")
    assert "pills" not in ana.text + " ".join(ana.said)
    assert any("Hello!" in line for line in ana.said)

    name = member_of(cy).room.chairs[member_of(cy).room.seat].name
    ana.press(f"Mute {name}").press(f"Avoid {name} for this visit")
    cy.open("people").press("Ouch!")
    assert not any("Ouch!" in line for line in ana.said)
    assert ana.context.navigation.mode.relays.visit.avoided == [member_of(cy).peer.me.id]


def test_two_play_robots_and_are_offered_the_table_when_a_third_comes(world):
    ana, ben = queue_up(world, 2)
    ana.wait(PATIENCE_MS + 500)
    assert [(one.frame.mode, one.phase) for one in (ana, ben)] == [("game", "passing")] * 2
    assert "still in the queue" in ana.notices
    cards = held(ana)
    (cy,) = queue_up(world, 1)
    assert "3 people are waiting" in cy.wait(2000).text
    ana.press("Join them")
    ben.press("Join them").wait(1500)
    assert [len(held(person)) for person in (ana, ben, cy)] == [17, 17, 17]
    assert held(ana.menu("Leave the table", "Leave")) == cards


def test_nothing_connects_without_a_press_and_cancelling_disconnects(world):
    ana = world.person(QUERY + "#/play-now")
    assert "address is seen by relay.test" in ana.text
    assert world.wires == []
    assert "Nobody else is waiting" in ana.go_on().text
    assert (ana.press("Cancel").phase, world.wires) == ("welcome", [])


def test_a_key_among_strangers_is_never_one_among_friends(world):
    ana, *_ = queue_up(world, 4)
    stranger = member_of(ana.wait(500)).peer.me
    friend = member_of(ana.menu("Leave the table", "Leave").open("friends")).peer.me
    assert stranger.id != friend.id
    assert stranger.box != friend.box


def test_whoever_twice_lets_the_clock_run_out_gives_way_to_a_robot(world):
    ana, *others = queue_up(world, 4)
    play(others, lambda: "ran out twice" in ana.notices)
    assert "A robot plays for" in others[0].wait(1000).notices
    play_cards(others, 4)
    assert ana.press("Take my seat back").wait(1000).phase in ("playing", "waiting")


def test_nobody_stays_at_a_table_whose_opener_starts_with_a_robot(world, monkeypatch):
    def start_without_one(member, has_waited):
        if member.is_arranger and len(member.peer.chain.table.people) == 4:
            peer = member.peer
            member.arrange(
                lambda t: arranging.started(t.without(t.present[-1]), peer.chain, peer.company)
            )

    monkeypatch.setattr(public_table, "start_if_ready", start_without_one)
    people = queue_up(world, 4)
    for _ in range(10):
        assert "passing" not in {person.wait(100).phase for person in people}


def test_three_begin_without_a_fourth_who_is_slow_to_sit_and_who_returns_to_the_queue(world):
    people = queue_up(world, 3)
    slow = world.person()
    slow.patience = 0
    slow.open("play-now")
    while len({wire.channel for wire in world.wires if wire.device is slow.device}) < 2:
        assert world.clock.step()
    seat_wire = [wire for wire in world.wires if wire.device is slow.device][-1]
    world.wires.remove(seat_wire)
    seat_wire.send = lambda text: None
    people[0].wait(public_table.WAIT_FOR_FOURTH_MS + 1000)
    assert [len(held(person)) for person in people] == [17, 17, 17]
    del seat_wire.send
    world.wires.append(seat_wire)
    assert "Looking for people" in slow.wait(5000).text
