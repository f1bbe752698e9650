"""Links open the same however mail and chat deliver them, and however long their game."""

import textwrap
from urllib.parse import quote

import pytest

from hearts.app.challenges.challenge import Challenge
from hearts.app.core.intents import Edit, Press
from hearts.app.panels.links import analysis_route, packed
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rewind import rewound
from hearts.game.rules import Rules
from hearts.records.sealed import seal
from hearts.storage.game import Player, SavedGame
from tests.app.user import User
from tests.released.surface import SECOND, pinned
from tests.table.positions import played_on
from tests.table.sitting import finished_game

SITE = "https://example.test/a/rather/long/path/to/the/game/of/hearts/play/"
GAME = finished_game(4)
POSITION = "#game=" + packed(GAME._replace(match=rewound(GAME.match, 0, None)), "position", 0)
REMARKS = "~" + seal(b"\xff" + ("Duck, or win?\n" + "Ça dépend. " * 19 + "Fin.").encode())
RELEASED = pinned(SECOND, "links.json")
LINKS = {
    "game": "#game=" + packed(GAME, "game", 1),
    "position": POSITION,
    "notes": POSITION + REMARKS,
    "released notes": RELEASED["position"],
    "analysis": "#/" + analysis_route(GAME, 1, 3).path,
    "challenge": "#challenge=" + Challenge.made("club", 2, "easy", Rules(), "Friday night").text,
    "result": RELEASED["result"],
    "screen": "#/daily",
}


def wrapped(link, joint):
    return joint.join(textwrap.wrap(SITE + link, 76, break_on_hyphens=False))[len(SITE) :]


DELIVERIES = {
    "wrapped": lambda link: wrapped(link, "%0D%0A"),
    "wrapped and quoted": lambda link: wrapped(link, "%0A%3E%20"),
    "wrapped with spaces": lambda link: link[:40] + "%20".join(textwrap.wrap(link[40:], 76)),
    "encoded": lambda link: "#" + quote(link[1:], safe="").replace("~", "%7E"),
    "encoded twice": lambda link: "#" + quote(quote(link[1:], safe="")),
    **{
        f"followed by {end}": lambda link, end=end: link + end
        for end in (
            "%22",
            "'",
            "%20",
            "*",
            "...",
            "%E2%80%A6",
            ").",
            "%3E",
            "%20see%20this",
            "&quot;",
        )
    },
}


def seen_at(fragment):
    user = User(f"?pace=instant{fragment}")
    seen = user.frame.mode, user.scene, user.notices, user.title, user.text
    return *seen, user.press("Answer").text if "Answer" in user.text else user.text


@pytest.mark.parametrize("kind", LINKS)
def test_a_link_opens_the_same_however_it_is_delivered(kind):
    clean = seen_at(LINKS[kind])
    assert clean[1] or clean[3]
    assert ("Ça dépend." in clean[-1]) == kind.endswith("notes")
    assert [how for how, sent in DELIVERIES.items() if seen_at(sent(LINKS[kind])) != clean] == []


@pytest.mark.parametrize("cut", [1, 3, 40])
def test_notes_that_are_cut_short_are_not_shown_as_if_whole(cut):
    user = User(LINKS["notes"][:-cut] + "…")
    assert (user.phase, "Duck" in user.text) == ("passing", False)
    assert "notes are damaged or cut short" in user.notices


@pytest.mark.parametrize("joint", ["\n", "\r\n> ", " \n"])
def test_wrapped_and_encoded_links_can_be_pasted(joint):
    first, second = (SITE + RELEASED[name] for name in ("result", "result of a friend"))
    broken = SITE + wrapped(RELEASED["result"], joint)
    text = f"Mine: *{broken}*{joint}{quote(second, safe='')}… {first}_"
    user = User().open("challenges").fill("Paste links here", text).press("Add them")
    assert "Added 2 results. 1 was here already." in user.text


def test_the_longest_game_can_be_reviewed_and_shared(monkeypatch):
    monkeypatch.setattr("hearts.app.coach.analysis.findings.Findings.catch_up", lambda _: None)
    one_point = {f"{rank}H": 0 for rank in "3456789TJQKA"} | {"QS": 0}
    rules = Rules(seats=6, target=500, pass_size=4, values=one_point, moon="none")
    match = Match(rules)
    while not match.winners:
        match = played_on(match.deal(seeded_deal("long", len(match.hands), rules)), 52)
    players = (Player("You"), *(Player(name, "easy") for name in "ABCDE"))
    user = User()
    user.import_file(SavedGame("long", match, players).to_text())
    user.open("history").press("point", "Analysis")
    assert (len(match.hands), user.frame.mode, user.game.match) == (500, "analysis", match)
    user.send(Edit(user.control("Hand").intent, "499")).send(Press.NEXT)
    assert user.reload().scene.heading == "Hand 500"
    user.press("Share").fill("What to share", "game").press("Copy the link")
    assert User("#" + user.device.clipboard.partition("#")[2]).game.match == match
