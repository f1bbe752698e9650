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
        local["interlude"] = Interlude(mask_of(held[:laid_out]), "Vera passed you three cards")
    chosen = mask_of(held[4:7][: rules.pass_size]) if plays is None else 0
    settings = Settings(pace="instant", **settings)
    scene = present(seen, ScreenState(chosen, framing=Framing(**framing), **local), settings)
    screen.apply(settings)
    screen.show(scene._replace(deal_key=str(random.random())), [])

sys.stage = stage
result = None
"""


def stage(page, **position):
    """`tricks=None` is the pass; `extra` counts the cards of the trick in progress.

    `study` is True for a still position, and "open" to show the other hands as well.
    """
    if not page.evaluate("() => window.canStage"):
        run_python(page, _POSITIONS + _STAGE)
        page.evaluate("() => (window.canStage = true)")
    run_python(page, f"import sys\nresult = sys.stage(**{position!r})")
