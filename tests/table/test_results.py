"""What a hand's sheet says, and what is announced with it."""

import random

import pytest

from hearts.game.cards import SUIT_CARDS, cards_in
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.game.variants import VARIANTS
from hearts.storage.settings import Settings
from hearts.table import narration
from hearts.table.presenter import ScreenState, present
from hearts.table.scene import Framing
from tests.support import cards, family_rules
from tests.table.positions import match_at, played_on, seen_in
from tests.table.seated import Seated

TEN_HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH"


def sheet(rules, taken, scores, before=(0, 0, 0, 0), totals=None, **settings):
    """A finished hand in which seat 0 took `taken`; its result, and all that is said of it."""
    seen = seen_in(match_at(rules._replace(target=500), 52))
    board = seen.view.board._replace(taken=(cards(taken), 0, 0, 0))
    totals = totals or tuple(map(sum, zip(before, scores, strict=True)))
    seen = seen._replace(
        view=seen.view._replace(rules=rules, board=board, totals=before),
        sheet=(seen.sheet[0]._replace(scores=scores, totals=totals, shooter=None),),
    )
    result = present(seen, ScreenState(), Settings(**settings)).result
    return result, " ".join(e.text for e in narration.outcome(seen, result, ends_game=False))


@pytest.mark.parametrize(
    ("taken", "score", "title", "subtitle"),
    [
        ("2C", 0, "A clean hand", ""),
        ("2H", 1, "You took 1 point", ""),
        ("JD", -10, "You score −10", "−10 for the jack of diamonds"),
        (f"JD {TEN_HEARTS}", 0, "You score 0", "10 points taken, and −10 for the jack of diamonds"),
    ],
)
def test_the_heading_tells_points_and_the_jack_apart(taken, score, title, subtitle):
    result, said = sheet(Rules(jack_of_diamonds=True), taken, (score, 0, 0, 0))
    assert (result.title, result.subtitle) == (title, subtitle)
    assert f"{title}. {subtitle}" in said


def test_halving_is_told():
    rules = Rules(exact_target_halves=True)
    result, said = sheet(rules, "2C", (0, 26, 0, 0), (0, 74, 0, 0), (0, 50, 0, 0))
    assert result.notes == ("Vera lands on exactly 100, and drops to 50.",)
    assert result.notes[0] in said


def test_a_tie_that_plays_on_is_told():
    result, said = sheet(Rules(ties="play_on"), "2C", (0, 26, 0, 0), (5, 90, 5, 30))
    assert result.notes == ("The lead is tied, so there is another hand.",)
    assert result.notes[0] in said
    assert sheet(Rules(ties="play_on"), "2C", (0, 26, 0, 0), (5, 9, 5, 30))[0].notes == ()


def swept(first=0, **rules):
    """Each seat holds a whole suit, so the one with the clubs takes every trick."""
    deal = SUIT_CARDS[-first:] + SUIT_CARDS[:-first]
    return Match(Rules(passing="none", **rules)).deal(deal)


@pytest.mark.parametrize(
    ("match", "title", "note"),
    [
        (swept(), "You shot the moon!", ""),
        (swept(sun=True), "You shot the sun!", ""),
        (swept(1, sun=True), "Vera shot the sun!", ""),
        (swept(2, teams=True), "You and Rusty shot the moon!", ""),
        (swept(moon="none"), "You took 26 points", ""),
        (swept(teams=True, target=26), "You and Rusty win!", "1st"),
        (swept(1, teams=True, target=26), "Vera and Bolt win", "2nd"),
    ],
)
def test_moons_suns_and_wins_are_called_by_their_names(match, title, note):
    seated = Seated(match).play_to("hand-over", "game-over")
    result = seated.scene.result
    assert (result.title, next(x.note for x in result.lines if x.seat == 0)) == (title, note)
    assert title in " ".join(seated.said)
    assert not (match.rules.sun and "moon" in " ".join(seated.said))


def explained(result):
    """Each seat's parts, as the number of their cards and their text."""
    lines = sorted(result.lines)
    return [[(len(part.cards), part.text) for part in line.parts] for line in lines]


ADDED, TAKEN_OFF = [(0, "For the moon")], [(14, ""), (0, "−26 for the moon")]


@pytest.mark.parametrize(
    ("match", "effect", "own", "next_seat"),
    [
        (swept(), "26 points to everyone else", [(14, "")], ADDED),
        (swept(sun=True), "52 points to everyone else", [(14, "")], [(0, "For the sun")]),
        (swept(teams=True), "26 points to the other team", [(14, "")], ADDED),
        (swept(1, teams=True), "26 points to your team", ADDED, [(14, "")]),
        (swept(moon="subtract"), "26 points off your total", TAKEN_OFF, []),
        (swept(1, moon="subtract"), "26 points off Vera’s total", [], TAKEN_OFF),
        (swept(teams=True, moon="subtract"), "26 points off your team’s total", TAKEN_OFF, []),
        (swept(jack_of_diamonds=True), "26 points to everyone else", [(14, ""), (1, "−10")], ADDED),
    ],
)
def test_a_moon_says_what_it_does(match, effect, own, next_seat):
    seated = Seated(match).play_to("hand-over")
    result = seated.scene.result
    assert (result.subtitle, result.notes) == (effect, ())
    assert explained(result)[:2] == [own, next_seat]
    assert effect in " ".join(seated.said)


def test_a_moon_that_ends_the_game_is_still_explained():
    result = Seated(swept(target=26)).play_to("game-over").scene.result
    assert result.notes == ("You shot the moon!", "26 points to everyone else.")
    assert (result.kind, result.feat, len(result.shot_with)) == ("win", "moon", 14)


def test_a_best_moon_says_why_it_is_subtracted():
    rules = Rules(passing="none", moon="best")
    match = Match.from_totals(rules, (60, 90, 0, 0)).deal(SUIT_CARDS)
    result = Seated(match).play_to("hand-over").scene.result
    assert result.subtitle == "26 points off your total"
    assert result.notes == ("Adding them to the others would have lost the shooter the game.",)


def test_each_kind_of_card_has_its_own_points_beside_it():
    result, _ = sheet(Rules(jack_of_diamonds=True), "JD QS 2H 9H 4C", (5, 0, 0, 0))
    assert explained(result)[0] == [(1, "−10"), (1, "+13"), (2, "+2")]


def test_the_parts_of_every_score_add_up_under_any_rules():
    rng = random.Random(0)
    games = [*VARIANTS.values(), *(family_rules(rng) for _ in range(150))]
    moons = 0
    for seed, rules in enumerate(games):
        seen = seen_in(match_at(rules, 52, seed=seed))
        result = present(seen, ScreenState(), Settings()).result
        moons += bool(result.feat)
        for line in result.lines:
            assert sum(part.points for part in line.parts) == line.score, rules
            counting = seen.view.board.taken[line.seat] & (rules.penalty_cards | rules.bonus_cards)
            assert sorted(line.taken) == list(cards_in(counting))
            assert all(part.cards or part.text for part in line.parts)
    assert moons


@pytest.mark.parametrize("reactions", [True, False])
def test_robots_react_to_the_queen_a_moon_and_a_win_unless_switched_off(reactions):
    for target in (100, 26):
        seated = Seated(swept(1, target=target), reactions=reactions)
        seated.play_to("hand-over", "game-over")
        speakers = {p.seat for _, scene in seated.shown for p in scene.plates if p.says}
        assert speakers == ({1} if reactions else set())
        assert {line.seat for line in seated.scene.result.lines if line.says} == speakers


def test_a_modes_last_hand_ends_its_game_and_no_target_is_named():
    daily = Framing(label="Daily deal", last_hand=2, button="See the day", title="Day done")
    scenes = [
        present(
            seen_in(match_at(Rules(target=500), 52, hands)), ScreenState(framing=daily), Settings()
        )
        for hands in (0, 1)
    ]
    assert [(s.phase, s.heading, s.button, s.result.title == "Day done") for s in scenes] == [
        ("hand-over", "Hand 1 of 2", "Next hand", False),
        ("game-over", "Hand 2 of 2", "See the day", True),
    ]
    assert scenes[1].rules_summary == "Standard"


def test_an_early_finish_shows_the_cards_that_take_the_rest():
    seated = Seated(played_on(swept(1), 4), auto_finish=True).play_to("hand-over")
    reason = "Nobody can beat Vera, who takes the last 12 tricks"
    shown = next(scene for _, scene in seated.shown if scene.laid_out)
    assert (shown.prompt, shown.result, len(shown.laid_out)) == (reason, None, 12)
    assert all(SUIT_CARDS[0] >> card & 1 for card in shown.laid_out)
    assert seated.scene.result.notes == (f"{reason}.",)


def test_an_early_finish_with_no_points_left_says_so():
    matches = (match_at(Rules(), 44, seed=seed) for seed in range(400))
    match = next(m for m in matches if not m.rules.penalty_cards & ~m.hand.board.gone)
    seated = Seated(match, auto_finish=True, pace="instant").play_to("hand-over")
    assert "No points are left, so the last 2 tricks are skipped." in seated.scene.result.notes
    assert " ".join(seated.said).count("No points are left") == 1
