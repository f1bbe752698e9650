"""After export and import every screen shows what it showed, and a second import adds nothing."""

import json
from random import Random

import pytest

from hearts.app.challenges.challenge import Challenge
from hearts.app.core.frame import AtHome
from hearts.app.core.intents import Press
from hearts.coach import daily
from hearts.game.cards import codes
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rewind import rewound
from hearts.game.rules import Rules
from hearts.records.record import Record
from hearts.storage.store import CACHE
from hearts.table import robot_driver
from tests.app.browser import Profile
from tests.app.user import QUICK, User
from tests.table.positions import played_on
from tests.table.sitting import finished_game

ADDRESSES = ("?level=easy&target=1", "?level=easy&target=30&slot=blog", "?level=easy&variant=six")
PANELS = ("history", "unfinished", "progress", "daily", "puzzles", "challenges", "settings", "menu")
DAY = 86_400_000


@pytest.fixture(autouse=True)
def quick_robots(monkeypatch):
    """What they play does not matter here."""
    real = robot_driver.think
    for module in (robot_driver, daily):
        monkeypatch.setattr(module, "think", lambda _, view, seed=0: real("easy", view, seed))


def play(user, rng):
    for _ in range(rng.choice((0, 2, 16, 70))):
        if user.phase != "game-over":
            user.move()


def own_game(user, rng):
    play(user if user.scene and rng.random() < 0.6 else user.go_on(), rng)


def daily_deal(user, rng):
    user.profile.clock.time += DAY
    play(user.open("daily").go_on(), rng)


def guide(user, rng):
    play(user.resume_guide(), rng)


def practice(user, rng):
    (user if user.scene else user.go_on()).play_to("hand-over", "game-over").send(Press.REVIEW)
    play(user.press("Play from here"), rng)


def challenge(user, rng):
    made = Challenge.made(str(rng.random()), 1, "easy", Rules(seats=6), "")
    play(user.follow(f"#challenge={made.text}").go_on(), rng)


def puzzle(user, rng):
    for item in user.open("puzzle").scene.hand[: rng.choice((1, 13))]:
        user.choose(item.card)


def settings(user, rng):
    user.open("setup").fill("Your name", "Zoë").fill("Cards in a pass", rng.choice("1234"))
    user.open("settings").fill("Finish early", True).fill("Theme", "dark")


def record_from_elsewhere(user, rng):
    match = rewound(finished_game(rng.randrange(9)).match, 0, rng.choice((20, 52)))
    user.import_file(json.dumps(Record(match).to_json()))


DOINGS = own_game, own_game, daily_deal, guide, practice, challenge, puzzle, settings


def screens(profile):
    """Everything that a player could look at."""
    found = []
    for address in ADDRESSES:
        user = User(f"{address}&pace=instant", profile, patience=10_000)
        screen = user.frame.screen
        found.append(screen if isinstance(screen, AtHome) else screen.scene)
        user.close()
    user = User("?pace=instant", profile, patience=10_000)
    for panel in PANELS:
        found.append(user.open(panel).frame.sheet)
        rows = [one.children[0] for one in user.shown.walk() if one.name == "li"]
        for row in rows if panel in ("history", "unfinished", "challenges") else ():
            found.append(user.open(panel).send(row.intent).frame.sheet or user.scene)
        user.close()
        user = User("?pace=instant", profile, patience=10_000)
    user.close()
    return found


def stored(profile):
    keys = profile.store.keys()
    return {k: profile.store.get(k) for k in keys if not k.startswith(CACHE)}, {
        **profile.database.rows
    }


@pytest.mark.parametrize("seed", range(8))
def test_every_screen_is_the_same_and_a_second_import_adds_nothing(seed, monkeypatch):
    monkeypatch.setattr("os.urandom", Random(seed).randbytes)
    rng, profile = Random(seed), Profile()
    for doing in (own_game, *rng.sample((*DOINGS, record_from_elsewhere), 5)):
        user = User(f"{rng.choice(ADDRESSES)}&pace=instant", profile, patience=10_000)
        doing(user, rng)
        user.close()
    screens(profile)  # looking finds pars and ratings
    before, backup = screens(profile), User("?slot=empty", profile).export()
    fresh = Profile()
    fresh.clock.time = profile.clock.time
    other = User("?slot=another", fresh)
    assert "Added" in other.import_file(backup)
    other.close()
    assert screens(fresh) == before
    for either in (fresh, profile):
        user, kept = User("?slot=another", either), stored(either)
        assert "Added" not in user.import_file(backup)
        assert stored(either) == kept


def test_a_game_in_progress_is_on_the_table_at_once_and_not_in_the_history():
    user = User.playing().play_to("hand-over").go_on().moves(2)
    other = User()
    assert other.import_file(user.export()) == "Added 1 game in progress, under Unfinished games."
    assert (other.leave().scene, other.past_games) == (user.scene, [])
    renamed = User()
    renamed.import_file(user.export().replace('"Pip"', '"Pippa"'))
    assert (renamed.leave().game.match, renamed.past_games) == (user.game.match, [])


def test_an_older_backup_does_not_bring_back_a_game_that_has_since_been_played_on():
    user = User.playing(f"{QUICK}&target=1").moves(2)
    early = user.export()
    assert user.moves(2).import_file(early) == "1 game was already there."
    user.leave().play_to("game-over").go_on()
    assert user.import_file(early) == "1 game was already there."
    assert len(user.context.keeper.saves.unfinished()) == 1


def test_a_game_finished_elsewhere_takes_the_place_of_its_save():
    user, other = User.playing(f"{QUICK}&target=1").moves(2), User()
    other.import_file(user.export())
    other.import_file(user.play_to("game-over").export())
    assert (other.past_games, other.context.keeper.saves.unfinished()) == ([user.game], [])


def test_an_unfinished_game_that_an_earlier_import_put_in_the_history_shows_no_hidden_cards():
    game, user = finished_game(1), User()
    game = game._replace(match=rewound(game.match, 1, 20))
    backup = {"format": "hearts-backup", "version": 1, "places": [], "games": [game.to_json()]}
    user.import_file(json.dumps(backup))
    assert not user.open("progress").find(data_rating=True)
    assert len(user.open("history").press("Unfinished", "Analysis").game.match.hands) == 1


@pytest.mark.parametrize("date", ["26/12/2026", "2026-13-01", "2026-02-30", "2026-1-5", ""])
def test_a_daily_result_without_a_proper_date_is_named_and_harms_no_screen(date):
    day = {"scores": [1, 2, 3, 4], "par": [0, 0, 0, 0]}
    days, user = {date: day, "2023-11-14": day}, User()
    backup = {"format": "hearts-backup", "version": 1, "daily": days, "games": []}
    report = user.import_file(json.dumps(backup))
    assert report.startswith(f"Added 1 daily result. Skipped the daily result {date!r}")
    user.context.keeper.results["daily"].update(days)  # as an earlier release would have
    assert "Achievements" in user.open("progress").text
    assert user.open("daily").find(data_streak=1)


def test_starting_totals_reach_the_sheet_the_history_practice_and_links():
    match = Match.from_totals(Rules(), (90, 99, 99, 0))
    match = played_on(match.deal(seeded_deal("totals", 0)), 52)
    user = User()
    user.import_file(json.dumps(Record(match).to_json()))
    assert "with starting totals" in user.open("history").text
    assert f"Points a hand {match.sheet[0].scores[0]}.0" in user.text
    assert "Start 90 99 99 0 1 left" in user.press("point").text
    assert "halved" not in user.text
    user.press("Analysis", "Share", "Copy the link")
    for table in (
        User("#" + user.device.clipboard.partition("#")[2]),
        user.leave().press("Play from here"),
    ):
        assert [plate.total for plate in table.scene.plates] == [90, 99, 99, 0]
        assert "Start 90 99 99 0" in table.open("scores").text


def pbn(deal):
    def hand(cards):
        return ".".join("".join(c[0] for c in codes(cards) if c[1] == suit) for suit in "SHDC")

    return "S:" + " ".join(map(hand, deal))


DEALS = [seeded_deal("files", index) for index in range(2)]
PBN_FILE = "% PBN 2.1\r\n" + "\r\n".join(f'[Event "é"]\r\n[Deal "{pbn(d)}"]\r\n' for d in DEALS)
LABELLED = "\n".join(
    f"{name}: {' '.join(codes(DEALS[0][seat]))}"
    for seat, name in ((2, "North"), (3, "East"), (0, "South"), (1, "West"))
)


def diagram(deal):
    def rows(seat):
        return [
            f"{s} {ranks or '-'}"
            for s, ranks in zip("♠♥♦♣", pbn(deal)[2:].split()[seat].split("."), strict=True)
        ]

    middle = [f"{west:<32}{east}" for west, east in zip(rows(1), rows(3), strict=True)]
    return "\n".join(
        [*(" " * 16 + row for row in rows(2)), *middle, *(" " * 16 + row for row in rows(0))]
    )


@pytest.mark.parametrize(
    "text", [PBN_FILE, LABELLED, diagram(DEALS[0])], ids=["pbn", "labels", "diagram"]
)
def test_a_file_of_deals_is_taken_wherever_a_deal_or_a_record_is(text):
    user = User()
    assert "open" in user.import_file(text.encode("utf-16"))
    assert DEALS[0] in [game.match.hand.deal for game in user.past_games]
    game = user.open("history").press("Unfinished", "Carry on").game
    assert (user.phase, game.match.hand.deal in DEALS, game.marks) == (
        "passing",
        True,
        ("own-deal",),
    )
    user.open("editor").upload("Or open a file of deals, such as a .pbn", text)
    assert user.go_on().game.match.hand.deal == DEALS[0]


def test_any_deal_of_a_file_can_be_chosen_and_a_file_without_one_is_refused():
    user, label = User().open("editor"), "Or open a file of deals, such as a .pbn"
    assert "neither PBN nor hands" in user.upload(label, "name,score\nAna,3").text
    user.upload(label, PBN_FILE).fill("Which of the file's deals", "1")
    assert user.go_on().game.match.hand.deal == DEALS[1]
