"""The table under any rules, and what it says of them."""

import random

import pytest

from hearts.game.actions import Phase
from hearts.game.cards import DECK, SUIT_CARDS, cards_in, mask_of, parse_card, suit_of
from hearts.game.rules import STANDARD, Rules
from hearts.game.variants import CUSTOM, VARIANTS
from hearts.robots import LEVELS
from hearts.site.portraits import portrait_styles
from hearts.storage.game import Player
from hearts.storage.settings import Settings
from hearts.table import cast, house_rules
from hearts.table.card_order import in_order
from hearts.table.commands import COMMANDS
from hearts.table.presenter import ScreenState, present
from hearts.table.scene import StillPosition
from hearts.words.table.rules import VARIANT_TEXTS
from tests.support import family_rules
from tests.table.positions import match_at, seen_in
from tests.table.seated import Seated


def scene_at(rules, plays, **settings):
    return present(seen_in(match_at(rules, plays)), ScreenState(), Settings(**settings))


@pytest.mark.parametrize("seed", range(24))
def test_a_hand_of_any_game_is_shown_and_told_truly(seed):
    rng = random.Random(seed)
    rules = family_rules(rng)
    aids = ("auto_play", "auto_finish", "wait_after_trick", "tracker", "hide_points")
    seated = Seated(match_at(rules, None, seed=seed), **{aid: rng.random() < 0.5 for aid in aids})
    seated.clock.run()
    while True:
        assert all(seated.type(command.key) for command in COMMANDS if command.answer)
        hand = seated.match.hand
        if hand.phase is not Phase.PASSING:
            held = [hand.held(seat).bit_count() for seat in range(rules.seats)]
            assert [plate.card_count for plate in seated.scene.plates] == held
        if seated.scene.result:
            break
        seated.move()
    row, counting = seated.match.sheet[0], rules.penalty_cards | rules.bonus_cards
    assert sum(plate.tricks for plate in seated.scene.plates) == rules.hand_size
    for line in seated.scene.result.lines:
        assert (line.score, line.total) == (row.scores[line.seat], row.totals[line.seat])
        assert mask_of(line.taken) == hand.board.taken[line.seat] & counting
        pile = seated.scene.plates[line.seat].trophies
        assert sum(trophy.number for trophy in pile) == len(line.taken)
    assert [event.kind for event in seated.events].count("hand-over") == 1


def test_partners_are_a_pair_and_share_their_points():
    plates = scene_at(VARIANTS["partnership"], 48).plates
    assert [plate.team for plate in plates] == ["ours", "theirs"] * 2
    assert plates[2].detail == "Partner"
    assert plates[0].points == plates[2].points != plates[1].points == plates[3].points
    seated = Seated(match_at(VARIANTS["partnership"], None))
    assert "Your partner is Rusty." in seated.said
    assert seated.type("scores").startswith("You and Rusty: 0 this hand, total 0. Vera and Bolt: 0")


def test_unusual_values_and_removed_cards_are_shown():
    scene = scene_at(VARIANTS["black_maria"], 0)
    assert scene.values == ((parse_card("KS"), 10), (parse_card("AS"), 7))
    assert (scene.removed, scene.hearts_broken) == (1 << parse_card("2C"), None)
    assert scene_at(STANDARD, 0).values == ()


def test_the_tracker_shows_what_the_others_hold():
    match = match_at(VARIANTS["five"], 12)
    scene = present(seen_in(match), ScreenState(), Settings(tracker=True))
    assert scene.tracker.cards == sum(match.hand.held(seat) for seat in range(1, 5))


def test_the_rules_in_force_are_the_games_own():
    assert house_rules.in_force(VARIANTS["black_maria"]) == [
        "The game: Black Maria.",
        "The game is played to 100.",
        "3 players, with 17 cards each.",
        "Removed from the deck: two of clubs.",
        "Points: each heart 1; queen of spades 13; king of spades 10; ace of spades 7.",
        "A pass is 3 cards.",
        "The pass always goes right.",
        "Each player in turn opens a hand.",
        "Any card may be discarded on the first trick.",
        "Hearts may be led at any time.",
        "A moon adds 43 to each opponent.",
    ]
    assert "The four of clubs leads the first trick." in house_rules.in_force(VARIANTS["six"])
    assert house_rules.departures(VARIANTS["spot"]._replace(sun=True)) == [
        "Taking every trick is a sun, worth 258."
    ]
    assert house_rules.summary(Rules(hands=8, sun=True)) == "8 hands, 1 house rule"
    assert set(VARIANT_TEXTS) == {*VARIANTS, CUSTOM}


def test_games_that_differ_are_described_differently():
    flags = [
        key for key, value in Rules._field_defaults.items() if value is False and key != "kitty"
    ]

    games = {STANDARD._replace(**{key: True}) for key in flags} | set(VARIANTS.values())
    games |= {Rules(seats=5, kitty=True), Rules(pass_size=2), Rules(passing=["across"])}
    games |= {Rules(moon="best"), Rules(ties="play_on"), Rules(passing="no_hold"), Rules(hands=3)}
    assert len({tuple(house_rules.in_force(rules)[1:]) for rules in games}) == len(games)


@pytest.mark.parametrize("missing", range(4))
def test_suits_alternate_in_colour_when_one_is_missing(missing):
    suits = list(dict.fromkeys(map(suit_of, in_order(DECK ^ SUIT_CARDS[missing], "ascending"))))
    first, middle, last = (suit in (1, 2) for suit in suits)
    assert first == last != middle


def test_a_still_position_has_costs_marks_and_open_hands_but_no_result():
    match = match_at(STANDARD, None)
    best, other, *_ = cards_in(match.hand.held(0))
    hands = tuple(map(match.hand.held, range(4)))
    study = StillPosition({best: 0.0, other: 3.8}, best=1 << best, played=1 << other, hands=hands)
    scene = present(seen_in(match), ScreenState(still=study), Settings())
    marked = [(c.card, c.cost, c.best, c.played) for c in scene.hand if c.cost is not None]
    assert marked == [(best, 0.0, True, ""), (other, 3.8, False, "passed")]
    assert [plate.shown for plate in scene.plates] == [0, *hands[1:]]
    assert (scene.phase, scene.is_still) == ("waiting", True)
    asked = present(seen_in(match), ScreenState(still=StillPosition(choosable=True)), Settings())
    assert (asked.phase, asked.plates[1].shown) == ("passing", 0)
    last = present(
        seen_in(match_at(STANDARD, 52)),
        ScreenState(still=StillPosition(), resting=True),
        Settings(),
    )
    assert (last.result, len(last.trick)) == (None, 4)


@pytest.mark.parametrize("level", LEVELS)
def test_five_robots_of_a_level_have_their_own_names_and_faces(level):
    names = cast.line_up([level] * 5)
    players = (Player("Ada"), *(Player(name, level) for name in names))
    faces = cast.portraits(players)
    assert faces == ("", *(name.lower() for name in names))
    assert len(set(faces)) == 6
    assert all(f"[data-portrait={face}]" in portrait_styles() for face in faces[1:])


def test_a_stored_name_borrows_a_free_face_of_its_level():
    players = (Player("You"), Player("West", "hard"), Player("Vera", "hard"), Player("E", "easy"))
    assert cast.portraits(players) == ("", "cog", "vera", "pip")
