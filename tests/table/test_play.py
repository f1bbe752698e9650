import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.app.core.intents import Press
from hearts.game.cards import QUEEN_OF_SPADES, SUIT_CARDS, code
from hearts.game.deal import seeded_deal
from hearts.storage.settings import rule_values
from hearts.table import robot_driver
from hearts.table.card_order import in_order
from hearts.table.clock import PACES
from tests.support import any_rules, cards
from tests.table.sitting import Sitting


@settings(max_examples=15)
@given(any_rules(max_target=40), st.booleans(), st.booleans(), st.booleans())
def test_a_game_ends_under_any_rules_and_aids(rules, auto_play, auto_finish, wait):
    aids = {"auto_play": auto_play, "auto_finish": auto_finish, "wait_after_trick": wait}
    sitting = Sitting.started(settings=rule_values(rules) | aids | {"tracker": True})
    sitting.play_to("game-over")
    assert sitting.match.rules == rules
    assert [game.match for game in sitting.archived] == [sitting.match]
    assert tuple(plate.total for plate in sitting.scene.plates) == sitting.match.totals
    assert all(len(hand.board.plays) == 52 for hand in sitting.match.hands)
    assert sum(event.kind == "hand-over" for event in sitting.events) == len(sitting.match.sheet)


def test_a_seed_fixes_the_deals_whatever_the_level():
    for level in ("easy", "normal"):
        sitting = Sitting.started(level=level, seed="shared")
        sitting.play_to("hand-over")
        sitting.move()
        assert [h.deal for h in sitting.match.hands] == [seeded_deal("shared", i) for i in (0, 1)]


def test_pace_never_changes_what_a_robot_plays():
    matches = set()
    for pace in PACES:
        sitting = Sitting.started(level="normal", pace=pace)
        sitting.play_to("hand-over")
        matches.add(sitting.match)
    assert len(matches) == 1


@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
def test_robots_pause_and_tricks_rest(pace, monkeypatch):
    real_think = robot_driver.think

    def slow_think(*arguments):
        for _ in range(15):
            sitting.clock.time += 10
            yield
        return (yield from real_think(*arguments))

    monkeypatch.setattr(robot_driver, "think", slow_think)
    sitting = Sitting(level="easy", seed="table", pace=pace)
    sitting.app.send(Press.CONTINUE)
    sitting.play_to("hand-over")
    pauses, rests = set(), set()
    for (start, before), (end, after) in zip(sitting.shown, sitting.shown[1:], strict=False):
        if before.trick_winner is not None:
            rests.add(end - start)
        elif before.trick and after.trick[-1][0] != 0:
            pauses.add(end - start)
    assert pauses == {PACES[pace].pause}  # the 150 ms of thinking fell inside it
    assert rests == {PACES[pace].rest}


def test_instant_takes_no_time():
    sitting = Sitting.started(pace="instant")
    start = sitting.clock.time
    sitting.play_to("hand-over")
    assert sitting.clock.time == start


def test_a_refused_card_says_why_and_changes_nothing():
    sitting = Sitting.started(seed="trick")
    sitting.move()
    before = sitting.match
    sitting.table.choose(next(item.card for item in sitting.scene.hand if not item.legal))
    assert sitting.match == before
    assert (sitting.scene.prompt, sitting.scene.tone) == (
        "Follow suit: you still have clubs",
        "refusal",
    )
    assert sitting.said[-1] == "Follow suit: you still have clubs."


def test_nothing_happens_out_of_turn():
    sitting = Sitting.started()
    sitting.move()
    sitting.act()
    before = sitting.scene
    assert before.phase == "waiting"
    for item in before.hand:
        sitting.table.choose(item.card)
    sitting.table.go_on()
    assert sitting.scene is before


def test_a_pass_is_exactly_three_cards():
    sitting = Sitting.started()
    held = [item.card for item in sitting.scene.hand]
    sitting.table.choose(held[0])
    sitting.table.go_on()
    assert (sitting.scene.phase, sitting.scene.button_ready) == ("passing", False)
    for card in held[1:4]:
        sitting.table.choose(card)
    assert [item.card for item in sitting.scene.hand if item.chosen] == held[:3]
    assert "put one back" in sitting.scene.prompt
    sitting.table.go_on()
    sitting.table.go_on()
    fresh = sum(1 << item.card for item in sitting.scene.hand if item.fresh)
    assert fresh == sitting.match.hand.passed(3)


def test_a_trick_can_wait_for_a_key():
    sitting = Sitting.started(settings={"wait_after_trick": True}, pace="instant")
    sitting.move()
    sitting.move()
    assert (len(sitting.scene.trick), sitting.scene.button) == (4, "Continue")
    assert len(sitting.match.hand.board.plays) == 4
    sitting.move()
    assert sitting.scene.phase == "playing"


def test_forced_cards_can_play_themselves():
    sitting = Sitting.started(settings={"auto_play": True})
    while sitting.scene.phase != "hand-over":
        assert sum(item.legal for item in sitting.scene.hand) > 1
        sitting.move()


def test_each_moment_is_shown_once_and_the_queen_stays_on_her_takers_plate():
    sitting = Sitting.started()
    sitting.play_to("hand-over")
    kinds = [event.kind for event in sitting.events]
    assert [kinds.count(kind) for kind in ("broken", "queen", "trick", "played")] == [1, 1, 13, 52]
    assert any("the queen!" in scene.prompt for _, scene in sitting.shown)
    taken = sitting.match.hand.board.taken
    piles = [[trophy.card for trophy in plate.trophies] for plate in sitting.scene.plates]
    assert [QUEEN_OF_SPADES in pile for pile in piles] == [t >> QUEEN_OF_SPADES & 1 for t in taken]


def test_a_moon_is_celebrated_and_all_four_hands_are_shown():
    sitting = Sitting(level="easy", target="26")
    sitting.deal(SUIT_CARDS, with_pass=False)
    sitting.play_to("game-over")
    result = sitting.scene.result
    assert (result.title, result.lines[0].note) == ("You win!", "1st")
    assert [sum(1 << card for card in line.dealt) for line in result.lines] == list(SUIT_CARDS)
    assert [event.kind for event in sitting.events][-3:] == ["moon", "hand-over", "win"]


@pytest.mark.parametrize(
    ("order", "expected"),
    [("ascending", "2C KC 3H 5S"), ("descending", "KC 2C 3H 5S"), ("by_rank", "2C 3H 5S KC")],
)
def test_hand_order(order, expected):
    assert [code(card) for card in in_order(cards("2C KC 3H 5S"), order)] == expected.split()
