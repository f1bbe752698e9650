"""The position editor."""

from random import Random

import pytest

from hearts.coach.review import advise
from hearts.game.cards import cards_in, code
from hearts.game.rewind import rewound
from hearts.records.fields import written
from hearts.robots import finished
from hearts.words.coach.reasons import labels
from tests.app.user import QUICK, User
from tests.studies.samples import CHOICES, MATCH
from tests.support import family_rules, random_states

HAND = MATCH.hand
PLAYS = "Cards played, in order"
MINE = "3c 9c kc 4d 5d 2h 7h jh ah 2s 5s qs ks"


def editing():
    return User(f"{QUICK}&target={MATCH.rules.target}#/editor")


def entered(user, match, *, only_held=False):
    hand = match.hand
    user.fill("The pass", hand.direction)
    user.fill("Your hand", written(hand.held(0) if only_held else hand.deal[0]))
    if hand.direction != "hold":
        user.fill("You passed", written(hand.passed(0)))
        user.fill("You received", written(hand.received(0)))
    return user.fill(PLAYS, " ".join(code(card) for _, card in hand.board.plays))


def test_thirteen_taps_survive_a_reload_and_one_more_gives_the_coachs_pass():
    user = editing()
    for card in cards_in(HAND.deal[0]):
        user.send(user.find(data_card=code(card))[0].intent)
    assert (user.reload().frame.mode, "39 cards are unknown" in user.text) == ("editor", True)
    best = finished(advise(rewound(MATCH, 0, None).view(0))).best
    assert f"The answer: {labels(best)}" in user.press("Ask the coach").text
    assert user.go_on().frame.mode == "editor"


def test_the_pass_that_was_made_gets_a_verdict():
    user = editing().fill("Your hand", MINE).fill("You passed", "2s 5s 2h").press("Ask the coach")
    assert user.find(data_verdict="wrong")


@pytest.mark.parametrize("only_held", [False, True])
def test_a_position_needs_one_hand_and_the_coach_sees_what_that_seat_saw(only_held):
    at = sorted(CHOICES)[3]
    user = entered(editing(), rewound(MATCH, 0, at), only_held=only_held)
    if only_held:
        user.fill("First trick led by", str(HAND.board.plays[0][0]))
    assert user.press("Ask the coach").frame.screen.seen.view == CHOICES[at]
    assert user.leave().go_on().frame.mode == "practice"
    assert user.game.match.view(0) == CHOICES[at]
    user.leave().press("Add to a study", "A new study", "Read it")
    assert user.frame.screen.seen.view == CHOICES[at]


@pytest.mark.parametrize(
    ("plays", "cause", "card"),
    [
        ("2c 4c 5c 3c 3c", "3C is played twice", "3C"),
        ("2c 4c 5c 3c qs", "the queen of spades is in two hands", "QS"),
        ("4c 5c 6c 3c", "The two of clubs leads the first trick", "4C"),
        ("2c 6d 5c 3c 6c 9c 7c 8c", "the six of diamonds from Dot: that hand still had", "6D"),
        ("2c 4c 5c 3c 3h", "trick 2, the three of hearts from Bolt: No deal fits", "3H"),
        ("2c 4c 5c 3c 6c ac", "that hand is full without it", "AC"),
    ],
)
def test_an_impossible_position_says_why_at_the_card(plays, cause, card):
    user = editing().fill("Your hand", MINE).fill(PLAYS, plays).go_on()
    assert (user.frame.mode, cause in user.text) == ("editor", True), user.text[-300:]
    assert [one.attributes["data_card"] for one in user.find(data_problem=True)] == [card]


def test_known_cards_names_totals_and_rules_reach_the_game_and_not_the_settings():
    user = editing().press("Rules: ").pick_game("omnibus").leave().fill("Your hand", MINE)
    user.fill("Dot", "as jd").fill("Name: North", "Bo").fill("Total: North", "100")
    assert "already over" in user.go_on().text
    game = user.fill("Total: North", "28").go_on().game
    assert {"AS", "JD"} <= set(written(game.match.hand.deal[2]).split())
    assert (game.players[2].name, game.match.totals) == ("Bo", (0, 0, 28, 0))
    assert game.match.rules.jack_of_diamonds
    assert not user.context.settings.rules.jack_of_diamonds


@pytest.mark.parametrize("seed", range(30))
def test_any_real_position_of_any_game_can_be_entered(seed):
    rng = Random(seed)
    rules = family_rules(rng)
    *_, game = random_states(rules, seed, max_hands=1)
    match = rewound(game, 0, rng.randrange(1, len(game.hand.board.plays)))
    user = editing()
    user.context.navigation.mode.draft.set_rules(rules)
    entered(user.reload(), match).fill("First trick led by", str(match.hand.board.plays[0][0]))
    if match.view(0).kitty:
        user.fill("Kitty", written(match.hand.kitty))
    chapter = user.context.navigation.mode.check(is_final=True)
    assert chapter, user.text[-300:]
    assert chapter.record.match.view(0)._replace(rules=rules) == match.view(0)
