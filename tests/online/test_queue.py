from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.online.identity import Signed
from hearts.online.matchmaking import PATIENCE_MS, lobby_secret
from hearts.online.waiting import MOST_KEPT, Announcement
from tests.online.groups import QUICK
from tests.online.queue import Queue, rush
from tests.support import damaged


def sizes(queue):
    return sorted(len(people) for people in queue.tables.values())


def test_two_hundred_arrivals_in_a_minute_with_a_fifth_of_messages_lost():
    queue = rush(0)
    invited = [key for found in queue.tables for key in found.people]
    assert len(invited) == len(set(invited))
    assert len(queue.waits) == 200
    assert max(queue.waits.values()) <= 25_000
    assert 4 * sizes(queue).count(4) >= 180


def test_four_start_at_once_and_three_after_a_wait_or_a_press():
    for count, presses, wait in ((4, False, 1000), (3, True, 1000), (3, False, PATIENCE_MS + 1000)):
        queue = Queue()
        seekers = [queue.arrive() for _ in range(count)]
        queue.clock.advance(500)
        if presses:
            assert [seeker.waiting for seeker in seekers] == [3, 3, 3]
            seekers[-1].begin_now()
        queue.clock.advance(max(0, wait - 2000))
        assert wait < 2000 or sizes(queue) == []
        queue.clock.advance(min(wait, 2000))
        assert sizes(queue) == [count]


def test_a_party_stays_together_and_is_filled_from_the_queue():
    queue = Queue()
    others = [queue.arrive() for _ in range(3)]
    party = []
    for _ in range(3):
        party.append(queue.arrive(party=("last table", 3)))
        queue.clock.advance(2000)
    ((found, _),) = queue.tables.items()
    assert set(found.people) - {one.me.id for one in others} == {one.me.id for one in party}


def test_an_avoided_person_is_at_another_table():
    queue = Queue()
    first = queue.arrive()
    shy = queue.arrive(avoided=[first.me.id])
    for _ in range(6):
        queue.arrive()
    queue.clock.advance(10_000)
    assert sizes(queue) == [4, 4]
    assert first.found != shy.found


def announcement(me, **changes):
    about = Announcement(me.id, me.box_text, 0, "", (), False, False, False, None, False)
    return {"count": 1, "about": about._replace(**changes)[1:]}


def test_people_who_never_answer_are_passed_over():
    queue = Queue()
    ghost = queue.identity()
    for _ in range(4):
        queue.arrive()
    for count in range(20):
        queue.send(ghost.sign("waiting", **announcement(ghost) | {"count": count}).text)
        queue.clock.advance(500)
    assert sizes(queue) == [4]


def test_a_flood_or_a_replay_costs_little_and_leaves_little(monkeypatch):
    queue = Queue()
    seeker, checks = queue.arrive(), []
    flood = [
        me.sign("waiting", **announcement(me, is_busy=True)).text
        for me in (queue.identity() for _ in range(200))
    ]
    is_signed = QUICK.is_signed
    monkeypatch.setattr(QUICK, "is_signed", lambda *given: checks.append(1) or is_signed(*given))
    for _ in range(10):
        for text in (*flood, "x" * 10**6):
            seeker.receive(text)
        queue.clock.advance(400)
    assert seeker.waiting == 1 + MOST_KEPT == 1 + len(checks)
    queue.clock.advance(9000)
    for text in flood[:MOST_KEPT]:
        seeker.receive(text)
    assert seeker.waiting == 1


@settings(max_examples=50)
@given(st.data())
def test_no_signed_nonsense_makes_a_seeker_raise(data):
    queue = Queue()
    seekers, me = [queue.arrive() for _ in range(3)], queue.identity()
    offer = "0" * 32, [me.id, *(one.me.id for one in seekers)], "AAAA" * 32
    sound = me.sign("waiting", **announcement(me, offer=data.draw(st.sampled_from([None, offer]))))
    about = data.draw(damaged(Signed.read(sound.text).body["about"]))
    queue.send(me.sign("waiting", count=1, about=about).text)
    queue.clock.advance(1500)
    assert all(seeker.found is None for seeker in seekers)


def test_a_club_s_lobby_is_apart_and_the_public_one_stays_where_it_is():
    assert (
        lobby_secret("public").hex()
        == "feef10efecf92c220a5894dcb387b362"
        != lobby_secret("club").hex()
    )
