"""The C simulator and its features are the same game, and the same inputs, as at the table."""

from collections import Counter

import pytest

from hearts.game.cards import DECK, SUITS, cards_in
from hearts.game.scoring import hand_scores, next_totals, shooter, winners
from hearts.robots.neural.beliefs import unseen_features
from hearts.robots.neural.features import card_features, suit_features, table_features
from tests.training.native_table import PairedHand


def test_turns_legal_cards_and_scores_agree_with_the_engine():
    seen = Counter()
    for seed in range(900):
        paired = PairedHand(seed)
        for outlook in paired.decisions():
            assert paired.table.turn() == outlook.view.seat
            assert paired.table.legal() == outlook.view.legal & outlook.hand
        rules, taken, outcome = paired.hand.rules, paired.hand.board.taken, paired.table.outcome()
        scores = hand_scores(taken, paired.totals, rules, paired.hand.hand_index)
        totals = next_totals(paired.totals, scores, rules)
        assert tuple(outcome.scores[: rules.seats]) == scores
        assert tuple(outcome.totals[: rules.seats]) == totals
        assert bool(outcome.over) == (
            winners(totals, rules, paired.hand.hand_index + 1) is not None
        )
        if shooter(taken, rules) is not None:
            seen[rules.moon, scores[shooter(taken, rules)] <= -rules.moon_points] += 1
            seen["sun"] += rules.sun and DECK in taken
        seen["halved"] += sum(totals) != sum(paired.totals) + sum(scores)
        seen["played on"] += max(totals) >= rules.target and not outcome.over
        seen["kitty"] += bool(paired.hand.kitty & rules.penalty_cards)
    rare = ["kitty", ("add", False), ("subtract", True), ("best", False)]
    assert all(seen[case] for case in [*rare, "sun", "halved", "played on"]), seen


def test_candidates_and_features_agree_with_the_robot():
    ever_set = set()
    for seed in range(80):
        paired = PairedHand(seed)
        for outlook in paired.decisions():
            assert paired.table.candidates() == outlook.candidates()
            features = [value for suit in SUITS for value in suit_features(outlook, suit)]
            features += table_features(outlook)
            for card in outlook.candidates():
                features += card_features(outlook, card)
            assert paired.table.features() == features
            for card in cards_in(0 if outlook.view.is_passing else outlook.unseen)[seed % 5 :: 5]:
                assert paired.table.unseen_features(card) == unseen_features(outlook, card)
            ever_set.update(index for index, value in enumerate(features[:784]) if value)
    # Some can never be set, such as "this suit is clubs" for the other suits.
    assert len(ever_set) > 700


def test_rewards_are_zero_sum_and_favour_the_winner_of_the_game():
    upsets = 0
    for seed in range(120):
        paired = PairedHand(seed)
        list(paired.decisions())
        outcome, rewards = paired.table.outcome(), paired.table.rewards()
        assert rewards.sum() == pytest.approx(0, abs=1e-4)
        seats = paired.hand.rules.seats
        won = winners(tuple(outcome.totals[:seats]), paired.hand.rules)
        if won and len(won) == 1:
            ahead_on_points = [
                s for s in range(seats) if outcome.scores[s] < outcome.scores[won[0]]
            ]
            upsets += any(rewards[won[0]] > rewards[seat] for seat in ahead_on_points)
    assert upsets > 0
