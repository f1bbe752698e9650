import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.actions import PassCards, Phase, PlayCard
from hearts.game.cards import DECK, SUIT_CARDS, cards_in, mask_of, parse_card
from hearts.game.deal import seeded_deal
from hearts.game.errors import IllegalError
from hearts.game.hand import Hand
from hearts.game.match import Match
from hearts.game.rules import Rules
from tests.support import acted, any_family_rules, any_rules, cards, random_states


@settings(max_examples=20)
@given(any_rules(), st.integers(0, 10**6))
def test_invariants_hold_under_every_house_rule(rules, seed):
    for match in random_states(rules, seed):
        hand = match.hand
        board = hand.board
        places = [*map(hand.held, range(4)), *board.taken, mask_of(c for _, c in board.trick)]
        if hand.phase is not Phase.PASSING:
            assert sum(places) == DECK
            assert sum(place.bit_count() for place in places) == 52
        for seat, void in enumerate(board.voids()):
            assert not hand.held(seat) & void
            assert bool(hand.legal(seat)) == (seat in hand.to_act)
            assert not hand.legal(seat) & ~hand.held(seat)
    for index, row in enumerate(match.sheet):
        total = sum(row.scores) + 10 * rules.jack_of_diamonds
        moons = {"add": {78}, "subtract": {-26}, "best": {78, -26}}[rules.moon]
        suns = {2 * value for value in moons} if rules.sun else set()
        assert total == 26 if row.shooter is None else total in moons | suns
        for before, score, after in zip(
            match.totals_before(index), row.scores, row.totals, strict=True
        ):
            halved = rules.exact_target_halves and before + score == rules.target
            assert after == (rules.target // 2 if halved else before + score)
    if match.winners:
        assert max(match.totals) >= rules.target
        assert {match.totals[seat] for seat in match.winners} == {min(match.totals)}
        with pytest.raises(IllegalError, match="game is over"):
            match.deal(seeded_deal("more", 0))


@settings(max_examples=20)
@given(any_family_rules(), st.integers(0, 10**6))
def test_exactly_the_legal_actions_are_accepted(rules, seed):
    rng = random.Random(seed)
    for match in random_states(rules, seed, max_hands=2):
        size = rules.pass_size if match.hand.phase is Phase.PASSING else 1
        for seat in range(rules.seats):
            pool = cards_in(match.hand.deal[seat] if rng.random() < 0.8 else DECK)
            chosen = mask_of(rng.sample(pool, rng.choice([size, size, size, 0, 2])))
            if chosen.bit_count() == size and not chosen & ~match.hand.legal(seat):
                assert acted(match, seat, chosen) != match
            else:
                with pytest.raises(IllegalError):
                    acted(match, seat, chosen)


@pytest.mark.parametrize(("direction", "receiver"), [("left", 1), ("across", 2), ("right", 3)])
def test_passed_cards_arrive_only_when_everyone_has_passed(direction, receiver):
    hand = Hand.dealt(SUIT_CARDS, direction, Rules())
    for seat, suit in enumerate("CDHS"):
        assert hand.received(receiver) == 0
        hand = acted(hand, seat, cards(f"2{suit} 3{suit} 4{suit}"))
    assert hand.received(receiver) == cards("2C 3C 4C")
    assert hand.to_act == (receiver,)


def test_each_phase_takes_its_own_kind_of_action():
    def refused(match, action):
        with pytest.raises(IllegalError) as caught:
            match.act(0, action)
        return caught.value.code

    assert PassCards(1) != PlayCard(1)
    passing, holding = (Match(Rules(passing=way)).deal(SUIT_CARDS) for way in ("left", "none"))
    assert (passing.hand.phase, holding.hand.phase) == (Phase.PASSING, Phase.PLAYING)
    assert refused(passing, PlayCard(parse_card("2C"))) == "still_passing"
    assert refused(holding, PassCards(cards("2C 3C 4C"))) == "no_pass"
    assert refused(holding, PlayCard(parse_card("3C"))) == "opening_card"
    passed = passing.act(0, PassCards(cards("2C 3C 4C")))
    assert refused(passed, PassCards(cards("5C 6C 7C"))) == "already_passed"


def test_a_bad_deal_is_refused():
    with pytest.raises(IllegalError, match="AC is dealt twice"):
        Match().deal((SUIT_CARDS[0], *SUIT_CARDS[:3]))
    with pytest.raises(IllegalError, match="Seat 3 is dealt 12 cards"):
        Match().deal((*SUIT_CARDS[:3], SUIT_CARDS[3] ^ cards("AS")))
