"""A kitty, other passes, removed cards that count, starting totals, and the longest game."""

import pytest

from hearts.game.cards import QUEEN_OF_SPADES, cards_in, codes, holds, mask_of
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.game.scoring import points
from hearts.storage.settings import Settings
from hearts.table import house_rules
from hearts.table.commands import COMMANDS
from hearts.table.early_finish import is_settled
from hearts.table.presenter import ScreenState, present
from hearts.table.result import totals_graph
from hearts.words.cards import card_name, card_names
from tests.table.positions import match_at, played_on, seen_in
from tests.table.seated import Seated

KITTY = Rules(seats=5, kitty=True, passing="none")
FIRST_TRICKS = [match_at(KITTY, 5, seed=seed) for seed in range(400)]


def with_the_queen_in_the_kitty(*, is_won):
    return next(
        match
        for match in FIRST_TRICKS
        if holds(match.hand.kitty, QUEEN_OF_SPADES)
        and (match.hand.board.first_winner == 0) == is_won
    )


def scene_of(match, **settings):
    return present(seen_in(match), ScreenState(), Settings(**settings))


def test_a_kitty_lies_face_down_until_the_first_trick():
    seated = Seated(match_at(KITTY, None), tracker=True)
    assert seated.scene.kitty[:3] == ("Kitty", 2, ())
    assert "The kitty's 2 cards go with the first trick." in seated.said
    tracker = seated.scene.tracker
    assert (tracker.caption, tracker.cards.bit_count()) == ("Others or the kitty hold", 42)


def test_its_winner_sees_it_and_its_points_at_once():
    match = with_the_queen_in_the_kitty(is_won=True)
    kitty, scene = match.hand.kitty, scene_of(match, tracker=True)
    assert (scene.kitty.caption, mask_of(scene.kitty.cards)) == ("Your kitty", kitty)
    assert scene.plates[0].points == points(match.hand.board.taken[0] | kitty, KITTY) >= 13
    assert scene.plates[0].trophies[0].card == QUEEN_OF_SPADES
    assert scene.tracker[:2] == ("Others hold", sum(map(match.hand.held, range(1, 5))))


def test_a_won_kitty_is_laid_out_after_the_trick_and_undo_turns_it_down_again():
    starts = (match_at(KITTY, None, seed=seed) for seed in range(99))
    tables = (Seated(match).play_to("playing") for match in starts)
    seated = next(t for t in tables if t.move() or t.match.hand.board.first_winner == 0)
    kitty = seated.match.hand.kitty
    assert [mask_of(scene.laid_out) for _, scene in seated.shown if scene.laid_out] == [kitty]
    assert seated.said[-3:-1] == [
        "You take the trick and the kitty.",
        f"You took the kitty: {card_names(kitty)}.",
    ]
    seated.table.undo()
    assert seated.scene.kitty[:3] == ("Kitty", 2, ())


def test_nothing_tells_another_seats_kitty_until_the_result():
    match = with_the_queen_in_the_kitty(is_won=False)
    seated, winner = Seated(match, tracker=True), match.hand.board.first_winner
    seated.clock.run()
    while not seated.scene.result:
        scene = seated.scene
        answers = [
            seated.type(command.key)
            for command in COMMANDS
            if command.word != "rules" and command.answer
        ]
        assert card_name(QUEEN_OF_SPADES) not in " ".join(
            [*answers, *seated.said, str(scene.plates)]
        )
        assert (scene.kitty.cards, holds(scene.tracker.cards, QUEEN_OF_SPADES)) == ((), True)
        assert scene.plates[winner].points == points(seated.match.hand.board.taken[winner], KITTY)
        seated.move()
    result, name = seated.scene.result, seated.scene.plates[winner].name
    assert f"{name} took the kitty: {card_names(match.hand.kitty)}." in result.notes
    assert QUEEN_OF_SPADES in next(line.taken for line in result.lines if line.seat == winner)


def test_an_early_finish_counts_only_a_kitty_that_the_player_has_seen():
    late = (played_on(with_the_queen_in_the_kitty(is_won=True), 45, seed) for seed in range(99))
    match = next(m for m in late if not KITTY.penalty_cards & ~m.hand.board.gone & ~m.hand.kitty)
    assert (is_settled(match.hand, 0), is_settled(match.hand, 1)) == (True, False)
    seated = Seated(match, auto_finish=True).play_to("hand-over")
    assert seated.scene.result.notes[0] == "No points are left, so the last trick is skipped."


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_a_pass_of_any_size_is_asked_for_chosen_and_received(size):
    seated, cards = Seated(match_at(Rules(pass_size=size), None)), f"{size} card" + "s" * (size > 1)
    held = cards_in(seated.match.hand.held(0))
    assert (seated.scene.prompt, seated.scene.pass_size) == (f"Choose {cards} for Vera", size)
    assert seated.said[0] == f"Hand 1. Pass {cards} left."
    for card in held[: size + 1]:
        assert seated.scene.button_ready == (card == held[size])
        seated.table.choose(card)
    chosen = mask_of(held[:size] if size > 1 else held[1:2])
    assert (seated.table.chosen, seated.scene.button_ready) == (chosen, True)
    seated.table.go_on()
    seated.clock.run()
    assert seated.match.hand.passed(0) == chosen
    assert f"Bolt passed you {cards}" in [scene.prompt for _, scene in seated.shown]


@pytest.mark.parametrize("size", [1, 2, 4])
def test_a_typed_pass_has_the_games_size(size):
    seated = Seated(match_at(Rules(pass_size=size), None))
    held = codes(seated.match.hand.held(0))
    seated.type(" ".join(held[:3]))
    assert seated.scene.prompt.startswith(f"Choose {size} card")
    assert seated.scene.tone == "refusal"
    seated.type(" ".join(held[:size]))
    assert codes(seated.match.hand.passed(0)) == held[:size]


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        (Rules(pass_size=1), ["A pass is 1 card."]),
        (Rules(passing=["across"]), ["The pass always goes across."]),
        (Rules(passing=["hold"], pass_size=2), ["No cards are passed."]),
        (Rules(passing=["hold", "left", "left"]), ["The pass, hand by hand: hold, left, left."]),
        (Rules(kitty=True), []),
        (
            Rules(seats=3, kitty=True),
            [
                "1 card lies face down as a kitty. The first trick's winner takes it, and alone "
                "sees it.",
                "The lowest club that anyone holds leads the first trick.",
                "No cards are removed.",
            ],
        ),
        (
            Rules(seats=3, removed=["2H"]),
            ["Removed from the deck: two of hearts.", "A moon adds 25 to each opponent."],
        ),
    ],
)
def test_the_rules_in_words(rules, lines):
    told = house_rules.departures(rules, Rules(seats=rules.seats))
    assert told == lines


def test_starting_totals_are_on_the_plates_and_in_the_graph():
    match = Match.from_totals(Rules(), (40, 0, -3, 12))
    match = played_on(match.deal(seeded_deal("totals", 0)), 0)
    assert [plate.total for plate in scene_of(match).plates] == [40, 0, -3, 12]
    match = played_on(played_on(match, 52).deal(seeded_deal("totals", 1)), 52)
    totals = totals_graph(seen_in(match)).lines[0][1]
    assert totals == (40, match.sheet[0].totals[0], match.totals[0])


@pytest.mark.parametrize(
    ("rules", "hands", "note"),
    [
        (
            Rules(values={"QS": -13}),
            50,
            "No total is at 100, but this game lasts at most 50 hands.",
        ),
        (
            Rules(hands=1, ties="play_on"),
            51,
            "The lead is still tied after 51 hands, so the win is shared.",
        ),
    ],
)
def test_a_game_that_runs_out_of_hands_says_so(rules, hands, note):
    match = match_at(rules, 52)
    row = match.sheet[0]._replace(totals=(0, 0, 9, 9), scores=(0, 0, 0, 0))
    notes = [
        scene_of(match._replace(hands=match.hands * count, sheet=(row,) * count)).result.notes
        for count in (hands - 1, hands)
    ]
    assert (note in notes[0], note in notes[1]) == (False, True)


def test_the_rules_name_the_longest_game_where_totals_can_fall():
    endings = [house_rules.in_force(rules)[1] for rules in (Rules(), Rules(moon="subtract"))]
    assert endings == [
        "The game is played to 100.",
        "The game is played to 100, or for at most 100 hands.",
    ]
