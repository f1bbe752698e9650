"""Challenges through the whole app: links out, results back, tables, ladders and cheats."""

import csv
import io
import random

import pytest

from hearts.app.challenges.book import MAX_PASTED
from hearts.app.challenges.challenge import Challenge, PlayedLine
from hearts.game.actions import action_for
from hearts.game.cards import cards_in, mask_of
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import Rules
from hearts.game.variants import VARIANTS
from hearts.robots import EDITIONS, choose
from hearts.storage.saves import short_hash
from tests.app.browser import SITE, Profile
from tests.app.user import User, text_of
from tests.released.surface import SECOND

PACE = "?pace=instant"
SMALL = Challenge.made("club", 2, "easy", Rules(), "Friday")
FIRST_FORMAT = (SECOND / "stored/result-link-1.txt").read_text().strip()


def line_of(challenge, name, seed, robots=None):
    """A player who chooses at random."""
    rng, match = random.Random(seed), Match(challenge.game_rules)
    for index in range(challenge.hands):
        match = match.deal(seeded_deal(challenge.seed, index, challenge.rules))
        while match.hand.to_act:
            seat = match.hand.to_act[0]
            view = match.view(seat)
            size = view.rules.pass_size if view.is_passing else 1
            own = action_for(view.phase, mask_of(rng.sample(cards_in(view.legal), size)))
            level = robots or challenge.level
            match = match.act(seat, choose(level, view, challenge.robot_seed) if seat else own)
    return PlayedLine(name, match)


def link(challenge, line):
    return f"https://example.test/#result={challenge.text}.{line.text}"


def played(challenge, user=None):
    user = (user or User(PACE)).follow(f"#challenge={challenge.text}")
    return user.go_on().play_to("game-over").go_on()


def paste(user, text):
    return user.fill("Paste links here", text).press("Add them")


def value(user, label):
    return user.find(aria_label=label)[0].attributes["value"]


def test_a_friend_plays_the_same_deals_and_sends_back_a_result():
    ana = User(PACE).menu("Challenges", "New challenge")
    ana.fill("Title, if you like", "Friday").fill("Hands", "1").fill("Robots", "normal").go_on()
    invitation = "#" + value(ana, "The challenge's link").partition("#")[2]

    ben = User(PACE + "&level=easy&variant=three" + invitation)
    assert (ben.title, ben.fragment.startswith("#challenge=")) == ("Friday", False)
    ben.go_on().moves(3).reload()
    assert (ben.frame.mode, ben.scene.can_undo, ben.scene.can_hint) == ("challenge", False, False)
    assert [player.level for player in ben.game.players] == [None, *["normal"] * 3]
    ben.open("home").open("unfinished").press("Challenge").play_to("game-over")
    score = ben.game.match.totals[0]
    assert "Give a name" in ben.go_on().text
    result = value(ben.fill("Your name", "Ben"), "Your result's link")
    assert ben.past_games == []

    ana.follow("#" + result.partition("#")[2])
    assert "1 result has come in" in ana.text
    assert "Ben" not in ana.text
    assert (
        "nothing to show" in ana.open("lines", ana.fragment.rpartition("/")[2], "own", "par").text
    )
    ana.follow(invitation).go_on().play_to("game-over")
    assert ana.game.match.hand.deal == ben.game.match.hand.deal
    rows = {row["Player"]: row for row in ana.go_on().csv()}
    assert rows.keys() == {"You", "Ben", "Par"}
    assert (rows["Ben"]["Total"], rows["Ben"]["Status"]) == (str(score), "checked")
    assert int(rows["Ben"]["Against par"]) == score - int(rows["Par"]["Total"])
    assert "Par (Master)" in ana.text
    assert "Play the challenge" not in ana.follow(invitation).text


def test_a_club_pastes_thirty_results_at_once_and_names_stay_text():
    names = ["=SUM(A1)", 'Zoë "Z", jr', *(f"Player {number}" for number in range(28))]
    lines = [line_of(SMALL, name, seed) for seed, name in enumerate(names)]
    chat = "\n".join(f"[9:0{n % 10}] mine ({link(SMALL, one)})." for n, one in enumerate(lines))
    user = paste(played(SMALL), f"{chat} {link(SMALL, lines[0])} {link(SMALL, lines[1])[:-9]}")
    assert "Added 30 results. 1 was here already." in user.text
    assert "Link 32 was left out: the link is damaged" in user.text
    rows = user.reload().csv()[:-1]
    totals = [int(row["Total"]) for row in rows]
    assert totals == sorted(totals)
    assert [int(row["Place"]) for row in rows] == [totals.index(total) + 1 for total in totals]
    assert sum(int(row["Points"]) for row in rows) == 31 * 30
    found = {row["Player"]: int(row["Total"]) for row in rows}
    assert found["'=SUM(A1)"] == sum(lines[0].scores)
    assert found[names[1]] == sum(lines[1].scores)


def test_what_a_replay_catches():
    honest = line_of(SMALL, "Ben", 1)
    other = line_of(SMALL._replace(seed="easier"), "Cy", 1)
    short = PlayedLine("Dee", honest.match._replace(hands=honest.match.hands[:1]))
    puppets, again = line_of(SMALL, "Eve", 1, robots="normal"), line_of(SMALL, "ben", 2)
    user = played(SMALL)
    paste(user, " ".join(link(SMALL, one) for one in (honest, other, short, puppets, again)))
    assert "Link 2 was left out: its deals or rules are not those" in user.text
    assert "Link 3 was left out: its challenge was not played to the end" in user.text
    found = {row["Player"]: (row["Status"], bool(row["Place"])) for row in user.csv()}
    assert found["Ben"] == ("checked", True)
    assert (found["Eve"], found["ben"]) == (("other robots", False), ("second result", False))
    user.press("Eve", "Remove Eve", "Delete it")
    assert "Eve" not in {row["Player"] for row in user.csv()}


def test_a_hand_that_the_page_finished_early_still_passes_the_replay():
    ben = User(PACE)
    ben.context.change_settings(
        {"auto_finish": True, "auto_play": True, "names": ["Ben", "", "", ""]}
    )
    challenge = SMALL._replace(hands=3, level="normal", rules=SMALL.rules._replace(moon="none"))
    result = value(played(challenge, ben), "Your result's link")
    rows = paste(played(challenge), result).csv()
    assert [row["Status"] for row in rows if row["Player"] == "Ben"] == ["checked"]


def test_two_lines_open_on_the_board_where_they_part():
    ben, cy = line_of(SMALL, "Ben", 1), line_of(SMALL, "Cy", 2)
    user = paste(played(SMALL), f"{link(SMALL, ben)} {link(SMALL, cy)}").press("Cy")
    options = user.control("First player").children
    user.fill("First player", next(o.attributes["value"] for o in options if text_of(o) == "Ben"))
    assert "part at the pass" in user.fill("Hand", "2").reload().text
    user.press("Analyse: Ben")
    assert (user.frame.mode, user.frame.screen.seen.hand_index) == ("analysis", 1)
    assert user.game.match == ben.match


def test_the_ladder_adds_up_challenges_and_travels_in_a_backup():
    second = Challenge.made("next week", 1, "easy", VARIANTS["three"], "")
    user, points = User(PACE), {}
    for challenge in (SMALL, second):
        lines = [line_of(challenge, name, seed) for seed, name in enumerate(("Ben", "Cy"))]
        paste(played(challenge, user), " ".join(link(challenge, one) for one in lines))
        for row in user.csv()[:-1]:
            points[row["Player"]] = points.get(row["Player"], 0) + int(row["Points"])
    other = User(PACE)
    other.import_file(user.leave().export())
    rows = other.open("challenges").csv()
    assert {row["Player"]: int(row["Points"]) for row in rows} == points
    assert {row["Played"] for row in rows} == {"2"}
    other.press("Friday", "Delete this challenge", "Delete it")
    assert ("Friday" in other.text, "Ladder" in other.text) == (False, False)


def test_without_master_the_result_is_kept_and_par_follows():
    user = User(PACE)
    user.profile.unreachable.add("master")
    assert "there is no par yet" in played(SMALL, user).text
    user.profile.unreachable.clear()
    assert "Par (Master)" in user.press("Try again").text


@pytest.mark.parametrize(
    "fragment", ["#challenge=", f"#challenge={SMALL.text[:-3]}", f"#result={SMALL.text}"]
)
def test_a_bad_link_is_explained(fragment):
    user = User(PACE + fragment)
    assert ("damaged or cut short" in user.notices, user.phase) == (True, "welcome")


def test_pasting_has_a_limit_and_says_when_it_finds_nothing():
    user = User(PACE).open("challenges")
    assert "no link to a challenge" in paste(user, "hello").text
    assert "Paste it in parts" in paste(user, "x" * (MAX_PASTED + 1)).text


def test_links_of_the_first_format_keep_their_meaning():
    about, _, result = FIRST_FORMAT.partition(".")
    challenge = Challenge.from_text(about)
    assert (challenge, challenge.id) == (SMALL, "d48aaa631105abba")
    assert PlayedLine.from_text(result, challenge).scores == [18, 5]


@pytest.mark.parametrize(
    "rules",
    [
        VARIANTS["spot"],
        Rules(seats=6, values={"QS": 50, "KS": 50, "AS": 50, "JS": 50}, ties="play_on"),
        Rules(seats=5, kitty=True, pass_size=1, passing=["two_left", "hold"]),
    ],
)
def test_everyone_plays_all_the_hands_whatever_the_totals(rules):
    challenge = Challenge.made("long", 12, "easy", rules, "")
    user = User(PACE)
    user.profile.unreachable.add("master")  # par is not the point
    paste(played(challenge, user), link(challenge, line_of(challenge, "Ben", 1)))
    assert len(user.game.match.sheet) == 12
    assert (max(user.game.match.totals) >= 500) == bool(rules.values)
    assert {"You", "Ben"} <= {row["Player"] for row in user.csv() if row["Hand 12"]}


def test_a_result_with_a_head_start_is_refused():
    line = line_of(SMALL, "Ben", 1)
    line = line._replace(match=line.match._replace(start=(0, 9, 9, 9)))
    assert "deals or rules are not those" in paste(played(SMALL), link(SMALL, line)).text


@pytest.mark.parametrize("written_for", ",;")
def test_the_csv_has_the_devices_separator_and_no_formula_under_either(written_for):
    names = ["a;=1+1;", "b,@A1,", 'c;"=1"', "d; -1+1", "＝1"]
    user = played(SMALL, User(PACE, Profile(SITE._replace(list_separator=written_for))))
    paste(user, " ".join(link(SMALL, line_of(SMALL, name, 1)) for name in names))
    assert {"You", "Par", "a;'=1+1;"} < {row["Player"] for row in user.csv()}
    for separator in ",;":
        rows = csv.reader(io.StringIO(user.device.downloads[-1][1]), delimiter=separator)
        starts = [cell.lstrip(' "')[:4] for row in rows for cell in row]
        assert not [cell for cell in starts if cell.startswith(("=", "@", "＝", "-1+"))]


def statuses(user):
    return {row["Player"]: (row["Status"], bool(row["Place"])) for row in user.csv()}


def test_a_table_keeps_its_results_and_par_when_the_robots_change(monkeypatch):
    user = paste(played(SMALL), link(SMALL, line_of(SMALL, "Ben", 1)))
    before = user.csv()
    monkeypatch.setitem(EDITIONS, "easy", 2)
    assert user.reload().csv() == before
    paste(user, link(SMALL, line_of(SMALL, "Cy", 2)))
    assert statuses(user)["Cy"] == ("other robots", False)


def test_a_game_that_spans_a_change_of_robots_is_kept_but_not_ranked(monkeypatch):
    user = User(f"{PACE}#challenge={SMALL.text}").go_on().moves(3)
    monkeypatch.setitem(EDITIONS, "easy", 2)
    paste(user.reload().play_to("game-over").go_on(), link(SMALL, line_of(SMALL, "Ben", 1)))
    found = statuses(user)
    assert (found["You"], found["Ben"]) == (("other robots", False), ("checked", True))


@pytest.mark.parametrize(("variant", "label"), [("standard", "Master"), ("three", "Hard")])
def test_what_an_earlier_release_stored_is_ranked_only_among_itself(variant, label, monkeypatch):
    monkeypatch.setitem(EDITIONS, "easy", 2)
    challenge = Challenge.made("old", 1, "easy", VARIANTS[variant], "")
    own, ben, par = (line_of(challenge, name, 1, "normal").text for name in ("", "Ben", ""))
    key, tag = challenge.id, short_hash(ben, 10)
    theirs = {key: challenge.text, f"{key}/{tag}": ben, f"{key}/{tag}/sound": True}
    theirs[f"{key}/par"] = par
    old, new = User(PACE), User(PACE)
    old.context.keeper.results["challenges"].update(theirs | {f"{key}/own": own})
    assert f"Par ({label})" in old.open("standings", key).text
    assert statuses(old)["Ben"] == statuses(old)["You"] == ("checked", True)
    new.context.keeper.results["challenges"].update(theirs)
    found = statuses(played(challenge, new))
    assert (found["You"], found["Ben"]) == (("checked", True), ("other robots", False))
    assert "Par (Master)" in new.text
