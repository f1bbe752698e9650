"""Every fact is checked against the whole deal, and each reason gives a plan and compares."""

import re
from collections import Counter
from random import Random

import pytest

from hearts.coach.ideas import IDEAS, Fact
from hearts.coach.reasons import Comparison, compare
from hearts.coach.review import advise, judge
from hearts.coach.values import CLEAR, Option, weigh
from hearts.game.cards import parse_card
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.records.deals import parse_hands
from hearts.robots import finished
from hearts.words.coach import ideas, reason
from hearts.words.coach.reasons import advice
from tests.coach import checker
from tests.coach.positions import GAMES, NAMES, played, queen_on_the_table, turns
from tests.support import cards


def said(view, *options, chosen=""):
    """The coach's words, given made-up values: each option's cards, severity and other fields."""
    made = tuple(
        Option(cards(text), severity, 5, 0.3, 0, 0, 0.25, 0, severity)._replace(**fields)
        for text, severity, fields in options
    )
    comparison = compare(view, made, cards(chosen))
    return comparison.idea, advice(view, comparison, NAMES[: view.rules.seats])


def test_every_fact_is_true_in_every_game():
    rng, given = Random(0), Counter()
    for number in range(10 * len(GAMES)):
        for match, seat, _ in turns(number, rng):
            for fact, is_true in checker.checked_facts(match, seat, rng):
                assert is_true, (fact, seat, match.hand)
                given[fact.kind] += 1
    assert len(given) >= 75


def test_every_kind_of_fact_has_a_sentence_and_a_check():
    kinds = {kind for text in IDEAS.values() for kind in text.split()}
    checked = {*checker.OF_PLAYS, *checker.OF_PASSES, *checker.FROM_THE_VALUES}
    assert kinds - {"moon_sure"} == checked
    assert kinds <= set(ideas.SENTENCES) <= checked | set(checker.OF_POSITIONS)
    assert set(ideas.NAMES) == set(IDEAS)


def test_the_checker_catches_false_facts():
    table = checker.Table(queen_on_the_table(), 0)
    plays = [checker.Play(table, parse_card(text)) for text in ("4D", "QD")]
    assert checker.OF_PLAYS["duck_points"](Fact("duck_points", n=13), table, *plays)
    for false in (Fact("duck_points", n=12), Fact("duck_high"), Fact("void", suit=1)):
        assert not checker.OF_PLAYS[false.kind](false, table, *plays)


def test_in_every_game_a_reason_is_three_sentences_at_most_and_mostly_names_an_idea():
    rng, named = Random(2), []
    for number in range(len(GAMES)):
        for match, seat, action in turns(number, rng):
            if seat == 1:
                decision = finished(judge(match.view(seat), action.cards))
                text = reason(decision, NAMES[: match.rules.seats])
                assert 2 <= len(re.findall(r"\.( |$)", text)) <= 3, text
                assert len(text) < 220, text
                named += [decision.idea in IDEAS] * (decision.verdict != "good")
    assert sum(named) > 0.8 * len(named) > 10


def test_a_reason_gives_the_plan_then_what_goes_wrong_then_the_numbers():
    decision = finished(judge(queen_on_the_table().view(0), cards("QD")))
    assert decision.idea == "duck"
    assert re.fullmatch(
        r"Duck\. Q♦ wins the trick, with 13 points in it\. "
        r"Q♦ costs \d+\.\d points: you take Q♠ 100% of the time, not 0%\.",
        reason(decision, NAMES[:4]),
    )


def test_late_in_a_game_the_points_stay_whole_and_the_chance_of_winning_stands_beside_them():
    view = queen_on_the_table(totals=(96, 20, 30, 40)).view(0)
    for win_cost, numbers in (
        (0.08, "Q♦ costs 12.0 points, and 8 in 100 of your chance to win."),
        (0.001, "Q♦ costs 12.0 points, but hardly changes who wins the game."),
    ):
        _, told = said(view, ("4D", 0, {}), ("QD", 3, {"cost": 12, "win_cost": win_cost}))
        assert told.numbers == numbers


def test_taking_points_to_keep_a_game_alive_is_the_plan():
    view = queen_on_the_table(totals=(50, 95, 30, 40)).view(0)
    idea, told = said(view, ("QD", 0, {}), ("4D", 4, {"cost": 0, "win_cost": 0.08}), chosen="4D")
    assert (idea, told.seats) == ("prolong_game", (1,))
    assert told.text == (
        "Keep the game going. After 4♦ this trick can put West on 108, and you are not in the lead."
        " The game counts here, not the points: 4♦ costs 8 in 100 of your chance to win."
    )


def test_a_card_that_takes_points_on_purpose_says_why():
    idea, told = said(queen_on_the_table().view(0), ("QD", 0, {"moon": 0.7}), ("4D", 5, {}))
    assert (idea, told.plan) == ("go_for_moon", "Go for the moon.")
    assert told.numbers == "4♦ costs 5.0 points: you shoot 0% of the time, not 70%."


@pytest.mark.parametrize("chosen", ["", "4D", "QD"])
def test_closeness_follows_the_plan_and_never_replaces_it(chosen):
    _, told = said(queen_on_the_table().view(0), ("4D", 0, {}), ("QD", 0.3, {}), chosen=chosen)
    assert (told.plan, told.numbers) == ("Duck.", "The difference is small.")


def test_a_pass_that_empties_a_suit_says_so_even_when_another_is_close():
    hands = ["♣78J ♦2359 ♥24T ♠24Q", "♣234569TQKA ♦467", "♦8TJQKA ♥356789J", ""]
    view = Match(Rules()).deal(parse_hands(hands)).view(0)
    idea, told = said(view, ("7C 8C JC", 0, {}), ("8C JC TH", 0.2, {}))
    assert (idea, told.cards) == ("make_void", cards("QS TH"))
    assert told.text.startswith("Empty your clubs. Unless you get more, you can throw Q♠ when")


def test_a_pass_shown_as_an_inaccuracy_is_explained_as_one():
    hands = ["♣78J ♦2359 ♥24T ♠24Q", "♣234569TQKA ♦467", "♦8TJQKA ♥356789J", ""]
    view = Match(Rules()).deal(parse_hands(hands)).view(0)
    good, rounded_up, clear = (
        said(view, ("QS TH JC", 0, {}), ("QS 2S 4S", severity, {}), chosen="QS 2S 4S")[0]
        for severity in (CLEAR - 0.1, CLEAR - 0.04, CLEAR)
    )
    assert good != rounded_up == clear


def test_another_seat_called_you_goes_by_its_place():
    view, option = queen_on_the_table().view(0), Option(cards("4D"), 0, 5, 0, 0, 0, 0)
    threat = Comparison(option, option, "points", Fact("moon_threat", seat=2))
    assert advice(view, threat, ["Ana", "Bo", "You", "Cy"]).why.startswith("North has every point")


def test_a_laydown_moon_is_called_one_and_no_card_costs_anything():
    hands = ["♣AKQ ♦AKQJ ♥AKQ ♠AKQ", "♣2345 ♦234 ♥234 ♠234", "♣678 ♦567 ♥5678 ♠567", ""]
    view = played(hands, "2C 6C 9C AC").view(0)
    assert {(each.cost, each.queen, each.moon) for each in finished(weigh(view))} == {(0, 1, 1)}
    told = reason(finished(advise(view)), NAMES[:4])
    assert told == "The moon is yours. Every card that you hold is a winner."


@pytest.mark.parametrize(("chance", "is_quoted"), [(0.37, False), (0.1, True)])
def test_the_odds_of_a_moon_are_quoted_only_where_they_explain_the_cost(chance, is_quoted):
    view = queen_on_the_table().view(0)
    _, told = said(view, ("QD", 0, {"moon": 0.4}), ("4D", 9.2, {"moon": chance}), chosen="4D")
    assert "9.2 points" in told.text
    assert ("you shoot" in told.text) == is_quoted
