"""Takes all that one page ever stored, sent or heard, and tries every key in it on every lock."""

import json
import re
from base64 import b64decode
from itertools import combinations

import pytest

from hearts.game.cards import code
from hearts.game.rules import Rules
from hearts.online.deck import all_locks, kitty_lock, pass_lock
from hearts.online.group import ORDER, times_base
from hearts.online.identity import box_point, unsealed
from hearts.online.keyring import open_lock
from hearts.online.shared_hand import SEAT_KEYS, SharedHand
from hearts.robots import finished
from tests.online.groups import REAL
from tests.online.network import Network

KITTY = Rules(seats=5, kitty=True, hands=1)


def everything_of(page):
    return "\n".join([*page.heard, json.dumps(page.saved)])


def numbers_within_reach(page):
    """Each number that it was sent in the clear, can derive, or can take out of anybody's box."""
    hand, me = page.hand, page.peer.me
    numbers = {me.key(hand.plan.id, lock) for lock in (*all_locks(hand.rules), "deck")}
    numbers.update(page.peer.log.current.keyring.known.values())
    for text in set(re.findall(r"[A-Za-z0-9+/]{43,}=*", everything_of(page))):
        if len(text) % 4 == 0 and len(data := b64decode(text)) % 32 == 0:
            numbers.update(
                int.from_bytes(data[n : n + 32], "little") for n in range(0, len(data), 32)
            )
    channels = [me.channel(box_point(person.box)) for person in hand.people.values()]
    numbers.update(unsealed(b.content, c, *b.label) for b in hand.custody.boxes for c in channels)
    return {number % ORDER for number in numbers}


def locks_opened_by(page):
    hand = page.hand
    known = {times_base(REAL, number): number for number in numbers_within_reach(page)}
    locks = [*range(kitty_lock(hand.rules) + bool(hand.rules.kitty_size))]
    locks += [pass_lock(hand.rules, seat) for seat in hand.moves.passes]
    return {lock for lock in locks if finished(open_lock(REAL, hand, lock, known)) is not None}


def locks_allowed(page, seats):
    """By the rules of Hearts, for someone who has played these seats."""
    public, rules = page.hand.moves.public, page.hand.rules
    allowed = set(seats)
    if not public.to_pass:
        givers = [rules.giver(seat, public.direction) for seat in seats]
        allowed.update(pass_lock(rules, seat) for seat in (*seats, *givers))
    if rules.kitty_size and public.board.first_winner in seats:
        allowed.add(kitty_lock(rules))
    return allowed


def seats_of(page):
    return {seat for seat, holder in enumerate(page.table.holders) if holder == page.id}


def dealt(people, rules):
    network = Network(rules, group=REAL)
    network.keeps_messages = True
    return network, network.start(people)


def assert_secret(pages):
    for page in pages:
        assert locks_opened_by(page) == locks_allowed(page, seats_of(page)), page.name


@pytest.mark.parametrize(("people", "rules"), [(2, Rules(hands=1)), (4, KITTY)])
def test_a_page_can_open_just_what_the_rules_show_it(people, rules):
    network, pages = dealt(people, rules)
    watcher = network.arrive("Watcher")
    watcher.member.want_seat(False)
    network.let_play(*pages[1:])
    network.run_for(2000)
    assert_secret(pages[:1])  # the others have passed, and the opener must not see what
    network.play_cards(2 * rules.seats)
    assert_secret([*pages, watcher])
    for page in pages:
        unplayed = rules.deck & ~page.hand.moves.public.board.gone
        assert not [
            c for c in range(52) if unplayed >> c & 1 and f'"{code(c)}"' in everything_of(page)
        ]


def test_when_people_go_only_their_robots_runners_learn_their_cards():
    network, (ana, ben, *rest) = dealt(5, KITTY)
    network.play_cards(7)
    for page in (ana, ben):
        page.sleep()
        network.let_play()
        network.run_until(lambda page=page: all(page.id not in one.table.present for one in rest))
        network.play_cards(rest[0].played + 1)
    assert sorted(len(seats_of(page)) for page in rest) == [1, 2, 2]
    assert_secret(rest)


def test_no_shares_short_of_all_add_up_to_a_key():
    _, (ana, *others) = dealt(4, Rules())
    for count, can_open in ((2, False), (3, True)):
        for group in combinations(others, count):
            known = {p: v for one in group for p, v in one.peer.log.current.keyring.known.items()}
            shares = ana.hand.custody.shares[ana.id]
            found = sum(known.get(points[0], 0) for points in shares.values())
            assert (times_base(REAL, found) == ana.hand.deck.locks[ana.id][0]) == can_open


def test_the_search_finds_keys_that_were_sent_to_the_wrong_person(monkeypatch):
    def also_the_next_seat(hand, seat, stage):
        extra = [(seat + 1) % hand.rules.seats] * (stage == SEAT_KEYS)
        return [*locks_for(hand, seat, stage), *extra]

    locks_for = SharedHand.locks_for
    monkeypatch.setattr(SharedHand, "locks_for", also_the_next_seat)
    _, pages = dealt(3, Rules(seats=3))
    with pytest.raises(AssertionError, match="Ana"):
        assert_secret(pages)
