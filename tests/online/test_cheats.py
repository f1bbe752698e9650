"""Ben's page is altered. The others must catch it, name him, and play on."""

import pytest

from hearts.game.cards import cards_in
from hearts.game.rules import Rules
from hearts.online import results
from hearts.online.arranging import signed_alone, started
from hearts.online.chain import Agreement, TableDecision
from hearts.online.custody import Box
from hearts.online.decisions import with_absence, with_deals
from hearts.online.group import points_text, read_items
from hearts.online.table_state import SILENT, STALLED
from hearts.robots import finished
from tests.online import altered
from tests.online.groups import REAL
from tests.online.network import Network, record_of

TWO_HANDS = Rules(hands=2)


def table(people=3, rules=TWO_HANDS, **options):
    """In the lobby. Returns the network, Ben, and the honest pages."""
    network = Network(rules, **options)
    ana, ben, *others = network.gather(people)
    return network, ben, [ana, *others]


def assert_caught(network, ben, honest, code, card=None):
    if not network.opener.table.game:
        network.opener.member.go_on()
    ben.peer.voting.join = lambda: False  # he will not vote against himself
    network.let_play()
    network.finish(*honest)
    for page in honest:
        first, second = page.peer.chain.outcomes
        assert (first.fault.name, first.fault.code) == ("Ben", code)
        assert first.fault.card == (card() if card else None)
        assert first.scores == (0, 26, 0, 0)
        assert second.kind == results.CHECKED
        assert page.table.robot_level(1)
        assert page.table.banned == ((ben.id, code),)
        assert page.peer.referee.caught.keys() <= {ben.id}
    (game,) = honest[0].history.values()
    assert game.match.start == (0, 26, 0, 0)
    assert record_of(game) == record_of(*honest[1].history.values())


def replaced(cards):
    cards[0] = REAL.hash_to_point("another card")


def repeated(cards):
    cards[0] = cards[1]


def summed(cards):
    """Ben's first two places, changed so that the deck's sum stays the same."""
    cards[13] = REAL.combine([(1, cards[13]), (1, cards[0])])
    cards[14] = REAL.combine([(1, cards[14]), (-1, cards[0])])


def exchanged(cards):
    cards[0], cards[13] = cards[13], cards[0]


@pytest.mark.parametrize("change", [replaced, repeated, summed, exchanged])
@pytest.mark.parametrize("step", [results.SHUFFLE, results.SWAP])
def test_a_false_deck_is_refused_before_any_key_is_given(step, change):
    network, ben, honest = table(group=REAL, rules=Rules(hands=1))
    altered.with_cards_changed(ben.peer, step, change)
    network.opener.member.go_on()
    network.finish(*honest)
    for page in honest:
        (outcome,) = page.peer.chain.outcomes
        assert (outcome.fault.name, outcome.fault.code) == ("Ben", step)
        assert not page.peer.log.previous.hand.custody.boxes


def test_the_identity_point_is_no_card():
    network, ben, honest = table()
    altered.with_cards_changed(ben.peer, "shuffle", lambda cards: cards.__setitem__(0, bytes(32)))
    assert_caught(network, ben, honest, results.UNREADABLE)


@pytest.mark.parametrize(
    ("step", "key"), [("shares", "sealed"), ("keys", "sealed"), ("reveal", "keys")]
)
def test_a_false_share_or_key(step, key):
    network, ben, honest = table()
    altered.with_false_number(ben.peer, step, key)
    assert_caught(network, ben, honest, results.FALSE_KEY)


def test_shares_that_do_not_add_up_to_the_key():
    def change(log, step, content):
        points = read_items(content["points"], 18)
        return content | {"points": points_text(points[::-1])}

    network, ben, honest = table()
    altered.on_entry(ben.peer, "shares", change)
    assert_caught(network, ben, honest, results.FALSE_KEY)


def test_a_complaint_about_a_good_key_falls_on_whoever_makes_it():
    network, ben, honest = table()
    network.start(3)
    boxes = ben.hand.custody.boxes
    ben.peer.log.current.keyring.false_box = Box(*next(b for b in boxes if b.receiver == ben.id))
    assert_caught(network, ben, honest, results.FALSE_ALARM)


@pytest.mark.parametrize(
    ("cheat", "code"),
    [
        (altered.revoke, results.REVOKE),
        (altered.play_a_card_not_held, results.NOT_HELD),
        (altered.steer_a_robot, results.STEERED),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_a_wrong_card_is_named(cheat, code, seed):
    network, ben, honest = table(seed=seed)
    done = cheat(ben.peer)
    assert_caught(network, ben, honest, code, lambda: done[0]["card"])


@pytest.mark.parametrize("cheat", [altered.revoke, altered.steer_a_robot])
@pytest.mark.parametrize("way_out", ["leave", "sleep"])
def test_going_before_the_check_is_no_escape(cheat, way_out):
    network, ben, honest = table()
    done = cheat(ben.peer)
    network.start(3)
    network.let_play()
    network.run_until(lambda: done)
    getattr(ben, way_out)()
    network.finish(*honest)
    outcome = honest[0].peer.chain.outcomes[0]
    assert (outcome.fault.name, outcome.fault.card) == ("Ben", done[0]["card"])


def test_a_pass_of_cards_that_were_never_held():
    def change(log, step, content):
        if step.seat != 1:
            return None
        cards[:] = cards_in(log.hand.rules.deck & ~altered.held_by(log, 1))[:3]
        mask = sum(1 << card for card in cards)
        return finished(log.keyring.sealed_pass(1, mask, ben.peer.chain.number))

    network, ben, honest = table()
    cards = []
    altered.on_entry(ben.peer, "pass", change)
    assert_caught(network, ben, honest, results.BAD_PASS, lambda: cards[-1])


def test_a_lie_about_the_opening_card():
    def change(log, step, content):
        return {"answer": "no" if content["answer"] == "yes" else "yes"}

    network, ben, honest = table()
    altered.on_entry(ben.peer, "claim", change)
    assert_caught(network, ben, honest, results.OPENING, lambda: 0)


@pytest.mark.parametrize(
    ("change", "code"),
    [({"card": None}, results.FALSE_ALARM), ({"settled": True}, results.NOT_SETTLED)],
)
def test_stopping_a_hand_without_cause(change, code):
    network, ben, honest = table()
    done = altered.on_entry(ben.peer, "play", lambda log, step, content: content | change)
    assert_caught(network, ben, honest, code, lambda: done[0]["card"])


def test_telling_two_people_different_cards():
    network, ben, honest = table()
    stories = {}

    def change(log, step, content):
        if other := altered.other_legal_card(log, step, content):
            place = {"deal": log.plan.id, "epoch": ben.peer.chain.number, "step": step[1:]}
            place["follows"] = log.awaited[step]
            true, false = (ben.peer.me.sign("entry", **place, **c).text for c in (content, other))
            stories[true] = false
            return content
        return None

    def tap(sender, receiver, text):
        for true, false in stories.items() if (sender, receiver) == (ben, honest[1]) else ():
            text = text.replace(true, false)
        return text

    network.tap = tap
    altered.on_entry(ben.peer, "play", change)
    assert_caught(network, ben, honest, results.TWO_STORIES)


@pytest.mark.parametrize("step", ["keys", "reveal"])
def test_holding_back_keys_costs_the_hand(step):
    network, ben, honest = table()
    network.start(3)
    altered.hold_back(ben.peer, step)
    assert_caught(network, ben, honest, results.WITHHELD)


def test_one_of_two_who_holds_back_keys_pays_in_the_other_s_own_game():
    network, ben, (ana,) = table(people=2)
    network.start(2)
    altered.hold_back(ben.peer, "reveal")
    network.let_play()
    network.run_until(lambda: ana.member.missing)
    assert ana.member.own_game().match.totals == (0, 26, 0, 0)


@pytest.mark.parametrize("trouble", ["hears nothing", "loses entries", "comes and goes"])
def test_a_bad_connection_is_not_taken_for_holding_back_keys(trouble):
    network, ben, honest = table(rules=Rules(hands=1))
    network.start(3)
    cards = ben.seen.view.held

    def tap(sender, receiver, text):
        if honest[0].played < 52 or (sender is not ben and receiver is not ben):
            return text
        if trouble == "hears nothing":
            return None if receiver is ben else text
        is_out = trouble == "comes and goes" and network.clock.now() % 20_000 > 8000
        return None if is_out or (sender is ben and '"reveal"' in text) else text

    network.tap = tap
    network.let_play()
    network.finish(*honest)
    (game,) = honest[0].history.values()
    assert (game.match.hands[0].deal[1], honest[0].table.banned) == (cards, ())


@pytest.mark.parametrize("step", ["keys", "reveal"])
def test_keys_held_back_under_a_show_of_trouble_are_put_together_from_the_shares(step):
    network, ben, honest = table(rules=Rules(hands=1))
    network.start(3)
    cards, sign = ben.seen.view.held, ben.peer.me.sign
    altered.hold_back(ben.peer, step)
    ben.peer.me.sign = lambda kind, **body: sign(
        kind, **body | {"digest": ""} if kind == "status" else body
    )
    network.let_play()
    network.run_until(lambda: honest[0].table.person(ben.id).absence)
    assert honest[0].table.person(ben.id).absence == STALLED
    network.finish(*honest)
    (game,) = honest[0].history.values()
    assert game.match.hands[0].deal[1] == cards


def test_with_two_people_the_cheat_is_named_and_pays_in_the_other_s_own_game():
    network, ben, (ana,) = table(people=2)
    done = altered.revoke(ben.peer)
    network.start(2)
    ben.peer.voting.join = lambda: False
    network.let_play()
    network.run_until(lambda: ana.member.missing)
    assert ana.peer.referee.caught[ben.id][0].card == done[0]["card"]
    assert ana.member.own_game().match.totals == (0, 26, 0, 0)


def test_an_opener_cannot_start_a_game_that_only_they_deal():
    network, ben, (ana, _) = table()
    fair = started(ana.table, ana.peer.chain, ana.peer.company)
    crooked = fair._replace(hand=fair.hand._replace(dealers=(ana.id,)))
    for state, is_taken in ((crooked, False), (fair, True)):
        ben.member.pump.receive(signed_alone(ana.peer.me, ana.peer.chain.head, state).text)
        network.run_for(5)
        assert bool(ben.table.game) == is_taken


def test_a_majority_cannot_make_an_honest_page_give_up_its_share():
    network = Network(Rules(seats=5))
    victim, honest, *gang = network.start(5)
    victim.sleep()
    chain = honest.peer.chain
    state = with_deals(with_absence(chain.table, victim.id, SILENT), chain, is_new_hand=False)
    decision = TableDecision(chain.head, state, (), honest.peer.log.holds)
    votes = [one.peer.me.sign("vote", head=chain.head, round=0, id=decision.id) for one in gang]
    for page in network.pages:
        page.member.pump.receive(Agreement.of(decision, votes).text)
        page.peer.wants.charged = [victim.id] * (page in gang)
    network.run_for(20_000)
    assert honest.table.person(victim.id).absence
    assert not any(0 in page.peer.log.current.keyring.opened for page in gang)


def test_a_forged_or_stranger_s_line_changes_nothing():
    network, ben, (ana, cy) = table()
    network.start(3)
    genuine = cy.peer.me.sign("chat", count=2**50, text="hello", reaction="").text
    ana.member.pump.receive(genuine.replace("hello", "I resign"))
    ana.member.pump.receive(cy.id + ben.peer.me.sign("farewell", since=2).text[64:])
    network.run_for(3000)
    assert (list(ana.peer.chat.lines), len(ana.table.present)) == ([], 3)
    ana.member.pump.receive(genuine)
    network.run_for(5)
    assert [line.text for line in ana.peer.chat.lines] == ["hello"]
