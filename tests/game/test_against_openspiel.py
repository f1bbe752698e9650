"""OpenSpiel's `hearts` is an independent implementation of one hand."""

import itertools
import random

import pyspiel
import pytest

from hearts.game.actions import Phase
from hearts.game.cards import cards_in, mask_of
from hearts.game.deal import shuffled_deal
from hearts.game.hand import Hand
from hearts.game.rules import STANDARD, Rules
from hearts.game.scoring import hand_scores, shooter
from tests.support import acted, lopsided_deal

DIRECTIONS = ["hold", "left", "across", "right"]  # in the order of OpenSpiel's first action
HANDS_PER_RULE_SET = 300


def theirs(card):
    return card % 13 * 4 + card // 13


def ours(action):
    return action % 4 * 13 + action // 4


@pytest.mark.parametrize(
    ("queen_breaks", "first_trick", "jack"), list(itertools.product([False, True], repeat=3))
)
def test_legal_cards_and_scores_agree(queen_breaks, first_trick, jack):
    rules = Rules(
        queen_breaks_hearts=queen_breaks, first_trick_points=first_trick, jack_of_diamonds=jack
    )
    game = pyspiel.load_game(
        "hearts",
        {
            "qs_breaks_hearts": queen_breaks,
            "no_pts_on_first_trick": not first_trick,
            "jd_bonus": jack,
        },
    )
    rng = random.Random(repr(rules))
    moons = 0
    for number in range(HANDS_PER_RULE_SET):
        deal = lopsided_deal(rng) if number % 3 == 0 else shuffled_deal(rng.randbytes(8))
        hand = Hand.dealt(deal, DIRECTIONS[number % 4], rules)
        state = game.new_initial_state()
        state.apply_action(number % 4)
        for round_of_cards in zip(*map(cards_in, deal), strict=True):
            for card in round_of_cards:
                state.apply_action(theirs(card))
        while hand.to_act:
            seat = state.current_player()
            assert seat == hand.to_act[0]
            assert mask_of(map(ours, state.legal_actions())) == hand.legal(seat)
            chosen = rng.sample(cards_in(hand.legal(seat)), 3 if hand.phase is Phase.PASSING else 1)
            hand = acted(hand, seat, mask_of(chosen))
            for card in chosen:
                state.apply_action(theirs(card))
        assert state.is_terminal()
        expected = tuple(26 - round(value) for value in state.returns())
        assert hand_scores(hand.board.taken, STANDARD.zeros, rules) == expected
        moons += shooter(hand.board.taken, STANDARD) is not None
    assert moons >= 5
