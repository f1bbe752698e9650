"""Lane playouts against plain loops, and Hard's thinking time, in CPython and in the browser.

    python -m tools.benchmarks.lanes [--no-browser]

This whole file also runs in the page, so its top imports only what the site ships.
"""

import sys
import time

from hearts.game.board import Board
from hearts.game.cards import HEARTS, SUIT_CARDS, cards_in
from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.game.rules import STANDARD, Rules
from hearts.game.scoring import hand_scores
from hearts.robots import choose, think
from hearts.robots.montecarlo import outcomes
from hearts.robots.montecarlo.hard import PLAYOUTS
from hearts.robots.montecarlo.lanes import block_sums, repeated, terms_of
from hearts.robots.montecarlo.playouts import LanePlayouts, Plans
from hearts.robots.montecarlo.policy import Policy

LANES = PLAYOUTS  # as wide as Hard's own search, and a multiple of DEALS
DEALS, REPEATS, HANDS = 512, 7, 12
TARGET_RATIO = 40
# The page has no process clock.
clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def in_lanes(holdings):
    playouts = LanePlayouts(Board.empty(STANDARD), Rules(), holdings, (1 << LANES) - 1, Policy())
    for _ in playouts.run(Plans(), None):
        pass
    scores = outcomes.hand_scores(playouts, STANDARD.zeros)
    return [block_sums(terms_of(score), LANES, 1)[0] for score in scores]


def one_by_one(play, deals):
    rules = Rules()
    rows = [hand_scores(play(rules, deal), STANDARD.zeros, rules) for deal in deals]
    return [sum(column) for column in zip(*rows, strict=True)]


def bare_ducking(rules, deal):
    """About the least work that a legal playout can do: a floor under any plain loop."""
    hands, taken, broken = list(deal), [0, 0, 0, 0], 0
    hearts = SUIT_CARDS[HEARTS]
    leader = next(seat for seat in range(4) if hands[seat] & 1)
    for trick in range(13):
        legal = hands[leader] if broken else hands[leader] & ~hearts or hands[leader]
        down = top = legal & -legal
        hands[leader] ^= top
        suit, winner = SUIT_CARDS[(top.bit_length() - 1) // 13], leader
        for step in (1, 2, 3):
            seat = leader + step & 3
            hand = hands[seat]
            if own := hand & suit:
                losers = own & top - 1
                card = 1 << losers.bit_length() - 1 if losers else own & -own
                if card > top:
                    top, winner = card, seat
            else:
                card = 1 << hand.bit_length() - 1 if trick else hand & -hand
            hands[seat] ^= card
            down |= card
        taken[winner] |= down
        broken |= down & hearts
        leader = winner
    return taken


def playout_rates(twin_source):
    """Whole hands a second, the best of several interleaved tries."""
    twin = {}
    exec(twin_source, twin)
    deals = [seeded_deal("lanes", index) for index in range(DEALS)]
    holdings = [[0] * 52 for _ in range(4)]
    for lane, deal in enumerate(deals):
        for held, cards in zip(holdings, deal, strict=True):
            for card in cards_in(cards):
                held[card] |= 1 << lane
    holdings = [[repeated(lanes, DEALS, LANES // DEALS) for lanes in held] for held in holdings]
    ways = {
        "lanes": (LANES, lambda: in_lanes(holdings)),
        "twin": (DEALS, lambda: one_by_one(lambda *setup: twin["Playout"](*setup).run(), deals)),
        "bare": (DEALS, lambda: one_by_one(bare_ducking, deals)),
    }
    rates, totals = dict.fromkeys(ways, 0), {}
    for _ in range(REPEATS):
        for name, (hands, run) in ways.items():
            start = clock()
            totals[name] = run()
            rates[name] = max(rates[name], hands / (clock() - start))
    assert totals["lanes"] == [total * (LANES // DEALS) for total in totals["twin"]]
    return rates


def timed_choice(view):
    """Hard's cards, and the milliseconds in each slice of its thinking."""
    thinking, slices = think("hard", view), []
    while True:
        start = clock()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value, slices
        finally:
            slices.append(1000 * (clock() - start))


def thinking_times():
    """Hard against three Normal. A slice's time is the least of three tries, to drop noise."""
    match = Match(Rules(jack_of_diamonds=True))
    found = {"choices": [], "passes": [], "plays": [], "slices": []}
    for index in range(HANDS):
        match = (match if match.needs_deal else Match()).deal(seeded_deal("thinking", index))
        while match.hand.to_act:
            seat = match.hand.to_act[0]
            view = match.view(seat)
            if seat or view.legal.bit_count() == 1:
                cards = choose("normal", view)
            else:
                choices, tries = zip(*(timed_choice(view) for _ in range(3)), strict=True)
                cards, slices = choices[0], list(map(min, *tries))
                found["choices"].append(cards_in(cards.cards))
                found["passes" if view.is_passing else "plays"].append(sum(slices))
                found["slices"].append(max(slices))
            match = match.act(seat, cards)
    return found


def measure(twin_source):
    return playout_rates(twin_source) | thinking_times()


def report(place, found):
    lanes, twin, bare = found["lanes"], found["twin"], found["bare"]
    print(place)
    print(f"  lanes              {lanes:9,.0f} hands a second")
    print(f"  same policy, plain {twin:9,.0f}: lanes are {lanes / twin:.0f} times as fast")
    print(f"  bare ducking loop  {bare:9,.0f}: lanes are {lanes / bare:.0f} times as fast")
    for kind in ("plays", "passes"):
        times = found[kind]
        print(
            f"  {len(times)} {kind}: mean {sum(times) / len(times):.0f} ms, most {max(times):.0f}"
        )
    print(f"  longest slice {max(found['slices']):.1f} ms")
    return lanes / twin >= TARGET_RATIO


def main():
    from pathlib import Path

    from tests.robots import scalar_twin
    from tools.benchmarks.in_browser import in_browser

    twin_source = Path(scalar_twin.__file__).read_text(encoding="utf-8")
    here = measure(twin_source)
    passed = report("CPython", here)
    if "--no-browser" not in sys.argv:
        there = in_browser(measure, twin_source)
        passed &= report("Pyodide in Chromium", there)
        same = here["choices"] == there["choices"]
        print(f"Hard's {len(here['choices'])} choices {'are the same' if same else 'DIFFER'}")
        passed &= same
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
