"""A hand followed from one seat gives the same views as the whole deal does."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.actions import PassCards, Phase
from hearts.game.cards import parse_card
from hearts.game.deal import seeded_deal
from hearts.game.errors import IllegalError
from hearts.game.match import Match, Row
from hearts.game.rules import Rules
from hearts.game.seat_hand import PublicHand, SeatHand
from tests.support import any_family_rules, random_action


@settings(max_examples=30)
@given(any_family_rules(), st.integers(0, 10**6))
def test_a_seat_follows_any_hand_from_its_own_cards_and_the_moves(rules, seed):
    rng, match = random.Random(seed), Match(rules).deal(seeded_deal(str(seed), 0, rules))
    me = rng.randrange(rules.seats)
    public, own = PublicHand.dealt(rules, 0), SeatHand(me, match.hand.deal[me])
    while match.hand.to_act:
        if public.phase is Phase.PLAYING and not public.board.plays:
            public = public.opened_by(match.hand.to_act[0])
            own = own._replace(received=match.hand.received(me))
        if rules.kitty and public.board.first_winner == me:
            own = own._replace(kitty=match.hand.kitty)
        assert own.view(public, match.totals) == match.view(me)
        seat, action = random_action(match.hand, rng)
        if seat == me:
            own.check(action, public)
        if isinstance(action, PassCards):
            public = public.after_pass(seat)
            own = own._replace(passed=action.cards) if seat == me else own
        else:
            public = public.after_play(seat, action.card)
        match = match.act(seat, action)
    assert Row.scored(public.board.taken, rules.zeros, rules, 0) == match.sheet[0]


@pytest.mark.parametrize(
    ("plays", "wrong"),
    [("", "0 3C"), ("", "1 2C"), ("2C", "1 2C"), ("2C 2D 3C 4C AC 5C", "1 6C")],
    ids=["not the opening card", "out of turn", "played already", "a suit shown void"],
)
def test_what_everyone_can_see_is_wrong_is_refused(plays, wrong):
    public = PublicHand.dealt(Rules(passing="none"), 0).opened_by(0)
    for card in plays.split():
        public = public.after_play(public.to_act[0], parse_card(card))
    with pytest.raises(IllegalError):
        public.after_play(int(wrong[0]), parse_card(wrong[2:]))
