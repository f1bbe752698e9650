import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.game.cards import DECK, JACK_OF_DIAMONDS, POINT_CARDS
from hearts.game.rules import Rules
from hearts.table.early_finish import is_settled, played_out
from tests.support import any_family_rules, random_action, random_states
from tests.table.sitting import Sitting


@settings(max_examples=60)
@given(any_family_rules(), st.integers(0, 10**6))
def test_a_settled_hand_scores_the_same_however_it_is_played_out(rules, seed):
    rng = random.Random(seed)
    for match in random_states(rules, seed, max_hands=3):
        if is_settled(match.hand, 0):
            expected = played_out(match).sheet
            for _ in range(3):
                other = match
                while other.hand.to_act:
                    other = other.act(*random_action(other.hand, rng))
                assert other.sheet == expected


def states_with_all_points_gone(rules):
    for seed in range(150):
        for match in random_states(rules, seed, max_hands=1):
            board = match.hand.board
            if board.gone & POINT_CARDS == POINT_CARDS and len(board.plays) == 48:
                yield match.hand


def test_the_jack_keeps_a_hand_open_only_when_it_counts():
    rules = Rules(jack_of_diamonds=True)
    hands = [h for h in states_with_all_points_gone(rules) if ~h.board.gone >> JACK_OF_DIAMONDS & 1]
    assert hands
    for hand in hands:
        assert not is_settled(hand, 0)
        assert is_settled(hand._replace(rules=Rules()), 0)


def test_a_possible_sun_keeps_a_hand_open():
    hand = next(states_with_all_points_gone(Rules(sun=True)))
    swept = hand._replace(board=hand.board._replace(taken=(hand.board.gone & DECK, 0, 0, 0)))
    assert is_settled(hand, 0)
    assert not is_settled(swept, 0)
    assert is_settled(swept._replace(rules=Rules()), 0)


def test_finishing_early_gives_the_same_sheet():
    sheets, early = [], 0
    for auto_finish in (False, True):
        sitting = Sitting.started(settings={"auto_finish": auto_finish})
        sitting.play_to("game-over")
        sheets.append(sitting.match.sheet)
        early += sum(event.kind == "finished" for event in sitting.events)
    assert early > 0
    assert sheets[0] == sheets[1]


@pytest.mark.parametrize("aids", [{}, {"auto_play": True, "auto_finish": True}])
def test_undo_retraces_every_decision_back_to_the_pass(aids):
    sitting = Sitting.started(settings=aids)
    decisions = []
    while sitting.scene.phase != "hand-over":
        decisions.append(sitting.match)
        sitting.move()
    passed = sitting.match.hand.passed(0)
    for expected in reversed(decisions):
        assert sitting.scene.can_undo
        sitting.table.undo()
        sitting.clock.run()
        assert sitting.match == expected
    assert (sitting.scene.phase, sitting.table.chosen) == ("passing", passed)
    assert not sitting.scene.can_undo
    assert sitting.mode.game.marks == ("undo",)


def test_undo_while_a_robot_is_thinking_drops_its_card():
    sitting = Sitting.started()
    sitting.move()
    before = sitting.match
    sitting.act()
    sitting.table.undo()
    sitting.clock.run()
    assert (sitting.match, sitting.scene.phase) == (before, "playing")


def test_a_finished_game_cannot_be_undone():
    sitting = Sitting.started(target="1")
    sitting.play_to("game-over")
    sitting.table.undo()
    assert sitting.scene.phase == "game-over"
