import random
from functools import reduce
from operator import or_

import pytest

from hearts.coach import values
from hearts.coach.chances import winning_chance
from hearts.coach.review import advise, judge, review_hand
from hearts.coach.values import against_the_table
from hearts.game.actions import PassCards
from hearts.game.cards import cards_in, codes, mask_of
from hearts.game.deal import seeded_deal
from hearts.game.errors import IllegalError
from hearts.game.match import Match
from hearts.game.rewind import rewound
from hearts.game.rules import Rules
from hearts.robots import finished
from hearts.robots.counting import count_cards
from hearts.robots.montecarlo.sampling import Sampler
from hearts.robots.neural import weights_file
from hearts.robots.neural.weights_file import WeightsError
from hearts.words.coach import reason
from tests.coach.positions import NAMES, played_hand, queen_on_the_table
from tests.support import cards, random_states


def test_taking_the_queen_for_nothing_is_a_blunder():
    review = finished(review_hand(queen_on_the_table("QD"), 0, 0))
    (decision,) = review.decisions
    assert 8 < decision.cost < 15
    assert (decision.trick, decision.best, decision.verdict) == (2, cards("4D"), "blunder")
    assert (decision.topic, review.given_up, review.outcome) == ("queen", decision.cost, None)


def test_a_large_cost_is_the_whole_gap_in_expected_points():
    duck, take = finished(advise(queen_on_the_table().view(0))).options
    assert take.cost == pytest.approx(take.points - duck.points, abs=0.3)


def test_equivalent_cards_count_as_equal():
    view = queen_on_the_table("4D 6S 9S KS").view(0)
    decisions = [finished(judge(view, cards(text))) for text in codes(view.legal)]
    assert len(decisions) == 4
    assert {(d.cost, d.verdict, d.best == d.played) for d in decisions} == {(0, "good", True)}


def with_other_hidden_cards(match, seed):
    """The same game as seat 0 saw it, with the unseen cards and the unseen passes made afresh."""
    hand, view, rng = match.hand, match.view(0), random.Random(seed)
    held = Sampler(count_cards(view), 0, rng).deal()
    after = [held[s] | mask_of(c for who, c in view.board.plays if who == s) for s in range(4)]
    unseen = (mask_of(rng.sample(cards_in(after[seat]), 3)) for seat in (2, 3))
    passes = (view.passed, *unseen, view.received)
    deal = tuple(after[s] & ~passes[s - 1] | passes[s] for s in range(4))
    return match._replace(hands=(hand._replace(deal=deal, passes=tuple(map(PassCards, passes))),))


def what_is_said(decisions):
    return [
        (decision.options, decision.verdict, reason(decision, NAMES[:4])) for decision in decisions
    ]


@pytest.mark.parametrize("plays", [9, 22, 35])
def test_a_review_depends_on_neither_hidden_cards_nor_what_came_later(plays):
    """It is handed all four hands, so this fails if any of that reaches a value or a sentence."""
    whole = played_hand(["easy"] * 4, "secrecy", 0)
    real = rewound(whole, 0, plays)
    review = finished(review_hand(real, 0, 0))
    assert len(review.decisions) >= 2
    for seed in range(3):
        other = with_other_hidden_cards(real, seed)
        assert other.hand.held(2) != real.hand.held(2)
        again = finished(review_hand(other, 0, 0))
        assert what_is_said(again.decisions) == what_is_said(review.decisions)
        assert again.deal_worth == review.deal_worth
    later = finished(review_hand(whole, 0, 0)).decisions[: len(review.decisions)]
    assert what_is_said(later) == what_is_said(review.decisions)


def test_a_hint_and_a_review_agree_and_every_option_is_sane():
    rules = Rules(30, jack_of_diamonds=True, moon="best")
    for match in list(random_states(rules, 2, max_hands=3))[::2]:
        for seat in match.hand.to_act[:1]:
            view = match.view(seat)
            hint = finished(advise(view))
            judged = finished(judge(view, hint.best))
            assert (judged.cost, judged.options) == (0, hint.options)
            assert reason(judged, NAMES[:4]) == reason(hint, NAMES[:4])
            costs = [option.severity for option in hint.options]
            assert costs == sorted(costs)
            assert all(0 <= chance <= 1 for option in hint.options for chance in option[3:8])
            assert reduce(or_, (option.cards for option in hint.options)) == view.legal


def test_the_summary_adds_up_and_a_weaker_player_gives_up_more():
    given_up = {"master": 0, "easy": 0}
    for number in range(6):
        match = played_hand(["master", "easy", "easy", "easy"], "summary", number)
        for seat, level in enumerate(given_up):
            review = finished(review_hand(match, 0, seat))
            assert review.decisions[0].trick == 0
            assert review.outcome == against_the_table(match.sheet[0].scores, seat, match.rules)
            assert review.outcome == pytest.approx(review.average + review.given_up - review.luck)
            given_up[level] += review.given_up / 6
    assert given_up["master"] < 1
    assert 2 < given_up["easy"] < 10


def test_values_follow_the_house_rules_and_the_totals():
    view = Match().deal(seeded_deal("values", 0)).view(0)

    def best(**changes):
        return finished(advise(view._replace(**changes))).options[0]

    assert best(rules=Rules(jack_of_diamonds=True)).points < best().points - 0.5
    assert best(totals=(10, 80, 70, 90)).win > 0.9
    assert best(totals=(90, 80, 70, 10)).win < 0.05


def test_impossible_choices_are_refused():
    for wrong in ("2H", "4D QD"):
        with pytest.raises(IllegalError, match="only a legal card"):
            finished(judge(queen_on_the_table().view(0), cards(wrong)))


def test_missing_weights_are_reported_and_used_once_they_arrive(tmp_path, monkeypatch):
    view = queen_on_the_table().view(0)
    monkeypatch.setattr(weights_file, "_loaded", {})
    with monkeypatch.context() as patch:
        patch.setattr(values, "FOLDER", str(tmp_path))
        with pytest.raises(WeightsError, match="coach network's weights are missing"):
            finished(advise(view))
        (tmp_path / "coach-0.bin").write_bytes(b"?")
        with pytest.raises(WeightsError, match="coach network's weights are damaged"):
            finished(advise(view))
    assert finished(advise(view)).best == cards("4D")


def test_a_moon_counts_against_the_table():
    assert [against_the_table((0, 26, 26, 26), seat, Rules()) for seat in (0, 1)] == [-13, 13]
    assert against_the_table((-6, 13, 5, 4), 0, Rules(jack_of_diamonds=True)) == -6


def test_winning_chances_follow_the_totals():
    def chances(totals):
        return [winning_chance(totals, seat, Rules()) for seat in range(4)]

    assert chances((10, 10, 60, 104)) == [0.5, 0.5, 0, 0]
    ahead = chances((10, 45, 60, 80))
    assert ahead == sorted(ahead, reverse=True)
    assert ahead[0] > 0.7
    assert abs(sum(ahead) - 1) < 1e-9
