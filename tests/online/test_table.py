"""People coming and going at a table, without the app."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.rules import Rules
from hearts.online import results
from hearts.online.identity import Signed
from tests.online.network import Network, record_of
from tests.support import damaged, family_rules

NEW_RULES = Rules(seats=3, kitty=True, pass_size=2, passing=["right", "hold"], hands=2)


def one_game(pages):
    games = [game for page in pages for game in page.history.values()]
    assert len(games) == len(pages)
    assert len(set(map(record_of, games))) == 1
    return games[0]


def test_a_kitty_other_passes_and_a_list_of_them_work():
    network = Network(NEW_RULES)
    pages = network.start(3)
    network.play_cards(3)
    winner = pages[0].seen.view.board.first_winner
    assert [page.seen.view.kitty.bit_count() for page in pages] == [s == winner for s in range(3)]
    network.finish()
    hands = one_game(pages).match.hands
    assert [(h.direction, h.passed(0).bit_count()) for h in hands] == [("right", 2), ("hold", 0)]


@pytest.mark.parametrize("way_out", ["sleep", "leave"])
@pytest.mark.parametrize("cards_down", [None, 0, 6, 51])
def test_the_hand_goes_on_with_the_same_cards_when_the_opener_is_gone(way_out, cards_down):
    network = Network()
    ana, *rest = network.start(3)
    cards = ana.seen.view.held
    if cards_down == 0:  # she has passed, and nobody else has
        ana.move()
        network.run_for(100)
    elif cards_down:
        network.let_play()
        network.run_until(lambda: ana.played >= cards_down)
    getattr(ana, way_out)()
    network.finish(*rest)
    assert one_game(rest).match.hands[0].deal[0] == cards


def test_people_may_go_one_after_another_in_one_hand():
    network = Network(Rules(seats=5, hands=1))
    *going, dee, eve = network.start(5)
    deal = [page.seen.view.held for page in network.pages]
    for page in going:
        network.play_cards(dee.played + 3)
        page.sleep()
        network.let_play()
        network.run_until(lambda page=page: page.id not in dee.table.present)
    network.finish(dee, eve)
    assert list(one_game([dee, eve]).match.hands[0].deal) == deal


@pytest.mark.parametrize("is_played_out", [False, True])
def test_when_two_of_five_go_at_once_the_totals_stay(is_played_out):
    network = Network(Rules(seats=5, hands=2))
    ana, ben, *rest = network.start(5)
    network.let_play()
    network.run_until(lambda: ana.peer.chain.outcomes and ana.played > 5)
    (first,), cards = ana.peer.chain.outcomes, rest[0].peer.log.current.keyring.opened[2]
    if is_played_out:
        network.tap = lambda sender, _, text: (
            None if sender in (ana, ben) and '"reveal"' in text else text
        )
        network.run_until(lambda: rest[0].played == 50)
    ana.sleep()
    ben.sleep()
    network.finish(*rest)
    kept, second = rest[0].peer.chain.outcomes
    assert (kept, second.kind) == (first, results.UNCHECKED if is_played_out else results.CHECKED)
    assert is_played_out or one_game(rest).match.hands[1].deal[2] != cards


def test_whoever_forces_a_new_deal_sits_that_hand_out():
    network = Network(Rules(hands=2))
    ana, ben, _ = network.gather(3)
    network.run_for(100)
    ben.sleep()
    ana.member.go_on()
    network.run_until(lambda: ana.seen)
    ben.load()
    network.play_cards(20)
    assert not ben.peer.is_present
    network.finish()
    assert ben.peer.is_present


def test_halves_of_a_table_wait_for_each_other():
    network = Network(Rules(hands=2))
    pages = network.start()
    network.play_cards(10)
    network.cut_off = set(pages[:2])
    network.let_play()
    network.run_for(200_000)
    assert all(len(page.member.missing) == 2 and len(page.table.present) == 4 for page in pages)
    network.cut_off = set()
    network.finish()
    assert len(one_game(pages).match.hands) == 2


def test_an_arranger_who_went_on_alone_follows_the_others_vote():
    network = Network()
    ana, ben, cy = network.gather(3)
    network.cut_off = {ana}
    ana.member.set_turn_clock(30)
    network.run_until(lambda: ben.member.is_arranger)
    ben.member.set_turn_clock(60)
    network.run_for(100)
    network.cut_off = set()
    network.run_for(10_000)
    assert {(page.peer.chain.head, page.table.turn_clock) for page in (ana, cy)} == {
        (ben.peer.chain.head, 60)
    }
    assert ana.member.is_arranger


def test_the_next_deck_is_ready_before_the_hand_ends_and_robots_change_runner():
    network = Network(Rules(hands=3))
    ana, *_ = network.start(3)
    network.play_cards(4)
    upcoming, runner = ana.peer.log.hands[ana.table.upcoming.id], ana.table.holders[3]
    assert not upcoming.awaited
    assert len(upcoming.entries) == 9
    network.let_play()
    network.run_until(lambda: ana.peer.chain.outcomes)
    assert ana.peer.log.current is upcoming
    assert ana.table.holders[3] != runner


class HiddenTab:
    """Chromium's clock after five minutes in the background: timers fire once a minute."""

    def __init__(self, clock):
        self.now, self._after = clock.now, clock.after

    def after(self, milliseconds, callback):
        due = self.now() + milliseconds
        return self._after(milliseconds and milliseconds + -due % 60_000, callback)


def test_a_tab_whose_timers_are_slowed_is_never_away():
    network = Network()
    ana, ben, _ = network.start(3)
    ben.clock = HiddenTab(network.clock)
    ben.load()
    for _ in range(150):
        network.run_for(1000)
        assert ana.member.room.away == ben.member.room.away == ()


def test_a_page_that_ignores_its_turn_clock_gives_way():
    network = Network()
    ana, ben, cy = network.gather(3)
    ana.member.set_turn_clock(30)
    network.start(3)
    ben.peer.playing.time_left = lambda *_: None
    start = network.clock.now()
    network.let_play(ana, cy)
    network.run_until(lambda: ben.id not in ana.table.present)
    assert 59_000 < network.clock.now() - start < 65_000


@pytest.mark.parametrize("seed", range(12))
def test_an_own_game_keeps_the_cards_and_the_play_and_deals_the_rest_to_fit(seed):
    rng = random.Random(seed)
    rules = family_rules(rng)._replace(hands=2)
    network = Network(rules, seed)
    _, ben = network.start(2)
    if seed % 2:
        network.let_play()
        network.run_until(lambda: ben.seen.hand_index)
    if seed:
        network.play_cards(rng.randrange(1, rules.seats * (rules.hand_size - 3)))
    view, game = ben.seen.view, ben.member.own_game()
    assert game.match.view(1)._replace(legal=0) == view._replace(legal=0)
    assert game.marks == ("dealt-again",)


def overheard():
    network = Network(Rules(hands=2))
    network.keeps_messages = True
    ana, ben, _ = network.start(3)
    ben.member.say("hello")
    network.let_play()
    network.run_until(lambda: ana.peer.chain.outcomes and ana.played > 2)
    lines = [Signed.read(t) for text in ana.heard for t in text.split("\n") if t[0] != "["]
    kinds = {(line.kind, str(line.body.get("step", [""])[0])): line.body for line in lines}
    return network, list(kinds.values())


@settings(max_examples=150, deadline=None)
@given(data=st.data())
def test_no_signed_nonsense_makes_a_page_raise(noisy_table, data):
    network, bodies = noisy_table
    ana, ben, _ = network.pages
    current = {"head": ana.peer.chain.head, "count": ben.peer.courier.next_count()}
    body = data.draw(damaged(data.draw(st.sampled_from(bodies)) | current))
    if isinstance(body, dict) and "self" not in body:
        ana.member.pump.receive(ben.peer.me.sign(body.pop("kind", ""), **body).text)
    ana.member.pump.receive(
        data.draw(st.sampled_from(["", "[", "[[],[],[]]", "\ud800", "a" * 192 + "{"]))
    )
    network.run_for(30)
    assert ana.member.room.seat == 0


@pytest.fixture(scope="module")
def noisy_table():
    return overheard()


def test_a_page_that_reloads_from_a_stale_save_does_not_sign_a_turn_twice():
    network = Network()
    ana, ben, cy = network.gather(3)
    network.run_for(2000)
    ana.member.go_on()
    network.run_until(lambda: ben.hand)
    stale = ben.saved
    network.run_until(lambda: cy.seen)
    ben.saved = stale
    ben.load()
    network.finish()
    assert ana.peer.chain.outcomes[0].kind == results.CHECKED


def test_a_turn_clock_that_is_set_in_mid_turn_starts_from_then():
    network = Network()
    ana, ben, _ = network.start(3)
    network.run_for(70_000)
    ana.member.set_turn_clock(30)
    network.run_for(25_000)
    assert (len(ana.table.present), ben.seen.view.passed) == (3, 0)
    network.run_for(7000)
    assert ben.seen.view.passed
