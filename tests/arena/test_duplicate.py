import io
import statistics

import pytest

from hearts.arena.duplicate import Contest, play_round
from hearts.arena.players import LevelPlayer
from hearts.arena.progress import ProgressBar
from hearts.arena.report import Report, estimate
from hearts.arena.workers import play_rounds
from hearts.game.rules import Rules
from hearts.game.variants import VARIANTS
from hearts.records.record import Record


class Watcher:
    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return LevelPlayer("easy").choose(view)


def report(*names, rounds=12, jobs=1, **options):
    contest = Contest(names, rounds, **options)
    return Report.of(contest, list(play_rounds(contest, jobs)))


@pytest.mark.parametrize(("lone", "turns"), [(False, 1), (True, 3)])
def test_both_sides_get_every_hand_of_the_deal(lone, turns):
    first, second = players = Watcher(), Watcher()
    play_round(Contest(("a", "b"), 1, lone=lone), 0, players)
    ours, theirs = (
        [(view.seat, view.held) for view in side.views if view.is_passing]
        for side in (first, second)
    )
    assert sorted(seat for seat, _ in ours) == [0, 1, 2, 3]
    assert sorted(theirs) == sorted(ours * turns)


def test_deals_take_the_passes_in_turn_under_the_house_rules():
    watcher, rules = Watcher(), Rules(passing="no_hold", sun=True)
    for index in range(4):
        play_round(Contest(("a", "b"), 4, rules=rules), index, [watcher, watcher])
    directions = [view.direction for view in watcher.views if view.is_passing]
    assert directions[::8] == ["left", "right", "across", "left"]
    assert {view.rules for view in watcher.views} == {rules}


@pytest.mark.parametrize("lone", [False, True])
@pytest.mark.parametrize("name", ["normal", "random"])
def test_a_player_draws_exactly_with_itself(name, lone):
    result = report(name, name, rounds=3, lone=lone, whole_games=True, rules=Rules(target=40))
    assert result.margin == pytest.approx((0, 0))
    assert result.win_rate == pytest.approx((0.25 if lone else 0.5, 0))


@pytest.mark.parametrize("lone", [False, True])
@pytest.mark.parametrize("name", ["three", "five", "partnership"])
def test_the_luck_of_the_cards_cancels_at_any_table(name, lone):
    result = report("easy", "easy", rounds=3, lone=lone, rules=VARIANTS[name])
    assert result.margin == pytest.approx((0, 0))


def test_master_plays_any_game():
    assert report("master", "random", rounds=6, rules=VARIANTS["six"]).margin.value > 0


def test_swapping_the_names_mirrors_the_result():
    one, other = report("easy", "random", rounds=60), report("random", "easy", rounds=60)
    assert one.margin.value == -other.margin.value == pytest.approx(one.points[1] - one.points[0])
    assert one.margin.value > 0
    assert one.moons == other.moons[::-1] != (0, 0)
    # A moon hand hands out 78 points, any other 26.
    assert 2 * sum(one.points) * one.hands == pytest.approx(26 * one.hands + 52 * sum(one.moons))


def test_the_result_depends_on_the_seed_but_not_on_the_cores():
    assert report("normal", "random", jobs=2) == report("normal", "random")
    assert report("normal", "random", seed="other").margin != report("normal", "random").margin


def test_the_standard_error_is_over_rounds():
    margins = [3.0, -1.0, 4.5, 0.0]
    expected = statistics.mean(margins), statistics.stdev(margins) / 2
    assert estimate([2 * margin for margin in margins], [2] * 4) == pytest.approx(expected)
    assert estimate([6.0], [2]) == (3.0, None)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(seats=3, kitty=True, pass_size=4),
        Rules(seats=5, kitty=True, pass_size=1, passing=["two_left", "hold", "right"]),
        Rules(removed=["QS", "AH", "2C", "3D"], pass_size=2),
    ],
)
@pytest.mark.parametrize("whole_games", [False, True])
def test_a_kitty_and_other_passes_are_played_and_every_point_is_traced(rules, whole_games):
    contest = Contest(
        ("normal", "random"), 3, rules=rules._replace(target=30, moon="none"), keep_games=True
    )._replace(whole_games=whole_games)
    for outcome in play_rounds(contest, 1):
        assert "moons" not in outcome.sources[0] | outcome.sources[1]
        for match in outcome.games:
            assert {sum(row.scores) for row in match.sheet} == {rules.moon_points}
            assert Record.from_json(Record(match).to_json()).match == match


def test_the_bar_redraws_in_place_on_a_terminal_and_then_clears():
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    bar = ProgressBar(1, "deal", terminal)
    bar.advance()
    bar.close()
    _, empty, full, cleared, _ = terminal.getvalue().split("\r")
    assert (empty, full) == (f"[{'-' * 30}] 0/1 deals", f"[{'#' * 30}] 1/1 deals")
    assert cleared == " " * len(full)
