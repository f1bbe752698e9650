"""What stays on the table until it has been seen, and what is told on coming back to it."""

from hearts.game.cards import cards_in, mask_of
from hearts.game.rules import STANDARD
from hearts.table import narration
from hearts.table.clock import PACES
from hearts.words.cards import card_name
from tests.table.positions import match_at
from tests.table.seated import Seated


def test_received_cards_lie_apart_before_a_robot_leads():
    seated = Seated(match_at(STANDARD, None)).play_to("passing")
    seated.move()
    assert seated.match.hand.board.plays[0][0] != 0
    (start, shown), (end, after) = next(
        pair for pair in zip(seated.shown, seated.shown[1:], strict=False) if pair[0][1].laid_out
    )
    assert mask_of(shown.laid_out) == seated.match.hand.received(0)
    assert (len(shown.hand), shown.prompt) == (10, "Bolt passed you 3 cards")
    assert end - start == PACES["normal"].show
    assert (len(after.hand), after.trick) == (13, ())
    assert mask_of(item.card for item in after.hand if item.fresh) == mask_of(shown.laid_out)


def test_robots_wait_while_the_table_is_paused():
    seated = Seated(match_at(STANDARD, None)).play_to("playing")
    seated.do_next()
    seated.table.pause(True)
    before = seated.match, seated.scene
    seated.clock.run()
    assert (seated.match, seated.scene) == before
    seated.table.pause(False)
    seated.clock.run()
    assert seated.scene.phase == "playing"


def test_a_trick_that_waits_for_continue_is_shown_again_after_a_reload_until_it_is_gathered():
    seated = Seated(match_at(STANDARD, None), wait_after_trick=True).play_to("playing")
    while not seated.scene.result:
        seated.move()
        again = Seated(seated.match, gathered=seated.gathered, wait_after_trick=True)
        again.clock.run()
        assert (again.match, again.scene) == (seated.match, seated.scene)
        if again.scene.button == "Continue":
            assert again.said[0].startswith("On the table: ")
            assert "take" in again.said[1]


def test_the_trick_on_the_table_is_told_after_a_reload():
    seated = Seated(match_at(STANDARD, 6))
    trick = narration.spoken_trick(seated.table.seen, seated.match.hand.board.trick)
    assert seated.said[:2] == ["Hand 1, trick 2.", f"On the table: {trick}."]


def test_undo_tells_what_came_back_and_what_is_on_the_table():
    seated = Seated(match_at(STANDARD, None)).play_to("playing")
    seen = seated.table.seen
    seated.move()
    seated.events.clear()
    seated.table.undo()
    assert seated.said == [
        f"You took back the {card_name(cards_in(seen.view.legal)[-1])}.",
        f"On the table: {narration.spoken_trick(seen, seen.view.board.trick)}.",
        f"{narration.your_turn(seen)}.",
    ]
    seated.table.undo()
    assert seated.said[-1].startswith("You took back your pass of ")


def test_the_third_chosen_card_says_how_to_pass():
    seated = Seated(match_at(STANDARD, None))
    for item in seated.scene.hand[:3]:
        seated.table.choose(item.card)
    assert seated.said[1:] == [
        "3 cards are chosen. To pass them, press N or the button “Pass left”."
    ]


def test_hidden_points_stay_hidden_until_the_hand_is_over():
    seated = Seated(match_at(STANDARD, None), hide_points=True).play_to("playing")
    while not seated.scene.result:
        assert "this hand" not in seated.type("scores")
        assert "point" not in seated.type("last") + " ".join(seated.said)
        seated.move()
    for _, scene in seated.shown:
        assert "point" not in scene.prompt
        for plate in scene.plates:
            assert (plate.points is None) == (scene.result is None)
            assert scene.result or not (plate.trophies or "took" in plate.description)
