"""A user presses, types and jumps about at random. Nothing fails, and a reload keeps the screen."""

from random import Random

import pytest

from hearts.app.core import registry
from hearts.app.core.intents import Edit, Press
from hearts.app.core.nodes import Node
from hearts.app.panels.links import packed
from hearts.game.rewind import rewound
from hearts.storage.game import Player, SavedGame
from tests.app.user import User
from tests.support import family_rules, random_states

TYPED = ("", "0", "7", "-3", "qs", "2c 2d", "<b>", "٣", "9" * 400, "t", "g", "v", "?", "n", "undo")
OFFLINE = [
    name
    for name, entry in (registry.MODES | registry.PANELS).items()
    if not {"online", "robot"}.intersection(entry.bundles)
]


def some_link(rng):
    rules = family_rules(rng)
    *_, match = random_states(rules, rng.randrange(99), max_hands=2)
    match = rewound(match, rng.randrange(len(match.hands)), rng.choice((None, 0, 5, 12, 99)))
    game = SavedGame("any", match, (Player("P"),) * rules.seats, rng.randrange(rules.seats))
    return "#game=" + packed(game, rng.choice(("game", "position")), len(match.hands) - 1)


def operate(user, control, rng):
    kind = control.attributes.get("type")
    if control.name == "select":
        options = [one for one in control.children if isinstance(one, Node)]
        user.send(Edit(control.intent, rng.choice(options).attributes["value"]))
    elif kind in ("checkbox", "radio"):
        user.send(Edit(control.intent, control.attributes.get("value", rng.random() < 0.5)))
    elif kind == "file":
        user.import_file(user.export())
    elif control.name in ("input", "textarea"):
        user.send(Edit(control.intent, rng.choice(TYPED)))
    elif control.attributes.get("aria_disabled") != "true":
        user.send(control.intent)


@pytest.mark.parametrize("seed", range(8))
def test_anything_can_be_pressed(seed, monkeypatch):
    monkeypatch.setattr("os.urandom", Random(seed).randbytes)
    rng, user = Random(seed), User("?level=easy&target=5", patience=20_000)
    for _ in range(90):
        controls = [one for one in user.shown.walk() if one.intent is not None]
        roll = rng.random()
        if roll < 0.45 and controls:
            operate(user, rng.choice(controls), rng)
        elif roll < 0.7 and user.scene and user.scene.hand and not user.title:
            for item in rng.choices(user.scene.hand, k=4):
                user.choose(item.card)
            user.go_on()
        elif roll < 0.8:
            user.send(rng.choice(list(Press)))
        elif roll < 0.85 and not user.title:
            user.type(rng.choice(TYPED))
        elif roll < 0.89:
            user.follow(some_link(rng))
        elif roll < 0.96:
            user.open(rng.choice(OFFLINE), *rng.sample(("1", "x", "any"), rng.randrange(2)))
        else:
            before = user.frame.mode, user.title
            assert (user.reload().frame.mode, user.title) == before
