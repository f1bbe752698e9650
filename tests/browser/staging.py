"""Puts any position on the page's own table, without playing up to it."""

from pathlib import Path

from tests.browser.harness import run_python

_POSITIONS = (Path(__file__).parents[1] / "table/positions.py").read_text()
_STAGE = """
import gc, sys
gc.unfreeze()
from hearts.game.variants import VARIANTS
from hearts.storage.settings import Settings
from hearts.table.presenter import Interlude, ScreenState, present
from hearts.table.scene import Framing, StillPosition
from hearts.words import Message
from page.table.screen import Screen

screen = next(thing for thing in gc.get_objects() if isinstance(thing, Screen))

def stage(variant="standard", tricks=None, extra=0, hands=0, seed=0, names=None, rules={},
          settings={}, framing={}, study=False, laid_out=0, **local):
    rules = VARIANTS[variant]._replace(**rules)
    plays = None if tricks is None else min(tricks, rules.hand_size) * rules.seats + extra
    match = match_at(rules, plays, hands, seed)
    while study and 0 not in match.hand.to_act:
        match = played_on(match, len(match.hand.board.plays) + 1)
    seen = seen_in(match, names)
    held = cards_in(seen.view.held)
    if study:
        legal = cards_in(seen.view.legal)
        costs = {card: index * 3.7 for index, card in enumerate(legal)}
        hands = tuple(map(match.hand.held, range(rules.seats))) if study == "open" else ()
        local["still"] = StillPosition(costs, {}, 1 << legal[0], 1 << legal[-1], hands, True)
    if laid_out:
        local["interlude"] = Interlude(mask_of(held[:laid_out]), Message("Thinking…")())
    chosen = mask_of(held[4:7][: rules.pass_size]) if plays is None else 0
    framing = {key: Message(v)() if isinstance(v, str) else v for key, v in framing.items()}
    settings = Settings(pace="instant", **settings)
    scene = present(seen, ScreenState(chosen, framing=Framing(**framing), **local), settings)
    screen.apply(settings)
    screen.show(scene._replace(deal_key=str(random.random())), [])

sys.stage = stage
result = None
"""

LONG_NAMES = ["Wilhelmina Maxim", "Bartholomew Jnr.", "Maximiliana Wood", "Montgomery Wells"] * 2
RESTING = {"resting": True, "awaits_key": True}
DAILY = {"label": "Daily deal", "back": "Leave", "last_hand": 4}
TRACKER = {"tracker": True}


def crowded(variant, seats, **position):
    """Long names, the tracker, and totals of three digits."""
    rules = {"target": 500, "sun": True, "jack_of_diamonds": True}
    facts = {"names": LONG_NAMES[:seats], "settings": TRACKER, "rules": rules, "hands": 14}
    return {"variant": variant, **facts, **position}


POSITIONS = {
    "chosen pass": {},
    "received": {"tricks": 0, "laid_out": 3},
    "claim": {"tricks": 1, "laid_out": 12},
    "trick": {"tricks": 1, **RESTING},
    "late, crowded": crowded("standard", 4, tricks=12, **RESTING),
    "early, crowded": crowded("partnership", 4, tricks=1, **RESTING),
    "daily": {"tricks": 9, "framing": DAILY, **RESTING},
    "open hands": {"tricks": 0, "study": "open", "framing": DAILY},
    "open hands, pass": {"study": "open", "framing": DAILY},
    "still, pass": {"study": True, "framing": DAILY},
    "still, tracker": {
        "tricks": 4,
        "extra": 2,
        "study": True,
        "framing": DAILY,
        "settings": TRACKER,
    },
    "three's pass": {"variant": "three"},
    "three": {"variant": "three", "tricks": 1, **RESTING},
    "three, crowded": crowded("black_maria", 3, tricks=16, **RESTING),
    "five, crowded": crowded("five", 5, tricks=9, **RESTING),
    "five's pass": {"variant": "five", "hands": 2},
    "six, crowded": crowded("six", 6, tricks=7, **RESTING),
    "six": {"variant": "six", "tricks": 7, **RESTING},
    "six, practice": {"variant": "six", "tricks": 7, "framing": DAILY, **RESTING},
    "six's open hands": {"variant": "six", "tricks": 0, "study": "open", "framing": DAILY},
    "kitty, pass of four": {
        "variant": "three",
        "rules": {"kitty": True, "removed": (), "pass_size": 4},
    },
    "spot": {"variant": "spot", "tricks": 12, "hands": 8, **RESTING},
}
RESULTS = {
    "crowded result": crowded("standard", 4, tricks=13, can_undo=True),
    "last result": {"tricks": 13, "hands": 30, "names": LONG_NAMES[:4]},
    "daily's result": {
        "tricks": 13,
        "hands": 3,
        "framing": DAILY | {"note": "Level with par"},
    },
    "three's result": crowded("black_maria", 3, tricks=17, can_undo=True),
    "six's result": crowded("six", 6, tricks=8, can_undo=True),
}


def stage(page, **position):
    """`tricks=None` is the pass; `extra` counts the cards of the trick in progress.

    `study` is True for a still position, and "open" to show the other hands as well.
    """
    if not page.evaluate("() => window.canStage"):
        run_python(page, _POSITIONS + _STAGE)
        page.evaluate("() => (window.canStage = true)")
    run_python(page, f"import sys\nresult = sys.stage(**{position!r})")
