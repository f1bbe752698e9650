"""Hints, the analysis board, puzzles and progress."""

import pytest

from hearts.app.coach.analysis.commentary import Navigate
from hearts.app.coach.analysis.stops import stops_of
from hearts.app.core.intents import Choose, Edit, Press
from hearts.app.panels.links import analysis_route, packed
from hearts.coach import daily
from hearts.coach.puzzles import FILE, Puzzle
from hearts.coach.review import advise, judge, review_hand
from hearts.game.cards import cards_in
from hearts.game.rewind import rewound
from hearts.records.sealed import seal
from hearts.robots import choose, finished
from hearts.storage.game import Player
from tests.app.user import QUICK, User
from tests.table.sitting import finished_game

GAME = finished_game(4)
PUZZLES = {puzzle.id: puzzle for puzzle in map(Puzzle.from_line, FILE.read_text().splitlines())}


def analysing(hand=0, game=GAME):
    return User(f"{QUICK}#/{analysis_route(game, hand).path}")


def costs(user):
    return {item.card: item.cost for item in user.scene.hand if item.cost is not None}


def place(user):
    return user.scene.heading, user.scene.hand, user.scene.trick, user.scene.label


def test_a_hint_is_the_coachs_best_and_marks_only_that_decision():
    user = User.playing().move()
    view = user.frame.screen.seen.view
    hinted = [item.card for item in user.type("hint").scene.hand if item.hinted]
    assert hinted == cards_in(finished(advise(view)).best)
    assert (user.game.marks, user.game.helped) == (("hint",), ((0, len(view.board.plays)),))


def test_the_analysis_of_a_side_game_gives_its_hands_and_not_its_unreachable_target():
    game = GAME._replace(match=GAME.match._replace(rules=daily.RULES), last_hand=4)
    user = analysing(0, game).reload()
    assert user.scene.heading == "Hand 1 of 4"
    for presses in ([], ["Show me"]):
        assert "500" not in user.press(*presses).scene.rules_summary
        assert "The game ends after hand 4." in user.open("rules").text
        user.leave()


def test_the_daily_deal_allows_no_help_and_playing_as_master_does_scores_par():
    user = User().open("daily").go_on()
    while user.phase != "game-over":
        view = user.frame.screen.seen.view
        assert (user.scene.can_hint, user.scene.can_undo) == (False, False)
        for card in cards_in(choose("master", view).cards if view.legal else 0):
            user.choose(card)
        if view.is_passing or not view.legal:
            user.go_on()
    played = user.game.match
    assert "Level with par" in user.go_on().text
    assert user.press("See how Master played").game.match == played
    assert "Master’s play gave up" in user.text
    assert "Your play" not in user.text
    day = user.device.today()
    user.wait(2 * 24 * 3600_000).open("daily", day).press(str(int(day[-2:])))
    assert user.press("See how Master played").game.match == played


def test_every_card_that_could_be_chosen_has_its_cost_at_every_step():
    user, seen = analysing(1), 0
    review = finished(review_hand(GAME.match, 1, 0))
    decisions = {decision.view: decision for decision in review.decisions}
    for stop in stops_of(GAME.match, 1, 0):
        assert user.frame.screen.seen.view == stop.view
        assert set(costs(user)) == set(cards_in(stop.view.legal * stop.is_turn))
        if stop.is_choice and not stop.view.is_passing:
            options = decisions[stop.view].options
            assert costs(user) == {cards_in(option.cards)[0]: option.cost for option in options}
            seen += 1
        user.send(Press.NEXT)
    assert seen == len(decisions) - 1


def test_next_mistake_visits_each_in_turn():
    user = analysing()
    reviews = (finished(review_hand(GAME.match, i, 0)) for i in range(len(GAME.match.hands)))
    faults = {decision.view for review in reviews for decision in review.costly}
    assert {user.press("Next mistake").frame.screen.seen.view for _ in faults} == faults
    assert "Costliest moments" in user.text


def test_a_tried_card_is_answered_and_the_place_is_never_lost():
    user = analysing(1)
    while user.phase != "playing" or len(costs(user)) < 2:
        user.send(Press.NEXT)
    start = place(user)
    other = next(item.card for item in user.scene.hand if item.legal and not item.played)
    user.choose(other)
    assert (0, other) in user.frame.screen.seen.view.board.plays
    assert (user.phase, "trying" in user.scene.label, bool(costs(user))) == ("playing", True, True)
    tried = place(user)
    assert place(user.reload()) == place(user.press("Share").leave()) == tried
    assert place(user.press("Back to the game")) == start
    assert user.press("Play from here").scene.hand[0].card == start[1][0].card
    assert (user.frame.mode, user.scene.trick) == ("practice", start[2])
    assert place(user.back()) == start


def test_other_hands_are_hidden_until_asked_for_and_any_hand_can_be_opened():
    user = analysing().send(Edit(Navigate.TO_HAND, "1"))
    before = user.scene.plates
    assert user.scene.heading == "Hand 2"
    assert user.press("All hands").scene.plates != before


def test_a_review_never_shows_the_hand_in_progress():
    user = User.playing().play_to("hand-over").go_on().send(Press.REVIEW)
    assert len(user.game.match.hands) == 1


def position_link(plays, remarks=""):
    """The link that earlier releases made for a position."""
    named = (Player(name) for name in ("Ana", "Ben", "Cy", "Di"))
    game = GAME._replace(match=rewound(GAME.match, 1, plays), players=tuple(named))
    written = "~" + seal(b"\xff" + remarks.encode()) if remarks else ""
    return f"{QUICK}#game={packed(game, 'position', 1)}{written}"


def first_moment(*, is_ours):
    turns = ((n, rewound(GAME.match, 1, n).hand.to_act == (0,)) for n in range(5, 52))
    return next(n for n, on_turn in turns if on_turn == is_ours and n % 4)


def test_a_position_link_keeps_its_question_names_and_cards_after_an_answer():
    plays = first_moment(is_ours=True)
    user = User(position_link(plays, "Duck, or win?\nCount the clubs."))
    before = user.scene
    assert [plate.name for plate in before.plates][1:] == ["Ben", "Cy", "Di"]
    assert "Count the clubs." not in user.text
    user.send(Choose(cards_in(rewound(GAME.match, 1, plays).view(0).legal)[0]))
    assert user.find(data_verdict="right") or user.find(data_verdict="wrong")
    assert "Duck, or win?" in user.text
    assert user.reload().scene == before
    assert "Count the clubs." in user.press("Answer").text


def test_a_position_link_shows_its_finished_trick():
    trick = rewound(GAME.match, 1, 8).hand.board.plays[4:]
    assert tuple(User(position_link(8)).scene.trick) == tuple(trick)


def test_a_position_link_with_no_words_asks_for_a_card_or_plays_on():
    assert "Which card do you play?" in User(position_link(first_moment(is_ours=True))).text
    user = User(position_link(first_moment(is_ours=False)))
    before = user.scene
    assert user.wait(60_000).scene == before
    assert user.press("Play on").play_to("game-over").past_games == []


def test_a_position_links_longest_words_open_whole_where_nobody_can_answer():
    question, notes = "q" * 140, "n" * 2000
    user = User(position_link(first_moment(is_ours=False), f"{question}\n{notes}"))
    assert question in user.text
    assert notes in user.go_on().text


@pytest.mark.parametrize("kind", ["position", "hand", "game"])
def test_what_is_shared_opens_elsewhere(kind):
    user = analysing(1).send(Press.NEXT).send(Press.NEXT)
    hand = [item.card for item in user.scene.hand]
    user.press("Share").fill("What to share", kind).press("Copy the link")
    reader = User("#" + user.device.clipboard.partition("#")[2])
    assert kind == "position" or reader.scene.heading.startswith("Hand 2")
    assert reader.frame.mode == ("study" if kind == "position" else "analysis")
    assert kind != "position" or [item.card for item in reader.scene.hand] == hand


def test_a_puzzle_is_recorded_as_it_is_tried():
    user = User().open("puzzles")
    assert user.find(data_puzzles=sum(puzzle.is_posed for puzzle in PUZZLES.values()))
    puzzle = PUZZLES[user.go_on().fragment.rpartition("/")[2]]
    assert not costs(user)
    assert "Try again" in user.choose(wrong_card(puzzle)).text
    assert "Right" in user.reload().choose(right_card(puzzle)).text
    assert set(costs(user)) == set(cards_in(puzzle.choices))
    assert puzzle.id not in user.go_on().fragment
    assert "Solved 1 of" in user.reload().open("puzzles").text
    assert "At the first try 0" in user.text


def test_a_solved_puzzle_stays_solved_at_its_first_try_after_a_reload():
    user = User().open("puzzle")
    puzzle = posed(user)
    solved = user.choose(right_card(puzzle)).text
    assert user.reload().choose(wrong_card(puzzle)).text == solved
    assert "At the first try 1" in user.open("puzzles").text


def right_card(puzzle):
    return finished(puzzle.solve()).answer


def wrong_card(puzzle):
    return list(finished(puzzle.solve()).options)[-1]


def test_a_wrong_try_gets_its_reason_and_the_answer_leads_on_to_the_hands_and_the_play():
    user = User().open("puzzle", "keep_exit", "any")
    puzzle = posed(user)
    assert puzzle.idea == "keep_exit"
    assert "It costs" in user.choose(wrong_card(puzzle)).text
    assert not any(plate.shown for plate in user.choose(right_card(puzzle)).scene.plates)
    hands = [plate.shown for plate in user.press("All hands").scene.plates]
    hand = user.press("Play on").game.match.hand
    assert user.frame.mode == "practice"
    assert all(cards & ~hand.board.gone == hand.held(s) for s, cards in enumerate(hands) if s)


def posed(user):
    return PUZZLES[user.fragment.rpartition("/")[2]]


def test_puzzles_grow_harder_for_a_player_who_solves_them():
    user = User().open("puzzle")
    first = posed(user)
    for _ in range(12):
        puzzle = posed(user)
        assert f"This puzzle is rated {puzzle.rating}" in user.choose(right_card(puzzle)).text
        user.go_on()
    assert posed(user).rating > first.rating + 300
    assert "Puzzle rating 1" in user.open("puzzles").text


def test_skipping_never_comes_back_while_there_are_others():
    user = User().open("puzzle")
    assert len({posed(user.press("Skip")).id for _ in range(8)}) == 8


def test_a_part_that_does_not_arrive_can_be_tried_again():
    user = User()
    user.profile.unreachable = {f"puzzles-{part}" for part in range(40)}
    assert "could not be loaded" in user.open("puzzle").text
    wanted = posed(user)
    user.profile.unreachable = set()
    assert "Right" in user.press("Try again").choose(right_card(wanted)).text


def test_progress_rates_past_games_and_brings_back_mistakes():
    user, game = User(), finished_game(8)  # it has two plain blunders
    assert "Finish a game" in user.open("progress").text
    user.import_file(game.to_text())
    (plain,) = user.open("progress").find(data_rating=True)
    user.press("Try your own mistakes again")
    seen = user.frame.screen.seen.view
    assert any(seen.held & ~h.deal[0] == seen.received & seen.held for h in game.match.hands)

    helped = User()
    helped.import_file(game._replace(marks=("hint",)).to_text())
    assert not helped.open("progress").find(data_rating=True)
    assert user.open("progress").find(data_rating=True) == [plain]


def test_habits_lead_to_the_players_own_examples_and_to_puzzles():
    user = User()
    user.import_file(finished_game(8).to_text())
    first, *others = user.open("progress").find(data_habit=True)
    assert len(others) == 2
    idea = first.attributes["data_habit"]
    view = user.press("Hand ").frame.screen.seen.view
    played = sum(1 << item.card for item in user.scene.hand if item.played)
    assert finished(judge(view, played)).idea == idea
    assert f"puzzle/{idea}" in user.open("progress").press("Puzzles").fragment


def test_own_mistakes_need_no_visit_to_progress_and_go_with_the_history():
    user = User()
    user.import_file(finished_game(8).to_text())
    assert "Your own mistakes" in user.open("puzzles").text
    user.context.scope.spawn(user.context.keeper.delete_history())
    assert "Your own mistakes" not in user.wait().text
    assert "held" not in (user.profile.store.get("cache:ratings") or "")
    assert "no unsolved puzzle" in user.open("puzzle", "own", "any").text


def test_what_is_left_over_is_called_luck_only_among_masters():
    assert "Luck and the others’ play" in analysing().text
    masters = (GAME.players[0], *(one._replace(level="master") for one in GAME.players[1:]))
    text = analysing(game=GAME._replace(players=masters)).text
    assert "Luck is all the rest" in text
    assert "Read the cards" in text


def test_a_diagram_and_a_picture_show_only_what_the_seat_knows():
    user = analysing().press("Share", "Copy the position as text", "as a picture")
    assert sum(map(user.device.clipboard.count, "♣♦♥♠")) == 4
    faces = [one for one in user.device.downloads[0][1].walk() if one.tag == "g"]
    assert len(faces) == 13
